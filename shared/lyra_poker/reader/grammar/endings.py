"""Who won, who lost, and how much."""

from dataclasses import replace
from typing import Final

from lyra_poker.cards import ranks_of
from lyra_poker.reader.facts import (
    Act,
    Deal,
    Holds,
    Makes,
    Net,
    Outcome,
    Present,
    Result,
    Share,
    Verb,
    Winnings,
)
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.size import Size
from lyra_poker.reader.tokens import CLAUSE_ENDS, LINKS, PADDING, REACH, SENTENCE_ENDS, Kind, Token
from lyra_poker.reader.who import Group, Who

_RESULTS: Final = {
    "win": Result.WIN,
    "good": Result.WIN,
    "beat": Result.WIN,
    "lose": Result.LOSE,
    "lose_to": Result.LOSE,
    "no_good": Result.LOSE,
    "chop": Result.CHOP,
}
_PAST: Final = frozenset(
    {"won", "lost", "took", "held", "was", "were", "got", "had", "mhig", "mhing"}
)
_BEFORE_ITS_OBJECT: Final = PADDING | {Kind.AMOUNT}
_MAY_CHANGE_THE_SUBJECT: Final = CLAUSE_ENDS | {
    Kind.HAS,
    Kind.MOVE,
    Kind.UNKNOWN,
    Kind.PLAIN,
    Kind.STREET,
}


def result(reading: Reading, token: Token) -> None:
    after = reading.next(_BEFORE_ITS_OBJECT)
    if token.value == "lose" and _loses_a_player(reading):
        return
    if after.kind is Kind.MADE and token.word.startswith(("take", "pick")):
        return
    if token.word == "doubled up" and after.kind is Kind.UNKNOWN:
        return  # It may be a name, and then the loss is the hero's.
    if token.value == "concede":
        _concede(reading)
        return
    if token.value in ("win", "award") and _names_its_winner(reading, token):
        return
    if token.value == "award":
        return
    outcome = _outcome(reading, token, after)
    outcome.may_be_a_guess = token.word.endswith(("good", "beat")) or (
        token.word in ("lose", "losing") and after.kind is Kind.TO
    )
    outcome.is_past = any(word in _PAST or word.endswith("ed") for word in token.word.split())
    reading.conclude(outcome)
    if token.value == "chop":
        _share_with(reading)
    reading.ended, reading.act, reading.topic = reading.acted, None, outcome.who
    if token.value in ("beat", "lose_to") or (token.value == "lose" and after.kind is Kind.TO):
        opponents = outcome.who is not None and not (outcome.who.hero or outcome.who.holding)
        reading.holder = Holder(Who(hero=opponents), shown=True)


def _names_its_winner(reading: Reading, token: Token) -> bool:
    """ "Won by the BB", "Winner: BB", "the pot goes to Hero"."""
    offset = reading.offset(PADDING | {Kind.TO, Kind.BY, Kind.BE})
    winner, link = reading.peek(offset), reading.next({Kind.FILLER})
    passive = link.kind is Kind.BY or (link.kind is Kind.TO and token.word.startswith("ship"))
    labelled = token.word == "winner" and link.kind in (Kind.COLON, Kind.BE)
    if not (winner.who and (passive or labelled or token.value == "award")):
        return False
    if winner.who.group or (winner.value == "possessive" and winner.word != "her"):
        return False
    reading.release_subjects()
    reading.index += offset
    reading.conclude(Outcome(winner.who, Result.WIN))
    reading.ended, reading.act, reading.topic = reading.acted, None, winner.who
    return True


def _share_with(reading: Reading) -> None:
    """ "I chop with the button" leaves out a third player."""
    named = reading.peek(1)
    share = Share(named.value) if named.kind is Kind.SHARE else None
    link = 2 if share else 1
    partner = reading.next(start=link + 1).who
    if reading.peek(link).value == "with" and partner and not partner.group:
        reading.facts.append(Outcome(partner, Result.CHOP, share))


def _concede(reading: Reading) -> None:
    """In "he says you're good and shows AK" the winner is not the one who goes on to show."""
    speaker = reading.take_subject()
    if speaker is None and reading.previous({Kind.FILLER}).kind in (Kind.AND, Kind.THEN):
        speaker = reading.topic
    says = reading.peek(0).word.split()[0] in ("say", "said", "tell", "told")
    by_the_hero = says and speaker is not None and speaker.hero
    speaker = speaker if speaker and speaker.hero == by_the_hero else Who(pronoun=True)
    winner = Who(pronoun=True) if by_the_hero else Who(hero=True)
    reading.facts.append(Present(speaker))
    reading.conclude(Outcome(winner, Result.WIN, rival=speaker, conceded=True))
    reading.ended, reading.act, reading.topic = reading.acted, None, speaker


def _loses_a_player(reading: Reading) -> bool:
    """ "We lose the hijack" and "lost one of them" are folds."""
    offset = reading.offset({Kind.ARTICLE})
    lost = reading.peek(offset)
    if not (reading.acted and lost.who and not lost.who.hero and lost.value != "possessive"):
        return False
    if reading.peek(offset + 1).kind in (Kind.MOVE, Kind.HAS):  # "I lose he shows KK"
        return False
    two_runs = reading.twice or any(isinstance(f, Deal) and f.run == 2 for f in reading.facts)
    if two_runs and lost.who.group is Group.BOTH:  # The runs, and not two players.
        return False
    reading.subjects = []
    reading.add(Act(Verb.FOLD, lost.who, text=reading.clause(), sentence=reading.sentence))
    reading.index += offset
    return True


