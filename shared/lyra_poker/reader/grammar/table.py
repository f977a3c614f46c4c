"""Claims about the table: the stakes, who sits where, and how many see the flop."""

from collections.abc import Iterator
from dataclasses import replace

from lyra_poker.hand import BLINDS
from lyra_poker.reader.costs import FIRM, LIKELY, POSSIBLE, RARE, UNUSUAL, USUAL
from lyra_poker.reader.facts import Act, Claim, Option, Present, Setting, Verb
from lyra_poker.reader.grammar.mentions import Case, Mention
from lyra_poker.reader.grammar.scan import Scan
from lyra_poker.reader.term import NOUN_LINKS, PADDING, REACH, Kind, skip
from lyra_poker.reader.who import THE_HERO, Group, Role, Who


def player(scan: Scan, at: int) -> Iterator[Claim]:
    mention = scan.mentions.at(at)
    if mention is None or mention.first != at:
        return
    who, link = mention.who, scan.before(at, {Kind.ARTICLE, Kind.FILLER})
    if who.group is Group.COUNTED and who.count > 1:
        if scan.after(mention.last).kind not in (Kind.MOVE, Kind.LIGHT):
            yield Claim(
                at, [(USUAL, (Setting(ways=who.count),))], firmness=POSSIBLE, traits=["count"]
            )
    elif link.kind is Kind.DEALT_TO:
        yield Claim(at, [(USUAL, (Present(who, THE_HERO),))], traits=["dealt to"])
    elif mention.case in (Case.PLACE, Case.LOOSE) or (
        link.kind in (Kind.BE, Kind.POST) and who.is_placed
    ):
        yield from _place(scan, mention)
    elif not who.group and mention.last > at and (who.is_placed or who.names):
        yield Claim(at, [(USUAL, (Present(who),))], firmness=RARE, traits=["introduced"])
    elif who.position and scan[at - 1].cards and (holder := scan.mentions.subject(at)):
        # "Hero AK CO raises" has one player, and "I have AK, CO raises" two.
        yield Claim(at, [(USUAL, (Present(holder.who, who),))], firmness=POSSIBLE, traits=["alone"])
    elif who.position and _stands_alone(scan, mention):
        options: list[Option] = [(LIKELY, (Present(THE_HERO, who),))]
        yield Claim(at, options, firmness=UNUSUAL, traits=["alone"])


def _stands_alone(scan: Scan, mention: Mention) -> bool:
    """ "Position: big blind", or "button, AK"."""
    edges = Kind.STOP, Kind.COMMA, Kind.STAKES, Kind.COLON
    following = scan.after(mention.last)
    opens_for_hero = following.words == "i" or following.value == "with"
    return scan[mention.first - 1].kind in edges and (following.kind in edges or opens_for_hero)


def _place(scan: Scan, mention: Mention) -> Iterator[Claim]:
    """A position is that of the clause's subject, or of the one who follows, or the teller's."""
    at = mention.first
    verb = scan.verb_before(at)
    if verb is not None and scan[verb].value == Verb.STRADDLE and not scan.mentions.subject(at):
        yield Claim(
            at, [(USUAL, (Present(Who(role=Role.STRADDLER), mention.who),))], traits=["place False"]
        )
        return
    following = scan.mentions.at(
        skip(scan.terms, mention.last + 1, PADDING | {Kind.COMMA, Kind.WORD}), Case.SUBJECT
    )
    subjects = [(cost, found) for cost, found in scan.mentions.subjects(at) if found.sure]
    if owner := scan.mentions.at(at - 1, Case.OWNER):
        subjects = [(USUAL, owner)]
    if (
        not subjects
        and scan.before(at).kind is Kind.BE
        and scan.before(at - 1, NOUN_LINKS).words not in ("position", "seat")
    ):
        return  # "The straddle is under the gun".
    # "In the SB, a nit raises" is his seat. "Had QQ in the SB, a nit raises" is not.
    clause = scan.doc.clause_at(scan[at].start)
    has_cards = any(
        term.cards and clause.covers(term) for term in scan.terms[max(at - REACH, 0) : at]
    )
    if not subjects and following and not (following.who.is_placed or has_cards) and verb is None:
        subjects = [(USUAL, following)]
    options: list[Option] = [
        (cost, (Present(found.who, mention.who),))
        for cost, found in subjects[:2]
        if not found.who.group
    ]
    is_anothers = verb is not None and scan[verb].ending == "s"
    options.append(
        (RARE if options else USUAL, (Present(Who() if is_anothers else THE_HERO, mention.who),))
    )
    is_loose = mention.case is Case.LOOSE
    order = None if verb is None else verb - 0.4
    yield Claim(at, options, order, UNUSUAL if is_loose else FIRM, [f"place {is_loose}"])


def oneself(scan: Scan, at: int) -> Iterator[Claim]:
    """ "I'm in the straddle", "UTG+1 straddles (that's me)"."""
    subject = scan.mentions.subject(at)
    is_straddled = any(scan[place].value == Verb.STRADDLE for place in range(at - REACH, at + 1))
    options: list[Option] = []
    if scan[at].value:
        options.append((LIKELY, (Act(Verb.STRADDLE, subject.who if subject else THE_HERO),)))
    if subject and not scan[at].value and not subject.who.hero:
        options.append((USUAL, (Present(subject.who, THE_HERO),)))
    elif is_straddled and (not subject or subject.who.hero):
        options.append((USUAL, (Present(Who(role=Role.STRADDLER), THE_HERO),)))
    yield Claim(at, options, traits=["place False"])


def acts(scan: Scan, at: int) -> Iterator[Claim]:
    """ "In position", which is no position and still says who acts first."""
    subject = scan.mentions.subject(at)
    who = subject.who if subject and not subject.who.group else THE_HERO
    fact = Present(who, acts_last=scan[at].value == "last")
    yield Claim(at, [(USUAL, (fact,))], firmness=POSSIBLE, traits=["acts"])


def setting(scan: Scan, at: int) -> Iterator[Claim]:
    term = scan[at]
    told = Setting(limped=term.kind is Kind.LIMPED or term.words.startswith("limped"))
    match term.kind:
        case Kind.STAKES:
            told = Setting(stakes=term.stakes)
        case Kind.WAYS:
            told = replace(told, ways=int(term.value or (term.number.value if term.number else 0)))
        case Kind.BOMB:
            told = Setting(bomb=True)
        case Kind.TWICE:
            told = Setting(twice=True)
        case Kind.RUN:
            told = Setting(twice=True, run=int(term.value))
    yield Claim(at, [(USUAL, (told,))], traits=[f"setting {term.kind}"])


def uncounted(scan: Scan, at: int) -> Iterator[Claim]:
    """Chips that no reading counts. Such a claim has no options, and so is reported."""
    nearby = (scan.mentions.at(place) for place in range(at - 1, at + 3))
    is_a_blind = any(found and found.who.position in BLINDS for found in nearby)
    if scan[at].kind is Kind.POST:
        posted = skip(scan.terms, at + 1, NOUN_LINKS | {Kind.PERSON, Kind.WORD})
        scan.used.update(
            range(posted, min(posted + 1, at + REACH)) if scan[posted].kind is Kind.AMOUNT else ()
        )
        if is_a_blind or scan[posted].kind is not Kind.AMOUNT:
            return
    yield Claim(at, [], traits=["uncounted"])
