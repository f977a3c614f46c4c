"""Which kind of reply a message wants, decided without a language model."""

from lyra_mind.classify.decision import classify, warm

__all__ = ["classify", "warm"]