def _outcome(reading: Reading, token: Token, after: Token) -> Outcome:
    who = _whose(reading, token)
    after = reading.peek(1) if reading.peek(1).word == "one" else after
    run = int(after.value) if after.kind in (Kind.RUN, Kind.ORDINAL) else None
    if reading.twice and token.value in ("win", "lose") and after.word.split()[:1] == ["one"]:
        return Outcome(who, Result.CHOP)
    if token.value == "beat" and _is_passive(reading, token):
        return Outcome(who, Result.LOSE)
    if token.value == "beat" and after.who and after.who.hero:
        return Outcome(after.who, Result.LOSE, rival=who)
    has_an_object = (
        after.who and after.value != "possessive" and reading.next(start=2).kind is not Kind.HAS
    )
    if token.word.startswith("double") and token.word.endswith("up") and has_an_object:
        return Outcome(who, Result.LOSE)  # "I doubled up Marcy"
    return Outcome(who, _RESULTS[token.value], run=run, rival=_rival(reading, token))


def _is_passive(reading: Reading, token: Token) -> bool:
    """ "He was beat", "I got beat by a set"."""
    before = reading.previous({Kind.FILLER})
    helped = before.kind is Kind.BE or before.word in ("got", "get", "gets")
    return not token.is_third_person and (helped or reading.peek(1).kind is Kind.BY)


def _rival(reading: Reading, token: Token) -> Who | None:
    """The one player whom a result is against: "I beat the button", "I lose to UTG's set"."""
    linked = reading.next().kind in (Kind.TO, Kind.VERSUS)
    if not (linked or token.value in ("beat", "lose_to")):
        return None
    offset = reading.offset(PADDING | {Kind.TO, Kind.VERSUS, Kind.POCKET})
    named = reading.peek(offset)
    if reading.peek(offset + 1).kind is Kind.AND and reading.next(start=offset + 2).who:
        return None
    return named.who or (Who(holding=named.cards) if len(named.cards) == 2 else None)


def _whose(reading: Reading, token: Token) -> Who | None:
    third_person = token.word.split()[0].endswith("s") and token.value not in ("good", "no_good")
    if (owner := reading.peek(-1)).value == "possessive" and token.value == "good":
        return owner.who
    if reading.outcome and _goes_on_from_the_last_result(reading, token):
        reading.release_subjects()
        last, verb = reading.outcome, reading.tokens[reading.outcome_at]
        turned_round = verb.value == "beat" and last.result is Result.LOSE  # "He beats me"
        return last.rival if turned_round and last.rival else last.who
    apart = Kind.COMMA in reading.kinds_since(reading.subject_at) and not third_person
    if (who := reading.take_subject()) and not apart:
        return Who(hero=True) if who.group in (Group.BOTH, Group.ALL) else who
    before, topic = reading.previous({Kind.FILLER, Kind.WHO}), reading.topic
    if token.word.startswith(("get ", "got ")) and token.value == "lose":
        return topic if topic and before.kind in (Kind.CARDS, Kind.MADE) else Who(hero=True)
    joined = (
        before.kind in (Kind.AND, Kind.THEN, Kind.CARDS, Kind.MADE, Kind.TO, Kind.BE)
        and token.word != "lose"
    )
    if not joined and _is_set_against_a_rival(reading):
        return Who(hero=True)
    if topic and not topic.group and (third_person or joined):
        return topic
    if third_person and reading.act:
        return None
    return Who(hero=not third_person and not token.word.endswith(" me"))


def _goes_on_from_the_last_result(reading: Reading, token: Token) -> bool:
    """ "I lose to the button's aces but win the side pot"."""
    joined = reading.previous({Kind.FILLER}).kind in (Kind.AND, Kind.THEN)
    conceded = reading.outcome is not None and reading.outcome.conceded
    between = reading.tokens[reading.outcome_at + 1 : reading.index][:REACH]
    nothing_between = len(between) < REACH and all(
        word.kind not in _MAY_CHANGE_THE_SUBJECT or word.value == "with" for word in between
    )
    return joined and nothing_between and not conceded and token.value in ("win", "lose", "chop")


def _is_set_against_a_rival(reading: Reading) -> bool:
    """A bare "beats JT" or "loses to a set" is said of the hero's hand."""
    if reading.topic and isinstance(reading.last_fact, Holds | Makes):
        return False
    rival = reading.next(PADDING | {Kind.TO, Kind.VERSUS, Kind.POCKET, Kind.UNKNOWN, Kind.PLAIN})
    if rival.value == "possessive":
        return rival.who is not None and not rival.who.hero
    is_a_sum = rival.size and rival is reading.peek(1) and reading.peek(0).value != "beat"
    is_a_hand = rival.kind in (Kind.CARDS, Kind.MADE) and not is_a_sum
    return is_a_hand and not (
        rival.cards and ranks_of(rival.cards) == ranks_of(reading.heros_cards)
    )


def figure(reading: Reading, size: Size) -> bool:
    """ "-300", "lost 300". What somebody "wins" may be the pot or the profit."""
    before = reading.previous(LINKS | {Kind.FOR})
    if reading.peek(1).kind is Kind.POT or reading.dealing:
        return False
    if reading.peek(1).kind is Kind.SHARE:
        return True
    heros = reading.topic is None or reading.topic.hero
    if (
        (before.kind is Kind.SIGN and not reading.wants_a_size)
        or before.kind is Kind.NET
        or (before.value == "lose" and heros)
    ):
        lost = before.value in ("-", "lose") or before.word == "cost me"
        reading.facts.append(Net(replace(size, count=-size.count if lost else size.count)))
        return True
    if before.value == "win" and reading.ended and reading.peek(1).kind in SENTENCE_ENDS:
        reading.facts.append(Winnings(size))
    return before.kind in (Kind.RESULT, Kind.SHARE)
