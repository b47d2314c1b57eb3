"""A game is its rules and a log of deals and moves; replaying the log gives the state."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from engine.errors import IllegalMoveError
from engine.moves import Move, named
from engine.public import Phase
from engine.round import Hands, Round
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    hands: Hands


@dataclass(frozen=True, slots=True)
class SeatMove:
    """A seat's move. `move` is kept as its kind, however it was given."""

    seat: int
    move: Move

    def __post_init__(self) -> None:
        object.__setattr__(self, "move", named(self.move))


Event: TypeAlias = Deal | SeatMove


def next_round(previous: Round, hands: Hands) -> Round:
    """The round after a scored one: the score carries on, and the deal moves left."""
    if previous.score is None:
        raise IllegalMoveError("The hand isn't finished, so the next can't be dealt.")
    if previous.phase is Phase.OVER:
        raise IllegalMoveError("The game is over.")
    rules, score = previous.rules, previous.score
    return Round.start(rules, hands, rules.left_of(previous.dealer), score.scores, score.bags)


@dataclass(frozen=True)
class Game:
    """Every round so far; the last is the one being played."""

    rules: Rules
    rounds: tuple[Round, ...] = ()

    @staticmethod
    def replay(rules: Rules, log: Iterable[Event]) -> "Game":
        game = Game(rules)
        for event in log:
            game = game.after(event)
        return game

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def winner(self) -> int | None:
        score = self.round.score if self.rounds else None
        return score.winner if score else None

    def after(self, event: Event) -> "Game":
        """The game after a deal or a move. Raises a `SpadesError` if it can't come next."""
        if isinstance(event, SeatMove):
            if not self.rounds:
                raise IllegalMoveError("The cards haven't been dealt.")
            return Game(self.rules, (*self.rounds[:-1], self.round.after(event.seat, event.move)))
        if not self.rounds:
            return Game(self.rules, (Round.start(self.rules, event.hands, event.dealer),))
        following = next_round(self.round, event.hands)
        if following.dealer != event.dealer:
            raise IllegalMoveError(f"The deal passes to seat {following.dealer}.")
        return Game(self.rules, (*self.rounds, following))
