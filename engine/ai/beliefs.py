"""Who probably holds what, as one seat can work it out from the bids and the play."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from engine.ai import encoding
from engine.ai.odds import plain_chances
from engine.ai.position import Position
from engine.ai.sampler import Sampler
from engine.cards import Card, Suit
from engine.moves import Bid, Offer
from engine.view import SeatView

#: Each chain settles in one corner of the likely deals, so a few short ones beat one long one.
CHAINS, SETTLING, STEPS = 3, 200, 4
#: The sampler's steps over all the chains, times the cost of one: see `_steps`.
WORK = 22_000
#: The plain guess's share of each chance. It covers the samples' noise and players' surprises.
CAUTION = 0.05
#: The sampler keeps a chance for every odd move, so it overrates what the evidence is against.
#: A chance under this share of the plain guess is scaled down, to as little as `LEAST_SCALE` of it.
DOUBTED, LEAST_SCALE = 0.63, 0.25
#: How many deals measure the effect of each bid and play.
CLUE_DEALS = 500
#: A clue must raise a chance by this much, after taking this many standard errors off.
LEAST_EFFECT, CLUE_ERRORS = 0.02, 2.5


@dataclass(frozen=True, slots=True)
class Clue:
    """A bid or a play that says where a card is."""

    seat: int  #: who made it
    move: Bid | Offer | Card
    trick: int | None  #: counted from 0; None for a bid or an offer
    without: float  #: about what the chance would be if this clue were left out


@dataclass(frozen=True)
class Beliefs:
    """Chances go by seat, and are 0 wherever the rules exclude a card, and only there."""

    view: SeatView
    seed: int
    holders: dict[Card, tuple[float, ...]]  #: for each unseen card
    plain: dict[Card, tuple[float, ...]]  #: the same, from voids and hand sizes alone
    voids: tuple[dict[Suit, float], ...]  #: by seat, the chance that it is now out of each suit

    def why(self, card: Card, seat: int) -> Clue | None:
        """The bid or play that does most to put an unseen card with a seat, if any clearly does."""
        chance, plain = self.holders[card][seat], np.array(self.plain[card])
        if not plain[seat] < chance < 1:
            return None
        movers, hands, weights = self._weighed
        # A move speaks only of its own maker's hand. By deal and move: whether that has the card.
        held = hands >> encoding.card_numbers(self.view.rules.pack)[card] & 1
        before, after = held.mean(0), (held * weights).sum(0)
        # Both figures come from the same deals, so a move that says nothing has no error.
        errors = np.linalg.norm(weights * (held - after) - (held - before) / len(held), axis=0)
        # What another seat loses, the rest share in proportion to their chances.
        shares = np.where(movers == seat, 1.0, -plain[seat] / (1 - plain[movers]))
        effects = shares * (after - before)
        sure = effects - CLUE_ERRORS * abs(shares) * errors
        column = int(sure.argmax())
        if sure[column] < LEAST_EFFECT:
            return None
        # The clue multiplied the odds by some factor, so leaving it out divides them by that.
        factor = _odds(min(plain[seat] + effects[column], 0.99)) / _odds(plain[seat])
        odds = _odds(chance) / factor
        return _clue(self.view, column, without=odds / (1 + odds))

    @cached_property
    def _weighed(self) -> tuple[Any, Any, Any]:
        """Each move's maker and, by plain deal, their hand and its weight given that move alone.

        Adding a move to plain deals is sound where taking it out of likely ones isn't: those
        hardly ever contradict a strong clue, so they can't show what it has ruled out.
        """
        position = Position(self.view, (), self.seed)
        deals, fits = Sampler(position, settling=0).plain_deals(CLUE_DEALS)
        movers = np.concatenate((np.arange(4) % self.view.rules.players, position.past["turn"]))
        return movers, deals[:, movers], fits / fits.sum(0)


def _odds(chance: float) -> float:
    return float(chance / (1 - chance))


def _clue(view: SeatView, column: int, without: float) -> Clue:
    if column < 4:
        return Clue(column, view.offers[column] or Bid(view.bids[column] or 0), None, without)
    number, place = divmod(column - 4, view.rules.players)
    seat, card = (*view.tricks, view.trick)[number].plays[place]
    return Clue(seat, card, number, without)


@lru_cache(maxsize=128)
def beliefs(view: SeatView, seed: int = 0) -> Beliefs:
    """What a seat should believe about the other hands, whether or not it is to move."""
    plain, held = plain_chances(view), _sampled(view, seed)
    cards, seats, pack = view.unseen, view.rules.seats, view.rules.pack
    guess = np.array([plain[card] for card in cards]).reshape(len(cards), len(seats))
    chances = ((1 - CAUTION) * held.mean(0).T + CAUTION * guess) * (guess > 0)
    chances *= np.interp(chances / np.where(guess > 0, guess, 1), (0, DOUBTED), (LEAST_SCALE, 1))
    chances /= chances.sum(1, keepdims=True)
    holders = dict(zip(cards, map(tuple, chances.tolist()), strict=True))
    voids = tuple(dict[Suit, float]() for _ in seats)
    for suit in Suit:
        of_suit = np.array([pack.suit(card) is suit for card in cards], bool)
        sampled, rough = 1 - held[:, :, of_suit].any(2).mean(0), (1 - guess[of_suit]).prod(0)
        for seat in seats:
            voids[seat][suit] = _void_chance(view, seat, suit, sampled[seat], rough[seat])
    return Beliefs(view, seed, holders, plain, voids)


def _void_chance(view: SeatView, seat: int, suit: Suit, sampled: float, rough: float) -> float:
    if seat == view.seat and view.looked:
        return float(not view.holding(suit))
    return float(rough if rough in (0, 1) else (1 - CAUTION) * sampled + CAUTION * rough)


def _sampled(view: SeatView, seed: int) -> Any:
    """By deal, seat and unseen card: whether the seat holds the card."""
    position, count = Position(view, (), seed), _steps(view) // CHAINS // STEPS
    runs = []
    for _ in range(CHAINS):
        position.table["random"] += 1
        runs.append(Sampler(position, SETTLING).deals(count, STEPS))
    deals = np.concatenate(runs)[:, : view.rules.players, None]
    return (deals & 1 << encoding.move_numbers(view.rules.pack, view.unseen)) != 0


def _steps(view: SeatView) -> int:
    """How many steps fit in the time. Each weighs the cards played, until few are unseen."""
    return int(WORK / (5 + 0.2 * min(len(view.plays), len(view.unseen))))
