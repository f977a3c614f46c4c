"""A service's read model: tables of values in one SQLite file, which the log can always rebuild."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Final, Generic, Protocol, Self, TypeVar

import structlog

from lyra_poker.value import Value
from lyra_shared.refusals import Halt

V = TypeVar("V", bound=Value)
Key = str | int
Cell = str | int | float | datetime | None

_REMEMBERED: Final = 64
"""Values a table keeps parsed. A night reads the same session and few turns again and again."""

logger = structlog.get_logger()


class StoreInUse(Halt):
    def __init__(self, path: Path) -> None:
        super().__init__(f"Another copy of this service is using {path}.")


class Part(Protocol):
    """What a store is made of: a `Table` or a `Digest`."""

    name: str

    def index(self) -> None:
        """Bring the columns up to date, for a search."""

    def flush(self) -> None:
        """Write all that has changed."""

    def forget(self) -> None:
        """Drop what is held in memory about a file that is gone."""

    def definition(self) -> str:
        """The SQL that makes it."""

    def layout(self) -> str:
        """Changes whenever a file made by an earlier release would not do."""


class Table(Generic[V]):
    """Values by key, with an indexed column for each way in which they are looked up.

    A changed value waits in memory until the store commits, so that one which changes thirty times
    in a batch of events is serialised once. A search before then writes only its columns.
    """

    def __init__(
        self,
        store: "Store",
        name: str,
        kind: type[V],
        key: Callable[[V], Key],
        **columns: Callable[[V], Cell],
    ) -> None:
        self._store, self.name, self._kind = store, name, kind
        self._key, self._columns = key, columns
        self._changed: dict[Key, V | None] = {}
        self._unindexed: dict[Key, V | None] = {}
        self._highest: int | None = None
        self._parse = lru_cache(_REMEMBERED)(kind.model_validate_json)
        self.followers: list[Callable[[Key, V | None], None]] = []
        store.parts.append(self)

    def __contains__(self, key: Key) -> bool:
        if key in self._changed:
            return self._changed[key] is not None
        return self._run("1", "WHERE key = ?", (key,)).fetchone() is not None

    def get(self, key: Key) -> V | None:
        if key in self._changed:
            return self._changed[key]
        return next(iter(self._read("WHERE key = ?", key)), None)

    def put(self, value: V) -> None:
        self._change(self._key(value), value)

    def delete(self, key: Key) -> None:
        self._change(key, None)

    def select(self, clause: str = "ORDER BY key", *parameters: Cell) -> list[V]:
        """The values that `SELECT … FROM table <clause>` finds. Text goes in `parameters`."""
        self._index(clause)
        return self._read(clause, *parameters)

    def where(self, **cells: Cell) -> list[V]:
        """The values whose columns equal these, in key order."""
        tests = " AND ".join(f'"{column}" IS ?' for column in cells)
        return self.select(f"WHERE {tests} ORDER BY key", *cells.values())

    def first(self, clause: str, *parameters: Cell) -> V | None:
        return next(iter(self.select(f"{clause} LIMIT 1", *parameters)), None)

    def column(self, expression: str, clause: str = "", *parameters: Cell) -> list[Any]:
        """An expression over the indexed columns, such as `count(*)`, without reading values."""
        self._index(clause)
        return [cell for (cell,) in self._run(expression, clause, parameters)]

    def unparsed(self, clause: str, *parameters: Cell) -> list[str]:
        """As `select`, but as JSON, for work that leaves the event loop."""
        self.flush()
        return self.column("body", clause, *parameters)

    def next_number(self) -> int:
        """One more than the highest key, for tables that are keyed by number."""
        if self._highest is None:
            (self._highest,) = self.column("coalesce(max(key), 0)")
        return self._highest + 1

    def index(self) -> None:
        if self._unindexed:
            self._write(self._unindexed, lambda _: None)

    def flush(self) -> None:
        self._write(self._changed, self._kind.model_dump_json)
        self._changed.clear()

    def forget(self) -> None:
        self._changed, self._unindexed, self._highest = {}, {}, None

    def definition(self) -> str:
        name = self.name
        columns = "".join(f', "{column}"' for column in self._columns)
        indexes = (f'CREATE INDEX "{name}_{c}" ON "{name}" ("{c}");' for c in self._columns)
        return f'CREATE TABLE "{name}" (key PRIMARY KEY, body{columns});' + "".join(indexes)

    def layout(self) -> str:
        return self.definition() + _schema_of(self._kind)

    def _change(self, key: Key, value: V | None) -> None:
        for waiting in self._changed, self._unindexed:
            waiting.pop(key, None)  # So that `rowid` is the order of change, whenever it commits.
            waiting[key] = value
        for follower in self.followers:
            follower(key, value)
        if self._highest is not None and isinstance(key, int) and key >= self._highest:
            self._highest = key if value else None

    def _index(self, clause: str) -> None:
        self.index()
        self._store.index(clause)

    def _write(self, values: dict[Key, V | None], body: Callable[[V], str | None]) -> None:
        gone, rows = [], []
        for key, value in values.items():
            if value is None:
                gone.append((key,))
            else:
                cells = (bind(cell(value)) for cell in self._columns.values())
                rows.append((key, body(value), *cells))
        if gone:
            self._store.db.executemany(f'DELETE FROM "{self.name}" WHERE key = ?', gone)
        if rows:
            marks = ", ?" * len(self._columns)
            self._store.db.executemany(f'REPLACE INTO "{self.name}" VALUES (?, ?{marks})', rows)
        self._unindexed.clear()

    def _read(self, clause: str, *parameters: Cell) -> list[V]:
        rows = self._run("key, body", clause, parameters)
        return [self._changed.get(key) or self._parse(body) for key, body in rows]

    def _run(self, expression: str, clause: str, parameters: tuple[Cell, ...]) -> sqlite3.Cursor:
        query = f'SELECT {expression} FROM "{self.name}" {clause}'
        return self._store.db.execute(query, [bind(parameter) for parameter in parameters])


def bind(cell: Cell) -> str | int | float | None:
    if isinstance(cell, datetime):
        return cell.timestamp()
    # SQLite raises on a number past 64 bits; as a float it simply matches nothing.
    return float(cell) if isinstance(cell, int) and cell.bit_length() > 63 else cell


def peek(path: Path, table: str) -> str | None:
    """A table's first value as JSON, whatever the layout, leaving the file as it is."""
    # Without a journal beside it the file is complete, and SQLite need not make one to read it.
    how = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(f"{path.absolute().as_uri()}?{how}", 0, uri=True)) as db,
        ):
            return next((body for (body,) in db.execute(f'SELECT body FROM "{table}"')), None)
        return None
    finally:
        Path(f"{path}-shm").unlink(missing_ok=True)


