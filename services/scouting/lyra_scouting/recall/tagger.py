"""Tags a text with the leaks it tells of.

Two questions are asked apart, because different things answer them. Which leak is this about?
Meaning and poker's terms say. Is it the player's own mistake? Small words and grammar say.
"""

from pathlib import Path
from typing import Final

import numpy as np
from platformdirs import user_cache_path

from lyra_scouting.recall.cache import embedded
from lyra_scouting.recall.regression import Overlap, fit
from lyra_scouting.recall.wording import Glossary, Wording
from lyra_shared.embedder import Embedder, Vectors
from lyra_shared.leaks import Kind, Vocabulary, vocabulary
from lyra_shared.leaks.tags import Tags, Topic

CACHE: Final = user_cache_path("lyra") / "leaks"

# For each term of a kind's sign. Twice this let one stray phrase make a confident tag.
SIGN_BONUS: Final = 0.1
# Faint topics are kept, because two tellings of an unlisted leak lean on the same listed ones.
FAINTEST: Final = 0.03
# How fast likeness falls off with distance in meaning.
SHARPNESS: Final = 1.6


class LeakTagger:
    """Building one and tagging both block, so a service does them in a thread."""

    def __init__(
        self, embedder: Embedder, words: Vocabulary | None = None, cache: Path = CACHE
    ) -> None:
        """Learn from `words`, or else from the vocabulary that Lyra ships."""
        words = words or vocabulary()
        self._embedder = embedder
        self._kinds = words.kinds
        self._glossary = Glossary(words.glossary)

        lessons: list[tuple[str, Kind | None, bool]] = [
            *((text, kind, True) for kind in words.kinds for text in kind.examples),
            *((text, kind, False) for kind in words.kinds for text in kind.lookalikes),
            *((text, None, False) for text in words.ordinary),
        ]
        texts, topics, owned = zip(*lessons, strict=True)
        self._vectors = embedded(texts, embedder, cache)
        self.background = float(np.mean(self._vectors @ self._vectors.mean(axis=0)))
        """The cosine that this embedder gives two unrelated poker remarks."""

        wordings = [self._glossary.read(text) for text in texts]
        self._terms = Overlap([wording.terms for wording in wordings])
        self._phrases = Overlap([wording.phrases for wording in wordings])
        self._stances = Overlap([wording.stance for wording in wordings])

        cosines = self._vectors @ self._vectors.T
        in_topic, in_voice = zip(*map(self._likeness, cosines, wordings), strict=True)
        is_about = [[topic is kind for kind in words.kinds] for topic in topics]
        self._topic_weights = fit(np.array(in_topic), np.array(is_about, dtype=np.float32))
        self._ownership_weights = fit(np.array(in_voice), np.array(owned, dtype=np.float32))

    def tag(self, text: str) -> Tags:
        """The tags of a note or message. It embeds the text through the embedder's memo."""
        wording = self._glossary.read(text)
        in_topic, in_voice = self._likeness(self._vectors @ self._embedder.one(text), wording)
        signs = np.array([_strongest_sign(kind, wording) for kind in self._kinds])
        scores = in_topic @ self._topic_weights + SIGN_BONUS * signs
        return Tags(
            topics=tuple(
                Topic(leak=self._kinds[at].code, strength=min(float(scores[at]), 1.0))
                for at in np.argsort(-scores)
                if scores[at] >= FAINTEST
            ),
            ownership=float(np.clip(in_voice @ self._ownership_weights, 0, 1)),
        )

    def _likeness(self, cosines: Vectors, wording: Wording) -> tuple[Vectors, Vectors]:
        """How like each example a text is, in its topic and in its voice.

        A product asks for both at once, such as this subject told with that regret. The mixes
        were chosen by cross-validation on the examples; nearby weights did about as well.
        """
        meaning = np.exp(SHARPNESS * (cosines - 1) / (1 - self.background))
        terms = self._terms.of(wording.terms)
        phrases = self._phrases.of(wording.phrases)
        stance = self._stances.of(wording.stance)
        return (
            meaning + 0.3 * terms + meaning * terms,
            meaning + phrases + 0.3 * (terms + stance) + (meaning + 0.5 * terms) * stance,
        )


def _strongest_sign(kind: Kind, wording: Wording) -> int:
    """How many terms its longest sign in the text has: more are rarer by chance."""
    return max((len(sign) for sign in kind.signs if sign <= wording.terms), default=0)
