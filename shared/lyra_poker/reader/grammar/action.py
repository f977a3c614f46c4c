"""Verbs: who checks, bets, calls, raises or folds."""

from dataclasses import replace
from typing import Final

from lyra_poker.hand import Position, Street
from lyra_poker.reader.facts import (
    CALLS,
    FOLDS,
    WAGERS,
    Act,
    Bomb,
    Limped,
    Present,
    Reach,
    Verb,
    Voice,
    Ways,
    subject,
)
from lyra_poker.reader.grammar.faced import recall_a_size, recall_what_was_faced
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.size import Size, Unit
from lyra_poker.reader.tokens import PADDING, Kind, Token, at
from lyra_poker.reader.who import Group, Who

_BLIND_VERBS: Final = {"defend": Position.BB, "comple": Position.SB}
_ANSWERS: Final = CALLS | FOLDS | {Verb.RAISE, Verb.RERAISE, Verb.SHOVE}
_BEFORE_ALL_IN: Final = PADDING | {
    Kind.AMOUNT,
    Kind.NUMBER,
    Kind.TO,
    Kind.FOR,
    Kind.AND,
    Kind.BE,
    Kind.COMMA,
    Kind.PLAYER,
    Kind.WHO,
    Kind.CARDS,
}
_BEFORE_AN_ANTE: Final = PADDING | {Kind.COMMA, Kind.FOR, Kind.EACH, Kind.OF, Kind.BE}
_JOINING: Final = frozenset({Kind.AND, Kind.THEN, Kind.WHO})


def move(reading: Reading, token: Token) -> None:
    """State an act for each subject of a verb, unless the verb belongs to something told."""
    verb = Verb(token.value)
    if verb in WAGERS and recall_a_size(reading, verb):
        return
    if (
        _funds_a_bomb_pot(reading, verb)
        or _marks_all_in(reading, token)
        or _is_no_act(reading, verb)
    ):
        return
    _take_back_a_feint(reading, verb)
    act = Act(
        verb,
        size=reading.size_first,
        voice=_voice(reading, token),
        suggests=_BLIND_VERBS.get(token.word[:6]),
        text=reading.clause(),
        sentence=reading.sentence,
    )
    reading.size_first = None
    reading.postflop &= verb not in (Verb.OPEN, Verb.LIMP)
    act.same_player = _pairs_with_previous(reading, act, token)
    if verb in (Verb.FOLD, Verb.CHECK) and _passes_to_someone(reading, act):
        return
    subjects = _subjects(reading, act)
    if token.word == "all in" and subjects == [None] and not reading.acted:
        on_a_street = reading.next({Kind.AT, Kind.ARTICLE}).kind is Kind.STREET
        act.verb = Verb.GET_IT_IN if on_a_street else verb  # "Kings into aces, all in pre."
    if verb in WAGERS and reading.next().kind is Kind.POT and not reading.peek(2).size:
        act.size = Size(1, Unit.POT)
    _bring_in_the_hero(reading, act, token)
    if verb in _ANSWERS:
        recall_what_was_faced(reading, act, subjects[0])
    for who in subjects:
        reading.add(replace(act, who=who))
    if verb is Verb.RAISE and _is_of_limpers(reading):
        reading.preceded, reading.act = reading.act, None


def _take_back_a_feint(reading: Reading, verb: Verb) -> None:
    """In "I count out 60 but check" no chips went in."""
    last = reading.last_act
    if not (last and last.verb is Verb.PUT and last.who and last is reading.last_fact):
        return
    but = "but" in (reading.peek(-1).word, reading.peek(-2).word)
    if but and verb is Verb.CHECK and not reading.subjects:
        reading.facts.pop()
        reading.act, reading.subjects = None, [last.who]


def _bring_in_the_hero(reading: Reading, act: Act, token: Token) -> None:
    """In "he called me down" the hero is only the object, and his bet is taken for granted."""
    words = [*token.word.split(), reading.next({Kind.INTO, Kind.SLASH, Kind.MOVE}).word]
    if "me" not in words or any(who and who.hero for who in map(subject, reading.facts)):
        return
    if any(earlier.who and earlier.who.hero for earlier in reading.tokens[: reading.index]):
        return
    reading.facts.append(Present(Who(hero=True)))
    if act.verb is Verb.CHECK and not (reading.acted or reading.postflop):
        reading.facts.append(Reach(Street.FLOP))  # Nobody is check-raised before it.
    if act.verb is Verb.CALL and not reading.acted:
        act.street = Street.RIVER if "down" in words else None
        bet = Act(Verb.BET, Who(hero=True), street=act.street, recalled=True, text=act.text)
        reading.facts.append(bet)


