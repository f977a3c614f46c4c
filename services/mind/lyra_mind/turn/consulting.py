"""What a turn puts to the desk, and what it takes from the answer."""

from lyra_mind import studies
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.plans import Plan, Telling
from lyra_shared.contracts.chat import DeskView
from lyra_shared.contracts.desk import Consult, Consultation
from lyra_shared.contracts.mind import MessageType


def consultation_about(text: str, facts: Facts) -> Consult:
    context, venue = facts.context, facts.context.books.venue
    return Consult(
        turn_id=context.told.id,
        text=text,
        type=facts.turn.type,
        at=context.at,
        venue=venue.name if venue else None,
        session_id=context.session_id,
    )


def for_the_desk(facts: Facts, plan: Plan) -> Consult | None:
    if telling := plan.telling:  # A corrected hand's opponents are described in the story itself.
        return consultation_about(telling.reading.text, facts).but(
            references=telling.reading.references,
            venue=telling.venue.name if telling.venue else None,
            session_id=telling.session_id,
        )
    if plan.for_the_desk is None:
        return None
    said = consultation_about(plan.for_the_desk, facts).but(
        answering=plan.inquiry, asking_about=plan.asking_about
    )
    # In a hand the desk takes "he donks the flop" for play. With none told, it is a read.
    return said.but(type=MessageType.CHAT) if said.type is MessageType.HAND else said


def consulted(facts: Facts, found: Consultation | None) -> Facts:
    if found is None:
        return facts.but(desk_away=True).showing(desk=DeskView(filed=True))
    desk = DeskView(note=found.note, mentions=found.mentions, filed=found.filed)
    return facts.but(consultation=found).showing(desk=desk)


def with_his_answer(facts: Facts) -> Telling | None:
    """The hand under discussion again, to be judged against the read that he has just given."""
    if not (hand := facts.context.hand):
        return None
    return Telling(
        reading=studies.reading_of(hand.study),
        revises=hand.id,
        deed="",
        at=hand.at,
        venue=facts.context.books.venue,
    )
