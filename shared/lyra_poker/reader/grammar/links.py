"""The small words that join one act to another, and sometimes reverse their order."""

from dataclasses import replace
from typing import Final

from lyra_poker.reader.facts import CALLS, WAGERS, Act, Verb
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, Kind, Token
from lyra_poker.reader.who import Group, Who

_EXCEPT: Final = "but", "except", "apart from", "other than"
_COMPLEMENTS: Final = PADDING | {
    Kind.AMOUNT,
    Kind.TO,
    Kind.FOR,
    Kind.AT,
    Kind.PLAYER,
    Kind.HAS,
    Kind.CARDS,
    Kind.MORE,
    Kind.NUMBER,
    Kind.UNKNOWN,
}


def facing(reading: Reading, token: Token) -> None:
    """What follows "over", "vs" or "facing" came before the act just told."""
    act = reading.act
    if act and not reading.preceded and act.verb not in (Verb.CHECK, Verb.STRADDLE, Verb.GET_IT_IN):
        reading.preceded = reading.predicate[0]
        if reading.next().kind not in (Kind.AMOUNT, Kind.TO):
            reading.act = None
    reading.release_subjects()
    if token.kind is Kind.VERSUS:
        reading.holder = Holder(Who(), shown=True)


def behind(reading: Reading, token: Token) -> None:
    """ "I limp behind two limpers"."""
    after = reading.peek(1)
    if token.word == "behind" and (after.value == "a" or (after.who and after.who.group)):
        facing(reading, token)
    elif token.word == "behind" and (act := reading.open_act) and act.verb in CALLS:
        offset = reading.offset({Kind.ARTICLE})
        who = reading.peek(offset).who
        if who and reading.peek(offset + 1).kind in CLAUSE_ENDS | {Kind.HAS}:
            reading.put_before(act, replace(act, who=who))  # "I limp behind the cutoff"
            reading.index += offset


def then(reading: Reading, token: Token) -> None:
    """ "He called when I bet 85" is told backwards."""
    if token.word.startswith(_EXCEPT) and _all_fold_but_one(reading):
        return
    backwards = token.word in ("after", "when") and reading.next().who
    if backwards and reading.kinds_since(reading.act_at) <= _COMPLEMENTS:
        facing(reading, token)
    else:
        reading.holder = reading.preceded = None


def _all_fold_but_one(reading: Reading) -> bool:
    """ "Everyone folds except the BB" and "all but the BB fold" tell his call."""
    offset, last = reading.offset({Kind.ARTICLE}), reading.last_act
    caller, after = reading.peek(offset).who, reading.next({Kind.COMMA, Kind.WHO}, offset + 1)
    group = reading.subjects[-1] if reading.subjects else last.who if last else None
    if not (caller and group and group.group in (Group.ALL, Group.REST)):
        return False
    text, sentence = reading.clause(), reading.sentence
    if reading.subjects and reading.peek(offset + 1).is_verb(Verb.FOLD):
        reading.add(Act(Verb.FOLD, reading.take_subject(), text=text, sentence=sentence))
        offset += 1
    elif reading.subjects or not (last and last.verb is Verb.FOLD) or after.kind is Kind.MOVE:
        return False
    reading.add(Act(Verb.CALL, caller, text=text, sentence=sentence))
    reading.index += offset
    return True


def also(reading: Reading, _: Token) -> None:
    """ "over an open and two calls" goes on with what was faced; "and get two calls" does not."""
    after = reading.peek(1)
    if not (after.value == "a" or (after.who and after.who.group is Group.COUNTED)):
        reading.preceded = None


def likewise(reading: Reading, token: Token) -> None:
    """ "I call, as does the button", or "the button too"."""
    last = reading.last_act
    if last is None or last.verb in WAGERS or token.word in ("to", "up to"):
        return
    offset = reading.offset({Kind.ARTICLE})
    if token.word in ("too", "as well", "does the same", "did the same") or "suit" in token.word:
        subjects, reading.subjects = reading.subjects, []
    elif (who := reading.peek(offset).who) and reading.next(start=offset + 1).kind is not Kind.MOVE:
        subjects = [who]
        reading.index += offset
    else:
        return
    for who in subjects:
        reading.add(replace(last, who=who, same_player=False))
