"""Positions where a card wins the game at once, found without the bots' own counting."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from engine import ai, coach
from engine.ai import Level, certain
from engine.cards import Card
from engine.legal import honest_moves
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC
from engine.scoring import score_round
from engine.view import SeatView

POSITIONS = 300


def wins_at_once(view: SeatView, card: Card) -> bool:
    """Whether this last card of a trick wins the game, however the other tricks are shared."""
    after = view.with_card(card)
    bids, left = [bid or 0 for bid in view.bids], after.tricks_left
    for first in product(range(left + 1), repeat=view.rules.players - 1):
        if sum(first) <= left:
            shares = (*first, left - sum(first))
            tricks = [taken + share for taken, share in zip(after.taken, shares, strict=True)]
            if score_round(view.rules, bids, tricks, view.scores, view.bags).winner != view.side:
                return False
    return True


def _winning(view: SeatView, cards: set[Card]) -> set[Card]:
    takers = {card for card in cards if view.would_overtake(card)}
    alike = (group for group in (takers, cards - takers) if group)
    return {card for group in alike if wins_at_once(view, min(group)) for card in group}


def positions(seed: int) -> Iterator[tuple[SeatView, set[Card]]]:
    """Views from games near their end, each with its winning cards. Some other card isn't one."""
    rng = random.Random(f"settling {seed}")
    while True:
        bags = [rng.randrange(10) for _ in CLASSIC.sides]
        scores = [rng.randrange(440, 500), rng.randrange(100, 500)]
        state = Round.start(CLASSIC, shuffled_hands(CLASSIC, rng), rng.randrange(4), scores, bags)
        levels = rng.choices((Level.CASUAL, Level.STRONG), k=4)
        while (seat := state.turn) is not None:
            view = state.view(seat)
            if len(view.trick.waiting) == 1:
                cards = set(map(Card, honest_moves(view)))
                winning = _winning(view, cards)
                if winning == cards:
                    break
                if winning:
                    yield view, winning
            state = state.play(ai.choose(view, levels[seat], seed, effort=0))


def run(seed: int) -> None:
    """whether the coach and the bots take a card that wins the game at once"""
    passed_over = Counter[str]()
    for view, winning in islice(positions(seed), POSITIONS):
        # A card can win for certain by a longer argument, such as a master trump kept back.
        sure = {card for card in view.hand if _wins_later(view, card)} | winning
        passed_over["hints of another card"] += coach.hint(view).move not in sure
        marks = {coach.grade(view, card).mark for card in winning}
        passed_over["winning cards marked down"] += not marks <= {coach.Mark.BEST, coach.Mark.GOOD}
        for level in Level:
            passed_over[f"{level} played another"] += ai.choose(view, level, seed) not in sure
    for name, count in passed_over.items():
        print(f"{name}: {count} of {POSITIONS}")


def _wins_later(view: SeatView, card: Card) -> bool:
    return card in honest_moves(view) and certain.game_winner(view, card) == view.side
