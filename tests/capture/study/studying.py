"""Reviewed hands, and the Study page that they make."""

from lyra_capture.study.page import study
from lyra_shared.contracts.hands import RecordHand
from lyra_shared.contracts.study import GetStudy
from lyra_shared.settings import Settings
from tests.support.mistakes import PAID_OFF, reviewed


def tell(night, text=PAID_OFF, **more):
    return night.write(RecordHand(study=reviewed(text), **more)).hand.id


def page(night, zone="UTC", **more):
    return study(night.state, GetStudy(at=night.now, **more), Settings(time_zone=zone))
