"""Weighs the money grammar against the model's scores."""

import math
from typing import Final

import numpy as np

from lyra_mind.classify.features import evidence_in
from lyra_mind.classify.feelings import Admission
from lyra_mind.classify.training import model_for
from lyra_mind.money import read_money
from lyra_poker.reader import HandEvidence, hand_evidence
from lyra_shared.contracts.mind import MessageType
from lyra_shared.embedder import Embedder

_MENTAL_MARGINS: Final = {
    Admission.OWNED: 0.1,
    Admission.IMPLIED: 0.15,
    Admission.DENIED: 0.4,
    Admission.ABSENT: math.inf,
}
"""Reading a mood that is not there is the worst mistake, so MENTAL has to win by this much. With
each batch of examples held out in turn, no margin for IMPLIED doubles the false moods, and twice
this margin nearly doubles the errors."""

# A message's type shows early, and the cost of reading it grows with its length.
_CHARACTERS_READ: Final = 2000
_CHARACTERS_EMBEDDED: Final = 400

_SURE: Final = 0.2
"""A best score below this is a guess."""


def classify(message: str, embedder: Embedder | None) -> MessageType:
    """The kind of reply that a message wants. Unsure means CHAT.

    Without an embedder it goes by the words alone, and is a few points less often right.
    """
    money = read_money(message)
    if money.only_money:
        return MessageType.LOG
    message = message[:_CHARACTERS_READ]
    hand = hand_evidence(message)
    if _plainly_a_hand(hand):
        return MessageType.HAND
    meaning = embedder.one(message[:_CHARACTERS_EMBEDDED]) if embedder else np.empty(0, np.float32)
    features, admission = evidence_in(message, money, hand)
    scores = model_for(embedder).scores(features, meaning)
    if not (money.claims or money.doubt):
        del scores[MessageType.LOG]  # Its whole reply is what was logged, or the question.
    margins = {MessageType.MENTAL: _MENTAL_MARGINS[admission]}
    best = max(scores, key=lambda kind: scores[kind] - margins.get(kind, 0))
    return best if scores[best] >= _SURE else MessageType.CHAT


def _plainly_a_hand(found: HandEvidence) -> bool:
    """True of no other type among the examples, and it spares a long text's embedding: 20 ms."""
    told = found.cards >= 5 and found.boards >= 1 and found.wagers >= 2 and found.amounts >= 2
    seated = found.holdings and found.hero_mentions and found.positions >= 2
    return told or bool(seated and found.actions and found.amounts)


def warm(embedder: Embedder | None) -> None:
    """Load or fit the model. The first fit takes seconds, so do it in a thread, and give
    `classify` None in the embedder's place until it is done."""
    model_for(embedder)
    read_money("")
