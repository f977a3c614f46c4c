"""Pure poker: cards, the hand reader, pots, ranges, equity and verdicts. No I/O."""
