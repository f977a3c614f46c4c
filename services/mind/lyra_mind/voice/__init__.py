"""A language model voices the facts: its prompt, its tools, and the server that runs it."""
