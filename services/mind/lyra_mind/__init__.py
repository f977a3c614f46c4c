"""A chat turn: classify, gather facts, compose, voice, guard."""
