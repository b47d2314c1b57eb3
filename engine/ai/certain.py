"""What a card settles whatever follows, found by counting. Nothing here is sampled.

The proofs are cautious: each holds in every layout and for any honest play, and some certain
results go unproved. A search treats a rare layout as impossible, so it needs these beside it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from engine.cards import Card, Suit
from engine.legal import honest_moves
from engine.moves import Move
from engine.public import Phase
from engine.scoring import POINTS_A_TRICK, TEN_BID, score_round
from engine.view import SeatView

#: How often a set that the samples take for granted is assumed to get away all the same.
ESCAPES = 0.1


@dataclass(frozen=True, slots=True)
class Favoured:
    """Cards to choose unless another is better by more than `allowance` points."""

    cards: tuple[Card, ...] = ()
    allowance: float = 0.0

    def handicap(self, move: object) -> float:
        return 0.0 if move in self.cards else self.allowance


def playable(view: SeatView) -> tuple[Card, ...]:
    """The cards that this seat can honestly play now: none, until the play begins."""
    if view.phase is not Phase.PLAYING:
        return ()
    return tuple(move for move in honest_moves(view) if isinstance(move, Card))


def trick_winners(view: SeatView, card: Card) -> frozenset[int]:
    """The seats that might win this trick once `card` is played."""
    pack, trick = view.rules.pack, view.trick.with_card(card)
    best = trick.winning_card
    assert best is not None
    threats = {pack.suit(other) for other in view.unseen if pack.beats(other, best)}
    if trick.club_trick and pack.suit(best) is not Suit.CLUBS:
        threats.add(Suit.CLUBS)
    later = (seat for seat in trick.waiting if threats - view.voids[seat])
    return frozenset((trick.winner, *later))


def sure_trumps(view: SeatView, without: Card | None = None) -> int:
    """How many tricks this seat's spades win in any order: a higher spade can beat only one."""
    strength = view.rules.pack.strength
    mine = [strength(card) for card in view.holding(Suit.SPADES) if card != without]
    theirs = [strength(card) for card in view.outstanding(Suit.SPADES)]
    wins = (held - sum(other > low for other in theirs) for held, low in enumerate(mine, 1))
    return max((0, *wins))


def game_winner(view: SeatView, card: Card) -> int | None:
    """The side that is certain to win the game in this hand once `card` is played, if any is."""
    return game_winners(view, (card,))[card]


def game_winners(view: SeatView, cards: Sequence[Card]) -> dict[Card, int | None]:
    """`game_winner` for each card. Most cards come to the same thing, and are worked out once."""
    if not may_end_the_game(view):
        return dict.fromkeys(cards)
    leaves = {card: (trick_winners(view, card), sure_trumps(view, without=card)) for card in cards}
    winners = {left: _game_winner(view, *left) for left in set(leaves.values())}
    return {card: winners[left] for card, left in leaves.items()}


def may_end_the_game(view: SeatView) -> bool:
    """A quick test that is false only if the game can't end in this hand."""
    rules = view.rules
    if rules.floor is not None or rules.sets_to_lose or rules.boston_wins or view.last_hand:
        return True
    nils = sum(map(view.nil_alive, rules.seats)) * 2 * rules.nil_points
    tricks = rules.tricks if view.bids_itself else max(map(view.contract, rules.sides))
    contract = POINTS_A_TRICK * tricks * (2 if any(view.blind) else 1)
    ten_bid = rules.ten_made if rules.ten_for_200 else 0
    most = nils + contract + ten_bid + rules.boston + rules.tricks
    return max(view.scores) + most >= rules.target


def _game_winner(view: SeatView, takers: frozenset[int], trumps: int) -> int | None:
    rules, bids, reneges = view.rules, [bid or 0 for bid in view.bids], _reneges(view)
    found = set()
    for tricks in _endings(view, takers, trumps):
        score = score_round(
            rules,
            bids,
            tricks,
            view.scores,
            view.bags,
            view.blind,
            reneges,
            view.sets,
            view.hand_number,
        )
        found.add(score.winner)
        if score.winner is None or len(found) > 1:
            return None
    return found.pop()


