"""The table of one session: who sits where, and the hands tallied on them."""
