"""Who may be meant, where nobody surely is. A hunch is only ever offered, and never cited."""

from datetime import datetime
from typing import Final

from lyra_scouting.hearing.mentions import POSSIBLE, find_mentions
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.resolver import resolve
from lyra_scouting.identity.roster import Roster
from lyra_shared.embedder import Embedder

# Each costs a search, on a turn that is most likely about nobody.
_MOST_TRIED: Final = 3


def hunch(
    text: str, venue: str, roster: Roster, embedder: Embedder | None, now: datetime
) -> tuple[MentionText, tuple[str, ...]] | None:
    """The first words that may mean somebody on file at this venue, and who that may be."""
    for mention in find_mentions(text, roster.names, POSSIBLE)[:_MOST_TRIED]:
        candidates = resolve(mention, venue, roster, embedder, now).candidates
        if here := tuple(id for id in candidates if roster.identity(id).venue == venue):
            return mention, here
    return None
