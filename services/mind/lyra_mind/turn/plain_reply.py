"""The reply in Lyra's own plain words: all of it with no model, and its fixed parts with one."""

import re
from typing import Final

from lyra_mind.answers.records import ABOUT_THE_LAST_HAND
from lyra_mind.answers.results import tonight
from lyra_mind.money import unexplained_amounts
from lyra_mind.turn.draft import Draft
from lyra_mind.wording import asks_for_a_file, cued, is_question, plain
from lyra_shared.contracts.chat import Deed, Turn
from lyra_shared.contracts.desk import MentionOutcome
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.recall import MemoryKind, Recalled
from lyra_shared.wording import clipped

_NAMES_A_FAULT: Final = re.compile(r"\b(?:leak|mistake|error|wrong|should|too|value|i.d)\b")
_LAST_QUESTION: Final = re.compile(r"(?:^|(?<=[.!] ))([^.!]+\?)$")
_QUOTED: Final = 220
_AN_OPEN_QUESTION: Final = 4
"""Words. A model would make no more than Lyra does of "huh?" or "you there?"."""


def needs_no_voice(draft: Draft) -> bool:
    """The message was data, or Lyra has a question that a model would only bury."""
    turn = draft.turn
    return (
        turn.type is MessageType.LOG
        or draft.consultation.only_desk
        or any(one.kind is Deed.NOTE for one in turn.wrote)
        or (turn.type is MessageType.STATUS and bool(draft.receipts))
        or (turn.type is MessageType.HAND and not (turn.hand or draft.answer))
        or bool(turn.hand and turn.hand.problems)
    )


def framed(draft: Draft, words: str | None) -> str:
    """Whoever found the words, they get their receipts, and any question goes last."""
    hand = draft.turn.hand
    if words and hand and hand.missed_value and "value" not in words.lower():
        sentences = re.split(r"(?<=\.) ", hand.summary)
        lost = next((one for one in sentences if "value" in one), "You missed value here.")
        words = f"{lost} {words}"
    elif words and hand and hand.leaks and not _NAMES_A_FAULT.search(words.lower()):
        verdict = hand.summary.partition(". ")[0].rstrip(".")
        words = words if verdict in words else f"{verdict}. {words}"
    if words and draft.answer and not _shares_a_figure(words, draft.answer):
        words = f"{draft.answer} {words}"
    says = draft.consultation.says
    if words and says and says.endswith("?"):  # A "yes" could not answer both.
        words = _LAST_QUESTION.split(words)[0].strip()
    parts = [*in_order(draft, words), says, draft.briefing]
    halves = [_LAST_QUESTION.split(part) for part in parts if part]
    told, asked = [half[0] for half in halves], [half[1] for half in halves if half[1:]]
    return " ".join(part.strip() for part in [*told, *asked] if part.strip())


def in_order(draft: Draft, words: str | None) -> list[str]:
    """A hand's review is what he is waiting for. Otherwise he wants to see what was logged."""
    said = [words] if words else []
    return [*said, *draft.receipts] if draft.turn.hand else [*draft.receipts, *said]


def plain_words(draft: Draft, *, model_set: bool) -> str | None:
    turn = draft.turn
    if draft.consultation.only_desk and draft.consultation.says:
        return None
    if turn.hand:
        fixed = (f"{one.label}." for one in turn.wrote if one.kind is Deed.HAND_CORRECTION)
        review, *question = _LAST_QUESTION.split(turn.hand.summary)
        return " ".join(filter(None, [*fixed, review.strip(), *_reminder(draft), *question]))
    if any(one.kind is Deed.NOTE for one in turn.wrote):
        again = _reminder(draft)
        return " ".join(["Saved.", *(again or ["I’ll bring it up when the spot comes back."])])
    if turn.type is MessageType.MENTAL:
        return " ".join(filter(None, [stance(draft), _standing(draft), *_reminder(draft)]))
    if draft.answer:
        return draft.answer
    if turn.type is MessageType.HAND:
        return " ".join(filter(None, [_cued("no_hand", draft), *_reminder(draft)]))
    if turn.type is MessageType.CHAT:
        return _conversation(draft, model_set=model_set)
    return None if draft.receipts or draft.consultation.says else acknowledgement(draft)


def acknowledgement(draft: Draft) -> str:
    session = draft.session
    if draft.turn.type is MessageType.LOG and session:  # Its claims were true already.
        return f"Nothing new to log: I have you in for {draft.money(session.buy_in_total)}."
    return _unheeded(draft) or _cued("status", draft) or ""


