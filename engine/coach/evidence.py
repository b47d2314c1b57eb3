"""What differs between the advised card and one rival, over the same sampled deals."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.coach import claims
from engine.coach.claims import Claim, Forecast, forecast
from engine.coach.futures import Future
from engine.coach.known import Known


@dataclass(frozen=True)
class Gain:
    """How much more one of the seat's cards, with its equals, wins after the advised card."""

    tricks: float
    chance: float
    otherwise: float

    @property
    def odds(self) -> Forecast:
        return forecast("wins", self.chance)

    @property
    def change(self) -> Forecast:
        return forecast("wins", self.chance, self.otherwise)


@dataclass(frozen=True)
class Evidence(Known):
    card: Card
    rival: Card
    good: Future  #: after the advised card
    bad: Future  #: after the rival
    seed: int = 0

    @property
    def card_overtakes(self) -> bool:
        return self.view.would_overtake(self.card)

    @property
    def rival_overtakes(self) -> bool:
        return self.view.would_overtake(self.rival)

    @property
    def same_suit(self) -> bool:
        return self.suit(self.card) is self.suit(self.rival)

    @property
    def this_trick(self) -> float:
        """How much more often the side takes this trick after the advised card."""
        return self.good.ours_now - self.bad.ours_now

    def gain(self, card: Card) -> Gain:
        equals = self.view.equals(card)
        tricks = self.good.tricks_with(equals) - self.bad.tricks_with(equals)
        # Equal cards are played in any order, so ask which of their tricks is the one at stake.
        chances = [
            (self.good.wins(equals, number), self.bad.wins(equals, number))
            for number in range(1, len(equals) + 1)
        ]
        return Gain(tricks, *max(chances, key=lambda pair: abs(pair[0] - pair[1])))

    def suit_gain(self, suit: Suit) -> float:
        """Return how many more tricks the seat's cards of a suit win after the advised card."""
        held = self.view.holding(suit)
        return self.good.tricks_with(held) - self.bad.tricks_with(held)

    def others_in(self, suit: Suit) -> list[Card]:
        """Return a suit's held cards, one for each run of equals, but for the two compared."""
        compared = self.view.equals(self.card) + self.view.equals(self.rival)
        return [card for card in self.tops if self.suit(card) is suit and card not in compared]

    def short(self, seat: int, suit: Suit, least: float = 0.2) -> Claim | None:
        """Say that a seat is out of a suit, or how likely that is if it has the `least` chance."""
        if shown := self.void(seat, suit):
            return shown
        if not self.view.outstanding(suit):
            return claims.Void(seat, suit)
        chance = float((self.good.lines.length(seat, suit) == 0).mean())
        return claims.LikelyVoid(seat, suit, round(chance, 3)) if chance >= least else None

    def trumper(self, future: Future, card: Card) -> int:
        """Return the opponent who most often trumps a card."""
        return max(self.view.opponents, key=lambda foe: future.trumped(card, foe))

    def threats(self, future: Future, card: Card) -> dict[str, object]:
        """Fill a saying's slots with why a card, winning now, may lose this trick.

        `short` is set if the main danger is a trump, and `outranked` if it is a higher card.
        """
        foe = max(self.foes, key=future.takes_now, default=None)
        if foe is None:
            return {}
        lost = sum(future.takes_now(each) for each in self.foes)
        led = self.view.led_suit or self.suit(card)
        by_trump = sum(future.trumps_now(each) for each in self.foes) > lost / 2
        if by_trump:
            foe = max(self.foes, key=future.trumps_now)
        return {
            "foe": foe,
            "short": self.short(foe, led) if by_trump else None,
            "outranked": None if by_trump else self.outranked(card),
            "lost": forecast("beaten-now", lost),
        }
