"""Narrow rows worked out from tables' values, so that SQL can add up years of play at once."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from lyra_shared.log.store import Cell, Key, Store, Table, V, bind

R = TypeVar("R", bound=tuple[Cell, ...])


class Digest(Generic[R]):
    """Any number of rows for each value, under that value's `key`. Read it with `Store.rows`.

    It follows its tables, so no fold keeps it. Rows are worked out only when they are read or the
    store commits. After changing how, raise the store's `revision`.
    """

    def __init__(self, store: Store, name: str, row: type[R], *indexed: str) -> None:
        """`row` is a `NamedTuple`, whose fields are the columns."""
        self.name, self._store, self._indexed = name, store, ("key", *indexed)
        self._columns = "key", *row.__annotations__
        self._stale: dict[Key, Callable[[], Iterable[R]]] = {}
        store.parts.append(self)

    def follow(self, table: Table[V], rows: Callable[[V], Iterable[R]]) -> None:
        """Tables that share a digest must share no key."""

        def changed(key: Key, value: Any) -> None:
            self._stale[key] = lambda: () if value is None else rows(value)

        table.followers.append(changed)

    def index(self) -> None:
        if not self._stale:
            return
        stale, db = self._stale.items(), self._store.db
        rows = [(key, *map(bind, row)) for key, made in stale for row in made()]
        marks = ", ".join("?" * len(self._columns))
        db.executemany(f'DELETE FROM "{self.name}" WHERE key = ?', ((key,) for key, _ in stale))
        db.executemany(f'INSERT INTO "{self.name}" VALUES ({marks})', rows)
        self.forget()

    flush = index

    def forget(self) -> None:
        self._stale = {}

    def definition(self) -> str:
        name, columns = self.name, ", ".join(f'"{column}"' for column in self._columns)
        indexes = (f'CREATE INDEX "{name}_{c}" ON "{name}" ("{c}");' for c in self._indexed)
        return f'CREATE TABLE "{name}" ({columns});' + "".join(indexes)

    layout = definition
