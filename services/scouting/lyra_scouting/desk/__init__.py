"""A message at the scouting desk: whom it speaks of, what it says of them, and what to say back."""
