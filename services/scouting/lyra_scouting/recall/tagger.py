"""Tags a text with the leaks it tells of.

Two questions are asked apart, because different things answer them. Which leak is this about?
Meaning and poker's terms say. Is it the player's own mistake? Small words and grammar say.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

import lyra_poker.text
from lyra_scouting.leaks import LeakKind, Vocabulary, vocabulary
from lyra_scouting.recall.overlap import Overlap
from lyra_scouting.recall.wording import Glossary, Wording
from lyra_shared.contracts.tags import LeakCode, Tags, Topic
from lyra_shared.embedder import Embedder, Vectors
from lyra_shared.fitting import FITS, Arrays, fingerprint, fitted_once, ridge

# In cross-validation, anything from 0.3 to 1 did equally well.
RIDGE: Final = 0.5
# For each term of a kind's sign. Twice this let one stray phrase make a confident tag.
SIGN_BONUS: Final = 0.1
# Faint topics are kept, because two tellings of an unlisted leak lean on the same listed ones.
FAINTEST: Final = 0.03
# How fast likeness falls off with distance in meaning.
SHARPNESS: Final = 1.6
# For each view of a wording, whether a rare feature counts for more than a common one.
_BY_RARITY: Final = {"terms": True, "stems": True, "phrases": False, "stance": False}
_SOURCES: Final = Path(__file__).parent, Path(lyra_poker.text.__file__).parent


class _Lesson(NamedTuple):
    text: str
    leak: LeakCode | None
    owned: bool


class LeakTagger:
    """Building one and tagging both block, so a service does them in a thread."""

    def __init__(
        self, embedder: Embedder, words: Vocabulary | None = None, cache: Path = FITS
    ) -> None:
        """Learn from `words`, or else from the vocabulary that Lyra ships."""
        words = words or vocabulary()
        self.embedder = embedder
        self.glossary = Glossary(words.glossary)
        self.edition = fingerprint(embedder, _SOURCES, words.model_dump_json())
        """Changes whenever the same text might be tagged otherwise."""
        self._kinds = words.kinds

        self._fit = fitted_once(f"leaks-{self.edition}", lambda: self._learn(words, cache), cache)
        self._overlaps = _overlaps(self._fit)

    def tag(self, text: str) -> Tags:
        """The tags of a note or message. It embeds the text through the embedder's memo."""
        fit, wording = self._fit, self.glossary.read(text)
        cosines = fit["vectors"] @ self.embedder.one(text)
        in_topic, in_voice = _likeness(cosines, fit["centre"], self._overlaps, wording)
        signs = np.array([_strongest_sign(kind, wording) for kind in self._kinds])
        scores = in_topic @ fit["topics"] + SIGN_BONUS * signs
        return Tags(
            topics=tuple(
                Topic(leak=self._kinds[at].code, strength=round(min(float(scores[at]), 1), 3))
                for at in np.argsort(-scores)
                if scores[at] >= FAINTEST
            ),
            ownership=round(float(np.clip(in_voice @ fit["ownership"], 0, 1)), 3),
        )

    def likeness(self, one: Vectors, another: Vectors) -> float:
        """A cosine that plays down what varies between tellings of one mistake, such as the cards.

        Unrelated poker remarks are near 0, whatever the embedder, and the same words are 1.
        """
        a, b = (np.stack([one, another]) - self._fit["centre"]) @ self._fit["lens"]
        return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b)))

    def _learn(self, words: Vocabulary, cache: Path) -> Arrays:
        lessons = _lessons(words)
        wordings = [self.glossary.read(lesson.text) for lesson in lessons]
        indexed: Arrays = {}
        for view in _BY_RARITY:
            indexed |= Overlap.index(view, [getattr(wording, view) for wording in wordings])
        overlaps = _overlaps(indexed)
        # Embedding is most of the work, and an edit to the glossary or the code does not change it.
        texts = [lesson.text for lesson in lessons]
        name = f"examples-{fingerprint(self.embedder, [], str(texts))}"
        vectors = fitted_once(name, lambda: {"all": self.embedder.many(texts)}, cache)["all"]
        centre = vectors.mean(axis=0)
        in_topic, in_voice = np.empty((2, len(lessons), len(lessons)), np.float32)
        for row, wording in enumerate(wordings):
            in_topic[row], in_voice[row] = _likeness(
                vectors @ vectors[row], centre, overlaps, wording
            )
        about = np.array([[one.leak == kind.code for kind in self._kinds] for one in lessons])
        owned = np.array([lesson.owned for lesson in lessons], np.float32)
        return indexed | {
            "vectors": vectors,
            "centre": centre,
            "lens": _lens([vectors[rows] for rows in about.T]),
            "topics": ridge(in_topic, about.astype(np.float32), RIDGE),
            "ownership": ridge(in_voice, owned, RIDGE),
        }


def _lessons(words: Vocabulary) -> list[_Lesson]:
    """Shortest first, since a batch is padded to its longest text."""
    lessons = [
        *(_Lesson(text, kind.code, True) for kind in words.kinds for text in kind.examples),
        *(_Lesson(text, kind.code, False) for kind in words.kinds for text in kind.lookalikes),
        *(_Lesson(text, None, False) for text in words.ordinary),
    ]
    return sorted(lessons, key=lambda lesson: len(lesson.text))


def _overlaps(fit: Arrays) -> dict[str, Overlap]:
    return {view: Overlap(view, fit, by_rarity=rarity) for view, rarity in _BY_RARITY.items()}


def _likeness(
    cosines: Vectors, centre: Vectors, overlaps: dict[str, Overlap], wording: Wording
) -> tuple[Vectors, Vectors]:
    """How like each example a text is, in its topic and in its voice.

    A product asks for both at once, such as this subject told with that regret. The mixes
    were chosen by cross-validation on the examples; nearby weights did about as well.
    """
    unrelated = centre @ centre
    meaning = np.exp(SHARPNESS * (cosines - 1) / (1 - unrelated))
    terms = overlaps["terms"].of(wording.terms)
    stems = overlaps["stems"].of(wording.stems)
    phrases = overlaps["phrases"].of(wording.phrases)
    stance = overlaps["stance"].of(wording.stance)
    return (
        meaning + 0.3 * terms + meaning * terms + 0.5 * stems,
        meaning + phrases + 0.3 * (terms + stance) + (meaning + 0.5 * terms) * stance,
    )


def _lens(tellings: Sequence[Vectors]) -> Vectors:
    """Shrinks each direction by how much the tellings of one kind differ along it."""
    spread = np.concatenate([group - group.mean(axis=0) for group in tellings])
    variances, directions = np.linalg.eigh(spread.T @ spread)
    return np.asarray(directions / np.sqrt(variances + variances.mean()), np.float32)


def _strongest_sign(kind: LeakKind, wording: Wording) -> int:
    """How many terms its longest sign in the text has: more are rarer by chance."""
    return max((len(sign) for sign in kind.signs if wording.terms.issuperset(sign)), default=0)
