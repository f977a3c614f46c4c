"""The blinds of a game, which players write as "1/3" or "5/10/20"."""

import re
from decimal import Decimal
from typing import Self

from lyra_poker.money import Cents, spell
from lyra_poker.value import Value

_BLIND = r"[$€£]?\s*(\d{1,7}(?:\.\d\d?)?|\.\d\d?)"
_STAKES = re.compile(
    rf"{_BLIND}\s*[/-]\s*{_BLIND}(?:\s*[/-]\s*{_BLIND})?(?:\s*nl(?:he?)?)?", re.IGNORECASE
)


class Stakes(Value):
    small: Cents
    big: Cents
    straddle: Cents | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read stakes as typed.

        >>> Stakes.parse("$1/$3 NL")
        Stakes(small=100, big=300, straddle=None)
        >>> str(Stakes.parse(".5 / 1 / 2"))
        '0.50/1/2'
        """
        found = _STAKES.fullmatch(text.strip())
        blinds = [int(Decimal(blind) * 100) for blind in found.groups() if blind] if found else []
        if not blinds or blinds[0] == 0 or blinds != sorted(blinds):
            raise ValueError("Write stakes as small blind, then big blind, such as 1/3 or 5/10/20.")
        return cls(**dict(zip(("small", "big", "straddle"), blinds, strict=False)))

    def __str__(self) -> str:
        blinds = self.small, self.big, self.straddle
        return "/".join(spell(blind, "").replace(",", "") for blind in blinds if blind)
