"""A game is its rules and a log of deals and moves; replaying the log gives the state."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from engine.errors import IllegalMoveError
from engine.moves import Move, named
from engine.public import Phase, PublicRound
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
    """The round after a finished one: the score carries on, and the deal moves left.

    After a misdeal, the same dealer deals the same hand of the game again.
    """
    if previous.phase is Phase.THROWN_IN:
        return redealt(previous, hands)
    if previous.score is None:
        raise IllegalMoveError("The hand isn't finished, so the next can't be dealt.")
    if previous.phase is Phase.OVER:
        raise IllegalMoveError("The game is over.")
    rules, score, number = previous.rules, previous.score, previous.hand_number + 1
    dealer = rules.left_of(previous.dealer)
    return Round.start(rules, hands, dealer, score.scores, score.bags, score.sets, number)


def redealt(state: PublicRound, hands: Hands) -> Round:
    """A fresh round with these cards, and the same dealer and point of the game."""
    return Round.start(
        state.rules, hands, state.dealer, state.scores, state.bags, state.sets, state.hand_number
    )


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
