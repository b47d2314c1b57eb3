"""What the network for bids sees: the bidder's cards, the bids before it, and the score."""

from engine.ai.kernels.bidding import earlier_bid, partners_bid
from engine.ai.kernels.bits import size, suit_cards
from engine.ai.kernels.features import patterns
from engine.ai.kernels.jit import inlined, kernel
from engine.ai.kernels.layout import FREE, HELPS, SPADES, TEAM, Table, Work
from engine.ai.kernels.network import TABLE_GROUP, Cursor, feature
from engine.ai.kernels.table import bags_to_penalty, leading_rival, left_of, side_of

#: The tricks to expect of a seat that hasn't bid.
USUAL_BID = 3


@inlined
def _promised(table: Table, bidder: int, side: int) -> int:
    """The score that a side reaches if its seats, the bidder apart, make their bids."""
    points: int = table.scores[side]
    for step in range(1, table.players):
        if side_of(table, left_of(table, bidder, step)) == side:
            bid = earlier_bid(table, bidder, step)
            nil = table.nil_points * table.nil
            points += nil if bid == 0 else 10 * (bid if bid > 0 else USUAL_BID)
    return points


@inlined
def _score_features(work: Work, at: Cursor, table: Table, seat: int) -> Cursor:
    side, rival = side_of(table, seat), leading_rival(table, seat)
    ours, theirs = _promised(table, seat, side), _promised(table, seat, rival)
    their_room = (table.target - theirs + 29) // 30
    at = feature(work, at, (their_room, (theirs - ours + 30) // 10), (6, 20))
    at = feature(work, at, (their_room, (table.target - ours + 9) // 10), (6, 16))
    at = feature(work, at, (their_room // 3, (theirs - ours + 300) // 60), (5, 11))
    bags = (bags_to_penalty(table, side) - 1, bags_to_penalty(table, rival) - 1)
    at = feature(work, at, (int(their_room <= 2), *bags), (2, 6, 6))
    last_word = int(partners_bid(table, seat) >= 0)
    return feature(work, at, (int(their_room <= 0), last_word, (theirs - ours) // 20), (2, 2, 10))


@kernel
def bid_features(work: Work, table: Table, seat: int, hand: int) -> int:
    """Describe a hand and the bids before it. Returns the row after the last feature."""
    tops, bottoms = patterns(table.pack, hand)
    at = (0, 0, 0)
    for suit in range(4):
        trump, cards = int(suit == 0), suit_cards(suit)
        top = tops >> 16 * suit
        at = feature(work, (suit, 0, 0), (trump, top & 31), (2, 32))
        at = feature(work, at, (trump, top >> 5 & 15), (2, 16))
        at = feature(work, at, (trump, bottoms >> 16 * suit & 31), (2, 32))
        at = feature(work, at, (trump, size(hand & cards), top & 7), (2, 10, 8))
        at = feature(work, at, (trump, size(hand & cards)), (2, 12))
    one, two = earlier_bid(table, seat, 1), earlier_bid(table, seat, 2)
    three = earlier_bid(table, seat, 3)
    style = FREE if table.style == TEAM else table.style
    spoken = (one >= 0) + (two >= 0) + (three >= 0)
    shy = 2 * table.bag_shy[side_of(table, seat)]
    shy += table.bag_shy[side_of(table, left_of(table, seat, 1))]
    at = feature(work, (TABLE_GROUP, 0, at[2]), (one + 1, table.nil), (11, 2))
    at = feature(work, at, (two + 1, style), (12, 5))
    at = feature(work, at, (three + 1, table.nil), (11, 2))
    at = feature(work, at, (spoken, max(one, 0) + max(two, 0) + max(three, 0)), (4, 16))
    at = feature(work, at, (style, spoken, table.board), (5, 4, 2))
    at = feature(work, at, (size(table.pack & SPADES) - 13, shy), (4, 4))
    at = feature(work, at, (table.ten_for_200, int(table.failed_nil == HELPS)), (2, 2))
    return _score_features(work, at, table, seat)[2]
