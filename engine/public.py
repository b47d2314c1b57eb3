"""What everybody at the table knows about a round: the bids, the cards played, the score."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self, TypeVar

from engine.cards import Card, Suit
from engine.rules import FailedNil, Rules
from engine.scoring import RoundScore, counted_tricks, score_round
from engine.trick import Trick

T = TypeVar("T")


class Phase(StrEnum):
    BIDDING = "bidding"
    PLAYING = "playing"
    SCORED = "scored"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class CalledRenege:
    """A seat failed to follow `suit` in trick `trick`, then played one in trick `shown`."""

    seat: int
    suit: Suit
    trick: int
    shown: int


@dataclass(frozen=True)
class PublicRound:
    """`bids` and `blind` go by seat; `scores` and `bags`, as the round began, go by side."""

    rules: Rules
    dealer: int
    bids: tuple[int | None, ...]
    blind: tuple[bool, ...]
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    tricks: tuple[Trick, ...]  #: the finished ones
    trick: Trick  #: the one on the table, perhaps empty

    @cached_property
    def phase(self) -> Phase:
        if None in self.bids:
            return Phase.BIDDING
        if self.score is None:
            return Phase.PLAYING
        return Phase.SCORED if self.score.winner is None else Phase.OVER

    @property
    def bidding_order(self) -> tuple[int, ...]:
        return tuple(self.rules.left_of(self.dealer, step + 1) for step in self.rules.seats)

    @cached_property
    def turn(self) -> int | None:
        """The seat to bid or play, or None once the last trick is done."""
        if self.phase is Phase.BIDDING:
            return next(seat for seat in self.bidding_order if self.bids[seat] is None)
        if not self.tricks_left:
            return None
        return self.rules.left_of(self.trick.leader, len(self.trick.cards))

    @property
    def tricks_left(self) -> int:
        """Tricks not yet won, the one on the table included."""
        return self.rules.tricks - len(self.tricks)

    @cached_property
    def plays(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @cached_property
    def taken(self) -> tuple[int, ...]:
        """Tricks won, by seat."""
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in self.rules.seats)

    @cached_property
    def spades_broken(self) -> bool:
        return any(self.rules.pack.is_trump(card) for card in self.plays)

    @property
    def led_suit(self) -> Suit | None:
        return self.trick.led_suit

    @property
    def winning_card(self) -> Card | None:
        return self.trick.winning_card

    @property
    def winning_seat(self) -> int | None:
        return self.trick.winner if self.trick.cards else None

    def played_by(self, seat: int) -> tuple[Card, ...]:
        played = (trick.card_of(seat) for trick in (*self.tricks, self.trick))
        return tuple(card for card in played if card)

    def cards_held(self, seat: int) -> int:
        return self.tricks_left - (self.trick.card_of(seat) is not None)

    def contract(self, side: int) -> int:
        """A side's bids so far, added up."""
        return sum(self.bids[seat] or 0 for seat in self.rules.seats_of(side))

    def counted(self, side: int) -> int:
        """A side's tricks that count toward its contract."""
        seats = self.rules.seats_of(side)
        bids, tricks = [self.bids[s] for s in seats], [self.taken[s] for s in seats]
        return counted_tricks(self.rules, bids, tricks)

    def needed(self, side: int) -> int:
        """How many more tricks a side needs for its contract."""
        return max(0, self.contract(side) - self.counted(side))

    def is_set(self, side: int) -> bool:
        """Whether too few tricks are left for a side's contract."""
        return self.needed(side) > self.tricks_left

    def new_bags(self, side: int) -> int:
        """The bags that a side has taken in this round."""
        counted = self.counted(side)
        bags = max(0, counted - self.contract(side))
        if self.rules.failed_nil is FailedNil.BAGS:
            bags += sum(self.taken[seat] for seat in self.rules.seats_of(side)) - counted
        return bags

    def nil_alive(self, seat: int | None) -> bool:
        """Whether this seat bid Nil and has taken no trick."""
        return seat is not None and self.rules.is_nil(self.bids[seat]) and not self.taken[seat]

    def may_bid_blind(self, seat: int) -> bool:
        """Whether the rules and the score let this seat bid before looking."""
        if not (self.rules.blind_nil or self.rules.blind_bid):
            return False
        behind = max(self.scores) - self.scores[self.rules.side_of(seat)]
        return behind >= self.rules.blind_deficit

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits it has shown itself out of.

        That is, by not following, or by leading an unbroken spade. Where reneges are possible
        this is only a claim, and it lapses when the seat plays the suit after all.
        """
        return self._shown[0]

    @property
    def reneges(self) -> tuple[CalledRenege, ...]:
        """The reneges that have come to light."""
        return self._shown[1]

    @cached_property
    def _shown(self) -> tuple[tuple[frozenset[Suit], ...], tuple[CalledRenege, ...]]:
        pack, seats = self.rules.pack, self.rules.seats
        failed: list[dict[Suit, int]] = [{} for _ in seats]
        only_spades: set[int] = set()
        called = []
        broken = self.rules.lead_spades == "anytime"
        for number, trick in enumerate((*self.tricks, self.trick)):
            led = trick.led_suit
            for seat, card in trick.plays:
                suit = pack.suit(card)
                if suit in failed[seat]:
                    called.append(CalledRenege(seat, suit, failed[seat].pop(suit), number))
                if led and suit is not led:
                    failed[seat].setdefault(led, number)
                if suit is Suit.SPADES and seat == trick.leader and not broken:
                    only_spades.add(seat)
                broken = broken or suit is Suit.SPADES
        side_suits = frozenset(Suit) - {Suit.SPADES}
        voids = tuple(
            frozenset(failed[seat]) | (side_suits if seat in only_spades else frozenset())
            for seat in seats
        )
        return voids, tuple(called)

    @cached_property
    def score(self) -> RoundScore | None:
        """The round's score, once the last trick is done."""
        if self.tricks_left:
            return None
        faults = [sum(r.seat == seat for r in self.reneges) for seat in self.rules.seats]
        bids = [bid or 0 for bid in self.bids]
        return score_round(self.rules, bids, self.taken, self.scores, self.bags, self.blind, faults)

    def with_bid(self, seat: int, bid: int, blind: bool = False) -> Self:
        """Record a bid, unchecked. `Round.play` is the checked way."""
        bids = put(self.bids, seat, int(bid))
        return replace(self, bids=bids, blind=put(self.blind, seat, blind))

    def with_card(self, card: Card) -> Self:
        """Record the next card, unchecked and leaving any hand as it is."""
        trick = self.trick.with_card(card)
        if trick.complete:
            fresh = Trick(self.rules, trick.winner)
            return replace(self, tricks=(*self.tricks, trick), trick=fresh)
        return replace(self, trick=trick)


def opening(
    rules: Rules,
    dealer: int,
    scores: tuple[int, ...] | None = None,
    bags: tuple[int, ...] | None = None,
) -> PublicRound:
    """A round before its first bid."""
    zeros = (0,) * len(rules.sides)
    bids, blind = (None,) * rules.players, (False,) * rules.players
    first = Trick(rules, rules.left_of(dealer))
    return PublicRound(rules, dealer, bids, blind, scores or zeros, bags or zeros, (), first)


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """A tuple with one entry changed."""
    return (*values[:index], value, *values[index + 1 :])
