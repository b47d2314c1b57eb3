"""What a trick's last card can settle for certain: a Nil, or a set."""

from engine.cards import Card
from engine.view import SeatView


def settling_cards(view: SeatView) -> tuple[Card, ...]:
    """The cards that keep our Nil, break theirs or set them, where this trick decides it."""
    if None in view.bids or len(view.trick.waiting) != 1:
        return ()
    holder = view.winning_seat
    assert holder is not None
    theirs = holder in view.opponents
    if view.nil_alive(view.seat) or (theirs and view.nil_alive(holder)):
        take = False
    elif view.nil_alive(holder) or (
        theirs and view.needed(view.rules.side_of(holder)) == view.tricks_left
    ):
        take = True
    else:
        return ()
    return tuple(card for card in view.hand if view.would_overtake(card) == take)
