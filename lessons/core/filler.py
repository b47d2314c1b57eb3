"""Deals the cards that a position doesn't name, and invents the tricks before it.

Suits are settled first, since they alone decide what is legal; ranks follow. Stored lessons
depend on the result, so this uses no bot and only `Random.random`, whose output is stable.
"""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from engine.cards import Card, Suit
from engine.rules import Bidding, LeadSpades, Rules

T = TypeVar("T")

MOST_TRIES = 3000
CANDIDATES = 12
SPADES = Suit.SPADES


@dataclass(frozen=True)
class Outline:
    """What is known, by seat. A seat is dealt no more cards of its `closed` suits."""

    rules: Rules
    bids: tuple[int | None, ...]
    held: tuple[tuple[Card, ...], ...]
    closed: tuple[frozenset[Suit], ...]
    voids: tuple[tuple[Suit, ...], ...]
    taken: tuple[int, ...]
    gone: tuple[Card, ...]
    broken: bool | None
    first_leader: int | None
    leader: int
    seed: int


@dataclass(frozen=True)
class Filling:
    """`hands` are what is left after the `earlier` cards, which `first_leader` began."""

    hands: list[list[Card]]
    earlier: list[Card]
    dealt: list[list[Card]]
    first_leader: int
    surprises: int  #: voids shown that the outline didn't ask for


class _DeadEndError(Exception):
    pass


@lru_cache(maxsize=512)
def fill(outline: Outline) -> tuple[Filling | None, int]:
    """The most natural way found to complete the outline, if any, and how many tries were made."""
    rng = random.Random(outline.seed)
    named = {card for hand in outline.held for card in hand}
    free = {s: [c for c in run if c not in named] for s, run in outline.rules.pack.suits.items()}
    found: list[Filling] = []
    for attempt in range(MOST_TRIES):
        try:
            found.append(_Attempt(outline, free, rng, shortness=attempt % 6 / 12).filling())
        except _DeadEndError:
            if found and attempt > MOST_TRIES // 10:
                break
        if len(found) == CANDIDATES:
            break
    best = min(found, key=lambda f: 3 * f.surprises + _misfit(outline, f), default=None)
    return best, attempt + 1


def _misfit(outline: Outline, filling: Filling) -> float:
    """How far the hands are from the bids made on them, by a rough count of tricks."""
    pack, total = outline.rules.pack, 0.0
    for bid, hand in zip(outline.bids, filling.dealt, strict=True):
        worth = max(0, len(pack.holding(hand, SPADES)) - 3) * 0.8 + 0.7
        for card in hand:
            place = pack.suits[pack.suit(card)].index(card)
            values = (1.2, 1.0, 0.7, 0.4) if pack.is_trump(card) else (1.0, 0.7, 0.3)
            worth += values[place] if place < len(values) else 0
        if bid is not None:
            total += (worth - bid) ** 2 / 2
    return total


