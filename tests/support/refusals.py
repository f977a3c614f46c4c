import pytest

from lyra_shared.refusals import Refused


def refused(code):
    """`with refused("no_live_session"): …`"""
    return pytest.raises(Refused, check=lambda refusal: refusal.code == code)
