"""A message that is no more than a yes or a no, an amount, or both."""

import re
from typing import Final, NamedTuple

from lyra_mind.money.claims import LARGEST
from lyra_mind.money.tokens import AMOUNT, tokenise
from lyra_mind.turn.words import WORDS
from lyra_mind.wording import Patterns, any_of, plain
from lyra_poker.money import Cents

_PADDING: Final = any_of(WORDS.around_an_answer)
_SIGNED: Final = re.compile(r"[-+−] ?\W?\d")


class BriefAnswer(NamedTuple):
    words: str
    """What is left without the amount, the padding and the punctuation."""
    figure: Cents | None

    @classmethod
    def of(cls, text: str) -> "BriefAnswer":
        """
        >>> BriefAnswer.of("Yes, for $300!"), BriefAnswer.of("two hundred").amount
        (BriefAnswer(words='yes', figure=30000), 20000)
        >>> BriefAnswer.of("stack 300").amount, BriefAnswer.of("-65").amount
        (None, None)
        """
        figures = [token for token in tokenise(text) if token.word == AMOUNT]
        figure = None
        if len(figures) == 1 and figures[0].cents <= LARGEST and not _SIGNED.search(text):
            figure, text = figures[0].cents, f"{text[: figures[0].start]} {text[figures[0].end :]}"
        return cls(" ".join(re.findall(r"[\w'?-]+", _PADDING.sub("", plain(text)))), figure)

    def says(self, patterns: Patterns) -> bool:
        return bool(any_of(patterns).fullmatch(self.words))

    def only(self, patterns: Patterns) -> bool:
        return self.figure is None and self.says(patterns)

    @property
    def amount(self) -> Cents | None:
        """Where the amount is the whole answer."""
        if self.only(WORDS.nothing):
            return 0
        return self.figure if not self.words or self.says(WORDS.yes) else None

    @property
    def amount_instead(self) -> Cents | None:
        """Where Lyra suggested one, "no, 310" gives an amount too."""
        return self.figure if self.says(WORDS.no) else self.amount
