"""An attempt is a match between a learner and a puzzle, and moves the rating of each."""

from typing import NamedTuple

from openskill.models import BradleyTerryFull

#: Above this much doubt, a rating is shown as provisional.
SETTLED_SIGMA = 150


class Rating(NamedTuple):
    mu: float
    sigma: float

    def __str__(self) -> str:
        return str(round(self.mu))

    @property
    def provisional(self) -> bool:
        return self.sigma > SETTLED_SIGMA


NEW_SOLVER = Rating(1100, 250)
NEW_PUZZLE_SIGMA = 150
# Beta makes 400 points worth odds of about ten to one, as in chess. Tau lets a rating keep moving.
_MODEL = BradleyTerryFull(beta=120, tau=4, gamma=lambda *_: 1.0)


def rated(solver: Rating, puzzle: Rating, solved: bool) -> tuple[Rating, Rating]:
    """The learner's rating and the puzzle's, after one attempt."""
    teams = [[_MODEL.rating(*solver)], [_MODEL.rating(*puzzle)]]
    [learner], [problem] = _MODEL.rate(teams, ranks=[0, 1] if solved else [1, 0])
    return Rating(learner.mu, learner.sigma), Rating(problem.mu, problem.sigma)
