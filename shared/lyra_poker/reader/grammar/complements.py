"""What goes with a verb: its size, the bet that it answers, and whom it is done by or to."""

from dataclasses import dataclass, replace
from typing import Final

from lyra_poker.reader.facts import (
    CALLS,
    FOLDS,
    RAISES,
    WAGERS,
    Act,
    Verb,
)
from lyra_poker.reader.grammar.mentions import Case, Mention
from lyra_poker.reader.grammar.scan import SUFFIXES, Scan
from lyra_poker.reader.size import Measure, Size
from lyra_poker.reader.term import PADDING, REACH, Kind, skip
from lyra_poker.reader.who import Who

_SIZES: Final = frozenset({Kind.AMOUNT, Kind.FRACTION, Kind.TIMES, Kind.TO_GO})
_IN_A_NOUN_PHRASE: Final = _SIZES | {Kind.WORD, Kind.STREET, Kind.FILLER}
_ENDS_A_PLAY: Final = frozenset(
    {Kind.STOP, Kind.COMMA, Kind.AND, Kind.THEN, Kind.CUE, Kind.RESULT, Kind.LIKEWISE, Kind.WHO}
    | {Kind.COUNT, Kind.GROUP, Kind.PASSIVE, Kind.BOARD, Kind.BE, Kind.SLASH, Kind.ARROW}
)
_BEFORE_A_SIZE: Final = PADDING | {
    Kind.TO,
    Kind.FOR,
    Kind.OF,
    Kind.BY,
    Kind.EXTRA,
    Kind.LAST,
    Kind.TOTAL,
}
_MOST_STRAY_WORDS: Final = 3


@dataclass(slots=True)
class Phrase:
    """A verb, and what has been taken in with it so far."""

    act: Act
    size_at: int | None = None
    agent: Who | None = None


def opener_of(scan: Scan, at: int) -> int | None:
    """Where a play is named as a thing, the place of the "a" or "his" that opens the phrase."""
    if scan[at].ending == "ed" or scan[at - 1].start == scan[at].start:
        return None
    for place in range(at - 1, at - 6, -1):
        term = scan[place]
        if term.kind in (Kind.ARTICLE, Kind.EXTRA) or scan.mentions.at(place, Case.OWNER):
            is_a_name = scan[at].ending == "s" and scan[at - 1].kind is Kind.WORD
            is_a_heading = scan[at - 1].kind in (Kind.STREET, Kind.AMOUNT) and scan.before(
                place
            ).kind in (Kind.AT, Kind.BE, Kind.STREET)
            return None if is_a_name or is_a_heading or term.words == "that" else place
        if term.kind not in _IN_A_NOUN_PHRASE and term.words != "'s":
            break
    return None


def size_before(scan: Scan, at: int, opener: int | None) -> int | None:
    """ "A $20 bet", and the "13 open" that ends a phrase."""
    places = range(at - 1, at - 2 if opener is None else opener, -1)
    if scan[at].value == Verb.STRADDLE:  # "$6 UTG straddle".
        places, opener = range(at - 1, at - 2 - (scan[at - 1].kind is Kind.PERSON), -1), at
    is_a_noun = opener is not None or (scan[at].value == Verb.OPEN and not scan[at].ending)
    sizes = (place for place in places if scan[place].kind in _SIZES and place not in scan.used)
    return next(sizes, None) if is_a_noun else None


def complements(scan: Scan, at: int, phrase: Phrase) -> Phrase:
    """Takes in the size, the bet faced, and whoever it was done by or to."""
    stray = 0
    for place in range(at + 1, at + REACH):
        stray += scan[place].kind is Kind.WORD
        is_skipped = place in scan.used or _is_raised_over(scan, place)
        if stray > _MOST_STRAY_WORDS or not (is_skipped or _take_in(scan, at, place, phrase)):
            break
    return phrase


def _is_raised_over(scan: Scan, at: int) -> bool:
    """The limpers of "I raise over two limpers to 22" have a claim of their own."""
    first = at - (scan[at].start == scan[at - 1].start)
    return scan[first].kind is Kind.COUNT and scan[first - 1].words == "over"


