"""The open items of both lanes, and the player's answers to them."""

from collections import defaultdict

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.file import File
from lyra_scouting.files.merging import merge, unmerge
from lyra_scouting.looks import tell_apart
from lyra_scouting.mentions import rulings
from lyra_scouting.queue.pairs import objection, seen_together
from lyra_scouting.records import Closing, Mention, Pair, PairStanding
from lyra_shared.contracts.desk import Merger, Verdict
from lyra_shared.contracts.queue import (
    AnswerItem,
    DismissItem,
    ItemClarified,
    ItemDismissed,
    ItemReopened,
    Lane,
    ListQueue,
    MergeAccepted,
    MergeProposed,
    MergeRejected,
    ProposeMerge,
    QueueItem,
    ReopenItem,
    ReviewQueue,
    Waiting,
)
from lyra_shared.log.messages import Event, Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import invalid, not_found
from lyra_shared.venues import venue_key

rules = Rules[Cabinet]()


@rules.decides
def propose(cabinet: Cabinet, request: ProposeMerge, stamp: Stamp) -> MergeProposed:
    a, b = (File.of(cabinet, player_id) for player_id in request.player_ids)
    if refusal := objection(cabinet, a, b):
        raise refusal
    return MergeProposed(
        item_id=stamp.id,
        player_ids=(a.id, b.id),
        score=request.score,
        shared=request.shared,
        at=stamp.at,
    )


@rules.decides
def answer(cabinet: Cabinet, request: AnswerItem, stamp: Stamp) -> Event:
    if mentions := _clarifications(cabinet).get(request.item_id):
        verdict, picked = request.verdict, request.player_id
        return ItemClarified(
            ruling=rulings.rule(cabinet, mentions, verdict, picked, stamp.id, stamp.at)
        )
    a, b = _open_pair(cabinet, request.item_id)
    if request.verdict is Verdict.DIFFERENT:
        return MergeRejected(item_id=request.item_id, tell=tell_apart(a.descriptors, b.descriptors))
    if request.verdict is not Verdict.SAME:
        raise invalid("same_or_different", "Say whether these two are the same or different.")
    # Unless he says which to keep, it is the one with a name, or else the older.
    kept = cabinet.survivor_id(request.player_id)
    into, other = sorted((a, b), key=lambda f: (f.id != kept, not f.name, f.members[0].opened_at))
    merger = Merger(player_id=other.id, into=into.id)
    return MergeAccepted(merger=merger, at=stamp.at, item_id=request.item_id)


@rules.decides
def dismiss(cabinet: Cabinet, request: DismissItem, _stamp: Stamp) -> ItemDismissed:
    if request.item_id not in _clarifications(cabinet):
        _open_pair(cabinet, request.item_id)
    return ItemDismissed(item_id=request.item_id)


@rules.decides
def reopen(cabinet: Cabinet, request: ReopenItem, _stamp: Stamp) -> ItemReopened:
    if request.item_id not in cabinet.closings:
        raise not_found("answered question")
    return ItemReopened(item_id=request.item_id)


@rules.folds
def merge_proposed(cabinet: Cabinet, event: MergeProposed) -> None:
    a, b = event.player_ids
    pair = Pair(id=event.item_id, a=a, b=b, standing=PairStanding.OPEN, at=event.at)
    cabinet.pairs.put(pair.but(shared=event.shared))


@rules.folds
def merge_accepted(cabinet: Cabinet, event: MergeAccepted) -> None:
    merge(cabinet, event.merger.player_id, event.merger.into, event.at)
    if event.item_id:
        cabinet.closings.put(Closing(item_id=event.item_id, merger=event.merger))


@rules.folds
def merge_rejected(cabinet: Cabinet, event: MergeRejected) -> None:
    (pair,) = cabinet.pairs.where(key=event.item_id)
    cabinet.pairs.put(pair.but(standing=PairStanding.DISTINCT, tell=event.tell))
    cabinet.closings.put(Closing(item_id=event.item_id))


@rules.folds
def item_clarified(cabinet: Cabinet, event: ItemClarified) -> None:
    ruling, item_id = event.ruling, event.ruling.mention_ids[0]
    rulings.uphold(cabinet, ruling, f"{item_id}-ruled")
    cabinet.closings.put(Closing(item_id=item_id, ruling=ruling, mention_ids=ruling.mention_ids))


