"""What a seat can prove about the trick in front of it, and those facts in words."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card, Suit
from engine.coach.concepts import Concept
from engine.coach.counting import out_of
from engine.coach.phrases import sentences, the
from engine.notation import cards_text
from engine.rules import Renege
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count, listed


@dataclass(frozen=True, slots=True)
class Idea:
    """A reason in parts. The `point` names the other card, and makes sense on its own."""

    concept: Concept
    nudge: str
    text: str
    point: str


def say(concept: Concept, nudge: str, situation: str, point: str, *more: str) -> Idea:
    return Idea(concept, nudge, sentences(situation, point, *more), sentences(point))


@dataclass(frozen=True)
class Scene:
    view: SeatView

    def name(self, seat: int) -> str:
        return seat_name(self.view.rules, self.view.seat, seat)

    def suit(self, card: Card) -> Suit:
        return self.view.rules.pack.suit(card)

    def height(self, card: Card) -> int:
        return self.view.rules.pack.strength(card)

    def trump(self, card: Card) -> bool:
        return self.view.rules.pack.is_trump(card)

    def mates(self, card: Card) -> tuple[Card, ...]:
        """The held cards of this card's suit, itself included, from the top down."""
        return self.view.holding(self.suit(card))

    def above(self, card: Card) -> list[Card]:
        """The unseen cards of its suit that beat this one."""
        out = self.view.outstanding(self.suit(card))
        return [other for other in out if self.height(other) > self.height(card)]

    def below(self, card: Card) -> int:
        return len(self.view.outstanding(self.suit(card))) - len(self.above(card))

    def rank(self, card: Card) -> float:
        """The share of its suit's unseen cards that this one beats: 1 for a master."""
        out = len(self.view.outstanding(self.suit(card)))
        return self.below(card) / out if out else 1.0

    def higher(self, card: Card, other: Card) -> bool:
        """Higher in the same suit."""
        return self.suit(card) is self.suit(other) and self.height(card) > self.height(other)

    def ahead(self, card: Card) -> bool:
        return self.view.would_overtake(card)

    def ruffs(self, card: Card) -> bool:
        return self.trump(card) and self.view.led_suit not in (None, Suit.SPADES)

    @property
    def leading(self) -> bool:
        return not self.view.trick.cards

    @property
    def led(self) -> Suit:
        return self.suit(self.view.trick.cards[0])

    @property
    def best(self) -> Card:
        """The card that is winning the trick so far."""
        cards = self.view.trick.cards
        return cards[self.view.rules.pack.winning_index(cards)]

    @property
    def holder(self) -> int:
        """The seat that is winning the trick so far."""
        return self.view.trick.winner

    @property
    def partner_winning(self) -> bool:
        return self.holder == self.view.partner

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that play after this one."""
        return self.view.trick.waiting[1:]

    @cached_property
    def foes(self) -> tuple[int, ...]:
        """The opponents that play after this seat."""
        return tuple(seat for seat in self.waiting if seat != self.view.partner)

    def shown_out(self, seat: int | None, suit: Suit | None) -> bool:
        return seat is not None and suit in self.view.voids[seat]

    def may_hold(self, seat: int, suit: Suit) -> bool:
        """False only if it is certain. Where reneges are possible, showing out proves nothing."""
        proved = self.view.rules.renege is Renege.BLOCKED and self.shown_out(seat, suit)
        return bool(self.view.outstanding(suit)) and not proved

    def may_ruff(self, seat: int | None, suit: Suit) -> bool:
        """Whether a seat has shown out of this side suit, and not out of spades."""
        if seat is None or suit is Suit.SPADES or not self.view.outstanding(Suit.SPADES):
            return False
        return self.shown_out(seat, suit) and not self.shown_out(seat, Suit.SPADES)

    def ruffer(self, suit: Suit) -> int | None:
        """An opponent still to play who may trump this suit, and has no Nil to keep."""
        able = (foe for foe in self.foes if self.may_ruff(foe, suit))
        return next((foe for foe in able if not self.view.nil_alive(foe)), None)

    def sure(self, card: Card) -> bool:
        """Whether no opponent still to play can beat this card, once it is winning."""
        return not any(
            (self.above(card) and self.may_hold(foe, self.suit(card)))
            or (not self.trump(card) and self.may_hold(foe, Suit.SPADES))
            for foe in self.foes
        )

    # The same facts in words.

    @property
    def top(self) -> str:
        """ "West's 9♥": the card that is winning."""
        return f"{self.name(self.holder)}'s {self.best.symbol}"

    @property
    def to_come(self) -> str:
        names = listed(map(self.name, self.foes))
        return f"{names} {'are' if self.foes[1:] else 'is'} still to play"

    @property
    def no_follow(self) -> str:
        led = self.view.led_suit
        return f"you have no {led.plural}" if led and not self.view.holding(led) else ""

    def out_of(self, seat: int, suit: Suit) -> str:
        return out_of(self.view, seat, suit)

    def length(self, card: Card) -> str:
        held, suit = len(self.mates(card)), self.suit(card)
        if held == 1:
            return f"{the(card)} is your only {suit.singular}"
        return f"you hold {count(held, suit.singular)}"

    def shortness(self, card: Card, other: Card, then: str = "you can trump it") -> str:
        """`card` is from the shorter suit, and `then` is what emptying that suit gains."""
        left = count(len(self.mates(other)) - 1, self.suit(other).singular)
        return (
            f"{self.length(card)}: once that suit is gone, {then}. "
            f"Playing {the(other)} would still leave you {left}"
        )

    def some(self, unseen: list[Card]) -> str:
        """Unseen cards of one suit: by name if they are few."""
        if len(unseen) <= 3:
            return f"the {cards_text(unseen, 'or')}"
        return f"{len(unseen)} {self.suit(unseen[0]).plural} still out"

    def threats(self, card: Card) -> str:
        """What beats a card that is no master."""
        return f"{self.some(self.above(card))} would beat {the(card)}"

    def standing(self, card: Card) -> str:
        """Where a card stands in its suit, seen from above."""
        above, suit = self.above(card), self.suit(card)
        if not above:
            return f"no {suit.singular} still out beats {the(card)}"
        if len(above) <= 2:
            verb = "beat" if above[1:] else "beats"
            return (
                f"of the {suit.plural} still out, only the {cards_text(above)} {verb} {the(card)}"
            )
        return self.threats(card)

    def lowness(self, card: Card) -> str:
        """Where a card stands in its suit, seen from below."""
        below, suit = self.below(card), self.suit(card)
        out = len(self.view.outstanding(suit))
        if not out:
            return f"nobody else has any {suit.plural}"
        if not below:
            return f"{the(card)} is lower than every {suit.singular} still out"
        if below == out:
            return self.standing(card)
        return f"{the(card)} beats {below} of the {out} {suit.plural} still out"

    def outlook(self, card: Card) -> str:
        """How safe a card is, once it is winning."""
        if not self.waiting:
            return f"you play last, so {the(card)} wins the trick"
        if self.sure(card):
            return f"no opponent can beat {the(card)} on this trick"
        return "" if self.ruffs(card) or len(self.above(card)) > 2 else self.standing(card)
