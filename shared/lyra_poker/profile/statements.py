"""Cuts a read into statements, each of one thing that he does or is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Final

from lyra_poker.cards import RANKS
from lyra_poker.hand import Street
from lyra_poker.naming import ranks
from lyra_poker.profile.model import PREFLOP_TRAITS, Often
from lyra_poker.text.doc import Doc
from lyra_poker.text.phrases import Match, Phrasebook

_MANNERS: Final = {"tight": Often.SELDOM, "loose": Often.OFTEN}
"""After a verb these say how he does it, and not what he is: "opens tight"."""
_DENIALS: Final = "often never", "often seldom"
_DENIAL_REACH: Final = 3
"""Its verb is among so many words after a denial: "will not ever really fold"."""


@dataclass
class Statement:
    """One thing that he does or is, with the words around it, by their kind in `reads.toml`."""

    words: dict[str, list[str]] = field(default_factory=dict)

    def __getitem__(self, kind: str) -> list[str]:
        return self.words.get(kind, [])

    def add(self, other: dict[str, list[str]]) -> None:
        for kind, meanings in other.items():
            self.words[kind] = self[kind] + meanings

    @property
    def denied(self) -> bool:
        return bool({Often.NEVER, Often.SELDOM} & set(self["often"]))

    @property
    def often(self) -> Often | None:
        """ "Does not bluff a lot" is seldom."""
        said = set(map(Often, self["often"]))
        if self.denied:
            return Often.SELDOM if said & {Often.SELDOM, Often.OFTEN} else Often.NEVER
        return max(said, key=lambda often: often.lean, default=None)

    @property
    def is_limit(self) -> bool:
        """Whether the hands named are the least that he goes on with."""
        return "only" in self["limit"] or (self.denied and "below" in self["limit"])

    @property
    def street(self) -> Street | None:
        named = set(self["street"]) - {"preflop"}
        return Street(named.pop()) if len(named) == 1 and "postflop" not in named else None

    @property
    def is_preflop(self) -> bool:
        if set(self["street"]) - {"preflop"}:
            return False
        about_preflop = set(self["does"]) & set(PREFLOP_TRAITS)
        return bool(self["street"] or about_preflop or self["cards"] or self["premiums"])


def statements_in(doc: Doc) -> list[Statement]:
    """A stretch with no verb or type of its own goes with the one before: "aces, or kings"."""
    statements = [Statement()]
    for stretch in _stretches(doc):
        last = statements[-1]
        if {"does", "is"} & stretch.keys() and (last["does"] or last["is"]):
            statements.append(Statement())
        elif not {"does", "is", "made", "junk", "cards", "premiums"} & stretch.keys():
            continue
        statements[-1].add(stretch)
    return statements


@cache
def _book() -> Phrasebook:
    return Phrasebook.load(__package__, "reads.toml")


def _stretches(doc: Doc) -> Iterator[dict[str, list[str]]]:
    stretch: dict[str, list[str]] = {}
    at = 0
    while at < len(doc.words):
        match = next(iter(doc.match(_book(), at)), None)
        hands, end = _hands_at(doc, at)
        if hands and (not match or end > match.end):
            stretch.setdefault("cards", []).append(hands)
            at = end
            continue
        at = match.end if match else at + 1
        kind, _, meaning = match.meaning.partition(" ") if match else ("", "", "")
        if match and _runs_on(doc, match, stretch):
            yield stretch
            stretch = {}
        if kind in ("stop", "and"):
            yield stretch
            stretch = {}
        elif kind == "did":
            stretch.setdefault("does" if "often" in stretch else kind, []).append(meaning)
        elif kind == "is" and Often.NEVER in stretch.get("often", ()) and "does" not in stretch:
            stretch["often"] = []  # "Is not a nit" says nothing.
        elif meaning in _MANNERS and "does" in stretch:
            stretch.setdefault("often", []).append(_MANNERS[meaning])
        elif kind and kind != "subject":
            stretch.setdefault(kind, []).append(meaning)
    yield stretch


def _runs_on(doc: Doc, match: Match, stretch: dict[str, list[str]]) -> bool:
    """Whether a new statement starts with no stop before it: "bluffs a lot never folds"."""
    if match.meaning == "subject":
        return "is" in stretch or {"does", "often"} <= stretch.keys()
    if match.meaning not in _DENIALS or not {"does", "is"} & stretch.keys():
        return False
    ahead = range(match.end, min(match.end + _DENIAL_REACH, len(doc.words)))
    following = (one.meaning for at in ahead for one in doc.match(_book(), at))
    return next(following, "").startswith(("does ", "did "))


def _hands_at(doc: Doc, at: int) -> tuple[str | None, int]:
    """Starting hands, written as a range: "queens or better" is QQ+."""
    for run in doc.starting(doc.cards, at):
        better = any(one.meaning == "better" for one in doc.match(_book(), run.end))
        if len(run.cards) == 2 and (run.sure or better) and all(c[0] in RANKS for c in run.cards):
            name = ranks(run.cards)
            suits = "" if run.suited is None or name[0] == name[1] else "os"[run.suited]
            return name + suits + "+" * better, run.end
    return None, at
