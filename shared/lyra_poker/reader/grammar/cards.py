"""Claims about cards that no street has taken: the board, and what players held."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from lyra_poker.cards import UNKNOWN_SUIT
from lyra_poker.hand import Made
from lyra_poker.reader.costs import (
    FAR_FETCHED,
    FIRM,
    LIKELY,
    POSSIBLE,
    RARE,
    SLIGHT,
    UNUSUAL,
    USUAL,
)
from lyra_poker.reader.facts import (
    FOLDS,
    Act,
    Claim,
    Deal,
    Gathers,
    Holds,
    Makes,
    Option,
    Recalls,
    Texture,
    Verb,
)
from lyra_poker.reader.grammar.mentions import Case, Mention
from lyra_poker.reader.grammar.scan import Scan
from lyra_poker.reader.term import NOUN_LINKS, PADDING, Kind, skip
from lyra_poker.reader.who import THE_HERO, Group, Who
from lyra_poker.text import Cards

_BEFORE_A_HOLDING: Final = NOUN_LINKS | {Kind.WORD, Kind.NOISE}
_AGAINST: Final = frozenset({Kind.VERSUS, Kind.INTO, Kind.TO, Kind.BY, Kind.RESULT})


def cards(scan: Scan, at: int) -> Iterator[Claim]:
    run = scan[at].cards
    assert run is not None
    options, cue = list(card_options(scan, at, run)), _cue(scan, at)
    if re.fullmatch("[2-6]c", scan[at].words) and not scan.has_suits:  # Two callers.
        callers = Who(group=Group.COUNTED, count=int(scan[at].words[0]))
        options.append((USUAL, (Act(Verb.CALL, callers),)))
    is_dealt_on = scan.before(at).kind in (Kind.AT, Kind.MOVE) and run.count != 2
    is_on = is_dealt_on and (scan.before(at).words == "on" or scan[at - 1].kind is Kind.ARTICLE)
    verb = scan.verb_before(at) if is_on else None
    is_a_pair = _is_a_plural(scan, at)
    is_vague = (
        run.count == 1 and run.cards[0][1] == UNKNOWN_SUIT and cue != "board"
    ) or not run.sure
    traits = [f"cards {run.count} {cue}", f"pair {is_a_pair}", f"sure {run.sure}"]
    yield Claim(at, options, verb and verb - 0.5, RARE if is_vague else FIRM, traits)


def _is_a_plural(scan: Scan, at: int) -> bool:
    return scan[at].words.isalpha() and len(scan[at].words) > 3 and scan[at].words.endswith("s")


def _cue(scan: Scan, at: int) -> str:
    """What the words before some cards say of them."""
    before = scan.before(at, _BEFORE_A_HOLDING)
    if scan.mentions.at(skip(scan.terms, at - 1, _BEFORE_A_HOLDING, -1), Case.OWNER):
        return "owned"
    if scan.after(at).words == "face up":
        return "show"
    if scan[at - 1].value in FOLDS:
        return "with"
    if before.kind is Kind.HAS:
        return before.value
    if (
        before.kind in (Kind.BOARD, Kind.RUN)
        or before.words == "on"
        or scan.after(at).kind is Kind.BOARD
    ):
        return "board"
    is_compared = (
        before.kind is Kind.ARROW and scan[at - 2].cards and scan[at - 2].kind is Kind.CARDS
    )
    return "against" if before.kind in _AGAINST or is_compared else ""


def card_options(scan: Scan, at: int, run: Cards) -> Iterator[Option]:
    cue = _cue(scan, at)
    is_in_prose = scan[at - 1].kind in (Kind.ARTICLE, Kind.WORD) and scan[at - 1].words != "/"
    is_alone = run.count == 1 and not cue and not is_in_prose
    is_news = cue in ("board", "show") or run.count == 1
    yield (
        (RARE if is_alone else POSSIBLE if is_news else SLIGHT),
        (Recalls(run, in_words=_is_a_plural(scan, at)),),
    )
    if run.count != 2 or cue in ("board", ""):
        is_held = cue not in ("board", "")
        yield (
            (RARE if is_held else USUAL if cue else POSSIBLE if run.count == 2 else LIKELY),
            (Deal(run, cued=cue == "board"),),
        )
    if run.count == 5 and not run.forgotten and cue != "board":
        hole, flop = replace(run, cards=run.cards[:2]), replace(run, cards=run.cards[2:])
        yield POSSIBLE, (Holds(THE_HERO, hole), Deal(flop))
    if run.count == 2 or (
        cue in ("show", "have", "with", "dealt") and run.count != 5 and (run.sure or run.count == 1)
    ):
        for cost, who in _holders(scan, at, cue):
            yield (
                cost + RARE * (cue == "board"),
                (Holds(who, run, cue in ("show", "against"), _is_a_plural(scan, at)),),
            )


def _holders(scan: Scan, at: int, cue: str) -> Iterator[tuple[float, Who]]:
    if cue == "owned" and (
        owner := scan.mentions.at(skip(scan.terms, at - 1, _BEFORE_A_HOLDING, -1))
    ):
        yield USUAL, owner.who
        return
    if cue == "against":
        yield USUAL, Who()
        yield UNUSUAL, THE_HERO
        return
    beside = _beside(scan, at)
    subjects = list(scan.mentions.subjects(at))[:2] if cue or not beside else []
    subjects += [(LIKELY * bool(subjects), beside)] if beside else []
    for cost, mention in subjects:
        who = mention.who
        if not who.group:
            yield cost + LIKELY * (not cue and not beside), who
        if who.position and not who.is_named and cue != "show" and mention.case is Case.SUBJECT:
            # "BTN AhKh, open 15" gives the teller's own seat.
            yield cost + (USUAL if beside or cue == "with" else UNUSUAL), replace(who, hero=True)
        elif who.names and cue == "with":
            yield POSSIBLE, replace(who, hero=True, third_person=True)
    is_told_whose = bool(subjects and cue and subjects[0][1].sure and not subjects[0][1].who.group)
    if any(
        scan.mentions.at(place)
        and scan[place].words == "me"
        and scan[place - 1].kind is not Kind.MOVE
        for place in range(at - 5, at)
    ):
        yield USUAL, THE_HERO
    verb = scan.before(at, _BEFORE_A_HOLDING)
    play = scan.verb_before(at)
    is_anothers = (
        cue == "show" or verb.words in ("has", "holds") or bool(play and scan[play].ending == "s")
    )
    yield (FAR_FETCHED if is_told_whose else UNUSUAL if is_anothers else LIKELY), THE_HERO
    yield (RARE if is_told_whose else SLIGHT if is_anothers else POSSIBLE), Who()


def _beside(scan: Scan, at: int) -> Mention | None:
    """Whoever is named right before or after some cards: "Hero (BTN): AK", "AK CO"."""
    past = PADDING | {Kind.COMMA, Kind.STACK}
    before = scan.mentions.at(skip(scan.terms, at - 1, past, -1), Case.SUBJECT, Case.OBJECT)
    if before and before.who.group is Group.LISTED:
        before = None
    if before and scan[at - 1].kind is Kind.COMMA and scan.before(before.first).kind is Kind.MOVE:
        before = None
    after = scan.mentions.at(at + 1, Case.SUBJECT)
    is_placed = after and after.who.position and not after.who.is_named
    return before or (after if is_placed and not scan.verb_before(at) else None)


def made_hand(scan: Scan, at: int) -> Iterator[Claim]:
    term, place = scan[at], skip(scan.terms, at - 1, _BEFORE_A_HOLDING, -1)
    before, draw = scan[place], {"flush_draw": True, "no_flush_draw": False}.get(term.value)
    if draw and before.cards and before.cards.count == 3:
        yield Claim(at, [(USUAL, (Texture(2, maybe_held=True),))], firmness=RARE)
        return
    made = Made(term.value) if draw is None else None
    named = scan.mentions.at(place, Case.OWNER) or scan.mentions.at(place, Case.OBJECT)
    subject = named or scan.mentions.subject(at)
    is_held = before.kind in (Kind.HAS, Kind.STREET, Kind.LIGHT) or scan[at - 1].words == "hit"
    if (before.kind in _AGAINST and before.kind is not Kind.RESULT) or before.value in (
        "beat",
        "beaten",
    ):
        is_beaten_by_hero = not subject or subject.who.hero
        facts = [(USUAL, Makes(Who() if is_beaten_by_hero else THE_HERO, made, draw))]
    elif named or (subject and (is_held or before.kind is Kind.FOR)):
        assert subject is not None
        facts = [(USUAL, Makes(subject.who, made, draw, stated=before.kind is Kind.HAS))]
    elif is_held or before.kind in (Kind.STOP, Kind.COMMA):
        facts = [(LIKELY, Makes(Who() if before.ending == "s" else THE_HERO, made, draw))]
    else:
        return
    options: list[Option] = [(cost, (fact,)) for cost, fact in facts if not fact.who.group]
    yield Claim(at, options, traits=[f"made {before.kind}"])


def suits(scan: Scan, at: int) -> Iterator[Claim]:
    """ "Two hearts", "rainbow", "brings the flush"."""
    term = scan[at]
    count, suit = int(term.value[0]), term.value[1:] or None
    if scan[at - 1].value == "not":
        return
    fact = Texture(count, suit) if term.kind is Kind.TEXTURE else Gathers(count, suit)
    yield Claim(at, [(USUAL, (fact,))], traits=["suits"])
