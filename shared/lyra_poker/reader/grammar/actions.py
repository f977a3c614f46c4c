"""Claims that somebody checked, bet, called, raised or folded."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from lyra_poker.reader.costs import FIRM, LIKELY, POSSIBLE, RARE, SLIGHT, UNUSUAL, USUAL, Cost
from lyra_poker.reader.facts import (
    CALLS,
    RAISES,
    Act,
    Claim,
    Deal,
    Holds,
    Option,
    Outcome,
    Result,
    Verb,
    Voice,
)
from lyra_poker.reader.grammar.complements import Phrase, complements, opener_of, size_before
from lyra_poker.reader.grammar.mentions import Case, Mention
from lyra_poker.reader.grammar.scan import Scan
from lyra_poker.reader.term import PADDING, REACH, Kind, skip
from lyra_poker.reader.who import THE_HERO, Group, Who
from lyra_poker.text import seeks_advice

_SHORT_CLAUSE: Final = 5
_TERSE_LETTERS: Final = 2


def move(scan: Scan, at: int) -> Iterator[Claim]:
    term = scan[at]
    verb, opener = Verb(term.value), opener_of(scan, at)
    before = scan.before(at, {Kind.FILLER})
    if before.words in ("not", "never"):
        if verb is not Verb.CALL:
            return
        verb = Verb.FOLD  # "I can't call".
    if _is_a_purpose(scan, at) or seeks_advice(scan.doc.words, before.end - 1):
        return
    is_own = opener is None or _is_a_light_verb(scan, opener)
    phrase = complements(scan, at, Phrase(Act(verb, voice=_voice(scan, at), recalled=not is_own)))
    if phrase.act.size is None and (sized := size_before(scan, at, opener)) is not None:
        phrase.act, phrase.size_at = replace(phrase.act, size=scan[sized].size), sized
        scan.used.add(sized)
    if verb is Verb.PUT and phrase.act.size is None:
        return
    if "me" in term.words.split() or scan[at + 1].words == "me":
        phrase.act = (
            replace(phrase.act, faced=Act(Verb.PUT, THE_HERO))
            if verb in RAISES | {Verb.CALL}
            else phrase.act
        )
    phrase.act = replace(phrase.act, leads=scan[at + 1].kind is Kind.SLASH)
    subjects = _subjects(scan, at, phrase) if is_own else _owners(scan, opener or 0, phrase)
    options = [option for cost, act in subjects for option in _options(scan, at, phrase, cost, act)]
    is_vague = verb in (Verb.GIVE_UP, Verb.MAKE_IT, Verb.COMPLETE) and not phrase.act.size
    traits = [
        f"verb {verb}",
        f"sized {bool(phrase.act.size)}",
        f"noun {opener is not None} {is_own}",
    ]
    # "I raise over two limpers" tells of the limpers second.
    link, are_limpers = scan[at - 2].words, scan[at - 1].kind is Kind.COUNT and verb is Verb.LIMP
    is_told_second = link == "over" or (link in ("after", "behind") and are_limpers)
    earlier = scan.verb_before(at - 2) if is_told_second else None
    yield Claim(at, options, earlier and earlier - 0.2, UNUSUAL if is_vague else FIRM, traits)


def likewise(scan: Scan, at: int) -> Iterator[Claim]:
    """ "So does the button"."""
    place = skip(scan.terms, at + 1)
    mention = scan.mentions.subject(at) if scan[at].value else scan.mentions.at(place)
    verbs = (scan[earlier] for earlier in range(at, at - 2 * REACH, -1))
    last = next((term for term in verbs if term.kind is Kind.MOVE), None)
    if mention and last and not last.is_a_wager:
        yield Claim(at, [(USUAL, (Act(Verb(last.value), mention.who),))], traits=["likewise"])


def _is_a_purpose(scan: Scan, at: int) -> bool:
    """ "I call to set mine" is one call."""
    earlier = scan.verb_before(at) if scan[at - 1].kind is Kind.TO and not scan[at].ending else None
    is_sized = scan[at + 1].kind in (Kind.AMOUNT, Kind.TO)
    return earlier is not None and scan[earlier].value == scan[at].value and not is_sized


def _voice(scan: Scan, at: int) -> Voice:
    term = scan[at]
    if _is_passive(scan, at) or term.ending == "s":
        return Voice.OTHER
    is_terse = len(term.words.replace(" ", "")) <= _TERSE_LETTERS
    return Voice.TERSE if is_terse else Voice.PLAIN


def _is_passive(scan: Scan, at: int) -> bool:
    return scan[at - 1].kind is Kind.PASSIVE or (
        scan[at + 1].words == "by" and not (scan[at].is_a_wager and scan[at + 2].number)
    )


def _is_a_light_verb(scan: Scan, opener: int) -> bool:
    """ "Makes a big bet", "puts in a raise", "finds the fold"."""
    before = scan.before(opener, {Kind.FILLER})
    return before.kind is Kind.LIGHT or (
        before.value in ("put", "dealt") and before.words[:3] not in ("get", "see")
    )


def _subjects(scan: Scan, at: int, phrase: Phrase) -> Iterator[tuple[Cost, Act]]:
    before = scan[at - 1]
    act = replace(
        phrase.act,
        joined=before.kind is Kind.SLASH
        or (scan[at - 2].value == "check" and before.kind is Kind.AND),
    )
    if phrase.agent or _is_passive(scan, at):
        yield USUAL, replace(act, who=phrase.agent, voice=Voice.OTHER)
        return
    faced = scan.mentions.at(skip(scan.terms, at - 1, {Kind.AMOUNT}, -1), Case.OBJECT)
    if faced and scan.before(faced.first).kind is Kind.VERSUS:  # "Vs CO 13 open".
        yield USUAL, replace(act, who=faced.who)
        return
    at -= 2 * (before.kind is Kind.SLASH and before.start == scan[at].start)  # "Check-calls".
    if scan[at - 1].words == "(":
        yield USUAL, replace(act, who=Who())
    subjects = list(scan.mentions.subjects(at))
    nearest = subjects[0][1] if subjects else None
    between = scan.terms[nearest.last + 1 : at] if nearest else []
    is_direct = bool(nearest) and all(term.kind in PADDING for term in between)
    is_spent = any(term.kind in (Kind.MOVE, Kind.AMOUNT, Kind.STREET) for term in between)
    is_carried = scan[at - 1].kind is Kind.SLASH or scan.before(at).kind in (Kind.AND, Kind.THEN)
    for cost, mention in subjects[
        : 1 if is_direct and nearest and nearest.sure and not _is_an_aside(scan, nearest) else None
    ]:
        who = mention.who
        disagrees = who.hero and not (who.third_person or who.group) and act.voice is Voice.OTHER
        is_stale = is_spent and not is_carried and act.voice is not Voice.OTHER
        if not (who.group and is_spent and not is_carried):
            yield (
                cost + RARE * (disagrees and not is_direct) + POSSIBLE * is_stale,
                replace(act, who=who),
            )
    if act.until and not is_direct:
        yield USUAL, replace(act, who=Who(group=Group.ALL))
    elif not is_direct or not (nearest and nearest.sure):
        is_free = not nearest or not nearest.sure or (is_spent and not is_carried)
        yield (SLIGHT if is_free else POSSIBLE if act.joined else UNUSUAL), act


def _is_an_aside(scan: Scan, mention: Mention) -> bool:
    """The nearest player may only be part of who the subject is: "a guy I know calls"."""
    return scan[mention.first - 1].kind in (Kind.BRACKET, Kind.HAS)


def _owners(scan: Scan, opener: int, phrase: Phrase) -> Iterator[tuple[Cost, Act]]:
    """Of "his raise", "a raise from the button" or "there was a bet"."""
    owner = scan.mentions.at(opener, Case.OWNER)
    is_news = scan[opener].value == "a" or bool(phrase.agent)
    act = replace(phrase.act, who=owner.who if owner else phrase.agent, recalled=not is_news)
    yield USUAL, replace(act, voice=Voice.OTHER if is_news else Voice.TERSE)


def _options(scan: Scan, at: int, phrase: Phrase, cost: Cost, act: Act) -> Iterator[Option]:
    """A number beside a verb may be cards: "I limp 44", "call 9 check", "4 bet 50"."""
    cards = scan[phrase.size_at].cards if phrase.size_at is not None else None
    yield cost, (act,)
    if act.verb is Verb.MUCK:
        beaten = Outcome(act.who or Who(), Result.LOSE, mucks=True)
        yield (
            cost + LIKELY,
            (Outcome(THE_HERO, Result.WIN, mucks=True) if beaten.who.group else beaten,),
        )
    if act.faced and act.size and scan[(phrase.size_at or 0) + 1].kind is Kind.ARROW:
        own = replace(act, size=act.faced.size, faced=None)
        yield cost + LIKELY, (own, Act(Verb.RAISE, None, act.size, Voice.TERSE, to=True))
    if (dealt := scan[at].cards) and act.verb is Verb.RERAISE:
        yield cost + LIKELY, (Deal(dealt), replace(act, verb=Verb.BET, who=None, voice=Voice.PLAIN))
    if cards is None or phrase.size_at is None or scan[phrase.size_at - 1].kind is Kind.TO:
        return
    is_spaced = scan.doc.tokens[cards.start].gap == " "
    bare = replace(act, faced=None) if act.faced else replace(act, size=None)
    if cards.count == 2 and is_spaced:
        holds = Holds(act.who or THE_HERO, cards)
        yield (
            cost
            + (USUAL if act.faced else LIKELY if act.verb in CALLS else POSSIBLE)
            - SLIGHT * bool(act.faced),
            (holds, bare),
        )
    elif act.verb in CALLS and is_spaced and scan[phrase.size_at + 1].kind is not Kind.STOP:
        yield cost + POSSIBLE, (bare, Deal(cards))


def unknown_verb(scan: Scan, at: int) -> Iterator[Claim]:
    """ "The button tags in" may be the call that the hand needs."""
    subject, clause = scan.mentions.at(at - 1, Case.SUBJECT), scan.doc.clause_at(scan[at].start)
    rest = (
        scan[place] for place in range(at + 1, at + _SHORT_CLAUSE) if clause.covers(scan[place])
    )
    is_all_there_is = clause.end - scan[at].start <= _SHORT_CLAUSE and not any(
        term.kind in (Kind.MOVE, Kind.AMOUNT, Kind.CARDS) for term in rest
    )
    if subject and subject.sure and scan[at].ending in ("s", "ed") and is_all_there_is:
        yield Claim(at, [(LIKELY, (Act(Verb.CALL, subject.who),))], firmness=USUAL, is_a_guess=True)