def _take_in(scan: Scan, at: int, place: int, phrase: Phrase) -> bool:
    """False where the play has ended."""
    term = scan[place]
    if mention := scan.mentions.at(place):
        return _take_in_a_player(scan, at, mention, phrase)
    if term.kind is Kind.MOVE:
        return _take_in_a_move(scan, at, place, phrase)
    if term.kind in _SIZES or (term.kind is Kind.THE_POT and _bets_the_pot(scan, place)):
        return _take_in_a_size(scan, place, phrase)
    return not _ends_the_play(scan, place, phrase)


def _take_in_a_player(scan: Scan, at: int, mention: Mention, phrase: Phrase) -> bool:
    act, link = phrase.act, scan.before(mention.first, {Kind.ARTICLE})
    owns_a_bet = not mention.who.hero and _is_named_as_a_thing(scan, mention.last)
    if link.words == "by" or (link.words == "from" and _is_a_thing(scan, at, phrase)):
        scan.used.update(range(mention.first, mention.last + 1))
        if act.faced and not act.faced.who:
            phrase.act = replace(act, faced=replace(act.faced, who=mention.who))
        else:
            phrase.agent = mention.who
    elif link.kind is Kind.TO and mention.case is Case.OBJECT:
        is_passed = act.verb in (Verb.CHECK, Verb.FOLD) and not owns_a_bet
        phrase.act = replace(act, until=mention.who if is_passed else None)
    return mention.case is not Case.SUBJECT or owns_a_bet


def _is_a_thing(scan: Scan, at: int, phrase: Phrase) -> bool:
    """ "A raise from the button", "limps from UTG", "two calls from the blinds"."""
    is_plural = scan[at].ending == "s" and scan.mentions.subject(at) is None
    is_faced = (
        phrase.act.faced is not None
        and phrase.act.faced.verb is not Verb.PUT
        and phrase.act.verb in CALLS | FOLDS
    )
    return phrase.act.recalled or is_plural or is_faced


def _bets_the_pot(scan: Scan, at: int) -> bool:
    return scan.before(at, {Kind.FILLER}).value in (Verb.BET, Verb.RAISE)


def _is_named_as_a_thing(scan: Scan, at: int) -> bool:
    """The "btn open" of "I 3b btn open to 50"."""
    verb = scan[skip(scan.terms, at + 1, {Kind.AMOUNT})]
    before = scan.before(at, {Kind.TO, Kind.ARTICLE})
    answers = before.value in RAISES | FOLDS | {Verb.CALL} and not before.number
    is_linked = scan[at - 1].kind in (Kind.TO, Kind.ARTICLE) or verb.words in ("open", "raise")
    return verb.is_a_wager and not verb.ending and answers and is_linked and len(verb.words) > 2


def _ends_the_play(scan: Scan, at: int, phrase: Phrase) -> bool:
    term = scan[at]
    if term.kind in (Kind.SLASH, Kind.ARROW):
        return not (phrase.size_at == at - 1 and scan[at + 1].kind is Kind.AMOUNT)
    if term.kind is Kind.COMMA and scan[at + 1].kind is Kind.TO:
        return False
    if term.kind is Kind.STREET and term.words not in SUFFIXES:
        following, before = scan.after(at), scan[at - 1].kind
        is_dealt = following.cards and (before is Kind.MOVE or not following.number)
        return before not in (Kind.AT, Kind.ARTICLE, Kind.MOVE) or bool(is_dealt)
    is_dealt = term.kind is Kind.CARDS and scan.before(at).kind is not Kind.AT
    return term.kind in _ENDS_A_PLAY or bool(is_dealt and term.cards and term.cards.count != 2)


