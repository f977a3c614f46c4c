"""The review queue: possible merges, and mentions that need clarification."""
