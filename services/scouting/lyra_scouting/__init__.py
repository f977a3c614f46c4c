"""Opponents: who is meant, what is known of them, and what is worth recalling."""
