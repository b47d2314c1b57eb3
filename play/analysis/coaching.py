"""What the coach says on the board. It gets one seat's view, whatever other cards are placed."""

from dataclasses import dataclass

from engine import coach
from engine.errors import SpadesError
from engine.exercise import Coach
from engine.feasible import check_feasible
from engine.legal import honest_moves
from engine.moves import Play
from engine.notation import move_text
from engine.partial.round import UNSEEN_PASS, PartialRound
from engine.public import Phase
from engine.view import SeatView
from play.analysis.board import Board
from play.stepping import stage_of

_JUDGE = Coach()


@dataclass(frozen=True)
class Verdict:
    """The grade of a move, and the view in which it was made."""

    view: SeatView
    grade: coach.Grade
    label: str  #: the move, as a button shows it
    just_made: bool

    @property
    def can_be_shown(self) -> bool:
        move = self.grade.move
        return (
            self.grade.mark.is_error and isinstance(move, Play) and move in honest_moves(self.view)
        )


@dataclass(frozen=True)
class Advice:
    hint: coach.Hint | None = None  #: if it is the seat's turn
    holdings: tuple[coach.Holding, ...] = ()
    verdict: Verdict | None = None  #: on the seat's move in this trick, or in the bidding
    demonstration: coach.Demonstration | None = None  #: of why that move was an error


def has_a_say(board: Board) -> bool:
    """Whether the seat's cards are known, and it is on turn or has just moved."""
    recent = board.line.moves[: board.here][-board.state.rules.players :]
    involved = board.seat in (board.state.turn, *(made.seat for made in recent))
    return involved and len(board.state.dealt[board.seat]) == board.state.rules.tricks


def advise(board: Board, show: bool = False) -> Advice:
    view, verdict = _known_view(board.state, board.seat), _verdict(board)
    shown = None
    if show and verdict and verdict.can_be_shown:
        shown = coach.show(verdict.view, Play(verdict.grade.move))
    if view is None:
        return Advice(verdict=verdict, demonstration=shown)
    holdings = coach.who_holds_what(view) if view.phase is Phase.PLAYING else ()
    return Advice(_JUDGE.hint(view), holdings, verdict, shown)


def play_on(board: Board, step: int) -> Board:
    """Try the coach's move for each seat in turn, up to a step or to a hand that isn't known."""
    for _ in board.state.rules.seats:
        turn = board.state.turn
        view = None if turn is None or board.here >= step else _known_view(board.state, turn)
        if view is None:
            break
        board = board.trying(_JUDGE.answer(view))
    return board


def _known_view(state: PartialRound, seat: int) -> SeatView | None:
    """The seat's view, if it is on turn and all its cards are known."""
    if state.turn != seat or not state.knows(seat):
        return None
    view = state.view(seat)
    try:
        check_feasible(view)  # Before an unseen pass, the hand given may not fit its bid.
    except SpadesError:
        return None
    return view


def _verdict(board: Board) -> Verdict | None:
    line = board.line
    own = [step for step, made in enumerate(line.moves[: board.here]) if made.seat == board.seat]
    if not own:
        return None
    before, move = line.at(own[-1]).with_look(), line.moves[own[-1]].move
    was_blind = before.phase is Phase.BIDDING and line.blind[board.seat]
    if was_blind or stage_of(before) != stage_of(line.at(board.here - 1)):
        return None
    view = _known_view(before, board.seat)
    if view is None or move == UNSEEN_PASS:
        return None
    label = move_text(view.rules, move)
    return Verdict(view, _JUDGE.grade(view, move), label, own[-1] == board.here - 1)
