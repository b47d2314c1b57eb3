"""The real deal, as a check on what the coach says. It shares no code with the coach."""

from engine.cards import Suit
from engine.seats import seat_name


class Truth:
    def __init__(self, state, seat):
        self.state, self.seat, self.rules, self.pack = state, seat, state.rules, state.rules.pack
        self.hands = [state.hand(s) for s in self.rules.seats]
        self.hand = self.hands[seat]
        self.side = self.rules.side_of(seat)
        self.partner = self.rules.partner_of(seat)
        self.table = state.trick.cards
        self.later = state.trick.waiting[1:]
        self.seats = {seat_name(self.rules, seat, s).lower(): s for s in self.rules.seats}

    def suit(self, card):
        return self.pack.suit(card)

    def held(self, suit, seat=None):
        hand = self.hand if seat is None else self.hands[seat]
        return [card for card in hand if self.suit(card) is suit]

    def out(self, suit):
        return [c for s in self.rules.seats if s != self.seat for c in self.held(suit, s)]

    def above(self, card):
        return {c for c in self.out(self.suit(card)) if self.pack.beats(c, card)}

    def ahead(self, card):
        """Whether the engine has this seat winning the trick after this card."""
        return card in self.hand and self.state.trick.with_card(card).winner == self.seat

    def winning(self, seat, card):
        return self.state.winning_seat == seat and self.state.winning_card == card

    def is_trump(self, card):
        return self.suit(card) is Suit.SPADES

    def side_named(self, who):
        if who in ("you", "your side"):
            return self.side
        return 1 - self.side if who == "they" else self.rules.side_of(self.seats[who])

    def contract(self, side):
        return sum(self.state.bids[s] or 0 for s in self.rules.seats_of(side))

    def short(self, side):
        """Tricks short of the contract: below 0 once there are overtricks."""
        seats = self.rules.seats_of(side)
        if self.rules.failed_nil != "helps":
            seats = [s for s in seats if not self.rules.is_nil(self.state.bids[s])]
        return self.contract(side) - sum(self.state.taken[s] for s in seats)

    @property
    def left(self):
        return max(map(len, self.hands))

    def nil(self, seat):
        return self.rules.is_nil(self.state.bids[seat])


def assert_facts_hold(claims, state, seat):
    for claim in claims:
        assert claim.basis != "fact" or claim.holds(state, seat), claim
