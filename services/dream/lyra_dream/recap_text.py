"""A session in a paragraph. Every figure in it comes from the ledger or from a hand's review."""

from collections.abc import Iterator, Sequence
from typing import Final

from lyra_dream.journal import Episode
from lyra_poker.money import spell
from lyra_poker.naming import listed
from lyra_shared.contracts.dream import LeakCount, Recap, RecapHand
from lyra_shared.contracts.recall import MemoryKind
from lyra_shared.contracts.sessions import EntryKind, SessionView
from lyra_shared.settings import Settings
from lyra_shared.wording import clipped, counted, times

_MOST_TOLD: Final = 3
_LONGEST_QUOTE: Final = 160


def recap_of(
    session: SessionView,
    episodes: Sequence[Episode],
    leaks: Sequence[LeakCount],
    settings: Settings,
) -> Recap:
    hands = [episode for episode in episodes if episode.kind is MemoryKind.HAND]
    biggest = sorted(hands, key=lambda hand: -abs(hand.hero_net or 0))[:_MOST_TOLD]
    notes = _notes(session, episodes)
    sentences = [
        _where_and_when(session, settings),
        _result(session, settings.symbol),
        *_swings(session, settings.symbol),
        *_hands(biggest, len(hands)),
        *_luck(hands, settings.symbol),
        *_leaks(leaks),
        *(["You noted: " + listed([f"“{note}”" for note in notes])] if notes else []),
    ]
    return Recap(
        session_id=session.id,
        at=session.started_at,
        text=" ".join(sentences),
        hands=tuple(
            RecapHand(id=int(hand.id), headline=hand.text, hero_net=hand.hero_net)
            for hand in biggest
        ),
        leaks=tuple(leaks),
        known_by=(
            f"Playing at {session.venue}",
            *(hand.text.partition(", ")[0] for hand in biggest if hand.text),
            *notes,
        ),
    )


def _where_and_when(session: SessionView, settings: Settings) -> str:
    day = session.started_at.astimezone(settings.time_zone)
    game = " ".join(filter(None, [session.stakes, session.game]))
    if session.stakes_changes:
        game = f"ending at {game}"
    hours, minutes = divmod(round((session.hours or 0) * 60), 60)
    length = "" if session.hours is None else f", {hours}h {minutes:02}m"
    return f"{day:%A, %B} {day.day}, {day.year} at {session.venue}, {game}{length}."


def _result(session: SessionView, symbol: str) -> str:
    buy_ins = sum(entry.kind is EntryKind.BUYIN for entry in session.entries)
    bought = f"In for {spell(session.buy_in_total, symbol)}"
    bought += f" over {buy_ins} buy-ins" if buy_ins > 1 else ""
    if session.cash_out is None or session.net is None:
        return f"{bought}; the cash-out was never logged, so the result is unknown."
    amount = spell(abs(session.net), symbol)
    result = f"won {amount}" if session.net > 0 else f"lost {amount}" if session.net else "even"
    return f"{bought}, out for {spell(session.cash_out, symbol)}: {result}."


def _swings(session: SessionView, symbol: str) -> Iterator[str]:
    """The best and the worst that he stood, where the result does not already say it."""
    bought, nets = 0, [0]
    for entry, point in zip(session.entries, session.stack.series, strict=True):
        bought += entry.amount if entry.kind is EntryKind.BUYIN else 0
        nets.append(point.amount - bought)
    ending = session.net or 0
    swings = []
    if max(nets) > max(ending, 0):
        swings.append(f"up {spell(max(nets), symbol)} at best")
    if min(nets) < min(ending, 0):
        swings.append(f"down {spell(-min(nets), symbol)} at worst")
    if swings:
        yield f"You were {listed(swings)}."


def _hands(biggest: Sequence[Episode], count: int) -> Iterator[str]:
    told = "; ".join(f"#{hand.id} {hand.text}".strip() for hand in biggest)
    if count > len(biggest):
        yield f"The biggest of your {count} hands: {told}."
    elif count:
        yield f"You logged {counted(count, 'hand')}: {told}."


def _luck(hands: Sequence[Episode], symbol: str) -> Iterator[str]:
    """An average over the run-outs, so its cents would be false precision."""
    if luck := round(sum(hand.luck or 0 for hand in hands), -2):
        ran, side = ("good", "more") if luck > 0 else ("bad", "less")
        amount = spell(abs(luck), symbol)
        yield f"You ran {ran} all in, taking about {amount} {side} than your share of those pots."


def _leaks(leaks: Sequence[LeakCount]) -> Iterator[str]:
    """In quotes, since a title is in the player's own voice: "Ignoring my reads"."""
    told = [
        f"“{leak.title}”" + (f" ({times(leak.times)})" if leak.times > 1 else "")
        for leak in leaks[:_MOST_TOLD]
    ]
    if told:
        yield f"The {'leaks' if told[1:] else 'leak'} to work on: {listed(told)}."


def _notes(session: SessionView, episodes: Sequence[Episode]) -> list[str]:
    notes = [session.notes, *(one.text for one in episodes if one.kind is MemoryKind.NOTE)]
    return [clipped(" ".join(note.split()), _LONGEST_QUOTE) for note in notes if note][:_MOST_TOLD]
