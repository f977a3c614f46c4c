"""Sessions: what one is, how its money adds up, and the rules for changing it."""
