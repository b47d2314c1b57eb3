"""Positions where the rules alone show the right cards. This shares no code with the coach."""

from engine.cards import Card, Suit
from engine.legal import honest_moves
from engine.view import SeatView


def clear_tactic(view: SeatView) -> tuple[str, set[Card]] | None:
    """The tactic's name and the cards that carry it out, or None.

    The seat plays last, so the trick's fate is certain, and some cards carry the tactic out while
    others don't. Only one Nil is alive, or none for the set, so that no two tactics pull apart.
    """
    if None in view.bids or len(view.trick.waiting) != 1:
        return None
    cards = {move for move in honest_moves(view) if isinstance(move, Card)}
    winners = {card for card in cards if view.trick.with_card(card).winner == view.seat}
    if winners in (set(), cards):
        return None
    nils, holder = [seat for seat in view.rules.seats if view.nil_alive(seat)], view.winning_seat
    if nils == [view.seat]:
        return "keep your Nil", cards - winners
    if nils == [holder]:
        if holder == view.partner:
            return "cover partner's Nil", winners
        return "duck under their Nil", cards - winners
    assert holder is not None
    theirs = view.rules.side_of(holder)
    if nils or theirs == view.side or view.needed(theirs) != view.tricks_left:
        return None
    return None if _has_a_sure_trump(view) else ("take the setting trick", winners)


def _has_a_sure_trump(view: SeatView) -> bool:
    """Whether some of its spades outnumber the higher ones. Then a later trick sets them too."""
    pack = view.rules.pack
    mine, out = view.holding(Suit.SPADES), view.outstanding(Suit.SPADES)
    return any(
        sum(not pack.beats(low, card) for card in mine) > sum(pack.beats(card, low) for card in out)
        for low in mine
    )
