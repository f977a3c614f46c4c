"""Which of several opponents "he" or "she" can be."""

from lyra_poker.hand import FORCED
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.who import Who
from lyra_poker.text.census import Sex, sex_in


def is_somebody_else(reading: Reading, who: Who, seat: int) -> bool:
    """Whether the pronoun suits another who is in the hand better. Names mislead, so one must."""
    others = reading.table.live - {seat, reading.hero}
    return bool(who.sex) and any(
        _suits(reading, who, other) > _suits(reading, who, seat) for other in others
    )


def is_either(reading: Reading, who: Who, seat: int) -> bool:
    """Whether the last two to act did the same, and so the pronoun picks out neither."""
    plays = [p for p in reading.plays if p.seat != reading.hero and p.move not in FORCED]
    if len(plays) < 2 or seat not in reading.table.live:
        return False
    last = plays[-1]
    alike = {p.seat for p in plays if (p.street, p.move) == (last.street, last.move)}
    rivals = (alike & reading.table.live) - {seat}
    return seat in alike and any(
        _suits(reading, who, other) >= _suits(reading, who, seat)
        and (reading.actors[other].reference or reading.actors[seat].reference)
        for other in rivals
    )


def _suits(reading: Reading, who: Who, seat: int) -> int:
    """Most players are men, so "he" suits a stranger as well as it does Mike."""
    sex: Sex | None = sex_in(reading.actors[seat].reference or "")
    return 0 if sex is None else -1 if sex != who.sex else int(sex == "woman")
