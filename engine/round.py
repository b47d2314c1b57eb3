"""One deal's bidding and play, hidden cards included. A move returns a new round."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace

from engine.cards import Card
from engine.errors import ImpossibleError
from engine.events import RoundEvent, events_between
from engine.legal import objection
from engine.moves import Bid, Look, Move, Play, named
from engine.objections import Objection, ObjectionError, Rule
from engine.public import PublicRound, opening, put
from engine.rules import Rules
from engine.scoring import check_standing
from engine.view import SeatView

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Round(PublicRound):
    """Keep a round away from bots, hints and pages: give them `view(seat)`."""

    dealt: Hands
    looked: tuple[bool, ...]

    @staticmethod
    def start(
        rules: Rules,
        hands: Sequence[Iterable[Card]],
        dealer: int,
        scores: Sequence[int] | None = None,
        bags: Sequence[int] | None = None,
    ) -> "Round":
        """A round before its first bid. Raises `ImpossibleError` for a deal that isn't one."""
        dealt = [tuple(map(Card, hand)) for hand in hands]
        _check_deal(rules, dealt, dealer)
        public = opening(rules, dealer, tuple(scores or ()), tuple(bags or ()))
        check_standing(rules, public.scores, public.bags)
        return Round(
            **{field.name: getattr(public, field.name) for field in fields(PublicRound)},
            dealt=tuple(rules.pack.sorted(hand) for hand in dealt),
            looked=tuple(not public.may_bid_blind(seat) for seat in rules.seats),
        )

    def hand(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat still holds."""
        played = self.played_by(seat)
        return tuple(card for card in self.dealt[seat] if card not in played)

    def view(self, seat: int) -> SeatView:
        looked = self.looked[seat]
        return SeatView.of(self, seat, self.hand(seat) if looked else (), looked)

    def after(self, seat: int, move: Move) -> "Round":
        """The round after this seat's move. Raises `ObjectionError` if the rules forbid it."""
        if seat not in self.rules.seats:
            raise ImpossibleError(f"There is no seat {seat} at this table.")
        move = named(move)
        if found := objection(self.view(seat), move):
            raise ObjectionError(found)
        match move:
            case Look():
                return replace(self, looked=put(self.looked, seat, True))
            case Bid(tricks):
                bid = self.with_bid(seat, tricks, blind=not self.looked[seat])
                return replace(bid, looked=put(self.looked, seat, True))
            case Play(card):
                return self.with_card(card)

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
