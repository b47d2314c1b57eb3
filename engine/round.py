"""One deal's bidding and play, hidden cards included. A move returns a new round."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from engine.cards import Card
from engine.errors import ImpossibleError
from engine.events import RoundEvent, events_between
from engine.legal import objection
from engine.moves import Bid, Look, Misdeal, Move, NamedMove, Offer, Pass, Play, named
from engine.objections import Objection, ObjectionError, Rule
from engine.public import PublicRound, opening
from engine.rules import Bidding, Rules
from engine.scoring import check_standing
from engine.view import SeatView

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Round(PublicRound):
    """Keep a round away from bots, hints and pages: give them `view(seat)`."""

    dealt: Hands
    looked: tuple[bool, ...]
    passes: tuple[Pass, ...] = ()  #: in the order of `passers`

    @staticmethod
    def start(
        rules: Rules,
        hands: Sequence[Iterable[Card]],
        dealer: int,
        scores: Sequence[int] | None = None,
        bags: Sequence[int] | None = None,
        sets: Sequence[int] | None = None,
        hand_number: int = 1,
    ) -> "Round":
        """A round before its first bid. Raises `ImpossibleError` for a deal that isn't one."""
        dealt = [tuple(map(Card, hand)) for hand in hands]
        _check_deal(rules, dealt, dealer)
        standing = (tuple(scores or ()), tuple(bags or ()), tuple(sets or ()))
        public = opening(rules, dealer, *standing, hand_number=hand_number)
        check_standing(rules, public.scores, public.bags, sets or None, hand_number)
        return Round(
            **public.public_facts(),
            dealt=tuple(rules.pack.sorted(hand) for hand in dealt),
            looked=tuple(not public.may_bid_blind(seat) for seat in rules.seats),
        )

    @property
    def passed(self) -> Hands:
        """By seat, the cards that it has passed to its partner."""
        made = dict(zip(self.passers, self.passes, strict=False))
        return tuple(made[seat].cards if seat in made else () for seat in self.rules.seats)

    def hand(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat holds now."""
        held = self.dealt[seat]
        if self.passes:
            gave, received = self._exchanged(seat)
            # A card may be passed and come back, so count its journeys.
            held = self.rules.pack.sorted(Counter(held + received) - Counter(gave))
        played = set(self.plays)
        return tuple([card for card in held if card not in played])

    def view(self, seat: int) -> SeatView:
        """All that a seat may know."""
        looked = self.looked[seat]
        hand = self.hand(seat) if looked else ()
        gave, received = self._exchanged(seat)
        return SeatView(
            **self.public_facts(), seat=seat, hand=hand, looked=looked, gave=gave, received=received
        )

    def _exchanged(self, seat: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """The cards that a seat has given, and those that it has received."""
        if not self.passes or (partner := self.rules.partner_of(seat)) is None:
            return (), ()
        in_order = self.rules.pack.sorted
        return in_order(self.passed[seat]), in_order(self.passed[partner])

    def after(self, seat: int, move: Move) -> "Round":
        """The round after this seat's move. Raises `ObjectionError` if the rules forbid it."""
        if seat not in self.rules.seats:
            raise ImpossibleError(f"There is no seat {seat} at this table.")
        move = named(move)
        if found := objection(self.view(seat), move):
            raise ObjectionError(found)
        return self._made(seat, move)

    def _made(self, seat: int, move: NamedMove) -> Self:
        """The round after a move, unchecked."""
        match move:
            case Play(card):
                return self.with_card(card)
            case Look():
                return self._with_cards_seen(seat)
            case Offer():
                return self.with_offer(seat, move, blind=not self.looked[seat])
            case Bid(tricks):
                bid = self.with_bid(seat, tricks, blind=not self.looked[seat])
                return bid._with_cards_seen(seat)
            case Misdeal():
                return self._with(thrown_in=seat)
            case Pass():
                return self._with(passes=(*self.passes, move), passes_made=self.passes_made + 1)

    def _with_cards_seen(self, seat: int) -> Self:
        """A team goes blind together or not at all, so there both partners look at once."""
        team = self.rules.bidding is Bidding.TEAM
        seeing = (seat, self.rules.partner_of(seat)) if team else (seat,)
        return self._with(looked=tuple(s in seeing or self.looked[s] for s in self.rules.seats))

    def apply(self, seat: int, move: Move) -> tuple["Round", tuple[RoundEvent, ...]]:
        """The round after this seat's move, and the events that the move brings about."""
        following = self.after(seat, move)
        return following, events_between(self, following)

    def play(self, *moves: Move) -> "Round":
        """The round after these moves, each made by the seat whose turn it is."""
        state = self
        for move in moves:
            if state.turn is None:
                raise ObjectionError(Objection(Rule.PHASE, "This hand is over."))
            state = state.after(state.turn, move)
        return state


def shuffled_hands(rules: Rules, rng: random.Random | None = None) -> Hands:
    """A fair deal, from the system's random source unless given another."""
    pack = rules.pack
    order = (rng or random.SystemRandom()).sample(pack.cards, len(pack.cards))
    return tuple(pack.sorted(order[seat :: rules.players]) for seat in rules.seats)


def check_cards(rules: Rules, some: Iterable[Card]) -> None:
    """Raise `ImpossibleError` if a card comes twice or isn't in this pack."""
    for card, times in Counter(map(Card, some)).items():
        if card not in rules.pack:
            raise ImpossibleError(f"The {card.symbol} ({card}) is not in this game's pack.")
        if times > 1:
            raise ImpossibleError(f"The {card.symbol} ({card}) appears twice.")


def _check_deal(rules: Rules, hands: Sequence[Sequence[Card]], dealer: int) -> None:
    if len(hands) != rules.players:
        raise ImpossibleError(f"A deal needs {rules.players} hands, not {len(hands)}.")
    if dealer not in rules.seats:
        raise ImpossibleError(f"The dealer must be a seat from 0 to {rules.players - 1}.")
    check_cards(rules, (card for hand in hands for card in hand))
    for seat, hand in enumerate(hands):
        if len(hand) != rules.tricks:
            raise ImpossibleError(f"Seat {seat} has {len(hand)} cards, not {rules.tricks}.")
