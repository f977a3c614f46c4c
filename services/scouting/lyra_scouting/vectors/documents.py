"""What is to be searchable. It is part of the read model, so folds write it and never embed."""

from collections.abc import Iterable

from lyra_poker.value import Value
from lyra_shared.log.store import Store, Table


class Document(Value):
    key: str
    """Unique across collections."""
    texts: tuple[str, ...] = ()
    """Each is one vector."""
    collections: tuple[str, ...] = ()


class Documents:
    def __init__(self, store: Store) -> None:
        self._table = Table(store, "documents", Document, key=lambda document: document.key)
        self._changed: dict[str, Document] = {}

    def put(self, key: str, texts: Iterable[str], *collections: str) -> None:
        """Add a document, or replace the one with this key."""
        self._changed[key] = Document(key=key, texts=tuple(texts), collections=collections)
        self._table.put(self._changed[key])

    def delete(self, key: str) -> None:
        self._changed[key] = Document(key=key)
        self._table.delete(key)

    def take_all(self) -> list[Document]:
        self._changed = {}
        return self._table.select()

    def take_changed(self) -> list[Document]:
        """Those put since the last take. A deleted one has no texts."""
        changed, self._changed = self._changed, {}
        return list(changed.values())
