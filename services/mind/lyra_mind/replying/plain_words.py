"""The prose of a reply in Lyra's own words, for when no model gives any."""

import re
from typing import Final

from lyra_mind.abilities.own_leaks import KeepLeak
from lyra_mind.answers.tonight import tonight
from lyra_mind.desk import DESK_AWAY
from lyra_mind.money import amounts_stated
from lyra_mind.preparing.opponents import AboutAnOpponent
from lyra_mind.replying.stock_lines import cued
from lyra_mind.turn.context import without
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.parts import parts_of
from lyra_mind.wording import asks_for_a_file, is_question
from lyra_poker.money import Cents
from lyra_poker.text import Mood, Phrasebook, read
from lyra_shared.contracts.chat import Deed
from lyra_shared.contracts.desk import MentionOutcome
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.recall import MemoryKind, Recalled
from lyra_shared.wording import clipped

_QUOTED: Final = 220
_REMARK: Final = 60
_SAYS_NOTHING: Final = Phrasebook.load(__package__, "asides.toml")
_AN_OPEN_QUESTION: Final = 4
"""Words. A model would make no more than Lyra does of "huh?" or "you there?"."""


def plain_words(facts: Facts, *, model_set: bool) -> str | None:
    turn = facts.turn
    if hand := turn.hand:
        review = hand.summary.removesuffix(hand.question or "").strip()
        return " ".join(filter(None, [review, _reminder(facts), facts.answer]))
    if facts.answer:
        return facts.answer
    if facts.consultation.only_desk and facts.consultation.says:
        return None
    if turn.type is MessageType.MENTAL:
        return " ".join(filter(None, [stance(facts), _standing(facts), _reminder(facts)]))
    if any(one.kind is Deed.NOTE for one in turn.wrote):
        noted = _reminder(facts) or "I’ll bring it up when the spot comes back."
        in_passing = any(isinstance(one, KeepLeak) for one in facts.context.intents)
        asked_too = in_passing and is_question(turn.text)
        return f"{noted} {_cued('no_answer', facts)}" if asked_too else noted
    if is_question(turn.text) and turn.type is not MessageType.LOG:
        return _unanswered(facts, model_set=model_set)
    reminder = _reminder(facts)
    if reminder and not _did_something(facts):
        return f"{reminder} {nothing_saved(facts)}"
    return reminder


def nothing_saved(facts: Facts) -> str:
    """For a message that changed nothing. Only small talk gets a bare acknowledgement."""
    if _his_amounts(facts):
        return _cued("unlogged", facts) or ""
    for one in facts.turn.desk.mentions[:1]:
        if one.outcome is MentionOutcome.MATCH and facts.turn.type is not MessageType.HAND:
            return f"Nothing saved. To keep it as a read, start with “{one.text}:”."
    news = {MessageType.HAND: "no_hand", MessageType.STATUS: "status"}.get(facts.turn.type)
    topics = ["small_talk", "unheeded", news or "remark"]
    return next(filter(None, (_cued(topic, facts) for topic in topics)))


def left_out(facts: Facts) -> str | None:
    """Where part of a message was kept or answered, he must not think that the rest was too."""
    kept = facts.receipts or facts.consultation.receipt
    if facts.turn.hand or not (kept or facts.answers):
        return None
    rest = without(facts.context.rest, *facts.consultation.understood)
    logged = {entry.amount for entry in facts.turn.logged}
    unlogged = sorted(amounts_stated(rest) & _his_amounts(facts) - logged)
    if kept and unlogged:
        return f"I didn’t log the {' or the '.join(map(facts.context.money, unlogged))}."
    noted = any(one.kind is Deed.NOTE for one in facts.turn.wrote)
    if facts.turn.type is MessageType.MENTAL or facts.desk_away or noted:
        return None
    if facts.answers:
        desk = facts.consultation
        return _passed_over(facts, rest if desk.says or desk.filed else facts.context.rest)
    whole = facts.consultation.only_desk or any(one.tone for one in facts.context.intents)
    return "Nothing else saved." if states_something(rest) and not whole else None


def _passed_over(facts: Facts, rest: str) -> str | None:
    """What he said beside a question that was answered, and nothing came of."""
    if facts.context.rest == facts.context.text:  # The answer may have used any of it.
        return None
    if any(isinstance(one, AboutAnOpponent) for one in facts.context.intents):
        rest = without(rest, *facts.consultation.understood)  # That says whom he means.
    stretches = (read(one) for one in re.split(" {2,}", rest))
    parts = (doc.said(one) for doc in stretches for one in parts_of(doc.text) if not one.asks)
    told = max(filter(states_something, parts), key=len, default=None)
    return told and f"I took no account of “{clipped(told.strip(',.'), _REMARK)}”."


