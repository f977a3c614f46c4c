"""Reads the leak vocabulary, and refuses an edit that does not hang together."""

import tomllib
from collections import Counter
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from lyra_poker.review.choice import Leak
from lyra_poker.value import Value
from lyra_shared.contracts.recall import LeakKinds, Mistake
from lyra_shared.contracts.tags import LeakCode


def _terms(sign: object) -> object:
    return [term.strip() for term in sign.split("+")] if isinstance(sign, str) else sign


Sign = Annotated[tuple[str, ...], BeforeValidator(_terms)]


class LeakKind(Value):
    """One kind of mistake."""

    model_config = ConfigDict(extra="forbid")

    code: LeakCode
    title: str | None = None
    """What the player is shown. A kind with `verdicts` has none, since the review names it."""
    verdicts: tuple[Leak, ...] = ()
    """The hand review's codes for this mistake."""
    spots: tuple[Sign, ...] = ()
    """Decisions that repeat a note of this kind: a verdict with any street, action or holding."""
    kin: tuple[LeakCode, ...] = ()
    """Kinds so near that a note on either is worth recalling for the other. Name a pair once."""
    signs: tuple[Sign, ...] = ()
    """Glossary terms that point here when a text has them together, as "bluff + station"."""
    examples: tuple[str, ...] = Field(min_length=1)
    """The player owning up to it, in a note or in chat."""
    lookalikes: tuple[str, ...] = ()
    """The same topic with no mistake of his: an opponent's, good play, a denial, a question."""

    @property
    def name(self) -> str:
        return self.title or self.verdicts[0].habit.capitalize()


class Vocabulary(Value):
    """Every kind of leak, the words they are told in, and what is no leak at all."""

    kinds: tuple[LeakKind, ...]
    glossary: dict[str, str]
    ordinary: tuple[str, ...]

    @classmethod
    def read(cls, folder: Path) -> Self:
        """The vocabulary in a folder laid out as this package is."""
        return cls(
            kinds=tuple(
                LeakKind(code=LeakCode(code), **table)
                for path in sorted((folder / "kinds").glob("*.toml"))
                for code, table in _tables(path).items()
            ),
            glossary=_tables(folder / "glossary.toml"),
            ordinary=tuple(chain.from_iterable(_tables(folder / "ordinary.toml").values())),
        )

    @cached_property
    def catalogue(self) -> LeakKinds:
        return LeakKinds(
            titles={kind.code: kind.name for kind in self.kinds},
            verdicts={verdict: kind.code for kind in self.kinds for verdict in kind.verdicts},
        )

    def repeated_by(self, mistake: Mistake) -> list[LeakCode]:
        """The kinds that a faulted decision is an instance of, the most particular first."""
        facts = {mistake.verdict, mistake.street, mistake.action, *(mistake.holding or "").split()}
        fits = [(len(s), k.code) for k in self.kinds for s in k.spots if facts.issuperset(s)]
        return [code for _, code in sorted(fits, key=lambda fit: -fit[0])]

    def kin(self, code: LeakCode) -> set[LeakCode]:
        """A kind's near relations, whichever of them names the other."""
        named = {other for kind in self.kinds if kind.code == code for other in kind.kin}
        return named | {kind.code for kind in self.kinds if code in kind.kin}

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        codes = Counter(f"The leak {kind.code}" for kind in self.kinds)
        verdicts = Counter(f"The verdict {one}" for kind in self.kinds for one in kind.verdicts)
        for name, times in (codes + verdicts).items():
            if times > 1:
                raise ValueError(f"{name} is listed {times} times.")
        for kind in self.kinds:
            if bool(kind.title) == bool(kind.verdicts):
                raise ValueError(f"{kind.code} needs a title or verdicts, and not both.")
            if unknown := set(chain.from_iterable(kind.signs)) - self.glossary.keys():
                raise ValueError(f"A sign of {kind.code} is not in the glossary: {min(unknown)}.")
            if strangers := set(kind.kin) - {other.code for other in self.kinds}:
                raise ValueError(f"{kind.code} is kin to no such leak as {min(strangers)}.")
        return self


@cache
def vocabulary() -> Vocabulary:
    """The vocabulary that Lyra ships.

    >>> vocabulary().catalogue.title(LeakCode("tilt"))
    'Tilting after a lost pot'
    """
    return Vocabulary.read(Path(__file__).parent)


def _tables(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