def _is_of_limpers(reading: Reading) -> bool:
    """ "I isolate a limper": the limp came first."""
    counted, verb = reading.peek(1).who, reading.peek(2)
    return counted is not None and counted.group is not None and verb.word.startswith("limper")


def _voice(reading: Reading, token: Token) -> Voice:
    if (
        reading.peek(-1).kind is Kind.PASSIVE
        or reading.peek(1).kind is Kind.BY
        or token.is_third_person
    ):
        return Voice.OTHER
    terse = len(token.word) <= 2 or token.word[-1].isdigit() or token.word in ("xxx", "chk")
    return Voice.TERSE if terse else Voice.PLAIN


def _funds_a_bomb_pot(reading: Reading, verb: Verb) -> bool:
    """ "Six players put in $25 each"."""
    bomb = reading.unfunded_bomb
    if bomb is None or verb is Verb.STRADDLE:
        return False
    reading.facts += [Ways(who.count) for who in reading.subjects if who.count > 1]
    reading.subjects = []
    return True


def _marks_all_in(reading: Reading, token: Token) -> bool:
    """In "bets 285 and is all in" or "raises all in" there is one act, not two."""
    last = reading.last_act
    says_all_in = (
        token.value == Verb.SHOVE
        and token.word.endswith(("all in", "allin", "ai"))
        and not token.word.startswith(("go", "went", "move", "push", "shove", "jam"))
    )
    if last is None or not says_all_in or last.verb not in WAGERS | CALLS:
        return False
    gap = reading.kinds_since(reading.act_at)
    again = reading.subjects[-1] if reading.subjects else None
    same = again is None or (
        Kind.BE in gap
        and last.who is not None
        and again.hero == last.who.hero
        and not again.introduces
    )
    resized = last.size is not None and reading.next({Kind.FOR}).kind is Kind.AMOUNT
    if not same or resized or not gap <= _BEFORE_ALL_IN:
        return False
    last.all_in, reading.act, reading.subjects = True, last, []
    return True


def _is_no_act(reading: Reading, verb: Verb) -> bool:
    if verb is Verb.PUT:  # "goes" and "puts in" are bets only before a size.
        return reading.next(PADDING | {Kind.TO, Kind.FOR, Kind.PLAIN}).kind is not Kind.AMOUNT
    if verb is Verb.SHOVE and reading.peek(-1).kind is Kind.BE and reading.peek(-2).size:
        return True  # "2 players, 1 is all in"
    before = reading.previous({Kind.STREET, Kind.PLAIN, Kind.AMOUNT})
    if before.value not in ("possessive", "the") or verb is Verb.STRADDLE:
        return False
    # "My bet" and "the call" speak of what has been told, but "on the turn bets 50" is news.
    is_news = reading.peek(0).is_inflected or reading.next().kind is Kind.AMOUNT
    return not (reading.peek(-1).kind is Kind.STREET and is_news)


def _pairs_with_previous(reading: Reading, act: Act, token: Token) -> bool:
    """ "x/c" is one player's two acts; "x/x" and "x/b15/c" go round the table."""
    first = reading.act
    hyphened = (
        reading.text[token.start - 1 : token.start] == "-" and reading.act_at == reading.index - 1
    )
    slashed = reading.peek(-1).kind is Kind.SLASH and reading.act_at == reading.index - 2
    if first is None or first.size or not (slashed or hyphened):
        return False
    one_word = token.start == reading.peek(-2).start
    in_a_chain = Kind.SLASH in (reading.peek(-3).kind, reading.next({Kind.AMOUNT}).kind)
    if reading.peek(-2).word == "c" and reading.postflop and not in_a_chain:
        first.verb = Verb.CHECK  # As in the older "c/r".
    answers = act.verb not in (Verb.CHECK, Verb.BET, Verb.CBET)
    check_raise = first.verb is Verb.CHECK and act.verb is Verb.RAISE
    return answers and (one_word or check_raise or first.who is not None or not in_a_chain)