def _unheeded(draft: Draft) -> str | None:
    """What to say where he may think that something was written, and nothing was."""
    findings = draft.consultation.findings
    if findings and any(one.player_id and one.remarks for one in findings.encounters):
        return "Noted."
    if unexplained_amounts(draft.turn.text):
        return _cued("unlogged", draft)
    return _cued("unheeded", draft)


def stance(draft: Draft) -> str:
    return _cued("mental", draft) or ""


def _shares_a_figure(words: str, answer: str) -> bool:
    """A model that quotes none of a computed answer's figures has not given that answer."""
    figures = re.findall(r"[$€£]\d[\d,]*\d|\d+(?=(?:\.\d)?%)", answer)
    return not figures or any(figure in words for figure in figures)


def _standing(draft: Draft) -> str | None:
    """Tonight's figures, unless he has just seen them."""
    now = tonight(draft)
    return (
        None if draft.turn.logged or any(now and now in one.reply for one in draft.earlier) else now
    )


def _conversation(draft: Draft, *, model_set: bool) -> str | None:
    desk, text = draft.turn.desk, plain(draft.turn.text)
    asked = is_question(text)
    if asked and (note := desk.note or _note_shown_lately(draft)):
        return re.sub(r"^STATS DESK\W*(.)", lambda start: start[1].upper(), note)
    if asks_for_a_file(text) and (missing := _no_file(draft)):
        return missing
    if reminder := _reminder(draft):
        return reminder[0]
    if draft.receipts or draft.consultation.says:
        return None
    if small_talk := _cued("small_talk", draft):
        return small_talk
    if not asked:
        return _unheeded(draft) or _cued("remark", draft)
    if ABOUT_THE_LAST_HAND.search(text):
        return _cued("which_hand", draft)
    if model_set:
        return "I have no facts to answer that from."
    how, no_answer = _cued("open_talk", draft) or "", _cued("no_answer", draft) or ""
    told_how = any(how in turn.reply or no_answer in turn.reply for turn in draft.earlier)
    return no_answer if told_how or len(text.split()) < _AN_OPEN_QUESTION else how


def _note_shown_lately(draft: Draft) -> str | None:
    """The desk does not repeat itself, but with no model its note is the only answer."""

    def matched(turn: Turn) -> set[str | None]:
        return {one.player_id for one in turn.desk.mentions if one.outcome is MentionOutcome.MATCH}

    meant = matched(draft.turn)
    about_him = (turn for turn in reversed(draft.earlier) if meant and matched(turn) == meant)
    return next((turn.desk.note for turn in about_him if turn.desk.note), None)


def _no_file(draft: Draft) -> str | None:
    if draft.desk_away:
        return "I can’t reach the opponent files right now. Ask again in a moment."
    for mention in draft.turn.desk.mentions[:1]:
        if mention.outcome is MentionOutcome.AMBIGUOUS:
            choices = " or ".join(choice.label for choice in mention.choices)
            return None if draft.consultation.says else f"Do you mean {choices}?"
        if mention.outcome is MentionOutcome.GENERIC:
            return "That could be anyone. What stands out about him?"
        if mention.outcome is MentionOutcome.MATCH:
            return f"Nothing on {mention.label or mention.text} yet, beyond what you’ve just said."
    return "I have nothing on file for that."


def _reminder(draft: Draft) -> list[str]:
    """The first thing recalled that can stand without a model to explain it."""
    lines = (_recalled(draft, one) for one in draft.turn.desk.recalled)
    return [line for line in lines if line][:1]


def _recalled(draft: Draft, memory: Recalled) -> str | None:
    when, text = draft.day(memory.at), clipped(memory.text, _QUOTED)
    match memory.kind:
        case MemoryKind.NOTE:
            return f"Your note from {when}: “{text}”"
        case MemoryKind.HAND if memory.leak:
            return f"Same leak as hand #{memory.id} on {when}."
        case MemoryKind.RECAP if memory.leak:
            return f"Same leak as your session of {when}."
        case MemoryKind.EXCHANGE if memory.leak:
            return f"You told me of the same leak on {when}."
        case MemoryKind.RECAP if draft.turn.type is MessageType.CHAT:
            return f"From {when}: {text}"
        case MemoryKind.EXCHANGE if is_question(plain(draft.turn.text)):
            return f"On {when} you said: “{text}”"
    return None


def _cued(topic: str, draft: Draft) -> str | None:
    seated = bool(draft.session and not draft.session.ended_at)
    return cued(topic, draft.turn.text, (turn.reply for turn in draft.earlier), seated=seated)
