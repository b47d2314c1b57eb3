"""What a search says about each move. These are sampled figures, not facts."""

from dataclasses import dataclass

from engine.moves import Move


@dataclass(frozen=True, slots=True)
class Estimate:
    """One move's prospects, over the same sampled deals as its rivals."""

    move: Move
    points: float  #: worth against the best move, in points: 0 for the best, else at most 0
    error: float  #: the standard error of `points`
    margin: float  #: expected points this hand, ours less the opponents'
    win: float  #: the chance of winning the game
    made: tuple[float, ...]  #: by side, the chance that it makes its contract
    new_bags: tuple[float, ...]  #: by side, expected bags this hand
    nil_made: tuple[float | None, ...]  #: by seat, the chance that its Nil succeeds
    my_tricks: tuple[float, ...]  #: the chance that this seat ends with 0, 1, 2… tricks


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Every honest move, best first. Equal cards share their figures."""

    options: tuple[Estimate, ...]
    samples: int

    @property
    def best(self) -> Estimate:
        return self.options[0]

    def of(self, move: Move) -> Estimate:
        """The estimate for one move. Raises `KeyError` if it isn't among the options."""
        for option in self.options:
            if option.move == move:
                return option
        raise KeyError(move)
