"""The calculator, and recorded hands read again or replayed."""

from pydantic import Field

from lyra_gateway.fields import Amount, Form, InSession
from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.analysis import Analyzed, AnalyzeSpot, Replay, ReplayHand, Restudy
from lyra_shared.contracts.desk import Observe
from lyra_shared.contracts.hands import ListDueHands, OneHand, ReviewAllAgain, ReviseHand
from lyra_shared.limits import Name, Text
from lyra_shared.log.messages import Answer, Done

router = topic("Analysis")


class Spot(Form):
    hands: tuple[str, ...] = Field(description="Hands or ranges. The prices are the first one's.")
    board: str = ""
    dead: str = ""
    pot: Amount | None = Field(None, description="With the bet faced.")
    to_call: Amount | None = None
    bet: Amount | None = Field(None, description="A bluff to price.")
    stack: Amount | None = None
    venue: Name | None = Field(None, description="Whose rake to allow for.")


class HandCorrection(InSession):
    text: Text | None = Field(None, description="The whole story anew, in place of any edit.")
    correction: Text | None = Field(None, description="Such as “turn was the 9h”.")
    retract: Text | None = Field(None, description="An earlier correction to leave out.")


class ReviewsDue(Answer):
    due: int


@router.post("/analyze")
async def analyze(lyra: Lyra, body: Spot) -> Analyzed:
    return await lyra.ask(AnalyzeSpot(**dict(body)))


@router.patch("/hand/{id}")
async def correct_hand(lyra: Lyra, id: int, body: HandCorrection | None = None) -> OneHand:
    """With no field, the hand is read and reviewed again as it stands."""
    if answer := await lyra.first_answer(ReviseHand):
        return answer
    body = body or HandCorrection()
    again = await lyra.ask(
        Restudy(hand_id=id, text=body.text, correction=body.correction, retract=body.retract)
    )
    if again.findings:  # First, so that the links are safe even if the revision ends in a 202.
        observe = Observe(findings=again.findings, hand_id=id)
        await lyra.client.submit(observe, lyra.key)
    return await lyra.write(ReviseHand(hand_id=id, study=again.study))


@router.post("/hand/{id}/review")
async def review_hand_again(lyra: Lyra, id: int) -> OneHand:
    """As it was read, against what is now known of its players."""
    if answer := await lyra.first_answer(ReviseHand):
        return answer
    again = await lyra.ask(Restudy(hand_id=id, as_read=True))
    return await lyra.write(ReviseHand(hand_id=id, study=again.study))


@router.post("/reviews")
async def review_all_again(lyra: Lyra) -> Done:
    """Every hand, in the background. `GET /reviews` says how many are left."""
    return await lyra.write(ReviewAllAgain())


@router.get("/reviews")
async def reviews_due(lyra: Lyra) -> ReviewsDue:
    return ReviewsDue(due=(await lyra.ask(ListDueHands())).count)


@router.get("/hand/{id}/replay")
async def replay_hand(lyra: Lyra, id: int) -> Replay:
    return await lyra.ask(ReplayHand(hand_id=id))
