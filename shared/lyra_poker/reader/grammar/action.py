"""Verbs: who checks, bets, calls, raises or folds."""

from dataclasses import replace
from typing import Final

from lyra_poker.hand import Street
from lyra_poker.reader.facts import (
    CALLS,
    FOLDS,
    WAGERS,
    Act,
    Bomb,
    Group,
    Limped,
    Role,
    Size,
    Unit,
    Verb,
    Voice,
    Who,
)
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.tokens import PADDING, Kind, Token, at, skip

_LONGEST_SHORTHAND: Final = 3
_MODIFIERS: Final = frozenset({Kind.STREET, Kind.UNKNOWN, Kind.PLAIN, Kind.ORDINAL, Kind.FILLER})


def move(reading: Reading, token: Token) -> None:
    verb = Verb(token.value)
    if (
        _marks_all_in(reading, token)
        or _is_idle(reading, verb)
        or _is_mentioned_in_passing(reading, verb)
    ):
        return
    act = Act(verb, voice=_voice(reading, token), text=reading.clause(), sentence=reading.sentence)
    _pair_with_previous(reading, act, token)
    if verb in (Verb.FOLD, Verb.CHECK) and _passes_to_someone(reading, act):
        return
    subjects = _subjects(reading, act)
    if verb in CALLS | FOLDS | {Verb.RAISE, Verb.RERAISE, Verb.SHOVE}:
        _recall_what_was_faced(reading, subjects[0])
    if (
        reading.next({Kind.ARTICLE, Kind.FILLER}).kind is Kind.POT
        and verb in WAGERS
        and not reading.peek(2).size
    ):
        act.size = Size(1, Unit.POT)
    for who in subjects:
        add(reading, replace(act, who=who))


def add(reading: Reading, act: Act) -> None:
    if reading.insert_at is None:
        reading.facts.append(act)
    else:
        act.recalled = act.verb in WAGERS
        act.who = act.who or Who(group=Group.COUNTED)
        reading.facts.insert(reading.insert_at, act)
        reading.insert_at += 1
    reading.act, reading.act_at, reading.topic = act, reading.index, act.who
    reading.holder, reading.dealing, reading.acted = None, False, True


def _voice(reading: Reading, token: Token) -> Voice:
    words = token.word.replace("-", " ").split()
    passive = reading.peek(-1).kind is Kind.PASSIVE or reading.peek(1).kind is Kind.BY
    if passive or (
        len(token.text) > 2 and any(word.endswith("s") and word != "his" for word in words)
    ):
        return Voice.OTHER
    terse = (
        len(token.text) < _LONGEST_SHORTHAND
        or token.text[-1].isdigit()
        or token.word in ("xxx", "chk")
    )
    return Voice.TERSE if terse else Voice.PLAIN


def _marks_all_in(reading: Reading, token: Token) -> bool:
    """In "bets 285 and is all in" or "raises all in" there is one act, not two."""
    last = reading.facts[-1] if reading.facts else None
    if token.value != Verb.SHOVE or not token.word.startswith("a") or not isinstance(last, Act):
        return False
    gap = reading.kinds_since(reading.act_at)
    same = not reading.subjects or (
        Kind.BE in gap
        and last.who
        and reading.subjects[-1].hero == last.who.hero
        and not reading.subjects[-1].is_placed
    )
    joined = gap <= PADDING | {
        Kind.AMOUNT,
        Kind.NUMBER,
        Kind.TO,
        Kind.FOR,
        Kind.AND,
        Kind.BE,
        Kind.COMMA,
        Kind.PLAYER,
        Kind.WHO,
    }
    resized = last.size is not None and reading.next({Kind.FOR}).kind is Kind.AMOUNT
    if same and joined and not resized and last.verb in WAGERS | CALLS:
        last.all_in, reading.act, reading.subjects = True, last, []
        return True
    return False


