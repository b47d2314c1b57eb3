"""Where somebody is on the analysis board. A board is a value: each action gives the next."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.errors import IllegalMoveError
from engine.moves import LOOK, Move, Play
from engine.partial.notes import after_move
from engine.partial.round import PartialRound
from engine.record import SEATS


@dataclass(frozen=True)
class Board:
    """The hand as `entered`, a `step` of it, and the moves `tried` from there instead."""

    entered: PartialRound
    step: int
    tried: tuple[Move, ...] = ()
    seat: int = 0  #: whose cards are at the bottom, and whom the coach advises
    face_up: bool = False
    advice: bool = False

    @staticmethod
    def opened(entered: PartialRound) -> "Board":
        """At the last move entered, or in a finished hand at South's first decision."""
        seats = [move.seat for move in entered.moves]
        finished = entered.score is not None
        return Board(entered, seats.index(0) if finished else len(seats), advice=True)

    @cached_property
    def line(self) -> PartialRound:
        """The hand, or the one being tried. Raises `SpadesError` if that can't be played."""
        if not self.tried:
            return self.entered
        line = self.entered.cut(self.step)
        for move in self.tried:
            line = _after(line, move)
        return line

    @property
    def here(self) -> int:
        """How many moves are on the table."""
        return self.step + len(self.tried)

    @property
    def at_the_end(self) -> bool:
        return self.here == len(self.line.moves)

    @cached_property
    def state(self) -> PartialRound:
        return (self.line if self.at_the_end else self.line.at(self.here)).with_look()

    @property
    def may_play_on(self) -> bool:
        """Whether the coach could make the next move, as the cards for it are all known."""
        return self.state.turn is not None and self.state.knows(self.state.turn)

    def move(self, move: Move) -> "Board":
        """After the last move entered this adds to the hand. Before it, it is only a try."""
        turn, moves = self.state.turn, self.entered.moves
        if turn is not None and turn != self.seat and move in self.state.hand(self.seat):
            name = SEATS[self.state.rules.players][turn]
            raise IllegalMoveError(f"It is {name}'s turn, so the {Play(move).symbol} must wait.")
        if self.tried or (not self.at_the_end and move != moves[self.step].move):
            return self.trying(move)
        entered = _after(self.entered, move) if self.at_the_end else self.entered
        return replace(self, entered=entered, step=self.step + 1)

    def trying(self, *moves: Move) -> "Board":
        """Raises `SpadesError`, naming the seat and the cause, for a move that can't be made."""
        board = replace(self, tried=(*self.tried, *moves))
        board.line  # noqa: B018
        return board

    def go(self, step: int) -> "Board":
        """To a step of the line on the table. Going back past a try drops it."""
        if self.tried and step > self.step:
            return replace(self, tried=self.tried[: step - self.step])
        return replace(self, tried=(), step=min(step, len(self.entered.moves)))

    def keep(self) -> "Board":
        """Make the line being tried the hand."""
        return replace(self, entered=self.line, step=self.here, tried=())

    def undo(self) -> "Board":
        """Take the last move out of the hand."""
        step = max(len(self.entered.moves) - 1, 0)
        return replace(self, entered=self.entered.cut(step), step=step, tried=())


def _after(state: PartialRound, move: Move) -> PartialRound:
    if state.turn is None:
        raise IllegalMoveError("This hand is over.")
    if move == LOOK:
        raise IllegalMoveError("Everybody has seen their cards on this board.")
    return after_move(state.with_look(), state.turn, move)
