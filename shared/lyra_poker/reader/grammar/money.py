"""Claims about amounts that no verb has taken: stacks, pots, results and bare bets."""

from collections.abc import Iterator
from dataclasses import replace

from lyra_poker.reader.costs import FIRM, LIKELY, POSSIBLE, RARE, SLIGHT, UNUSUAL, USUAL
from lyra_poker.reader.facts import (
    CALLS,
    FOLDS,
    Act,
    Claim,
    Depth,
    Net,
    Option,
    PotSize,
    Recalls,
    Setting,
    Sized,
    Stack,
    Verb,
    Voice,
)
from lyra_poker.reader.grammar.cards import card_options
from lyra_poker.reader.grammar.complements import in_total
from lyra_poker.reader.grammar.mentions import Case
from lyra_poker.reader.grammar.scan import Scan
from lyra_poker.reader.size import Measure, Size
from lyra_poker.reader.term import NOUN_LINKS, PADDING, REACH, Kind, Term, skip
from lyra_poker.reader.who import THE_HERO, Who

_BEFORE_A_SUM = NOUN_LINKS | {Kind.WORD, Kind.THE_POT, Kind.FOR}


def amount(scan: Scan, at: int) -> Iterator[Claim]:
    term = scan[at]
    size = term.size
    assert size is not None
    if scan.before(at).kind is Kind.SHARE:
        return  # The accounts know what each pot holds.
    cue, options = _options(scan, at, size)
    if term.cards:
        is_cued = scan.before(at).kind in (Kind.HAS, Kind.BOARD) or scan.before(at).words == "on"
        is_long = term.cards.count == 2 and len(term.words) > 2 and term.words != "1010"
        # What he calls with is cards: "108" is ten-eight.
        is_long &= not (scan.before(at).value == "with" and scan[at - 2].value in CALLS)
        options += [
            (cost + (-SLIGHT if is_cued else SLIGHT) + UNUSUAL * is_long, facts)
            for cost, facts in card_options(scan, at, term.cards)
        ]
    options.append((POSSIBLE, (Recalls(size=size),)))
    is_dealt_on = term.cards and scan.before(at).words == "on"
    verb = scan.verb_before(at) if is_dealt_on else None
    unit = term.number.unit if term.number else "share"
    firmness = {"stray": UNUSUAL, "alone": RARE + POSSIBLE, "listed": RARE + POSSIBLE}.get(
        cue, FIRM
    )
    yield Claim(at, options, verb and verb - 0.5, firmness, [f"amount {cue}", f"unit {unit}"])


