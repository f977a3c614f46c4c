"""Poker Hand History files, `.phh` and `.phhs`, in and out through pokerkit."""

from lyra_poker.phh.reading import History, Import, Skipped, is_phh, read_phh
from lyra_poker.phh.writing import Export, LeftOut, write_phhs

__all__ = ["Export", "History", "Import", "LeftOut", "Skipped", "is_phh", "read_phh", "write_phhs"]
