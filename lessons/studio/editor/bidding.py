"""Whiz and Mirror: a bid is a count of spades, so it has to follow the deal."""

from engine.cards import Suit
from engine.rules import Bidding
from lessons.core.values import Seat
from lessons.studio.editor.draft import Draft


def match_spades(draft: Draft) -> list[str]:
    """Change the bids as little as it takes for the hands to bear them out."""
    rules, given = draft.game_rules, draft.table.bids
    if not rules.bids_count_spades or draft.table.taken:
        return []
    least, most, spades = {}, {}, {}
    for seat in draft.seats:
        least[seat] = len(rules.pack.holding(draft.hand(seat), Suit.SPADES))
        most[seat] = least[seat] + draft.hand_size - len(draft.hand(seat))
        spades[seat] = max(least[seat], min(given.get(seat, 0), most[seat]))
    bound = [s for s in given if given[s] or rules.bidding is Bidding.MIRROR]
    # Seats whose bid says nothing about their spades take up the slack first, and yours last.
    for seat in sorted(draft.seats, key=lambda seat: (seat in bound, seat is Seat.YOU)):
        spare = len(rules.pack.suits[Suit.SPADES]) - sum(spades.values())
        spades[seat] = max(least[seat], min(spades[seat] + spare, most[seat]))
    bids = {**given, **{seat: spades[seat] for seat in bound}}
    draft.place(bids=bids)
    return ["The bids changed, to match the spades in each hand."] if bids != given else []