class _Attempt:
    """One random try. `shortness` is the chance that a seat which could be void turns out so."""

    def __init__(
        self, outline: Outline, free: dict[Suit, list[Card]], rng: random.Random, shortness: float
    ) -> None:
        self.outline, self.free, self.rng, self.shortness = outline, free, rng, shortness
        self.rules = rules = outline.rules
        self.left = {suit: len(run) for suit, run in free.items()}
        self.named = [Counter(map(rules.pack.suit, hand)) for hand in outline.held]
        self.gone = Counter(map(rules.pack.suit, outline.gone))
        self.shown: list[set[Suit]] = [set() for _ in rules.seats]
        self.tricks: list[list[tuple[int, Suit, bool]]] = []  #: seat, suit, whether it wins
        self.broken = False

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.rng.random())

    def weighted(self, weights: dict[T, float]) -> T:
        mark = self.rng.random() * sum(weights.values())
        for item, weight in weights.items():
            mark -= weight
            if mark < 0:
                return item
        raise _DeadEndError

    def used(self, suit: Suit) -> int:
        return len(self.free[suit]) - self.left[suit]

    def filling(self) -> Filling:
        outline, seats = self.outline, self.rules.seats
        winners = self.shuffled(seat for seat in seats for _ in range(outline.taken[seat]))
        first = outline.leader
        if winners:
            winners.remove(outline.leader)
            winners.append(outline.leader)
            first = (
                self.shuffled(seats)[0] if outline.first_leader is None else outline.first_leader
            )
            for leader, winner in zip([first, *winners], winners, strict=False):
                self.plan_trick(leader, winner)
            unshown = any(set(outline.voids[seat]) - self.shown[seat] for seat in seats)
            if unshown or outline.broken not in (None, self.broken):
                raise _DeadEndError
        if any(self.used(suit) < self.gone[suit] for suit in Suit):
            raise _DeadEndError
        return self.with_ranks(self.plan_hands(), first)

    def plan_trick(self, leader: int, winner: int) -> None:
        rules = self.rules
        may_lead_spades = self.broken or rules.lead_spades is LeadSpades.ANYTIME
        weights = {}
        for suit in Suit:
            if suit in self.shown[leader] or not self.left[suit]:
                continue
            if suit is SPADES and (not may_lead_spades or self.outline.broken is False):
                continue
            holders = sum(bool(self.named[seat][suit]) for seat in rules.seats)
            if self.left[suit] >= holders:
                owed = self.gone[suit] > self.used(suit) or any(
                    suit in self.outline.voids[s] and suit not in self.shown[s] for s in rules.seats
                )
                weights[suit] = self.left[suit] ** 2 * (4.0 if owed else 1.0)
        led = self.weighted(weights)
        # Those who must follow go first, so that the suit runs out on those who needn't.
        order = sorted(
            self.shuffled(rules.seats), key=lambda s: (s != leader, not self.named[s][led])
        )
        suits = {seat: led for seat in order if self.follows(seat, led, leads=seat == leader)}
        for seat in sorted(set(order) - set(suits), key=lambda s: (s != winner, s)):
            self.shown[seat].add(led)
            suits[seat] = self.discard(seat, seat == winner, suits.get(winner) is SPADES)
        self.broken = self.broken or SPADES in suits.values()
        turns = (rules.left_of(leader, step) for step in rules.seats)
        self.tricks.append([(seat, suits[seat], seat == winner) for seat in turns])

    def follows(self, seat: int, led: Suit, leads: bool) -> bool:
        must = leads or bool(self.named[seat][led])
        if must and not self.left[led]:
            raise _DeadEndError
        chance = 0.5 if led in self.outline.voids[seat] else self.shortness
        if not self.used(led) > self.rules.players and len(self.tricks) + 2 < sum(
            self.outline.taken
        ):
            chance /= 4  # few hands are void on a suit's first round
        short = led in self.shown[seat] or not self.left[led] or self.rng.random() < chance
        if must or not short:
            self.left[led] -= 1
        return must or not short

    def discard(self, seat: int, wins: bool, under_a_spade: bool) -> Suit:
        allowed = [SPADES] if wins else [s for s in Suit if s is not SPADES or under_a_spade]
        suit = self.weighted({s: self.left[s] for s in allowed if s not in self.shown[seat]})
        self.left[suit] -= 1
        return suit

    def plan_hands(self) -> list[list[Suit]]:
        """The suits of each seat's unnamed cards."""
        rules, outline = self.rules, self.outline
        room = [rules.tricks - len(self.tricks) - len(hand) for hand in outline.held]
        barred = [outline.closed[seat] | self.shown[seat] for seat in rules.seats]
        extra: list[list[Suit]] = [[] for _ in rules.seats]
        for seat, bid in enumerate(outline.bids):
            if rules.bids_count_spades and bid is not None:
                if bid == 0 and rules.bidding is Bidding.WHIZ:
                    continue
                spent = sum(s == seat and suit is SPADES for t in self.tricks for s, suit, _ in t)
                more = bid - spent - self.named[seat][SPADES]
                if not 0 <= more <= min(room[seat], self.left[SPADES]):
                    raise _DeadEndError
                if more and SPADES in barred[seat]:
                    raise _DeadEndError
                extra[seat] += [SPADES] * more
                room[seat] -= more
                self.left[SPADES] -= more
                barred[seat] = barred[seat] | {SPADES}
        for suit in sorted(self.shuffled(Suit), key=lambda s: -sum(s in b for b in barred)):
            for _ in range(self.left[suit]):
                open_seats = (seat for seat in rules.seats if suit not in barred[seat])
                seat = self.weighted({s: room[s] * 4.0 ** len(barred[s]) for s in open_seats})
                extra[seat].append(suit)
                room[seat] -= 1
        return extra

    def with_ranks(self, extra: list[list[Suit]], first: int) -> Filling:
        outline, seats = self.outline, self.rules.seats
        hands = [list(hand) for hand in outline.held]
        slots = [slot for trick in self.tricks for slot in trick]
        earlier: dict[int, Card] = {}
        for suit, run in self.free.items():
            places = [index for index, slot in enumerate(slots) if slot[1] is suit]
            wins = [index for index in places if slots[index][2]]
            rest = [card for card in run if card not in outline.gone]
            wanted = [*(c for c in run if c in outline.gone), *rest[: len(wins)]]
            wanted += self.shuffled(rest[len(wins) :])
            spent = [card for card in run if card in wanted[: len(places)]]
            earlier.update(zip(wins, spent, strict=False))
            losers = [index for index in places if index not in wins]
            earlier.update(zip(losers, self.shuffled(spent[len(wins) :]), strict=True))
            takers = [seat for seat in seats for each in extra[seat] if each is suit]
            # A Nil bidder's cards come from the low end.
            takers.sort(key=lambda s: self.rng.random() + 0.6 * self.rules.is_nil(outline.bids[s]))
            for seat, card in zip(takers, (c for c in run if c not in spent), strict=True):
                hands[seat].append(card)
        dealt = [
            hands[seat] + [earlier[i] for i, slot in enumerate(slots) if slot[0] == seat]
            for seat in seats
        ]
        surprises = sum(len(self.shown[seat] - set(outline.voids[seat])) for seat in seats)
        return Filling(hands, [earlier[i] for i in range(len(slots))], dealt, first, surprises)
