"""Checks each of a model's sentences against the facts before the player sees it."""

from lyra_mind.guard.screening import Screening, screening_for

__all__ = ["Screening", "screening_for"]