@rules.folds
def item_dismissed(cabinet: Cabinet, event: ItemDismissed) -> None:
    if pair := cabinet.pairs.get(event.item_id):
        cabinet.pairs.put(pair.but(standing=PairStanding.CLOSED))
    mentions = _clarifications(cabinet).get(event.item_id, [])
    for mention in mentions:
        cabinet.mentions.put(mention.but(settled=True))
    cabinet.closings.put(Closing(item_id=event.item_id, mention_ids=tuple(m.id for m in mentions)))


@rules.folds
def item_reopened(cabinet: Cabinet, event: ItemReopened) -> None:
    (closing,) = cabinet.closings.where(key=event.item_id)
    cabinet.closings.delete(event.item_id)
    if merger := closing.merger:
        unmerge(cabinet, merger.player_id)
        cabinet.pairs.delete(f"{merger.player_id}-{merger.into}")
    if pair := cabinet.pairs.get(event.item_id):
        cabinet.pairs.put(pair.but(standing=PairStanding.OPEN, tell=None))
    if closing.ruling:
        nobodys = dict.fromkeys(closing.mention_ids)
        rulings.overturn(cabinet, closing.ruling, f"{event.item_id}-ruled", nobodys)
    for mention in filter(None, map(cabinet.mentions.get, closing.mention_ids)):
        cabinet.mentions.put(mention.but(settled=False))


@rules.answers
def list_queue(cabinet: Cabinet, _query: ListQueue) -> ReviewQueue:
    items = [_clarification(cabinet, mentions) for mentions in _clarifications(cabinet).values()]
    asked = set()
    for pair in cabinet.pairs.where(standing=PairStanding.OPEN):
        files = _still_asked(cabinet, pair)
        # Merges since may have made one question of two.
        if files and (ids := frozenset(file.id for file in files)) not in asked:
            asked.add(ids)
            items.append(_item(pair, Lane.MERGE_CANDIDATE, files).but(shared=pair.shared))
    return ReviewQueue(items=tuple(sorted(items, key=lambda i: (i.at, i.id), reverse=True)))


def _clarifications(cabinet: Cabinet) -> dict[str, list[Mention]]:
    """The waiting mentions, by the id of the first that was said in the same words."""
    questions = defaultdict(list)
    for mention in cabinet.mentions.select("WHERE waiting_at >= '' ORDER BY +at, key"):
        questions[venue_key(mention.venue or ""), mention.phrasing].append(mention)
    return {mentions[0].id: mentions for mentions in questions.values()}


def _clarification(cabinet: Cabinet, mentions: list[Mention]) -> QueueItem:
    waiting = tuple(
        Waiting(
            mention_id=mention.id,
            at=mention.at,
            message=mention.message,
            reads=tuple(remark.text for remark in mention.remarks),
            hand_id=mention.hand_id if (mention.hand_id or 0) in cabinet.hands else None,
        )
        for mention in mentions
    )
    first = mentions[0]
    item = _item(first, Lane.NEEDS_CLARIFICATION, File.each(cabinet, first.candidates))
    return item.but(text=first.text, waiting=waiting)


def _item(about: Pair | Mention, lane: Lane, files: list[File]) -> QueueItem:
    return QueueItem(
        id=about.id,
        kind=lane,
        at=about.at,
        player_ids=tuple(file.id for file in files),
        players=tuple(file.card() for file in files),
    )


def _open_pair(cabinet: Cabinet, item_id: str) -> list[File]:
    pair = cabinet.pairs.get(item_id)
    if pair and pair.standing is PairStanding.OPEN and (files := _still_asked(cabinet, pair)):
        return files
    raise not_found("open question")


def _still_asked(cabinet: Cabinet, pair: Pair) -> list[File]:
    """Both files, unless what has happened since answers the question."""
    files = File.each(cabinet, (pair.a, pair.b))
    if len(files) < 2:
        return []
    a, b = files
    answered = any(other == b.id and p.standing is not PairStanding.OPEN for other, p in a.pairs)
    return [] if answered or seen_together(cabinet, a, b) else files
