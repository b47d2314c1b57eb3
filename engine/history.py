"""Going back through a round or a game."""

from collections.abc import Iterator

from engine.errors import ImpossibleError
from engine.game import SeatMove
from engine.moves import LOOK
from engine.round import Round


def restart(played: Round) -> Round:
    """The same deal and score, before the first bid."""
    return Round.start(played.rules, played.dealt, played.dealer, played.scores, played.bags)


def moves_of(played: Round) -> Iterator[SeatMove]:
    """Every move so far. A look at the cards comes just before that seat's bid."""
    for seat in played.bidding_order:
        if played.may_bid_blind(seat) and played.looked[seat] and not played.blind[seat]:
            yield SeatMove(seat, LOOK)
        if (bid := played.bids[seat]) is not None:
            yield SeatMove(seat, bid)
    for trick in (*played.tricks, played.trick):
        for seat, card in trick.plays:
            yield SeatMove(seat, card)


def steps(played: Round) -> Iterator[tuple[Round, SeatMove]]:
    """Each move, with the round as it stood before it."""
    state = restart(played)
    for made in moves_of(played):
        yield state, made
        state = state.after(made.seat, made.move)


def step_of(state: Round) -> int:
    """How many bids and cards have been made."""
    return sum(bid is not None for bid in state.bids) + len(state.plays)


def before(played: Round, step: int, *, looked: bool = True) -> Round:
    """The round after `step` bids and cards.

    With `looked=False`, a bidder who went on to look at their cards has not yet done so.
    """
    if not 0 <= step <= step_of(played):
        raise ImpossibleError(f"This hand has steps 0 to {step_of(played)}, not {step}.")
    for state, made in steps(played):
        if step_of(state) == step and not (looked and made.move == LOOK):
            return state
    return played
