"""Duplicate matches: every deal is played once with the team in each side's seats."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine import ai
from engine.ai.levels import Level
from engine.legal import honest_moves
from engine.round import Round, shuffled_hands
from engine.rules import Rules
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
    """With three players, `team` has one seat and `rivals` have the other two."""

    rules: Rules
    team: Team
    rivals: Team
    seed: int = 0

    def deal(self, number: int) -> float:
        """The team's points over a rival side's, each bag charged its share of the penalty."""
        rules, margins = self.rules, []
        bag = rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0.0
        for side in rules.sides:
            score = self._hand(side, number, 0, (), ())
            worth = [
                points - bag * bags for points, bags in zip(score.scores, score.bags, strict=True)
            ]
            margins.append(worth.pop(side) - statistics.fmean(worth))
        return statistics.fmean(margins)

    def game(self, number: int) -> float:
        """The share of these games, all with the same cards, that the team wins."""
        return statistics.fmean(self._game(side, number) for side in self.rules.sides)

    def _game(self, side: int, number: int) -> float:
        scores: Sequence[int] = ()
        bags: Sequence[int] = ()
        for hand in range(MOST_HANDS):
            score = self._hand(side, number, hand, scores, bags)
            scores, bags = score.scores, score.bags
            if score.winner is not None:
                break
        return (scores[side] == max(scores)) / scores.count(max(scores))

    def _hand(
        self, side: int, number: int, hand: int, scores: Sequence[int], bags: Sequence[int]
    ) -> RoundScore:
        rules = self.rules
        hands = shuffled_hands(rules, random.Random(f"arena {self.seed} {number} {hand}"))
        state = Round.start(rules, hands, (number + hand) % rules.players, scores, bags)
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
        for other in rules.sides:
            _count(teams[other].tally, state, other)
        assert state.score is not None
        return state.score


def _count(tally: Counter[str], state: Round, side: int) -> None:
    rules, over = state.rules, state.counted(side) - state.contract(side)
    tally.update(hands=1, bid=state.contract(side), set=int(over < 0), bags=max(over, 0))
    for seat in rules.seats_of(side):
        tally.update(nils=int(rules.is_nil(state.bids[seat])), nils_made=int(state.nil_alive(seat)))
