"""At a log-only venue everything is recorded, and help waits for a break or the cash-out."""

from collections.abc import Sequence

from lyra_mind.replying import reply
from lyra_mind.replying.plain_words import nothing_saved, stance
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.history import Exchange
from lyra_shared.contracts.chat import Deed, Turn
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.sessions import GetSituation, Situation
from lyra_shared.log.client import Client
from lyra_shared.refusals import Reason, Refused


def meanwhile(facts: Facts, *, voiced: bool) -> str | None:
    """What to say in place of a reply that must wait. `voiced`: a model will word that reply."""
    turn = facts.turn
    if not facts.context.books.holds_help(since=turn.at):
        return None
    saved = [f"{one.label}." for one in turn.wrote if one.kind is Deed.HAND]
    if turn.hand:
        line = " ".join([*saved, "This room is log-only, so the review waits for your break."])
    elif facts.advises or (voiced and turn.type is MessageType.CHAT):
        line = "This room is log-only, so the answer waits for your break."
    elif voiced or turn.desk.note or turn.desk.recalled:
        line = stance(facts) if turn.type is MessageType.MENTAL else ""
        if turn.desk.note:
            line += " What I have on them waits for your break."
    else:
        return None
    asked = reply.question(facts, held=True)
    lines = [*reply.receipts(facts), *facts.notices, line.strip(), asked.text if asked else ""]
    return " ".join(filter(None, lines)) or nothing_saved(facts)


async def as_shown_now(client: Client, exchanges: Sequence[Exchange]) -> tuple[Turn, ...]:
    """Each turn, whole if it has been released."""
    turns = [one.as_first_shown for one in exchanges]
    waiting = {turn.session_id for turn in turns if turn.held}
    situations = {id: await _situation(client, id) for id in waiting}

    def released(turn: Turn) -> bool:
        situation = situations[turn.session_id]
        return situation is not None and not situation.holds_help(since=turn.at)

    return tuple(
        one.whole if turn.held and released(turn) else turn
        for one, turn in zip(exchanges, turns, strict=True)
    )


async def _situation(client: Client, session_id: str | None) -> Situation | None:
    """None while capture is away, when nothing may be released."""
    try:
        return await client.ask(GetSituation(session_id=session_id))
    except Refused as refused:
        return Situation() if refused.reason is Reason.NOT_FOUND else None