def _take_in_a_move(scan: Scan, at: int, place: int, phrase: Phrase) -> bool:
    """A play that is named inside this one: "raises all in", "calls his raise"."""
    act, term, opener = phrase.act, scan[place], opener_of(scan, place)
    is_bare = term.words in ("all in", "allin", "ai") or term.value == Verb.PUT_ALL_IN
    if is_bare and opener is None and act.verb in WAGERS | CALLS:
        phrase.act = replace(
            act, all_in=True, verb=Verb.SHOVE if act.verb is Verb.PUT else act.verb
        )
    elif term.value == Verb.MAKE_IT and act.verb in WAGERS and not act.size:
        phrase.act = replace(act, to=True)
    elif opener is None and not (scan.mentions.at(place - 1) or scan.mentions.at(place - 2)):
        return False
    elif term.is_a_wager and _is_answered(scan, act, opener):
        owner = next(filter(None, map(scan.mentions.at, range(place - 1, at, -1))), None)
        size = act.size if phrase.size_at and phrase.size_at > (opener or at) else None
        told = size or (act.faced.size if act.faced else None)
        faced = Act(Verb(term.value), owner.who if owner else None, told)
        phrase.act = replace(act, faced=faced, size=None if size else act.size, until=None)
    elif act.verb is Verb.PUT or not (
        term.value == act.verb or (term.is_a_wager and act.verb in WAGERS)
    ):
        return False
    scan.used.add(place)
    return True


def _is_answered(scan: Scan, act: Act, opener: int | None) -> bool:
    is_own = opener is not None and scan.before(opener).words in ("with", "for")
    return act.verb in CALLS | FOLDS | RAISES | {Verb.SHOVE} and not is_own


def _take_in_a_size(scan: Scan, place: int, phrase: Phrase) -> bool:
    act, term = phrase.act, scan[place]
    size = term.size or Size(1, Measure.POT)
    links = {scan[at].kind for at in range(skip(scan.terms, place - 1, _BEFORE_A_SIZE, -1), place)}
    before = scan.before(place, {Kind.ARTICLE})
    owner = scan.mentions.at(place - 1, Case.OWNER)
    leads_on = scan.after(place).kind is Kind.TO and scan[place + 2].kind is Kind.AMOUNT
    if before.kind is Kind.BY and act.verb in CALLS:
        return False  # "Called by 98".
    is_held = before.kind in (Kind.HAS, Kind.VERSUS) and (
        scan[place - 1].kind is not Kind.ARTICLE
        or not term.number
        or (not term.number.unit and bool(term.cards))
    )
    is_dealt = before.kind is Kind.AT and term.cards and not leads_on
    if is_held or is_dealt or (before.words == "(" and act.verb not in WAGERS):
        return not is_dealt
    if act.verb in (Verb.CHECK, Verb.CHECK_DOWN, Verb.WALK) or act.until:
        return False
    if act.verb in FOLDS | {Verb.GIVE_UP}:
        if Kind.TO not in links and not owner:
            return False
        phrase.act = replace(act, faced=replace(act.faced or Act(Verb.PUT), size=size))
    elif owner and act.verb in CALLS | RAISES and not _is_his_own(scan, place, owner):
        phrase.act = replace(act, faced=Act(Verb.PUT, owner.who, size))
    elif act.size is None:
        is_a_first_bet = act.verb is Verb.BET and before.words == "another"
        on_top = bool(links & {Kind.EXTRA, Kind.BY}) or scan.after(place).kind is Kind.MORE
        size = size._replace(on_top=on_top and not is_a_first_bet, last=Kind.LAST in links)
        to = act.to or Kind.TO in links or act.verb is Verb.MAKE_IT
        size = size if to else in_total(scan, place, size)
        phrase.act, phrase.size_at = replace(act, size=size, to=to), place
    elif size.is_absolute and not act.size.is_absolute:
        phrase.act = replace(act, size=size, to=True)  # "Raises 3x to 900".
    elif links & {Kind.TO, Kind.SLASH, Kind.ARROW} or scan.doc.tokens[term.start].gap == "-":
        faced = replace(act.faced or Act(Verb.PUT), size=act.size)
        phrase.act = replace(act, size=size, faced=faced, to=True)
    else:
        return False
    scan.used.add(place)
    return True


def in_total(scan: Scan, at: int, size: Size) -> Size:
    """Marks "600 total" and "a total of 600"."""
    beside = scan.after(at).kind, scan.before(at, PADDING | {Kind.OF}).kind
    return size._replace(total=size.is_absolute and Kind.TOTAL in beside)


def _is_his_own(scan: Scan, at: int, owner: Mention) -> bool:
    """ "I call off my 280"."""
    subject = scan.mentions.subject(at)
    return subject is not None and subject.who.hero and owner.who.hero