def _passes_to_someone(reading: Reading, act: Act) -> bool:
    """ "folds to me" and "checks around to the button" are a group's action, up to a player."""
    to = reading.offset({Kind.STACK, Kind.ABOUT, Kind.FILLER, Kind.PLAIN, Kind.FACING})
    offset = reading.offset({Kind.ARTICLE}, to + 1)
    target = reading.peek(offset)
    if reading.peek(to).kind is not Kind.TO or not target.who or target.value == "possessive":
        return False
    who = reading.subjects[-1] if reading.subjects else None
    one_opponent = who and not (who.hero or who.holding or who.group in (Group.ALL, Group.REST))
    several_check = who and who.group and act.verb is Verb.CHECK and reading.postflop
    if act.same_player or (one_opponent and reading.acted and not several_check):
        return False
    reading.release_subjects()
    reading.add(replace(act, who=Who(group=Group.REST), until=target.who))
    reading.act = None
    reading.index += offset
    reading.propose(target.who)
    return True


def _subjects(reading: Reading, act: Act) -> list[Who | None]:
    """Who does it. A subject of None is left for turn order to supply."""
    topic = reading.topic
    if reading.peek(-1).kind is Kind.PASSIVE:  # In "he got called", the caller is the hero.
        patient = reading.take_subject() or (
            topic if reading.previous({Kind.PASSIVE}).kind is Kind.AND else None
        )
        return [Who(hero=True) if patient and not (patient.hero or patient.holding) else None]
    named = at(reading.tokens, reading.subject_at)
    if named.value == "object" and act.voice is Voice.OTHER:
        reading.release_subjects()  # "He looks at me and bets."
    if reading.subjects:
        subjects, reading.subjects = reading.subjects, []
        if named.value == "we" and act.verb in (Verb.CHECK, Verb.CHECK_DOWN):
            return [Who(group=Group.ALL)]
        answers = reading.postflop and act.verb in CALLS | {Verb.CHECK}
        if named.word == "they" and (answers or act.verb in FOLDS):
            return [Who(group=Group.REST)]
        last = subjects[-1]
        summed_up = len(subjects) > 1 and last.group in (Group.ALL, Group.BOTH) and not last.role
        return list(subjects[:-1] if summed_up else subjects)  # "SB and BB both call"
    if act.verb is Verb.FOLD and reading.peek(-1).word == "it":
        return [Who(group=Group.REST)]
    if act.same_player and reading.act:
        return [reading.act.who]
    if reading.previous({Kind.FILLER, Kind.PLAIN, Kind.UNKNOWN, Kind.STREET}).value == "a":
        return [Who(group=Group.COUNTED)]
    return [_carried_subject(reading, act)]


def _carried_subject(reading: Reading, act: Act) -> Who | None:
    """The subject of the verb before, in "he checks and calls" but not "I bet and call"."""
    topic, previous, before = reading.topic, reading.act, reading.previous({Kind.FILLER})
    after_a_check = previous is not None and previous.verb is Verb.CHECK and before.kind is Kind.AND
    if topic is None or topic.group:
        act.same_player = after_a_check and act.verb is not Verb.CHECK
        return None
    if reading.peek(0).word.split()[0].endswith("ing"):
        return topic  # "I three-bet, making it 50"
    third_person = act.voice is Voice.OTHER
    if topic.hero and third_person and not reading.has_a_third_person_hero:
        return None
    if previous is None:
        first_verb = not reading.predicate and third_person and topic.is_named
        return topic if first_verb or before.kind in _JOINING | {Kind.CARDS, Kind.PLAYER} else None
    answers_himself = (
        previous.verb in WAGERS
        and act.verb in CALLS | FOLDS
        and reading.next().kind is not Kind.TO
        and reading.next().value != "possessive"
    )
    act.same_player = after_a_check and act.verb in _ANSWERS
    return topic if before.kind in _JOINING and not answers_himself else None


def limped(reading: Reading, _: Token) -> None:
    reading.facts.append(Limped())


def bomb(reading: Reading, _: Token) -> None:
    reading.bomb = Bomb(reading.previous({Kind.GAME}).size)
    reading.facts.append(reading.bomb)
    if not reading.bomb.ante and (ante := reading.next(_BEFORE_AN_ANTE).size):
        reading.bomb.ante = ante
        reading.index += reading.offset(_BEFORE_AN_ANTE)
