"""Going back through a round or a game."""

from collections.abc import Iterator

from engine.errors import ImpossibleError
from engine.game import SeatMove, redealt
from engine.moves import LOOK, MISDEAL
from engine.round import Round


def restart(played: Round) -> Round:
    """The same deal and score, before the first bid."""
    return redealt(played, played.dealt)


def moves_of(played: Round) -> Iterator[SeatMove]:
    """Every move so far. A look at the cards comes just before that seat's bid or offer."""
    for seat in played.bidding_order:
        if _chose_to_look(played, seat):
            yield SeatMove(seat, LOOK)
        if (bid := played.bids[seat]) is not None:
            yield SeatMove(seat, played.offers[seat] or bid)
    for seat, cards in zip(played.passers, played.passes, strict=False):
        yield SeatMove(seat, cards)
    for trick in (*played.tricks, played.trick):
        for seat, card in trick.plays:
            yield SeatMove(seat, card)
    if played.thrown_in is not None:
        yield SeatMove(played.thrown_in, MISDEAL)


def _chose_to_look(played: Round, seat: int) -> bool:
    partner = played.rules.partner_of(seat)
    if partner is not None and played.must_offer(partner) and not played.blind[partner]:
        return False  # partner's look turned up both hands
    return played.may_bid_blind(seat) and played.looked[seat] and not played.blind[seat]


def steps(played: Round) -> Iterator[tuple[Round, SeatMove]]:
    """Each move, with the round as it stood before it."""
    state = restart(played)
    for made in moves_of(played):
        yield state, made
        state = state.after(made.seat, made.move)


def step_of(state: Round) -> int:
    """How many moves have been made, not counting looks at the cards."""
    calls = sum(bid is not None for bid in state.bids) + (state.thrown_in is not None)
    return calls + state.passes_made + len(state.plays)


def before(played: Round, step: int, *, looked: bool = True) -> Round:
    """The round after `step` moves, as `step_of` counts them.

    With `looked=False`, a bidder who went on to look at their cards has not yet done so.
    """
    if not 0 <= step <= step_of(played):
        raise ImpossibleError(f"This hand has steps 0 to {step_of(played)}, not {step}.")
    for state, made in steps(played):
        if step_of(state) == step and not (looked and made.move == LOOK):
            return state
    return played
