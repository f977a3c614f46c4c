"""Hears follow-ups against a script, so that "turn was the 9h" changes that and keeps the edit."""

from collections.abc import Sequence

from lyra_poker.hand import STREETS, Hand, Move
from lyra_poker.reader.accounting import account
from lyra_poker.reader.corrections import amend
from lyra_poker.reader.corrections.resuming import reading_after, seats_of
from lyra_poker.reader.facts import Setting
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.table import Play
from lyra_poker.reader.story import Story
from lyra_poker.reader.story_writing import story_of
from lyra_poker.reader.telling import telling_of
from lyra_poker.reader.verdict import judge, unread
from lyra_poker.script.model import Script
from lyra_poker.script.playing import (
    add_script_details,
    hand_of,
    size_of,
    verb_of,
    with_files_and_rake,
)


def corrected(script: Script, corrections: Sequence[str], symbol: str = "$") -> Hand:
    """As with a told hand, a follow-up that makes it impossible leaves it with `problems`."""
    hand = hand_of(script, symbol)
    if not corrections:
        return hand
    before = reading = _reading_of(script, hand)
    doubts: list[str] = []
    for correction in map(telling_of, corrections):
        judged = judge(amend(reading, correction), symbol, None)
        reading = judged[0].reading
        doubts = unread(judged) if correction.claims else [correction.scan.doc.text]
    story = story_of(reading)
    story.finished |= hand.pot is not None and reading.plays == before.plays
    add_script_details(story, script)
    _size_all_ins(story, before)
    return with_files_and_rake(account(story, symbol), script).but(
        unread=tuple(dict.fromkeys(doubts))
    )


def _reading_of(script: Script, hand: Hand) -> Reading:
    """With every wager's size, since a follow-up may name one that the script leaves implied."""
    seats = seats_of(hand)
    posts_itself = all(play.move is not Move.BLIND for play in script.plays)
    plays = tuple(
        Play(
            seats[action.player],
            STREETS.index(action.street),
            action.move,
            None if action.move is Move.CALL and not action.all_in else size_of(action.amount),
            action.all_in,
            verb_of(action),
        )
        for action in hand.actions
        if not (posts_itself and action.move is Move.BLIND)
    )
    return reading_after(hand, plays)._replace(
        setting=Setting(hand.stakes, twice=script.twice or bool(hand.second_board)),
        second_run=hand.second_board,
        untold=frozenset(map(STREETS.index, script.untold)),
        rest_folded=True,
    )


def _size_all_ins(story: Story, before: Reading) -> None:
    """An all-in follows its player's stack, unless a follow-up has given it a size of its own."""
    sizes = {story.seats[play.seat]: play.size for play in before.plays if play.all_in}
    for step in story.steps:
        if not (step.all_in and step.size and step.seat.stack):
            continue
        if step.size != sizes.get(step.seat):
            step.seat.stack = None
        elif not story.untold:
            step.size = None