def _is_idle(reading: Reading, verb: Verb) -> bool:
    """ "goes" and "puts in" are bets only before a size, and "players, 1 is all in" is a count."""
    if verb is Verb.PUT:
        return reading.next(PADDING | {Kind.TO, Kind.FOR, Kind.PLAIN}).kind is not Kind.AMOUNT
    counted = reading.peek(-1).kind is Kind.BE and reading.peek(-2).size is not None
    return verb is Verb.SHOVE and counted


def _is_mentioned_in_passing(reading: Reading, verb: Verb) -> bool:
    """ "my bet" and "the call" speak of action, where "the straddle is on" is news."""
    before = reading.previous({Kind.STREET, Kind.PLAIN, Kind.AMOUNT})
    definite = before.value in ("possessive", "the") and before.kind is not Kind.MOVE
    if not definite or (
        reading.peek(-1).kind is Kind.STREET and reading.peek(0).word.endswith(("s", "ed"))
    ):
        return False
    if verb is Verb.STRADDLE:
        if reading.next().kind is not Kind.MOVE:
            return False
        reading.propose(Who(role=Role.STRADDLER))
    return not (reading.peek(-1).kind is Kind.STREET and reading.next().kind is Kind.AMOUNT)


def _pair_with_previous(reading: Reading, act: Act, token: Token) -> None:
    """ "x/c" is one player's two acts; "x/x" and "x/b15/c" go round the table."""
    first = reading.act
    hyphened = (
        reading.text[token.start - 1 : token.start] == "-" and reading.act_at == reading.index - 1
    )
    slashed = reading.peek(-1).kind is Kind.SLASH and reading.act_at == reading.index - 2
    if first is None or not (slashed or hyphened):
        return
    in_chain = reading.peek(-3).kind is Kind.SLASH or reading.next({Kind.AMOUNT}).kind is Kind.SLASH
    if reading.peek(-2).word == "c" and not in_chain and reading.postflop:
        first.verb = Verb.CHECK
    answers = act.verb not in (Verb.CHECK, Verb.BET, Verb.CBET)
    act.same_player = answers and (
        not in_chain or first.who is not None or token.start == reading.peek(-2).start
    )


def _subjects(reading: Reading, act: Act) -> list[Who | None]:
    previous = reading.act
    if reading.peek(-1).kind is Kind.PASSIVE:
        reading.release_subjects()
        return [
            Who(hero=True)
            if reading.topic and not reading.topic.hero and not reading.topic.holding
            else None
        ]
    if (
        reading.subjects
        and at(reading.tokens, reading.subject_at).value == "object"
        and act.voice is Voice.OTHER
    ):
        reading.release_subjects()
    if reading.subjects:
        subjects, reading.subjects = reading.subjects, []
        summed_up = len(subjects) > 1 and subjects[-1].group in (Group.ALL, Group.BOTH)
        return [*subjects[: -1 if summed_up else None]]
    if act.same_player and previous:
        return [previous.who]
    if reading.previous({Kind.FILLER, Kind.PLAIN, Kind.UNKNOWN, Kind.STREET}).value == "a":
        return [Who(group=Group.COUNTED)]
    before = reading.previous({Kind.FILLER})
    carries = before.kind in (Kind.AND, Kind.THEN, Kind.WHO) or (
        reading.topic and not previous and before.kind in (Kind.CARDS, Kind.PLAYER)
    )
    answers_himself = (
        previous
        and previous.verb in WAGERS
        and act.verb in CALLS | FOLDS
        and reading.next().kind is not Kind.TO
    )
    if carries and not answers_himself and reading.topic and not reading.topic.group:
        agrees = (
            not (reading.topic.hero and act.voice is Voice.OTHER) or "hero" in reading.text.lower()
        )
        return [reading.topic if agrees else None]
    act.same_player |= (
        before.kind is Kind.AND
        and previous is not None
        and previous.verb is Verb.CHECK
        and act.verb is not Verb.CHECK
    )
    return [None]


