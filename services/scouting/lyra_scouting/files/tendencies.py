"""What a read tells the coach."""

from collections.abc import Sequence
from functools import lru_cache

from lyra_poker import profile
from lyra_poker.profile import Tendency, tendencies_in
from lyra_scouting.hearing.remarks import is_a_mood
from lyra_scouting.records import Fact, Read
from lyra_shared.contracts.players import ReadView, Remark, TendencyView


def tendencies_of(remark: Remark) -> tuple[Tendency, ...]:
    """As they were stored. A read that came with none is read now."""
    return _read_now(remark.text) if remark.tendencies is None else remark.tendencies


@lru_cache(maxsize=16384)
def _read_now(text: str) -> tuple[Tendency, ...]:
    return tendencies_in(text)


def counted_reads(
    reads: Sequence[Read], styles: Sequence[Fact], session_id: str | None
) -> tuple[profile.Read, ...]:
    """Another night's tilt is no evidence. A style that he typed on the file is his oldest read."""
    current = [one for one in reads if one.session_id == session_id or not is_a_mood(one.text)]
    typed = [Remark(text=one.text) for one in styles[-1:] if one.source is None]
    return tuple(
        profile.Read(text=one.text, tendencies=tendencies_of(one)) for one in (*current, *typed)
    )


def shown_read(read: Read) -> ReadView:
    tendencies = tuple(TendencyView(**dict(one), words=str(one)) for one in tendencies_of(read))
    return ReadView(
        id=read.id, text=read.text, at=read.at, session_id=read.session_id, tendencies=tendencies
    )
