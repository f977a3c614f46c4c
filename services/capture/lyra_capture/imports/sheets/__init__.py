"""Reads trackers' exports and home-made sheets.

- `grid`, `workbooks`: bytes into rows of text.
- `tables`: finds the headings, and the rows under them.
- `columns`: what each column means, from `words.toml`, `layouts.toml` and its cells.
- `amounts`, `times`, `blinds`: one cell, as people write it.
- `calendar`, `money`: when a row was played, and what it came to.
- `date_order`, `years`, `buy_ins`, `currencies`, `units`: what only a whole file tells.
- `kinds`, `ledgers`: what each row is, and whose.
- `sessions`, `entries`, `opponents`: rows into what Lyra keeps.
"""
