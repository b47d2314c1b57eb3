"""A round in which some cards are known and the rest may lie anywhere that the play allows."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, Self

from engine.bidding import bid_objection
from engine.cards import Card
from engine.errors import ImpossibleError
from engine.feasible import check_room
from engine.game import SeatMove
from engine.history import moves_of
from engine.legal import objection
from engine.moves import LOOK, Bid, Move, NamedMove, Pass, Play, named
from engine.objections import Objection, ObjectionError
from engine.public import Phase, PublicRound, opening, put
from engine.round import Hands, Round, check_cards

#: A pass of which nobody remembers the cards. The hands given are then those after it.
UNSEEN_PASS: Final = Pass(())


@dataclass(frozen=True)
class PartialRound(Round):
    """`dealt` has the cards `placed` in each hand, and those that the moves show to be there.

    Only the view of a seat that it `knows` is fit for a bot or the coach.
    """

    placed: Hands = ()

    @staticmethod
    def begin(public: PublicRound, hands: Sequence[Iterable[Card]]) -> "PartialRound":
        """`public`'s round before its first bid, with these cards placed in each seat's hand.

        Raises `ImpossibleError` if no deal has them.
        """
        rules, placed = public.rules, [tuple(hand) for hand in hands]
        for seat, hand in enumerate(placed):
            check_cards(rules, hand)
            if len(hand) > rules.tricks:
                raise ImpossibleError(f"Seat {seat} has {len(hand)} cards, not {rules.tricks}.")
            for other, theirs in enumerate(placed[:seat]):
                if card := next((card for card in hand if card in theirs), None):
                    raise ImpossibleError(
                        f"The {card.symbol} can't be with both seat {other} and seat {seat}."
                    )
        standing = (public.scores, public.bags, public.sets, public.hand_number)
        start = opening(rules, public.dealer, *standing)
        held = tuple(map(rules.pack.sorted, placed))
        looked = tuple(not start.may_bid_blind(seat) for seat in rules.seats)
        state = PartialRound(**start.public_facts(), dealt=held, looked=looked, placed=held)
        return state._with_last_hand()

    @staticmethod
    def seen(played: Round, seats: Collection[int]) -> "PartialRound":
        """A round so far, with no more of its cards than these seats know between them."""
        hands = [hand if seat in seats else () for seat, hand in enumerate(played.dealt)]

        def as_seen(made: SeatMove) -> SeatMove:
            involved = made.seat in seats or played.rules.partner_of(made.seat) in seats
            hidden = isinstance(made.move, Pass) and not involved
            return SeatMove(made.seat, UNSEEN_PASS) if hidden else made

        return PartialRound.begin(played, hands)._replaying(map(as_seen, moves_of(played)))

    @cached_property
    def moves(self) -> tuple[SeatMove, ...]:
        """Every move but the looks at the cards: one for each step."""
        return tuple(made for made in moves_of(self) if made.move != LOOK)

    @property
    def unplaced(self) -> tuple[Card, ...]:
        """The cards that no seat is known to have been dealt."""
        known = {card for hand in self.dealt for card in hand}
        return tuple(card for card in self.rules.pack.cards if card not in known)

    def knows(self, seat: int) -> bool:
        """Whether every card that the seat holds now is known."""
        whole = len(self.dealt[seat]) == self.rules.tricks
        return whole and len(self.hand(seat)) == self.cards_held(seat)

    def at(self, step: int) -> "PartialRound":
        """The round after this many moves, knowing all that the later ones show of the hands."""
        start = PartialRound.begin(self, self.dealt)._with(placed=self.placed)
        return start._replaying(self._with_looks(step))

    def cut(self, step: int) -> "PartialRound":
        """The round as if it had been entered only this far. A hand known whole stays known."""
        whole = self.rules.tricks
        hands = [d if len(d) == whole else p for d, p in zip(self.dealt, self.placed, strict=True)]
        return PartialRound.begin(self, hands)._replaying(self._with_looks(step))

    def turned_to(self, seat: int) -> "PartialRound":
        """The same round with the seats renumbered, so that this one is 0."""
        rules, side = self.rules, self.rules.side_of(seat)
        scores, bags, sets = (by[side:] + by[:side] for by in (self.scores, self.bags, self.sets))
        dealer = rules.left_of(self.dealer, -seat)
        public = opening(rules, dealer, scores, bags, sets, self.hand_number)
        moves = (SeatMove(rules.left_of(made.seat, -seat), made.move) for made in moves_of(self))
        return PartialRound.begin(public, self.placed[seat:] + self.placed[:seat])._replaying(moves)

    def with_look(self) -> Self:
        """The round once the seat whose turn it is has seen its cards."""
        seat = self.turn
        return self if seat is None or self.looked[seat] else self._made(seat, LOOK)

    def after(self, seat: int, move: Move) -> Self:
        """As `Round.after`. Raises `ImpossibleError` if no deal would let the seat do this."""
        move = named(move)
        if isinstance(move, Pass) and self.passes_made % 2:
            self._check_both_passes_known(move)
        for card in _cards_of(move):
            self._check_may_hold(seat, card)
        shown = self._showing(seat, move)
        if found := shown._objection(seat, move):
            raise ObjectionError(found)
        following = shown._made(seat, move)
        following._check_room()
        return following

    def _objection(self, seat: int, move: NamedMove) -> Objection | None:
        on_turn = seat == self.turn
        if on_turn and move == UNSEEN_PASS and self.phase is Phase.PASSING:
            return None
        counts = self.rules.bids_count_spades and self.phase is Phase.BIDDING
        if on_turn and counts and isinstance(move, Bid) and not self.knows(seat):
            return bid_objection(self.rules, move, None, None, blind=not self.looked[seat])
        return objection(self.view(seat), move)

    def _check_both_passes_known(self, returned: Pass) -> None:
        if (returned == UNSEEN_PASS) != (self.passes[-1] == UNSEEN_PASS):
            raise ImpossibleError("Give the cards of both partners' passes, or of neither.")

    def _check_may_hold(self, seat: int, card: Card) -> None:
        check_cards(self.rules, [card])
        if card in self.hand(seat):
            return
        if card in self.plays:
            trick = self.plays.index(card) // self.rules.players + 1
            raise ImpossibleError(f"The {card.symbol} was already played, in trick {trick}.")
        for other in self.rules.seats:
            if card in self.hand(other):
                raise ImpossibleError(f"Seat {other} holds the {card.symbol}.")
        if len(self.dealt[seat]) == self.rules.tricks:
            raise ImpossibleError(f"It isn't among seat {seat}'s {self.rules.tricks} cards.")
        if card in self.ruled_out(seat):
            suit = self.rules.pack.suit(card)
            shown = f"no {suit.plural}" if suit in self.voids[seat] else "no club so low"
            raise ImpossibleError(f"An earlier trick showed that seat {seat} has {shown}.")

    def _check_room(self) -> None:
        if self.passes_made % 2:  # Mid-pass, an unseen pass leaves the hands the wrong size.
            return
        seats, unplaced = self.rules.seats, frozenset(self.unplaced)
        allowed = {seat: unplaced - self.ruled_out(seat) for seat in seats}
        check_room(self, self.unplaced, allowed, {seat: self.hand(seat) for seat in seats})

    def _showing(self, seat: int, move: NamedMove) -> Self:
        """The round knowing that the seat holds the cards of this move."""
        held = self.hand(seat)
        if not (new := tuple(card for card in _cards_of(move) if card not in held)):
            return self
        if len(hand := self.rules.pack.sorted(self.dealt[seat] + new)) > self.rules.tricks:
            raise ImpossibleError(f"That gives seat {seat} {len(hand)} cards.")
        return self._with(dealt=put(self.dealt, seat, hand))._with_last_hand()

    def _with_last_hand(self) -> Self:
        """When one hand alone is incomplete, it has every card that is left."""
        short = [seat for seat, hand in enumerate(self.dealt) if len(hand) < self.rules.tricks]
        if len(short) != 1:
            return self
        hand = self.rules.pack.sorted(self.dealt[short[0]] + self.unplaced)
        return self._with(dealt=put(self.dealt, short[0], hand))

    def _with_looks(self, step: int) -> Iterable[SeatMove]:
        for made in moves_of(self):
            if not step:
                return
            step -= made.move != LOOK
            yield made

    def _replaying(self, moves: Iterable[SeatMove]) -> Self:
        """The round after moves that have been checked before."""
        state = self
        for made in moves:
            move = named(made.move)
            state = state._showing(made.seat, move)._made(made.seat, move)
        return state


def _cards_of(move: NamedMove) -> tuple[Card, ...]:
    match move:
        case Play(card):
            return (card,)
        case Pass():
            return move.cards
    return ()
