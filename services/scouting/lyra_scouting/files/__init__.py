"""Opponents' files: what is in one, and how the player keeps them."""
