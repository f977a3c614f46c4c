"""Getting ready to play: a plan for an opponent, the briefing on a room, and where to sit."""