def _passes_to_someone(reading: Reading, act: Act) -> bool:
    """ "folds to me" and "checks around to the button" are a group's action, up to a player."""
    to = skip(reading.tokens, reading.index + 1, {Kind.STACK, Kind.ABOUT, Kind.FILLER, Kind.PLAIN})
    target_at = skip(reading.tokens, to + 1, {Kind.ARTICLE})
    target, who = at(reading.tokens, target_at), reading.subjects[-1] if reading.subjects else None
    if at(reading.tokens, to).kind is not Kind.TO or not target.who or target.value == "possessive":
        return False
    if act.same_player or (
        who
        and not who.hero
        and not who.holding
        and who.group not in (Group.ALL, Group.REST)
        and reading.acted
    ):
        return False
    reading.release_subjects()
    add(reading, replace(act, who=Who(group=Group.REST), until=target.who))
    reading.act, reading.index = None, target_at
    reading.propose(target.who)
    return True


def _recall_what_was_faced(reading: Reading, answerer: Who | None) -> None:
    """ "calls his 140 river jam" and "folds to my 110" tell the bet inside the answer."""
    tokens = reading.tokens
    index = skip(tokens, reading.index + 1, {Kind.TO, Kind.FACING})
    owner = at(tokens, index)
    if owner.kind is Kind.ARTICLE and at(tokens, index + 1).who:
        index, owner = index + 1, tokens[index + 1]
    if owner.who and at(tokens, index + 1).word.endswith(("'s", "’s")):
        index += 1
    elif owner.kind is not Kind.ARTICLE and owner.value != "possessive":
        return
    faced = Act(
        Verb.BET, owner.who, recalled=True, text=reading.clause(), sentence=reading.sentence
    )
    end = index
    for position in range(index + 1, index + 7):
        token = at(tokens, position)
        if token.size and faced.size is None and not (token.kind is Kind.CARDS and owner.who):
            faced.size, end = token.size, position
        elif (
            token.kind is Kind.MOVE
            and (Verb(token.value) in WAGERS or at(tokens, position + 1).kind is Kind.SLASH)
            and not token.word.endswith("s")
        ):
            faced.verb, end = Verb(token.value), position
        elif token.kind is Kind.STREET and at(tokens, position + 1).kind is Kind.MOVE:
            faced.street = Street(token.value)
        elif token.kind not in (
            Kind.UNKNOWN,
            Kind.PLAIN,
            Kind.SLASH,
            Kind.OF,
            Kind.TO,
            Kind.FOR,
            Kind.ORDINAL,
        ):
            break
    if end == index or (
        faced.verb is Verb.BET
        and at(tokens, end).size
        and not owner.who
        and reading.peek(0).value not in FOLDS
        and at(tokens, end - 1).kind is Kind.ARTICLE
    ):
        return
    faced.who = faced.who or (Who() if answerer and answerer.hero else None)
    faced.voice = Voice.OTHER
    reading.facts.append(faced)
    reading.index = end


def facing(reading: Reading, token: Token) -> None:
    """What follows "over", "vs" or "facing" came before the act just told."""
    act = reading.act
    if (
        act
        and reading.insert_at is None
        and act in reading.facts[-4:]
        and act.verb in WAGERS | CALLS | FOLDS
    ):
        reading.insert_at = reading.facts.index(act, -4)
        if reading.next().kind not in (Kind.AMOUNT, Kind.TO):
            reading.act = None
    reading.release_subjects()
    if token.kind is Kind.VERSUS:
        reading.holder = Holder(Who(), shown=True)


def then(reading: Reading, token: Token) -> None:
    if token.word == "after" and reading.next().who and not reading.postflop:
        facing(reading, token)
    else:
        reading.holder = reading.insert_at = None


def limped(reading: Reading, _: Token) -> None:
    reading.facts.append(Limped())


def bomb(reading: Reading, _: Token) -> None:
    before = reading.previous({Kind.GAME})
    after = reading.next(PADDING | {Kind.COMMA, Kind.FOR, Kind.EACH, Kind.OF, Kind.BE})
    size = before.size or after.size
    reading.facts.append(Bomb(size))
    if size and not before.size:
        reading.index = skip(
            reading.tokens,
            reading.index + 1,
            PADDING | {Kind.COMMA, Kind.FOR, Kind.EACH, Kind.OF, Kind.BE},
        )
