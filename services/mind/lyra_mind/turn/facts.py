"""Establishes all that is known about a message before anything is said."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from typing import Final

from lyra_mind import answers, studies
from lyra_mind.desk import DESK_WAIT, ask_desk
from lyra_mind.money import SessionStart, amounts_in
from lyra_mind.turn.breaks import STILL_STOPPED, away_for
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.follow_ups import as_an_answer
from lyra_mind.wording import any_of, plain, scar_note_in
from lyra_poker.reader import is_correction
from lyra_shared.contracts.chat import Deed, DeskView
from lyra_shared.contracts.desk import Consult, Consultation, Observe
from lyra_shared.contracts.dream import GetBriefing
from lyra_shared.contracts.hands import (
    GetHand,
    HandView,
    RecordHand,
    ReviseHand,
    Study,
)
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.notes import AddNote
from lyra_shared.contracts.recall import Recall
from lyra_shared.contracts.venues import GetVenue
from lyra_shared.refusals import Refused

_STILL_FRESH: Final = timedelta(minutes=45)
"""How long after a hand "turn was the 9h" can still mean that hand."""
_AN_APOLOGY: Final = any_of(["sorry", "actually", "meant", "oops", "correction", "wait", "not"])


async def gather_facts(draft: Draft) -> None:
    """`draft.turn.type` is the classifier's, and yields here to what is known for sure."""
    text = draft.told.text
    reading = None
    if note := scar_note_in(text):
        draft.set(type=MessageType.CHAT)
        await keep_note(draft, note)
    elif await answers.calculate(draft):
        draft.set(type=MessageType.CHAT)
    elif reading := await _last_hand_corrected(draft):
        draft.set(type=MessageType.HAND)
    elif draft.turn.type is MessageType.HAND:
        reading = await studies.read(text, draft.situation.stakes, draft.settings.symbol)
        reading = reading if _tells_a_hand(reading) else None

    await _consult(draft, reading)
    if reading:
        venue, symbol = draft.situation.venue, draft.settings.symbol
        study = await studies.study(reading, draft.consultation.categories, venue, symbol)
        await keep_hand(draft, study, draft.last_hand if reading.corrections else None)
        if away_for(draft.session, draft.told.at) and not any(
            STILL_STOPPED in said for said in (*draft.receipts, *_last_reply(draft))
        ):
            draft.receipts.append(STILL_STOPPED)
    elif not (note or draft.answer):
        await answers.look_up(draft)
    await asyncio.gather(_observe(draft), _recall(draft))


def _tells_a_hand(reading: studies.Reading) -> bool:
    """With no cards and no amounts, "bluffed a station again" is a remark."""
    hand = reading.hand
    cards = hand.board or any(player.cards for player in hand.players)
    named = hand.hero and hand.hero.made and hand.actions
    return bool(cards or named or not hand.holdem or amounts_in(reading.text))


def _last_reply(draft: Draft) -> list[str]:
    return [turn.reply for turn in draft.earlier[-1:]]


async def fetch_briefing(draft: Draft) -> None:
    """A log-only room gets none: it is help, and he is already in his seat."""
    started = any(one.kind is Deed.SESSION_START for one in draft.turn.wrote)
    for claim in draft.told.money.claims:
        if started and isinstance(claim, SessionStart):
            venue = (await draft.look_up(GetVenue(name=claim.venue))).venue
            if not venue.log_only:
                found = await ask_desk(
                    draft.client, GetBriefing(venue=venue.name, at=draft.told.at)
                )
                draft.briefing = found.text if found else None


async def keep_note(draft: Draft, text: str) -> None:
    told = draft.told
    done = await draft.write(AddNote(text=text, at=told.at, session_id=draft.session_id), "note")
    draft.did(Deed.NOTE, "Note saved", done.note.id if done else None)


async def keep_hand(draft: Draft, study: Study, id: int | None, step: str = "hand") -> None:
    """Record a hand, or with an `id` revise one."""
    request = (
        RecordHand(study=study, at=draft.told.at, session_id=draft.session_id)
        if id is None
        else ReviseHand(hand_id=id, study=study)
    )
    done = await draft.write(request, step)
    hand = done.hand if done else HandView.of(study).but(id=id)
    draft.study = study
    draft.set(hand=hand)
    if not any(one.kind in (Deed.HAND, Deed.HAND_CORRECTION) for one in draft.turn.wrote):
        name = f"Hand #{hand.id}" if hand.id else "Hand"
        kind, done_to_it = (
            (Deed.HAND, "saved") if id is None else (Deed.HAND_CORRECTION, "corrected")
        )
        draft.did(kind, f"{name} {done_to_it}", hand.id)


async def _observe(draft: Draft) -> None:
    """The request stays in the log, so a scouting that is slow or away stores it later."""
    if findings := draft.consultation.findings:
        hand = draft.turn.hand
        with suppress(TimeoutError, Refused):
            async with asyncio.timeout(DESK_WAIT):
                await draft.write(
                    Observe(findings=findings, hand_id=hand.id if hand else None), "observe"
                )


async def _last_hand_corrected(draft: Draft) -> studies.Reading | None:
    told, id = draft.told, draft.last_hand
    if id is None or told.money.claims:
        return None
    try:
        recorded = (await draft.look_up(GetHand(hand_id=id))).recorded
    except Refused:  # It has been deleted.
        return None
    old, text = recorded.study, as_an_answer(told.text, draft.earlier) or told.text
    if abs(told.at - recorded.at) > _STILL_FRESH:
        return None
    if not await asyncio.to_thread(is_correction, text, old.hand):
        return None
    corrections = (*(one for one in old.corrections if one != text), text)
    reading = await studies.read(old.text, old.hand.stakes, draft.settings.symbol, corrections)
    # "I had AQ and lost a big one" reads like a correction, until it makes that hand impossible.
    broke_it = reading.hand.problems and not old.hand.problems
    return None if broke_it and not _AN_APOLOGY.search(plain(text)) else reading


def consultation_about(draft: Draft, text: str) -> Consult:
    venue = draft.situation.venue
    return Consult(
        turn_id=draft.told.id,
        text=text,
        type=draft.turn.type,
        at=draft.told.at,
        venue=venue.name if venue else None,
        session_id=draft.session_id,
    )


async def _consult(draft: Draft, reading: studies.Reading | None) -> None:
    query = consultation_about(draft, draft.told.text)
    if reading:  # A corrected hand keeps its opponents, who are described in the story itself.
        query = query.but(text=reading.text, references=reading.references)
    found = await ask_desk(draft.client, query)
    draft.consultation, draft.desk_away = found or Consultation(), found is None
    draft.set(desk=DeskView(note=draft.consultation.note, mentions=draft.consultation.mentions))


async def _recall(draft: Draft) -> None:
    turn = draft.turn
    only_desk = draft.consultation.only_desk and turn.type is not MessageType.MENTAL
    if draft.desk_away or only_desk or turn.type is MessageType.LOG:
        return
    query = Recall(
        text=turn.hand.text if turn.hand else turn.text,
        type=turn.type,
        at=turn.at,
        opponents=tuple(mention.text for mention in turn.desk.mentions),
        leaks=turn.hand.leaks if turn.hand else (),
        hand_id=turn.hand.id if turn.hand else None,
    )
    if found := await ask_desk(draft.client, query):
        own = {one.id for one in turn.wrote}
        recalled = tuple(one for one in found.recalled if one.id not in own)
        draft.set(desk=draft.turn.desk.but(recalled=recalled))
