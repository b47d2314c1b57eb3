"""Inferences: where the unseen cards probably are, and what will probably happen."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.coach.claims.base import Basis, Claim, name, owner
from engine.coach.phrases import NEARLY_SURE, how_often, in_odds, one_against_another, the
from engine.notation import offer_text
from engine.round import Round
from engine.view import SeatView
from engine.words import listed

PROBABLY = 0.55


def _probably(what: str, chance: float) -> str:
    if chance > NEARLY_SURE:
        return f"almost certainly {what}"
    return f"probably {what} ({in_odds(chance)})"


@dataclass(frozen=True)
class Clue:
    """What a seat did that points to where a card is: its bid, or a `card` played in a `trick`."""

    seat: int
    card: Card | None = None
    trick: int = 0

    def words(self, view: SeatView) -> str:
        who = name(view, self.seat)
        if self.card:
            when = "this trick" if self.trick == len(view.tricks) + 1 else f"trick {self.trick}"
            trick = (*view.tricks, view.trick)[self.trick - 1]
            verb = "led" if trick.leader == self.seat else "played"
            return f"{who} {verb} {the(self.card)} to {when}"
        if offer := view.offers[self.seat]:
            return f"{who} offered {offer_text(offer)}"
        bid = view.bids[self.seat]
        if view.rules.is_nil(bid):
            return f"{who} bid Nil"
        won = [t.winning_card for t in view.tricks if t.winner == self.seat and t.winning_card]
        if bid and bid <= len(won) <= 2:
            shown = listed(card.symbol for card in won)
            return f"{who} bid only {bid} and has already won with the {shown}"
        return f"{who} bid {'only ' if bid and bid <= 2 else ''}{bid}"


@dataclass(frozen=True)
class Likely(Claim):
    kind = "likely"
    basis = Basis.INFERENCE
    card: Card
    seat: int
    chance: float
    because: Clue | None = None

    def words(self, view: SeatView) -> str:
        where = f"{the(self.card)} is {_probably(owner(view, self.seat), self.chance)}"
        if self.because is None:
            return where
        clue, played = self.because.words(view), self.because.card
        if played and self.because.seat != self.seat and view.rules.pack.beats(self.card, played):
            clue += f", and not {the(self.card)}"
            where = where.replace(the(self.card), "it", 1)
        return f"{clue}, so {where}"

    def holds(self, deal: Round, seat: int) -> bool:
        return self.card in deal.hand(self.seat)


@dataclass(frozen=True)
class LikelyVoid(Claim):
    kind = "likely-void"
    basis = Basis.INFERENCE
    seat: int
    suit: Suit
    chance: float

    def words(self, view: SeatView) -> str:
        who, out = name(view, self.seat), f"out of {self.suit.plural}"
        if self.chance < PROBABLY:
            return f"{who} may be {out} ({in_odds(self.chance)})"
        return f"{who} is {_probably(out, self.chance)}"

    def holds(self, deal: Round, seat: int) -> bool:
        return not deal.rules.pack.holding(deal.hand(self.seat), self.suit)


@dataclass(frozen=True)
class Forecast(Claim):
    """How often something happened when the sampled deals were played out.

    `otherwise` is how often it happened after the other move. The real deal can't check a
    forecast, so the calibration benchmark does.
    """

    kind = "forecast"
    basis = Basis.INFERENCE
    event: str
    chance: float
    otherwise: float | None = None

    def words(self, view: SeatView) -> str:
        if self.otherwise is None:
            return how_often(self.chance)
        return one_against_another(self.chance, self.otherwise)


@dataclass(frozen=True)
class Average(Claim):
    """The tricks that some cards took in the sampled deals, after this move and after the other."""

    kind = "average"
    basis = Basis.INFERENCE
    tricks: float
    otherwise: float

    def words(self, view: SeatView) -> str:
        return f"{self.tricks:.1f} tricks on average, against {self.otherwise:.1f}"


def forecast(event: str, chance: float, otherwise: float | None = None) -> Forecast:
    return Forecast(event, round(chance, 3), None if otherwise is None else round(otherwise, 3))