def states_something(words: str) -> bool:
    """However short it is.

    >>> states_something("  , lol ok"), states_something("  , tom bluffs")
    (False, True)
    """
    doc = read(words)
    asides = {at for one in _SAYS_NOTHING.find(doc.words) for at in range(one.start, one.end)}
    told = (one for one in doc.clauses if one.mood is not Mood.ASKED)
    places = (at for one in told for at in range(one.start, one.end))
    return any(doc.words[at].isalpha() and at not in asides for at in places)


def told_in_vain(facts: Facts) -> bool:
    """He stated something and none of it was kept, which a model's "got it" would hide."""
    turn = facts.turn
    if turn.hand or facts.answers or _did_something(facts) or is_question(turn.text):
        return False
    remark = turn.type in (MessageType.CHAT, MessageType.HAND) and not _cued("small_talk", facts)
    return remark or bool(_his_amounts(facts))


def stance(facts: Facts) -> str:
    return _cued("mental", facts) or ""


def _his_amounts(facts: Facts) -> set[Cents]:
    """The desk knows opponents by names and looks that the money grammar does not."""
    text = facts.turn.text
    for mention in facts.turn.desk.mentions:
        text = text.replace(mention.text, "he") if mention.player_id else text
    return amounts_stated(text)


def _did_something(facts: Facts) -> bool:
    return bool(facts.receipts or facts.notices or facts.question or facts.consultation.says)


def _standing(facts: Facts) -> str | None:
    """Tonight's figures, unless he has just seen them."""
    seen = any(turn.type is MessageType.MENTAL for turn in facts.context.earlier[-2:])
    return None if facts.turn.logged or seen else tonight(facts.context)


def _unanswered(facts: Facts, *, model_set: bool) -> str | None:
    text = facts.turn.text
    if brief := facts.consultation.brief:
        return brief[0].upper() + brief[1:]
    if asks_for_a_file(text) and (missing := _no_file(facts)):
        return missing
    if known := _reminder(facts) or _cued("small_talk", facts):
        return known
    if facts.question or facts.consultation.says or facts.notices:
        return None
    if model_set:
        return "I have no facts to answer that from."
    asked_before = any(is_question(turn.text) for turn in facts.context.earlier)
    brief_one = len(text.split()) < _AN_OPEN_QUESTION
    return _cued("no_answer" if asked_before or brief_one else "open_talk", facts)


def _no_file(facts: Facts) -> str | None:
    if facts.desk_away:
        return DESK_AWAY
    for mention in facts.turn.desk.mentions[:1]:
        if mention.outcome is MentionOutcome.AMBIGUOUS:
            choices = " or ".join(choice.label for choice in mention.choices)
            return None if facts.consultation.says else f"Do you mean {choices}?"
        if mention.outcome is MentionOutcome.GENERIC:
            return "That could be anyone. What stands out about them?"
        if mention.outcome is MentionOutcome.MATCH:
            return f"Nothing on {mention.label or mention.text} yet, beyond what you’ve just said."
    return "I have nothing on file for that."


def _reminder(facts: Facts) -> str | None:
    """The first thing recalled that can stand without a model to explain it."""
    return next(filter(None, (_recalled(facts, one) for one in facts.turn.desk.recalled)), None)


def _recalled(facts: Facts, memory: Recalled) -> str | None:
    when, text = facts.context.day(memory.at), clipped(memory.text, _QUOTED)
    match memory.kind:
        case MemoryKind.NOTE:
            return f"Your note from {when}: “{text}”"
        case MemoryKind.HAND if memory.leak:
            return f"Same leak as hand #{memory.id} on {when}."
        case MemoryKind.RECAP if memory.leak:
            return f"Same leak as your session of {when}."
        case MemoryKind.EXCHANGE if memory.leak:
            return f"You told me of the same leak on {when}."
        case MemoryKind.RECAP if facts.turn.type is MessageType.CHAT:
            return f"From {when}: {text}"
        case MemoryKind.EXCHANGE if is_question(facts.turn.text):
            return f"On {when} you said: “{text}”"
    return None


def _cued(topic: str, facts: Facts) -> str | None:
    """Where a cue has several lines, they take turns."""
    context, session = facts.context, facts.context.session
    same_kind = sum(turn.type is facts.turn.type for turn in context.earlier)
    return cued(topic, context.text, same_kind, seated=bool(session and not session.ended_at))