def _options(scan: Scan, at: int, size: Size) -> tuple[str, list[Option]]:
    """What the words round an amount make of it, and the name of that cue."""
    term, before = scan[at], scan.before(at)
    place = skip(scan.terms, at - 1, PADDING | {Kind.FOR, Kind.TO}, -1)
    named, subject = scan.mentions.at(place), scan.mentions.subject(at)
    is_a_sum = size.unit in (Measure.CASH, Measure.BLINDS)
    agent = (
        scan.mentions.at(skip(scan.terms, at + 2)) if scan[at + 1].words in ("from", "by") else None
    )
    bettor = agent or named
    bet = Act(Verb.PUT, bettor.who if bettor else None, size, Voice.TERSE)
    if cued := _sum_of_its_own(scan, at, size):
        return cued
    listed = named or (subject if before.kind is Kind.CARDS else None)
    are_all_in = scan.first_move < at and scan[scan.first_move].value == Verb.GET_IT_IN
    if is_a_sum and listed and are_all_in:
        # Once they are all in, an amount beside a player can only be what he had.
        stack = Stack(listed.who, size, Depth.START)
        return "named", [(USUAL, (stack,)), (POSSIBLE, (Sized(size),))]
    if is_a_sum and (scan.before(at, PADDING | {Kind.COMMA}).kind is Kind.STREET):
        is_set_apart = (
            scan[at - 1].words == "(" or scan[at + 1].words == "\n" or bool(scan.after(at).cards)
        )
        pot_cost, bet_cost = (USUAL, RARE) if is_set_apart else (UNUSUAL, USUAL)
        return "heading", [(pot_cost, (PotSize(size),)), (bet_cost, (bet,))]
    if is_a_sum and (before.kind is Kind.HAS or _is_in_brackets(scan, at)):
        opening = next((n for n in range(at, at - REACH, -1) if scan[n].words == "("), at)
        named = named or scan.mentions.at(opening - 1)
        owner = named or subject
        is_beside = bool(named) or before.kind is Kind.HAS
        depth = (
            Depth.START
            if named or (not scan.verb_before(at) and before.words == "had")
            else Depth.BEHIND
        )
        options: list[Option] = [
            (
                RARE
                if before.kind is Kind.HAS and _is_a_pair(term)
                else SLIGHT
                if is_beside
                else POSSIBLE,
                (Stack(owner.who if owner else THE_HERO, size, depth),),
            ),
            (RARE if is_beside else LIKELY, (PotSize(size),)),
        ]
        return "held", [*options, (POSSIBLE, (Sized(size),))][: 3 if scan.verb_before(at) else 2]
    if named and named.case in (Case.SUBJECT, Case.LOOSE, Case.PLACE):
        who = named.who if named.case is not Case.PLACE or not subject else subject.who
        stack = Stack(who, size, Depth.START)
        return "named", [(USUAL, (bet,)), (LIKELY if is_a_sum else FIRM, (stack,))]
    if (
        scan.before(at, {Kind.COMMA, Kind.AND}).kind is Kind.AMOUNT
        and scan[at - 1].kind is not Kind.AMOUNT
    ):
        again = replace(bet, verb=Verb.BET, again=True)  # "I go 20, 50 and 100".
        return "listed", [(SLIGHT, (again,)), (LIKELY, (bet,)), (LIKELY, (Sized(size),))]
    is_alone = all(near.kind is not Kind.WORD for near in (before, scan.after(at)))
    options = [(LIKELY if is_alone else RARE, (bet,))]
    if is_alone or any(scan[place].is_a_wager for place in range(at - REACH, at + REACH // 2)):
        options.append((SLIGHT if is_alone else POSSIBLE, (Sized(in_total(scan, at, size)),)))
    if is_a_sum and is_alone and at < scan.first_move:
        held = (
            Stack(subject.who, size, Depth.START) if subject else Stack(None, size, Depth.EFFECTIVE)
        )
        options.append((UNUSUAL, (held,)))
    if subject and not is_alone:  # "He splashes 60".
        options.append((RARE, (Act(Verb.PUT, subject.who, size),)))
    return "alone" if is_alone else "stray", options


def _sum_of_its_own(scan: Scan, at: int, size: Size) -> tuple[str, list[Option]] | None:
    """One that cannot be a bet."""
    term, subject = scan[at], scan.mentions.subject(at)
    is_a_sum = size.unit in (Measure.CASH, Measure.BLINDS)
    if term.cards and (scan[at - 1].value in FOLDS or scan[at - 1].kind is Kind.BY):
        return "folded", []
    if term.number and term.number.sign and is_a_sum:
        return "signed", [(USUAL, (Net(size._replace(value=size.value * term.number.sign)),))]
    if (result := scan.before(at, _BEFORE_A_SUM)).kind is Kind.RESULT and is_a_sum:
        is_a_loss = result.value == "lose" and (not subject or subject.who.hero)
        net = Net(size._replace(value=-size.value)) if is_a_loss else Net(size, is_winnings=True)
        return "won", [(USUAL, (net,))]
    if (
        scan.after(at).kind is Kind.BOMB
        or scan.before(at, _BEFORE_A_SUM | {Kind.WAYS, Kind.COMMA}).kind is Kind.BOMB
    ):
        return "ante", [(USUAL, (Setting(bomb=True, ante=size),))]
    return None


def _is_a_pair(term: Term) -> bool:
    return (
        term.cards is not None
        and term.cards.count == 2 == len(term.words)
        and term.words[0] == term.words[1]
    )


def _is_in_brackets(scan: Scan, at: int) -> bool:
    marks = (scan[place].words for place in range(at, at - REACH, -1))
    return next((mark for mark in marks if mark in ("(", ")", "\n")), "") == "("


def stack(scan: Scan, at: int) -> Iterator[Claim]:
    term, subject = scan[at], scan.mentions.subject(at)
    depth = Depth.COVERS if term.kind is Kind.COVERS else Depth(term.value)
    owner = scan.mentions.at(skip(scan.terms, at - 1, NOUN_LINKS, -1), Case.OWNER) or subject
    who = owner.who if owner else None
    if (who and who.group) or (depth is Depth.BEHIND and scan.before(at).words == "both"):
        who = None
    if depth is Depth.COVERS and who is None:
        who = Who() if term.ending == "s" else THE_HERO
    options: list[Option] = [(USUAL, (Stack(who, term.size, depth),))]
    if term.size and scan.verb_before(at) and scan.before(at).kind is Kind.PERSON:
        options.append((-SLIGHT, (Sized(term.size),)))  # "Calls off my 280 stack".
    yield Claim(at, options, traits=[f"stack {depth}"])


def pot(scan: Scan, at: int) -> Iterator[Claim]:
    term = scan[at]
    assert term.size is not None
    verb = scan.before(at, _BEFORE_A_SUM)
    if verb.kind is Kind.RESULT:
        yield Claim(at, [(USUAL, (Net(term.size, is_winnings=True),))], traits=["pot won"])
        return
    told = PotSize(term.size, final=term.value == "final", before_the_bet=term.value == "before")
    options: list[Option] = [(USUAL, (told,))]
    if term.value == "" and term.words.startswith("pot") and scan.before(at).kind is Kind.PERSON:
        options = [(USUAL, (Act(Verb.PUT, size=term.size),))]  # "I pot 80".
    yield Claim(at, options, traits=[f"pot {term.value}"])


def pot_alone(scan: Scan, at: int) -> Iterator[Claim]:
    """Among a street's plays it is a bet of that size: "x, pot, call"."""
    sides = scan[at - 1].kind, scan[at + 1].kind
    is_among_plays = Kind.MOVE in (scan[at - 2].kind, scan[at + 2].kind)
    if scan[at].words == "pot" and sides == (Kind.COMMA, Kind.COMMA) and is_among_plays:
        bet = Act(Verb.BET, None, Size(1, Measure.POT), Voice.TERSE)
        yield Claim(at, [(USUAL, (bet,))], traits=["verb bet", "sized True", "noun False True"])


def sum_with_a_name(scan: Scan, at: int) -> Iterator[Claim]:
    """ "265 to call", "$6 to go", "net: -62"."""
    term = scan[at]
    assert term.size is not None
    assert term.number is not None
    size = term.size
    options: list[Option]
    match term.kind:
        case Kind.PRICE:
            options = [
                (USUAL, (Sized(size._replace(on_top=True)),)),
                (LIKELY, (Act(Verb.PUT, Who(), size),)),
            ]
        case Kind.SHORT:
            options = [(USUAL, (Sized(size, all_in=True),))]
        case Kind.TO_GO:
            options = [(USUAL, (Sized(size),)), (LIKELY, (Act(Verb.STRADDLE, None, size),))]
        case _:
            options = [(USUAL, (Net(size._replace(value=size.value * (term.number.sign or 1))),))]
    yield Claim(at, options, firmness=RARE, traits=[f"sum {term.kind}"])
