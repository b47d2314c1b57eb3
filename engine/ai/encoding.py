"""From a seat view to the kernels' table. Only the view goes in, so no hidden card can."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np

from engine.ai import kernels, weights
from engine.ai.kernels import layout
from engine.ai.kernels.layout import Ints, Table, Tables
from engine.cards import Card, Suit
from engine.moves import Bid, Look, Misdeal, Move, Offer, Pass, Play, named
from engine.pack import Pack
from engine.rules import Bidding, BlindLoss, FailedNil, FirstTrick, LeadSpades, Renege, Rules
from engine.view import SeatView

_NO_FLOOR = -(2**50)
#: The options that the kernels hold under the same name.
_COPIED = [
    "players",
    "tricks",
    "nil",
    "nil_points",
    "board",
    "set_penalty",
    "bag_limit",
    "bag_penalty",
    "bag_carry",
    "ten_for_200",
    "ten_made",
    "ten_set",
    "overtrick_points",
    "boston",
    "boston_bid",
    "boston_wins",
    "target",
    "sets_to_lose",
    "sets_in_a_row",
    "hand_limit",
    "nil_pass",
    "blind_nil_pass",
]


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


def move_number(pack: Pack, move: Move) -> int:
    match named(move):
        case Play(card):
            return card_numbers(pack)[card]
        case Bid(tricks):
            return int(tricks)
        case Offer(tricks=tricks, possible=possible):
            return tricks + (layout.POSSIBLE if possible else 0)
        case Pass(cards=cards):
            return bitboard(pack, cards)
        case Look():
            return layout.LOOK
        case Misdeal():
            return layout.MISDEAL


def move_numbers(pack: Pack, moves: Iterable[Move]) -> Ints:
    return np.array([move_number(pack, move) for move in moves], np.int64)


@lru_cache(maxsize=64)
def _empty_table(rules: Rules) -> Table:
    table = layout.blank(layout.TABLE)
    for name in _COPIED:
        table[name] = getattr(rules, name)
    for name, figure in weights.paces()[weights.kind_of_game(rules)].items():
        table[name] = figure
    table["sides"] = len(rules.sides)
    table["pack"] = table["live"] = bitboard(rules.pack, rules.pack.cards)
    table["style"] = list(Bidding).index(rules.bidding)
    table["failed_nil"] = list(FailedNil).index(rules.failed_nil)
    table["first_trick"] = list(FirstTrick).index(rules.first_trick)
    table["single_blind_loss"] = rules.blind_loss is BlindLoss.SINGLE
    table["lead_anytime"] = rules.lead_spades is LeadSpades.ANYTIME
    table["floor"] = _NO_FLOOR if rules.floor is None else rules.floor
    table["forfeit"] = rules.renege is Renege.FORFEIT
    table["left"] = rules.tricks
    table["said"] = table["bids"] = layout.NO_BID
    table["bag_shy"] = 0 < 2 * rules.bag_limit < rules.bag_penalty
    return table


def standing(
    rules: Rules,
    scores: Sequence[int],
    bags: Sequence[int],
    sets: Sequence[int] = (),
    hand_number: int = 1,
) -> Table:
    """A table before the deal."""
    table = _empty_table(rules).copy()
    table["scores"][: len(scores)] = scores
    table["bags"][: len(bags)] = bags
    table["sets"][: len(sets)] = sets
    table["hand_number"] = hand_number
    return table


def history(view: SeatView) -> Ints:
    """The bids, passes and cards so far, in order. A pass that wasn't seen has no cards."""
    calls = (view.offers[seat] or view.bids[seat] for seat in view.bidding_order)
    seen = {view.seat: view.gave, view.partner: view.received}
    passes = (Pass(seen.get(seat, ())) for seat in view.passers[: view.passes_made])
    pack, cards = view.rules.pack, card_numbers(view.rules.pack)
    before = [move_number(pack, move) for move in (*calls, *passes) if move is not None]
    return np.array(before + [cards[card] for card in view.plays], np.int64)


def barred_cards(view: SeatView) -> list[int]:
    """By seat, what it can't hold beyond its voids: a card passed to another, or a lower club."""
    barred = [0] * 4
    if view.gave or view.rules.first_trick is FirstTrick.LOWEST_CLUB:
        for seat in view.rules.seats:
            barred[seat] = bitboard(view.rules.pack, set(view.unseen) - view.may_hold(seat))
    return barred


def table_of(view: SeatView, seed: int) -> tuple[Table, Tables]:
    """The table as this seat sees it, the other hands empty; and the table before each card."""
    rules, pack = view.rules, view.rules.pack
    table = standing(rules, view.scores, view.bags, view.sets, view.hand_number)
    if view.bids_itself:
        # The policy fights for every trick if the contracts add up to more than there are.
        table["unbid"], table["bids"][: rules.players] = True, rules.tricks // rules.players + 1
    table["first"] = table["turn"] = rules.left_of(view.dealer)
    table["blind"][: rules.players] = view.blind
    table["blind"][view.seat] |= not view.looked
    moves, hand = history(view), bitboard(pack, view.hand)
    past = np.empty(len(view.plays), layout.TABLE)
    kernels.load().replay(table, moves, past)
    table["hands"] = past["hands"] = 0
    table["hands"][view.seat] = hand
    if rules.renege is not Renege.BLOCKED:
        for renege in view.reneges:
            table["reneges"][rules.side_of(renege.seat)] += 1
        for seat, suits in enumerate(view.voids):
            table["voids"][seat] = bitboard(pack, (c for s in suits for c in pack.suits[s]))
    key = f"{seed} {view.seat} {hand} {view.scores} {moves.tolist()}".encode()
    table["random"] = int.from_bytes(hashlib.blake2b(key, digest_size=7).digest())
    return table, past
