"""Legal hands, played at random by pokerkit."""

import warnings

import pokerkit

from lyra_poker.equity import DECK


def dealt_history(random):
    """A finished hand as PHH, with short stacks, antes and straddles now and then."""
    count = random.randint(2, 9)
    straddle = 6 * (count > 3 and random.random() < 0.3)
    record = pokerkit.HandHistory(
        variant="NT",
        ante_trimming_status=True,
        antes=[random.choice((0, 0, 1))] * count,
        blinds_or_straddles=[1, 3, straddle, 0, 0, 0, 0, 0, 0][:count],
        min_bet=3,
        starting_stacks=[random.choice((25, 60, 150, 400)) for _ in range(count)],
        actions=[],
        user_defined_fields={"_hero": f"p{random.randint(1, count)}"},
    )
    state, deck = record.create_state(), random.sample(DECK, len(DECK))
    while state.status:
        if state.can_burn_card():
            state.burn_card("??")
            continue
        record.actions.append(_next_action(state, deck, random))
        with warnings.catch_warnings(action="ignore"):
            pokerkit.parse_action(state, record.actions[-1])
    return record.dumps()


def _next_action(state, deck, random):
    if state.can_deal_hole():
        return f"d dh p{state.hole_dealee_index + 1} {deck.pop()}{deck.pop()}"
    if state.can_deal_board():
        return "d db " + "".join(deck.pop() for _ in range(state.board_dealing_count))
    if state.showdown_index is not None:
        return f"p{state.showdown_index + 1} sm -"
    actor, roll = f"p{state.actor_index + 1}", random.random()
    if roll < 0.25 and state.can_complete_bet_or_raise_to():
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        return f"{actor} cbr {min(most, least + random.randint(0, state.total_pot_amount))}"
    return f"{actor} f" if roll > 0.65 and state.checking_or_calling_amount else f"{actor} cc"
