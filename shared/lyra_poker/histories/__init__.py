"""Hand histories that a program wrote, where every amount is given. PHH has a package of its own.

- `found`: what a file of them comes to, whatever its format.
- `builder`: chips put in, one action at a time, into a `Hand`.
- `record`: a site's account of one hand, checked against the site's own pot.
- `stars`, `ohh`: PokerStars text and Open Hand History, into records.
- `stars_export`: hands as PokerStars text.
"""
