"""Who else a name may mean tonight, however sure the files alone would be."""

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.file import File
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.names import Fit, Names, name_words
from lyra_scouting.identity.resolver import MOST_CANDIDATES, SUGGESTIVE
from lyra_scouting.looks.likeness import compare, sightings
from lyra_scouting.mentions.night import Night
from lyra_scouting.records import Mention
from lyra_shared.contracts.desk import Consult, Encounter, MentionOutcome
from lyra_shared.venues import venue_key


class Namesakes:
    def __init__(self, cabinet: Cabinet, night: Night, query: Consult) -> None:
        self._cabinet, self._night, self._query = cabinet, night, query

    def weigh(self, found: Encounter, said: MentionText) -> Encounter:
        """A match stands unless another of the name is here, or may be, and no look decides."""
        file = File.find(self._cabinet, found.player_id)
        if not (file and said.name) or self._agreed(said, file) >= SUGGESTIVE:
            return found
        rivals = [
            other.id
            for other in self._night.players()
            if other.id != file.id
            and _answers_to(said.name, other.name, other.nicknames)
            and not contradicts(said, other, self._query)
        ]
        waiting = self._cabinet.mentions.where(waiting_at=venue_key(self._query.venue or ""))
        if rivals or any(self._may_be_another(mention, said.name) for mention in waiting):
            return doubted(found, *rivals)
        return found

    def _agreed(self, said: MentionText, file: File) -> float:
        return compare(said.traits, sightings(file.descriptors, self._query.at)).agreed

    def _may_be_another(self, waiting: Mention, name: str) -> bool:
        """An open question about "Mike Tran" or "the other Mike", and not plain "Mike"."""
        if not (waiting.name and _answers_to(name, waiting.name)):
            return False
        tonight = waiting.session_id == self._query.session_id
        fuller = name_words(waiting.name) != name_words(name)
        return fuller or waiting.stranger or (tonight and waiting.chair is not None)


def doubted(found: Encounter, *rivals: str) -> Encounter:
    """The man who would have been cited, as a candidate only."""
    return found.but(
        outcome=MentionOutcome.AMBIGUOUS,
        player_id=None,
        basis=None,
        asked=False,
        candidates=(*found.candidates, *rivals)[:MOST_CANDIDATES],
    )


def is_his_alone(name: str, file: File) -> bool:
    """A full name or a nickname, which two at one table do not share."""
    return _answers_to(name, file.name, file.nicknames, Fit.WHOLE)


def contradicts(said: MentionText | None, file: File, query: Consult) -> bool:
    known = sightings(file.descriptors, query.at)
    return said is not None and bool(compare(said.traits, known).contradictions)


def _answers_to(
    said: str, name: str | None, nicknames: tuple[str, ...] = (), least: Fit = Fit.PART
) -> bool:
    names = Names()
    names.put("", "", name, nicknames)
    return any(bearer.fit >= least for bearer in names.bearers(said))
