"""What Lyra says once a turn has run, in its own words and with no model."""
