"""What everybody at the table knows about a round: the bids, the cards played, the score."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, fields
from enum import StrEnum
from functools import cache, cached_property
from itertools import chain
from typing import Any, NamedTuple, Self, TypeVar

from engine.cards import Card, Suit
from engine.moves import Offer
from engine.rules import Bidding, FailedNil, FirstTrick, Rules
from engine.scoring import RoundScore, counted_tricks, score_round
from engine.shown import CalledRenege as CalledRenege
from engine.shown import Shown, denied_cards, shown_by
from engine.trick import Trick

T = TypeVar("T")


class Phase(StrEnum):
    BIDDING = "bidding"
    PLAYING = "playing"
    SCORED = "scored"
    OVER = "over"
    PASSING = "passing"
    THROWN_IN = "thrown-in"  #: after a misdeal; the same dealer deals again


class Exchange(NamedTuple):
    """A Nil bidder gives their partner `size` cards, and gets as many back."""

    bidder: int
    partner: int
    size: int


@dataclass(frozen=True)
class PublicRound:
    """`bids`, `blind` and `offers` go by seat; `scores`, `bags` and `sets` go by side.

    The score is as the round began. `sets` and `hand_number` are kept only under rules that use
    them, and are otherwise zeros and 1. In team bidding an offer counts as a bid of 0, and the
    partner's bid is the whole contract. In a hand that bids itself, every bid stays None.
    """

    rules: Rules
    dealer: int
    bids: tuple[int | None, ...]
    blind: tuple[bool, ...]
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    tricks: tuple[Trick, ...]  #: the finished ones
    trick: Trick  #: the one on the table, perhaps empty
    _: KW_ONLY
    offers: tuple[Offer | None, ...] = ()
    passes_made: int = 0
    thrown_in: int | None = None  #: the seat that called a misdeal
    sets: tuple[int, ...] = ()
    hand_number: int = 1

    def __post_init__(self) -> None:
        if not self.offers:
            object.__setattr__(self, "offers", (None,) * self.rules.players)
        if not self.sets:
            object.__setattr__(self, "sets", (0,) * len(self.rules.sides))

    def public_facts(self) -> dict[str, Any]:
        """The fields of a `PublicRound`, by name, without a subclass's secrets."""
        return {name: getattr(self, name) for name in _PUBLIC_FIELDS}

    @cached_property
    def phase(self) -> Phase:
        if self.thrown_in is not None:
            return Phase.THROWN_IN
        if None in self.bids and not self.bids_itself:
            return Phase.BIDDING
        if self.passes_made < 2 * len(self.exchanges):
            return Phase.PASSING
        if self.score is None:
            return Phase.PLAYING
        return Phase.SCORED if self.score.winner is None else Phase.OVER

    @cached_property
    def turn(self) -> int | None:
        """The seat to bid, pass or play, or None once the hand is over."""
        match self.phase:
            case Phase.BIDDING:
                return next(seat for seat in self.bidding_order if self.bids[seat] is None)
            case Phase.PASSING:
                return self.passers[self.passes_made]
            case Phase.PLAYING:
                return self.rules.left_of(self.trick.leader, len(self.trick.cards))
        return None

    @property
    def bidding_order(self) -> tuple[int, ...]:
        """The seats in the order that they speak. A team offers and bids before the next does."""
        return _bidding_order(self.dealer, self.rules.players, self.rules.bidding)

    def must_offer(self, seat: int) -> bool:
        """Whether this seat makes its team's offer, leaving the bid to its partner."""
        return self.rules.bidding is Bidding.TEAM and seat in self.bidding_order[::2]

    @property
    def bids_itself(self) -> bool:
        """Whether this is a first hand on which nobody bids."""
        return self.rules.bids_itself(self.hand_number)

    @property
    def last_hand(self) -> bool:
        """Whether the limit of hands ends the game after this one, barring a tie."""
        return 0 < self.rules.hand_limit <= self.hand_number

    def one_set_from_losing(self, side: int) -> bool:
        """Whether a set in this hand would put the side out."""
        return 0 < self.rules.sets_to_lose <= self.sets[side] + 1 and not self.bids_itself

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """The exchanges that the bids so far call for, in bidding order."""
        if not (self.rules.nil_pass or self.rules.blind_nil_pass):
            return ()
        found = []
        for seat in self.bidding_order:
            size, partner = self.rules.pass_size(self.blind[seat]), self.rules.partner_of(seat)
            if size and partner is not None and self.bids[seat] == 0 and self.bids[partner]:
                found.append(Exchange(seat, partner, size))
        return tuple(found)

    @property
    def passers(self) -> tuple[int, ...]:
        """The seats that pass cards, in turn. The first `passes_made` have done so."""
        return tuple(seat for each in self.exchanges for seat in (each.bidder, each.partner))

    @property
    def pass_size(self) -> int:
        """How many cards the seat to move must pass; 0 outside the pass."""
        return self.exchanges[self.passes_made // 2].size if self.phase is Phase.PASSING else 0

    @property
    def tricks_left(self) -> int:
        """Tricks not yet won, the one on the table included."""
        return self.rules.tricks - len(self.tricks)

    @cached_property
    def plays(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return (*chain.from_iterable([trick.cards for trick in self.tricks]), *self.trick.cards)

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
        if self.passes_made % 2:  # half an exchange
            bidder, partner, size = self.exchanges[self.passes_made // 2]
            return self.rules.tricks + {bidder: -size, partner: size}.get(seat, 0)
        return self.tricks_left - (self.trick.card_of(seat) is not None)

    def contract(self, side: int) -> int:
        """A side's bids so far, added up."""
        return self._contracts[side]

    @cached_property
    def _contracts(self) -> tuple[int, ...]:
        seats = map(self.rules.seats_of, self.rules.sides)
        return tuple([sum([self.bids[seat] or 0 for seat in side]) for side in seats])

    def counted(self, side: int) -> int:
        """A side's tricks that count toward its contract."""
        return self._counted[side]

    @cached_property
    def _counted(self) -> tuple[int, ...]:
        rules, bids, taken = self.rules, self.bids, self.taken
        return tuple(
            counted_tricks(rules, [bids[s] for s in seats], [taken[s] for s in seats])
            for seats in map(rules.seats_of, rules.sides)
        )

    def needed(self, side: int) -> int:
        """How many more tricks a side needs for its contract."""
        return max(0, self.contract(side) - self.counted(side))

    def is_set(self, side: int) -> bool:
        """Whether too few tricks are left for a side's contract."""
        return self.needed(side) > self.tricks_left

    def new_bags(self, side: int) -> int:
        """The bags that a side has taken in this round."""
        if self.bids_itself:
            return 0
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
        if self.bids_itself or not (self.rules.blind_nil or self.rules.blind_bid):
            return False
        behind = max(self.scores) - self.scores[self.rules.side_of(seat)]
        return behind >= self.rules.blind_deficit

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits it has shown itself out of.

        That is, by not following, or by a spade that only a hand of spades may play. Where
        reneges are possible this is only a claim, and it lapses if the seat plays the suit later.
        """
        return self._shown.voids

    @property
    def reneges(self) -> tuple[CalledRenege, ...]:
        """The reneges that have come to light."""
        return self._shown.reneges

    def ruled_out(self, seat: int) -> frozenset[Card]:
        """The cards that a seat's own plays prove it doesn't hold."""
        return denied_cards(self._shown, (*self.tricks, self.trick)[0], seat)

    @cached_property
    def _shown(self) -> Shown:
        return shown_by(self.rules, (*self.tricks, self.trick))

    @cached_property
    def score(self) -> RoundScore | None:
        """The round's score, once the last trick is done."""
        if self.tricks_left:
            return None
        faults = [sum(r.seat == seat for r in self.reneges) for seat in self.rules.seats]
        bids = [bid or 0 for bid in self.bids]
        return score_round(
            self.rules,
            bids,
            self.taken,
            scores=self.scores,
            bags=self.bags,
            blind=self.blind,
            reneges=faults,
            sets=self.sets,
            hand_number=self.hand_number,
        )

    def with_bid(self, seat: int, bid: int, blind: bool = False) -> Self:
        """Record a bid, unchecked. `Round.play` is the checked way."""
        bids = put(self.bids, seat, int(bid))
        return self._with(bids=bids, blind=put(self.blind, seat, blind))

    def with_offer(self, seat: int, offer: Offer, blind: bool = False) -> Self:
        """Record a team's offer, unchecked."""
        return self.with_bid(seat, 0, blind)._with(offers=put(self.offers, seat, offer))

    def with_card(self, card: Card) -> Self:
        """Record the next card, unchecked and leaving any hand as it is."""
        return self.with_cards((card,))

    def with_cards(self, cards: Iterable[Card]) -> Self:
        """As `with_card` for each in turn, without building the rounds between."""
        tricks, trick = self.tricks, self.trick
        for card in cards:
            trick = trick.with_card(card)
            if trick.complete:
                tricks, trick = (*tricks, trick), Trick(self.rules, trick.winner)
        return self._with(tricks=tricks, trick=trick)

    def _with(self, **changes: object) -> Self:
        """As `dataclasses.replace`, which was a third of the cost of a move."""
        changed, known = object.__new__(type(self)), vars(self)
        vars(changed).update({name: known[name] for name in self.__dataclass_fields__}, **changes)
        return changed


_PUBLIC_FIELDS = tuple(field.name for field in fields(PublicRound))


@cache
def _bidding_order(dealer: int, players: int, bidding: Bidding) -> tuple[int, ...]:
    steps = (1, 3, 2, 4) if bidding is Bidding.TEAM else (1, 2, 3, 4)
    return tuple((dealer + step) % players for step in steps[:players])


def opening(
    rules: Rules,
    dealer: int,
    scores: tuple[int, ...] | None = None,
    bags: tuple[int, ...] | None = None,
    sets: tuple[int, ...] | None = None,
    hand_number: int = 1,
) -> PublicRound:
    """A round before its first bid."""
    zeros = (0,) * len(rules.sides)
    club_trick = rules.first_trick is FirstTrick.LOWEST_CLUB
    return PublicRound(
        rules,
        dealer,
        bids=(None,) * rules.players,
        blind=(False,) * rules.players,
        scores=scores or zeros,
        bags=bags or zeros,
        tricks=(),
        trick=Trick(rules, rules.left_of(dealer), club_trick=club_trick),
        sets=sets if sets and rules.sets_to_lose else zeros,
        hand_number=hand_number if rules.counts_hands else 1,
    )


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """A tuple with one entry changed."""
    return (*values[:index], value, *values[index + 1 :])