def _reneges(view: SeatView) -> list[int]:
    """By seat, those called so far, and this seat's own that must still come to light."""
    counts = [sum(renege.seat == seat for renege in view.reneges) for seat in view.rules.seats]
    counts[view.seat] += sum(bool(view.holding(suit)) for suit in view.voids[view.seat])
    return counts


def _endings(view: SeatView, takers: frozenset[int], trumps: int) -> Iterator[list[int]]:
    """Each way that the tricks could end up, by seat. Partners without a Nil count as one."""
    rules = view.rules
    seats = [
        seat
        for side in rules.sides
        for seat in rules.seats_of(side)
        if seat == side or any(rules.is_nil(view.bids[member]) for member in rules.seats_of(side))
    ]
    for taker in takers:
        for shares in _shares(view.tricks_left - 1 - trumps, len(seats)):
            tricks = list(view.taken)
            tricks[taker] += 1
            tricks[view.seat] += trumps
            for seat, share in zip(seats, shares, strict=True):
                tricks[seat] += share
            yield tricks


def _shares(tricks: int, seats: int) -> Iterator[tuple[int, ...]]:
    if seats == 1:
        yield (tricks,)
        return
    for first in range(tricks + 1):
        for rest in _shares(tricks - first, seats - 1):
            yield (first, *rest)


def sets(view: SeatView, card: Card, side: int) -> bool:
    """Whether an opposing side can't make its contract once `card` is played."""
    may_take = any(view.rules.side_of(seat) == side for seat in trick_winners(view, card))
    most = may_take + view.tricks_left - 1 - sure_trumps(view, without=card)
    return most < view.needed(side)


def winning_cards(view: SeatView, winners: dict[Card, int | None]) -> tuple[Card, ...]:
    """From `game_winners`, the cards that win the game whatever follows."""
    return tuple(card for card, side in winners.items() if side == view.side)


def saving_cards(view: SeatView, winners: dict[Card, int | None]) -> tuple[Card, ...]:
    """From `game_winners`, the cards that don't lose the game on the spot."""
    return tuple(card for card, side in winners.items() if side in (None, view.side))


def setting_cards(view: SeatView, cards: Sequence[Card], side: int) -> tuple[Card, ...]:
    """Those of `cards` that set an opposing side. None do where a renege has moved the goal."""
    spare = view.tricks_left - 1 - view.needed(side)
    # The count of spades is a quick ceiling on the sure ones.
    if view.reneges or len(view.holding(Suit.SPADES)) < spare or sure_trumps(view) < spare:
        return ()
    return tuple(card for card in cards if sets(view, card, side))


def shedding_cards(view: SeatView, cards: Sequence[Card]) -> tuple[Card, ...]:
    """`cards`, less any that a live Nil would waste: a higher one of its suit is just as safe."""
    if not view.nil_alive(view.seat) or all(sure_trumps(view, without=card) for card in cards):
        return tuple(cards)
    pack = view.rules.pack
    safe = [card for card in cards if not view.would_overtake(card)]
    return tuple(
        card
        for card in cards
        if card not in safe or card in view.equals(pack.holding(safe, pack.suit(card))[0])
    )


def favoured(view: SeatView, moves: Sequence[Move]) -> Favoured:
    """Of the seat's honest moves, the cards that counting prefers to the rest, and how strongly."""
    cards = [move for move in moves if isinstance(move, Card)]
    if not cards:
        return Favoured()
    for choice in _choices(view, cards):
        if 0 < len(choice.cards) < len(cards):
            return choice
    return Favoured()


def _choices(view: SeatView, cards: Sequence[Card]) -> Iterator[Favoured]:
    winners = game_winners(view, cards)
    yield Favoured(winning_cards(view, winners), inf)
    yield Favoured(saving_cards(view, winners), inf)
    for side in view.rules.sides:
        if side != view.side:
            yield Favoured(setting_cards(view, cards, side), ESCAPES * swing(view, side))
    # Only giving up the Nil could make the lower card better.
    yield Favoured(shedding_cards(view, cards), 2 * view.rules.nil_points)


def swing(view: SeatView, side: int) -> int:
    """The points between a side's making its contract and being set."""
    rules, contract = view.rules, view.contract(side)
    gain = loss = POINTS_A_TRICK * contract
    if rules.ten_for_200 and contract >= TEN_BID:
        gain, loss = rules.ten_made, rules.ten_set
    return gain + loss if rules.set_penalty else gain
