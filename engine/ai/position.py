"""A seat's view in the kernels' terms, and what the policy and habit make of it unsearched."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from engine.ai import certain, encoding, endings, kernels, weights
from engine.ai.kernels import layout
from engine.cards import Card
from engine.moves import MISDEAL, NIL, Move, Offer
from engine.public import Phase
from engine.view import SeatView

#: Points for a unit of `counting.pass_worth`.
POINTS_A_DANGER = 40.0
#: What a pass loses by not working in from the end of a suit.
OUT_OF_ORDER = 60.0
#: An offer gains a possible when it and the next are within twice this many points.
POSSIBLE_POINTS = 2.5
#: A hand without spades is poor, unless it is a Nil: what throwing it in gains, in each case.
POOR_HAND, NIL_HAND = 5.0, -5.0


class Position:
    def __init__(self, view: SeatView, moves: Sequence[Move], seed: int) -> None:
        self.view, self.moves = view, moves
        self.table, self.past = encoding.table_of(view, seed)
        self.weights = weights.for_rules(view.rules)
        self.net, self.work = self.weights.small, layout.blank(layout.WORK)
        numbers = encoding.move_numbers(view.rules.pack, moves).tolist()
        self.named: dict[int, Move] = dict(zip(numbers, moves, strict=True))

    @cached_property
    def counted(self) -> certain.Favoured:
        """The cards that counting prefers."""
        return certain.favoured(self.view, self.moves)

    @cached_property
    def favoured(self) -> certain.Favoured:
        """The cards that counting or an exact ending prefers, whichever does so more strongly."""
        cards = [move for move in self.moves if isinstance(move, Card)]
        proved = endings.favoured(self.view, self.table, cards)
        return proved if proved.allowance > self.counted.allowance else self.counted

    def opinions(self, large: bool = True) -> dict[Move, float]:
        """What the policy thinks each move costs against its favourite: points, 0 or less.

        Cards are rated by the `large` network, which also notes who holds what, or the small one.
        Of equal cards only the lowest is listed. A seat that hasn't looked has no opinion.
        """
        if not self.view.looked:
            return dict.fromkeys(self.moves, 0.0)
        worth = self._pass_ratings() if self.view.phase is Phase.PASSING else self._ratings(large)
        best = max(worth, key=worth.__getitem__)
        if MISDEAL in self.moves:
            worth[MISDEAL] = worth[best] + (NIL_HAND if self._is_nil(best) else POOR_HAND)
        top = max(worth.values())
        return {move: points - top for move, points in worth.items()}

    def _ratings(self, large: bool) -> dict[Move, float]:
        if large and self.view.phase is Phase.PLAYING:
            count = kernels.load().rate_deeply(self.weights.large, self.work, self.table, self.past)
        else:
            count = kernels.load().rate(self.net, self.work, self.table)
        points = (self.work["logits"][:count] * weights.POINTS_A_LOGIT).tolist()
        numbers = self.work["moves"][:count].tolist()
        worth = {self.named[number]: each for number, each in zip(numbers, points, strict=True)}
        if self.view.phase is Phase.BIDDING and self.view.must_offer(self.view.seat):
            for tricks in range(self.view.rules.tricks):
                between = (worth[Offer(tricks)] + worth[Offer(tricks + 1)]) / 2
                worth[Offer(tricks, possible=True)] = between + POSSIBLE_POINTS
        return worth

    def _pass_ratings(self) -> dict[Move, float]:
        """The network never learned to pass, so these come from a rule of thumb."""
        worths = np.zeros(len(self.named))
        kernels.load().rate_passes(self.table, np.array(list(self.named), np.int64), worths)
        return {
            move: POINTS_A_DANGER * worth - (OUT_OF_ORDER if self._skips_a_card(number) else 0.0)
            for (number, move), worth in zip(self.named.items(), worths.tolist(), strict=True)
        }

    def _skips_a_card(self, cards: int) -> bool:
        """Whether a Nil passes a lower card of a suit than it keeps, or its partner a higher."""
        kept = int(self.table["hands"][self.view.seat]) ^ cards
        lower, higher = (kept, cards) if self.view.nil_alive(self.view.seat) else (cards, kept)
        suits = (layout.SPADES << 16 * suit for suit in range(4))
        pairs = ((lower & suit, higher & suit) for suit in suits)
        # `high & -high` is the lowest card of `high`.
        return any(0 < high & -high < low for low, high in pairs)

    def usual_move(self, careless: bool = False, miscount: float = 0.0) -> Move:
        """The move that rules of thumb choose, for a seat that has looked."""
        move = self.named[kernels.load().usual_move(self.table, careless, miscount)]
        return MISDEAL if MISDEAL in self.moves and not self._is_nil(move) else move

    def _is_nil(self, move: Move) -> bool:
        return self.view.rules.nil and move == NIL

    def stand_in(self, move: Move) -> Move:
        """The move that is searched for this one: the lowest of equal cards."""
        return self.view.equals(move)[-1] if isinstance(move, Card) else move
