"""Sessions and hands as files that other programs read."""
