"""What the sessions add up to, and how far that can be trusted."""
