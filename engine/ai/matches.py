"""Duplicate matches: every deal is played once with the team in each side's seats."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

from engine import ai
from engine.ai.levels import Level
from engine.game import next_round
from engine.legal import honest_moves
from engine.round import Hands, Round, shuffled_hands
from engine.rules import FirstHand, Rules
from engine.scoring import RoundScore

#: Some rules let scores wander for ever. After this many hands, the leader has won.
MOST_HANDS = 60


@dataclass
class Team:
    """One level, or one for each partner, and a tally of its play."""

    levels: tuple[Level, ...]
    effort: float = 1.0
    tally: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)  #: CPU time, for each move that had a choice

    def __str__(self) -> str:
        return "+".join(self.levels)

    def rate(self, what: str, of: str) -> float | None:
        return self.tally[what] / self.tally[of] if self.tally[of] else None


@dataclass(frozen=True, slots=True)
class Interval:
    """A mean, and the half-width of its 95% interval."""

    mean: float
    reach: float

    @staticmethod
    def of(values: Sequence[float]) -> "Interval":
        error = statistics.stdev(values) / len(values) ** 0.5
        return Interval(statistics.fmean(values), 1.96 * error)


@dataclass(frozen=True)
class Match:
    """Without partnerships, `team` has one seat and `rivals` have the rest."""

    rules: Rules
    team: Team
    rivals: Team
    seed: int = 0

    def deal(self, number: int) -> float:
        """The team's points over a rival side's, each bag charged its share of the penalty."""
        rules, margins = self.rules, []
        bag = rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0.0
        for side in rules.sides:
            # A first hand that bids itself would say little about the players.
            second = rules.first_hand is FirstHand.BIDS_ITSELF
            hands = self._shuffled(number, 0)
            first = Round.start(rules, hands, number % rules.players, hand_number=1 + second)
            score = next(self._scores(side, number, first))
            worth = [
                points - bag * bags for points, bags in zip(score.scores, score.bags, strict=True)
            ]
            margins.append(worth.pop(side) - statistics.fmean(worth))
        return statistics.fmean(margins)

    def game(self, number: int) -> float:
        """The share of these games, all with the same cards, that the team wins."""
        return statistics.fmean(self._game(side, number) for side in self.rules.sides)

    def _game(self, side: int, number: int) -> float:
        first = Round.start(self.rules, self._shuffled(number, 0), number % self.rules.players)
        for score in islice(self._scores(side, number, first), MOST_HANDS):
            if score.winner is not None:
                return float(score.winner == side)
        top = max(score.scores)
        return (score.scores[side] == top) / score.scores.count(top)

    def _shuffled(self, number: int, deal: int) -> Hands:
        return shuffled_hands(self.rules, random.Random(f"arena {self.seed} {number} {deal}"))

    def _scores(self, side: int, number: int, state: Round) -> Iterator[RoundScore]:
        """The score of each hand from this one on. A hand that is thrown in has none."""
        for deal in count(1):
            state = self._played(side, state)
            if state.score is not None:
                yield state.score
            state = next_round(state, self._shuffled(number, deal))

    def _played(self, side: int, state: Round) -> Round:
        rules = self.rules
        teams = [self.team if rules.side_of(seat) == side else self.rivals for seat in rules.seats]
        while (seat := state.turn) is not None:
            view, team = state.view(seat), teams[seat]
            level = team.levels[seat // len(rules.sides) % len(team.levels)]
            start = time.thread_time()
            move = ai.choose(view, level, self.seed, team.effort)
            spent = time.thread_time() - start
            if len(honest_moves(view)) > 1:
                team.seconds.append(spent)
            state = state.after(seat, move)
        if state.score is not None:
            for other in rules.sides:
                _count(teams[other].tally, state, other)
        return state


def _count(tally: Counter[str], state: Round, side: int) -> None:
    rules, over = state.rules, state.counted(side) - state.contract(side)
    tally.update(hands=1, bid=state.contract(side), set=int(over < 0), bags=state.new_bags(side))
    for seat in rules.seats_of(side):
        tally.update(nils=int(rules.is_nil(state.bids[seat])), nils_made=int(state.nil_alive(seat)))
