"""Reports the words that were passed over where the story needed them.

Most words that Lyra does not know are colour. They matter when they stand just where an action
had to be supplied, since they may have told a different one.
"""

from lyra_poker.hand import Move
from lyra_poker.reader.facts import Unclear
from lyra_poker.reader.narration.scene import Doubt, Scene


def unclear(scene: Scene, words: Unclear) -> None:
    table, who = scene.table, words.who
    if table.is_over:
        return
    seat = scene.cast.known(who) if who else None
    if seat and (seat.folded or seat.all_in):
        return
    # Before the flop, a player who was not in the pot may just have come into it.
    newcomer = bool(who and who.introduces and table.preflop and not scene.named)
    newcomer &= not (seat and seat.entered)
    if newcomer or not words.bare:
        scene.doubts.append(Doubt(words, len(scene.story.steps), newcomer))


def report_doubts(scene: Scene) -> None:
    for doubt in scene.doubts:
        if _fills_a_gap(scene, doubt):
            scene.story.notes.skip(doubt.words.text)


def _fills_a_gap(scene: Scene, doubt: Doubt) -> bool:
    story, who = scene.story, doubt.words.who
    seat = scene.cast.known(who) if who else None
    later = story.steps[doubt.steps_before :]
    if doubt.newcomer:
        return all(step.seat is not seat for step in story.steps)
    if not later:
        return not story.finished and who is not None
    # A remark is often followed by the folds of others, and those are supplied in any case.
    others_fold = later[0].move is Move.FOLD and later[0].seat is not seat
    earlier = story.steps[doubt.steps_before - 1] if doubt.steps_before else later[0]
    skipped = bool(story.untold - {earlier.street, later[0].street})
    return skipped or (later[0].assumed and not others_fold)
