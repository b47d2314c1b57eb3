"""Positions where the rules alone show the right cards. This shares no code with the coach."""

from engine.legal import honest_moves


def clear_tactic(view):
    """The tactic's name and the cards that carry it out, or None.

    The seat plays last, so the trick's fate is certain, and some cards carry the tactic out while
    others don't. Only one Nil is alive, or none for the set, so that no two tactics pull apart.
    """
    if None in view.bids or len(view.trick.waiting) != 1:
        return None
    cards = set(honest_moves(view))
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
    theirs = view.rules.side_of(holder)
    # With the best trump in hand, a later trick sets them just as surely.
    can_wait = any(view.rules.pack.is_trump(card) and view.is_master(card) for card in view.hand)
    if not (nils or can_wait or theirs == view.side) and view.needed(theirs) == view.tricks_left:
        return "take the setting trick", winners
    return None
