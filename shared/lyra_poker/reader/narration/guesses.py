"""Tells a player's guess at where he stands from the hand's result."""

from lyra_poker.reader.facts import FOLDS, Act, Deal, Holds, Net, Outcome
from lyra_poker.reader.narration.scene import Scene


def is_deciding(scene: Scene) -> bool:
    """Whether the story stops with the betting open, and nothing shows how it was closed."""
    table, told = scene.table, scene.told
    if not table.waiting() or table.is_over or scene.stacks_in:
        return False
    if any(isinstance(fact, Act | Deal | Net) for fact in told[scene.index :]):
        return False
    acts = [(index, fact) for index, fact in enumerate(told) if isinstance(fact, Act)]
    if not acts:
        return False
    asked, talk = acts[-1][1].questioned, told[acts[-1][0] :]
    heros_turn = scene.story.hero in table.waiting()
    if not (asked or (heros_turn and table.wager)):
        return False
    if outcomes := [fact for fact in talk if isinstance(fact, Outcome)]:
        doubtful = asked and heros_turn and table.wager is not None
        return all(one.may_be_a_guess or (doubtful and not one.is_past) for one in outcomes)
    held = [fact for fact in talk if isinstance(fact, Holds) and not (fact.who and fact.who.hero)]
    too_many = len(held) > max(len(scene.story.live) - 1, 1)  # "He has KQ or KJ"
    unseen = heros_turn and table.wager is not None and not any(holds.shown for holds in held)
    return too_many or unseen


def is_a_guess(scene: Scene, outcome: Outcome) -> bool:
    """ "I'm good here" decides nothing while there is betting to come."""
    later = [fact for fact in scene.told[scene.index :] if isinstance(fact, Act)]
    if scene.story.hero in scene.table.waiting() and scene.table.wager:
        played_on = bool(later)
    else:
        played_on = any(act.verb not in FOLDS for act in later)
    midway = played_on and bool(scene.story.steps) and not scene.table.is_over
    return (outcome.may_be_a_guess and midway) or is_deciding(scene)
