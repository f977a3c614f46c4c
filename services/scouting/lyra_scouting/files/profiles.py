"""The evidence on an opponent, with what a message has just added to it."""

from collections.abc import Sequence

from lyra_poker.profile import Profile, Read
from lyra_scouting.files.file import File
from lyra_scouting.files.tendencies import tendencies_of
from lyra_shared.contracts.players import Remark


def profile_of(file: File | None, told: Sequence[Remark], session_id: str | None) -> Profile:
    """`told` is what this very message says of him."""
    filed = file.profile(session_id) if file else Profile()
    known = {read.text.casefold() for read in filed.reads}
    new = (
        Read(text=one.text, tendencies=tendencies_of(one))
        for one in told
        if one.text.casefold() not in known
    )
    category = next((remark.category for remark in told if remark.category), filed.category)
    return filed.but(category=category, reads=(*new, *filed.reads))
