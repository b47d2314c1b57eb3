"""From a seat view to the kernels' table. Only the view goes in, so no hidden card can."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np

from engine.ai import kernels
from engine.ai.kernels import layout
from engine.ai.kernels.layout import Ints, Table, Tables
from engine.cards import Card, Suit
from engine.moves import LOOK, Move
from engine.pack import Pack
from engine.rules import Bidding, FailedNil, LeadSpades, Renege, Rules
from engine.view import SeatView

_NO_FLOOR = -(2**50)
_COPIED = ("players", "tricks", "nil", "nil_points", "board", "set_penalty", "bag_limit")
_COPIED_TOO = ("bag_penalty", "bag_carry", "ten_for_200", "boston", "target")


@cache
def card_numbers(pack: Pack) -> dict[Card, int]:
    suits = list(Suit)
    return {card: 16 * suits.index(pack.suit(card)) + pack.strength(card) for card in pack.cards}


@cache
def numbered_cards(pack: Pack) -> dict[int, Card]:
    return {number: card for card, number in card_numbers(pack).items()}


def bitboard(pack: Pack, cards: Iterable[Card]) -> int:
    numbers = card_numbers(pack)
    return sum(1 << numbers[card] for card in cards)


def move_numbers(pack: Pack, moves: Iterable[Move]) -> Ints:
    numbers = card_numbers(pack)
    return np.array(
        [numbers[m] if isinstance(m, Card) else layout.LOOK if m == LOOK else m for m in moves],
        np.int64,
    )


@lru_cache(maxsize=64)
def _empty_table(rules: Rules) -> Table:
    table = layout.blank(layout.TABLE)
    for name in _COPIED + _COPIED_TOO:
        table[name] = getattr(rules, name)
    table["sides"] = len(rules.sides)
    table["pack"] = table["live"] = bitboard(rules.pack, rules.pack.cards)
    table["style"] = list(Bidding).index(rules.bidding)
    table["failed_nil"] = list(FailedNil).index(rules.failed_nil)
    table["lead_anytime"] = rules.lead_spades is LeadSpades.ANYTIME
    table["floor"] = _NO_FLOOR if rules.floor is None else rules.floor
    table["forfeit"] = rules.renege is Renege.FORFEIT
    table["left"] = rules.tricks
    table["bids"] = layout.NO_BID
    table["bag_shy"] = 0 < 2 * rules.bag_limit < rules.bag_penalty
    return table


def standing(rules: Rules, scores: Sequence[int], bags: Sequence[int]) -> Table:
    """A table before the deal."""
    table = _empty_table(rules).copy()
    table["scores"][: len(scores)] = scores
    table["bags"][: len(bags)] = bags
    return table


def history(view: SeatView) -> Ints:
    """The bids and cards so far, in order."""
    bids = (view.bids[seat] for seat in view.bidding_order)
    return move_numbers(view.rules.pack, (*(bid for bid in bids if bid is not None), *view.plays))


def table_of(view: SeatView, seed: int) -> tuple[Table, Tables]:
    """The table as this seat sees it, the other hands empty; and the table before each card."""
    rules, pack = view.rules, view.rules.pack
    table = standing(rules, view.scores, view.bags)
    table["first"] = table["turn"] = rules.left_of(view.dealer)
    table["blind"][: rules.players] = view.blind
    table["blind"][view.seat] |= not view.looked
    moves, hand = history(view), bitboard(pack, view.hand)
    past = np.empty(len(view.plays), layout.TABLE)
    kernels.load().replay(table, moves, past)
    table["hands"][view.seat] = hand
    if rules.renege is not Renege.BLOCKED:
        for renege in view.reneges:
            table["reneges"][rules.side_of(renege.seat)] += 1
        for seat, suits in enumerate(view.voids):
            table["voids"][seat] = bitboard(pack, (c for s in suits for c in pack.suits[s]))
    key = f"{seed} {view.seat} {hand} {view.scores} {moves.tolist()}".encode()
    table["random"] = int.from_bytes(hashlib.blake2b(key, digest_size=7).digest())
    return table, past
