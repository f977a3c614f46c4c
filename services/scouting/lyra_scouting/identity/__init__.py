"""Who is meant: references found in a message, and resolved against the files."""