class Store:
    """Subclass it, and make the tables in `__init__`. Use it from the event loop's thread only."""

    revision: ClassVar[int] = 1
    """Raise it when a fold changes. A change to a table or its values is noticed without."""

    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.path: Path | None = None
        self.db = sqlite3.connect(":memory:")

    def open(self, path: Path | None = None) -> Self:
        """Open the file, or memory. One that is damaged, or laid out otherwise, starts afresh."""
        self.path = path
        try:
            self._connect()
            if self.db.execute("PRAGMA user_version").fetchone()[0] == self._layout:
                return self
        except sqlite3.DatabaseError as error:
            if path and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StoreInUse(path) from error
            logger.warning("read model is damaged; rebuilding it")
        self.clear()
        return self

    def clear(self) -> None:
        self.discard()
        for part in self.parts:
            part.forget()
        self._connect()
        definitions = "".join(part.definition() for part in self.parts)
        self.db.executescript(f"{definitions} PRAGMA user_version = {self._layout};")

    def index(self, query: str) -> None:
        """Bring up to date the columns of whatever a query names."""
        for part in self.parts:
            if part.name in query:
                part.index()

    def rows(self, query: str, *parameters: Cell) -> list[Any]:
        """Any `SELECT` over columns. Text goes in `parameters`."""
        self.index(query)
        return self.db.execute(query, [bind(one) for one in parameters]).fetchall()

    def named_rows(self, query: str, *parameters: Cell) -> list[sqlite3.Row]:
        """As `rows`, with each cell under its column's name."""
        self.index(query)
        cursor = self.db.execute(query, [bind(one) for one in parameters])
        return [sqlite3.Row(cursor, row) for row in cursor]

    def close(self) -> None:
        """What was not committed is dropped."""
        self.db.close()

    def discard(self) -> None:
        self.close()
        for suffix in ("", "-wal") if self.path else ():
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    def flush(self) -> None:
        """Move changes out of memory, into the transaction that is still open."""
        for part in self.parts:
            part.flush()

    def commit(self) -> None:
        """Write every change since the last commit, or none of them."""
        self.flush()
        self.db.commit()

    def _connect(self) -> None:
        if self.path:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.db = sqlite3.connect(self.path or ":memory:", timeout=1)
        # The log is what must survive a power cut; this file need only stay consistent.
        self.db.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
            "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000;"
        )

    @cached_property
    def _layout(self) -> int:
        layout = f"{self.revision}{[part.layout() for part in self.parts]}"
        return zlib.crc32(layout.encode()) >> 1


@cache
def _schema_of(kind: type[Value]) -> str:
    return json.dumps(kind.model_json_schema())
