"""The player's word on who was meant: "him", "someone else", or one of the candidates."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.file import File
from lyra_scouting.identity.resolver import DISTINCTIVE
from lyra_scouting.looks import distinctiveness, tell_apart
from lyra_scouting.looks.likeness import compare, sightings
from lyra_scouting.looks.traits import read
from lyra_scouting.mentions.filing import claim_seats, file_under, forget, open_for
from lyra_scouting.mentions.night import Night
from lyra_scouting.records import FactKind, Mention, Pair, PairStanding
from lyra_shared.contracts.desk import Basis, MentionOutcome, Ruling, Verdict
from lyra_shared.refusals import conflict, invalid

_UNEXPLAINED: Final = 0.1
"""Less of a description than this is no more than a turn of phrase."""


def said_with(cabinet: Cabinet, mention: Mention) -> list[Mention]:
    """The mention, then those of the same night that stand or fall with it."""
    if not mention.phrasing:
        return [mention]
    whose = cabinet.survivor_id(mention.player_id)
    alike = [
        other
        for other in Night(cabinet, mention.session_id, mention.at).mentions_as(mention.phrasing)
        if other.id != mention.id and cabinet.survivor_id(other.player_id) == whose
    ]
    # Where these words were surely his earlier on, only what came since is in doubt.
    if any(other.settled or other.outcome is MentionOutcome.NEW for other in alike):
        alike = [other for other in alike if other.at >= mention.at]
    return [mention, *alike]


def rule(
    cabinet: Cabinet,
    mentions: Sequence[Mention],
    verdict: Verdict,
    picked: str | None,
    new_id: str,
    at: datetime,
    tell: tuple[str, ...] = (),
) -> Ruling:
    """What follows from a verdict on the first mention. `tell` is how else he was described."""
    mention = mentions[0]
    cited = File.find(cabinet, mention.player_id)
    candidates = File.each(cabinet, mention.candidates)
    if verdict in (Verdict.DIFFERENT, Verdict.NEW):
        if cited and mention.outcome is MentionOutcome.NEW:
            raise conflict("already_new", "That player already has a new file.")
        him, others = None, [cited] if cited else candidates
    else:
        him = _meant(cabinet, verdict, picked, [cited] if cited else candidates)
        # To pick another for a file that was only just opened says that the two are one.
        mistaken = cited and cited.id != him.id and mention.outcome is not MentionOutcome.NEW
        others = [cited] if cited and mistaken else []
    venue = mention.venue or next((file.venue for file in (him, *others) if file), None)
    if venue is None:
        raise conflict("no_venue", "Lyra can't tell where that was. Add the file under Players.")
    moved = {one.id for one in mentions}
    said = [*dict.fromkeys(text for one in mentions for text in one.descriptors), *tell]
    theirs = {
        other.id: [fact.text for fact in other.facts(FactKind.LOOK) if fact.source not in moved]
        for other in others
    }
    denies = bool(others) and all(_unexplained(mention.descriptors, t) for t in theirs.values())
    if him:
        confirms = mention.outcome is MentionOutcome.MATCH or [c.id for c in candidates] == [him.id]
    else:
        # Where the words fit both, two who are confirmed leave the question open another night.
        confirms = denies or any(mention.phrasing in o.texts(FactKind.CONFIRMED) for o in others)
    return Ruling(
        at=at,
        mention_ids=tuple(one.id for one in mentions),
        player_id=him.id if him else new_id,
        venue=cabinet.spelling(venue),
        descriptors=tell,
        confirms=mention.phrasing if confirms and _singles_out(mention) else None,
        others={id: tell_apart(looks, said) for id, looks in theirs.items()},
        denies=mention.phrasing if denies else None,
        lacks=tuple(
            t for t in tell if _lasting(t) and all(_unexplained([t], o) for o in theirs.values())
        ),
    )


def _meant(cabinet: Cabinet, verdict: Verdict, picked: str | None, offered: list[File]) -> File:
    if picked:
        return File.of(cabinet, picked)
    if verdict is Verdict.PICK or len(offered) != 1:
        raise invalid("pick_whom", "Say which player it is.")
    return offered[0]


def _singles_out(mention: Mention) -> bool:
    """ "The guy in the cap" may be him tonight, but must not be him for ever."""
    if mention.basis in (Basis.LOOKS, Basis.PHRASING):
        return True
    telling = distinctiveness(mention.descriptors) >= DISTINCTIVE
    return mention.basis is None and (telling or mention.name is not None)


def _unexplained(said: Sequence[str], known: Sequence[str]) -> bool:
    traits = [trait for text in said for trait in read(text)]
    return compare(traits, sightings(known)).unconfirmed > _UNEXPLAINED


def _lasting(descriptor: str) -> bool:
    return not any(trait.worn or trait.negated for trait in read(descriptor))


def uphold(cabinet: Cabinet, ruling: Ruling, source: str) -> dict[str, str | None]:
    """Carry a ruling out. Gives whose each mention was before."""
    mentions = [m for id in ruling.mention_ids if (m := cabinet.mentions.get(id))]
    if not mentions:
        return {}
    first, at = min(mentions, key=lambda mention: mention.at), ruling.at
    open_for(cabinet, ruling.player_id, ruling.venue, first)
    _move(cabinet, mentions, {mention.id: ruling.player_id for mention in mentions}, settled=True)
    if him := cabinet.survivor(ruling.player_id):
        him = him.knowing(FactKind.LOOK, ruling.descriptors, at, source)
        him = him.knowing(FactKind.NAME, [ruling.name], at, source)
        cabinet.save(him.knowing(FactKind.CONFIRMED, [ruling.confirms], at, source))
    for other_id, tell in ruling.others.items():
        if other := cabinet.survivor(other_id):
            other = other.knowing(FactKind.DENIED, [ruling.denies], at, source)
            cabinet.save(other.knowing(FactKind.LACKS, ruling.lacks, at, source))
        pair = Pair(
            id=f"{source}-{other_id}",
            a=other_id,
            b=ruling.player_id,
            standing=PairStanding.DISTINCT,
            at=at,
            tell=tell,
        )
        cabinet.pairs.put(pair)
    return {mention.id: mention.player_id for mention in mentions}


def overturn(cabinet: Cabinet, ruling: Ruling, source: str, before: dict[str, str | None]) -> None:
    for other_id in ruling.others:
        cabinet.pairs.delete(f"{source}-{other_id}")
    for player_id in (ruling.player_id, *ruling.others):
        forget(cabinet, player_id, source)
    for player_id in filter(None, before.values()):
        emptied = cabinet.opponents.get(player_id)
        if emptied and emptied.by_lyra and not emptied.facts:
            cabinet.save(emptied.but(deleted=False))
    mentions = [mention for id in before if (mention := cabinet.mentions.get(id))]
    _move(cabinet, mentions, before, settled=False)


def _move(
    cabinet: Cabinet, mentions: list[Mention], owners: dict[str, str | None], *, settled: bool
) -> None:
    """Whoever a mention put in a seat takes the hands tallied on that seat with him."""
    for mention in mentions:
        if mention.session_id and mention.player_id not in (None, owners[mention.id]):
            tallied = "WHERE session_id = ? AND +player_id = ? AND +at >= ?"
            since = mention.at if mention.outcome is MentionOutcome.MATCH else 0
            for mark in cabinet.marks.select(tallied, mention.session_id, mention.player_id, since):
                if mention.chair and mention.chair.number in (None, mark.seat):
                    cabinet.marks.put(mark.but(player_id=owners[mention.id]))
        file_under(cabinet, mention.but(settled=settled), owners[mention.id])
    for session_id in {mention.session_id for mention in mentions}:
        if session_id:
            claim_seats(cabinet, session_id)
