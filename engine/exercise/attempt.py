"""An exercise, and a learner's attempt at it. An attempt is a value: each action gives the next."""

from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Any

from engine.cards import Card
from engine.exercise.bots import bot_move
from engine.exercise.goals import Goal, verdict
from engine.exercise.judges import Coach, Judge, Ruling
from engine.exercise.layouts import Layouts
from engine.legal import objection
from engine.moves import LOOK, Move
from engine.public import Phase
from engine.round import Round
from engine.view import SeatView


class Status(StrEnum):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"


class Outcome(StrEnum):
    """How the first go went. It is settled by the first slip, or else by finishing."""

    SOLVED = "solved"
    HELPED = "helped"
    MISSED = "missed"


class Help(IntEnum):
    NONE = 0
    NUDGE = 1
    ANSWER = 2  #: counts as a slip


@dataclass(frozen=True)
class Script:
    """Moves that an author wrote. Bots play wherever it is silent, or once play has left it."""

    bids: tuple[int | None, ...] = ()  #: by seat
    blind: tuple[bool, ...] = ()
    cards: tuple[tuple[int, Card], ...] = ()  #: seat and card, from the exercise's position on


@dataclass(frozen=True)
class Exercise:
    """A position, a judge for each of the learner's first moves, and goals for the play after.

    With no goals it ends once every judge is satisfied. A `SeatView` has no other hands to play
    on with, so it lasts one move.
    """

    position: Round | SeatView
    judges: tuple[Judge, ...] = (Coach(),)
    goals: tuple[Goal, ...] = ()
    seat: int = 0  #: the learner's, in a `Round`
    script: Script = field(default_factory=Script)
    #: For a hand to master, the ways that the cards may lie. They reply in place of the bots.
    layouts: Layouts | None = None

    def start(self) -> "Attempt":
        """A new attempt, with the other seats' moves made up to the learner's turn."""
        return Attempt(self)._others_move()


@dataclass(frozen=True)
class Attempt:
    """Keep one on a `Round` away from pages: give them its `view`."""

    exercise: Exercise
    #: Every seat's, since the start. Store the bots' too, as bots change between releases.
    moves: tuple[Move, ...] = ()
    decided: int = 0  #: how many judges have been satisfied
    left_script: int | None = None  #: the place in `moves` of the first card off the script
    slips: int = 0  #: wrong moves, missed goals and answers given away
    help: Help = Help.NONE  #: on this turn
    hinted: bool = False  #: on any turn
    ruling: Ruling | None = None  #: on the move just tried

    @cached_property
    def origin(self) -> Round:
        """The round before `moves`: of several layouts, the first that they fit."""
        position, layouts = self.exercise.position, self.exercise.layouts
        assert isinstance(position, Round), "An exercise on a seat's view has no hidden cards."
        return layouts.round(self.moves) if layouts else position

    @cached_property
    def state(self) -> Round:
        return self.origin.play(*self.moves)

    @cached_property
    def view(self) -> SeatView:
        """What the learner knows now. An exercise on a view stays at its position."""
        position = self.exercise.position
        return position if isinstance(position, SeatView) else self.state.view(self.exercise.seat)

    @property
    def free(self) -> bool:
        """Whether every judge has been satisfied, so that any legal move stands."""
        return self.decided >= len(self.exercise.judges)

    @property
    def judge(self) -> Judge:
        return Judge() if self.free else self.exercise.judges[self.decided]

    @cached_property
    def status(self) -> Status:
        if isinstance(self.exercise.position, SeatView):
            return Status.DONE if self.moves else Status.OPEN
        view, goals = self.view, self.exercise.goals
        between_tricks = view.phase not in (Phase.BIDDING, Phase.PASSING) and not view.trick.cards
        met = verdict(goals, view, view.seat) if goals and between_tricks else None
        if met is False:
            return Status.FAILED
        at_rest = met if goals else between_tricks or view.turn == view.seat
        return Status.DONE if (self.free and at_rest) or view.turn is None else Status.OPEN

    @property
    def outcome(self) -> Outcome | None:
        if self.slips:
            return Outcome.MISSED
        if self.status is Status.DONE:
            return Outcome.HELPED if self.hinted else Outcome.SOLVED
        return None

    @property
    def answer(self) -> Move:
        """The move that the hints lead to."""
        layouts = self.exercise.layouts
        way = layouts.way(self.moves) if layouts else None
        return way or self.judge.answer(self.view, self.scripted)

    @property
    def hint(self) -> str:
        """The help asked for on this turn, in words. Empty if none was."""
        if self.help is Help.NONE:
            return ""
        say = self.judge.nudge if self.help is Help.NUDGE else self.judge.reveal
        return say(self.view, self.answer)

    @property
    def scripted(self) -> Move | None:
        """The script's move for the seat whose turn it is, if it has a legal one."""
        script, start = self.exercise.script, self.exercise.position
        if isinstance(start, SeatView) or (seat := self.state.turn) is None:
            return None
        state = self.state
        move: Move | None = None
        if state.phase is Phase.BIDDING and script.bids:
            move = script.bids[seat]
            if move is not None and not (state.looked[seat] or script.blind[seat]):
                move = LOOK
        elif state.phase is Phase.PLAYING and self.left_script is None:
            rest = script.cards[len(state.plays) - len(start.plays) :]
            move = rest[0][1] if rest and rest[0][0] == seat else None
        return None if move is None or objection(state.view(seat), move) else move

    def move(self, move: Move) -> "Attempt":
        """Try a move. A right one is made and answered; any other changes no card."""
        if self.status is not Status.OPEN:
            return self
        ruling = self.judge.rule(self.view, move)
        if not ruling.right:
            return self._but(ruling=ruling, slips=self.slips + ruling.slip)
        return self._made(move, ruling)

    def with_hint(self) -> "Attempt":
        """The next step of help: a nudge, and then the answer."""
        return self._helped(Help.ANSWER if self.help else Help.NUDGE)

    def with_answer(self) -> "Attempt":
        """Give up on this turn: the answer is made for the learner, with its reason."""
        if self.status is not Status.OPEN:
            return self
        told = self._helped(Help.ANSWER)
        return told._made(told.answer, Ruling(True, told.hint))

    def retry(self) -> "Attempt":
        """Back to the start. Slips and hints still count."""
        fresh = Attempt(self.exercise, slips=self._slips_after_undo, hinted=self.hinted)
        return fresh._others_move()

    @property
    def _slips_after_undo(self) -> int:
        """In a hand to master, taking cards back is a slip, as the replies have been seen."""
        peeked = self.exercise.layouts and self.status is Status.OPEN and self.may_undo
        return self.slips + bool(peeked)

    @cached_property
    def _last_free_move(self) -> int | None:
        """Its place in `moves`. A look at the cards can't be taken back."""
        if isinstance(self.exercise.position, SeatView):
            return None
        state, places = self.origin, []
        for place, move in enumerate(self.moves):
            if state.turn == self.exercise.seat:
                places.append(place)
            state = state.play(move)
        free = places[len(self.exercise.judges) :]
        return free[-1] if free and self.moves[free[-1]] != LOOK else None

    @property
    def may_undo(self) -> bool:
        return self.status is not Status.DONE and self._last_free_move is not None

    def undo(self) -> "Attempt":
        """Take back the learner's last move that no judge ruled on."""
        place, left = self._last_free_move, self.left_script
        if place is None or not self.may_undo:
            return self
        left = left if left is not None and left < place else None
        back = self._but(moves=self.moves[:place], left_script=left, slips=self._slips_after_undo)
        return back._but(help=Help.NONE, ruling=None)

    def _but(self, **changes: Any) -> "Attempt":
        attempt = replace(self, **changes)
        if "moves" not in changes and "state" in vars(self):
            vars(attempt)["state"] = self.state  # spares a replay
        return attempt

    def _helped(self, help: Help) -> "Attempt":
        if self.status is not Status.OPEN or help <= self.help:
            return self
        slips = self.slips + (help is Help.ANSWER)
        return self._but(help=help, hinted=True, slips=slips, ruling=None)

    def _made(self, move: Move, ruling: Ruling) -> "Attempt":
        decided = self.decided + (not self.free)
        return self._after(move)._but(decided=decided, help=Help.NONE, ruling=ruling)._others_move()

    def _after(self, move: Move) -> "Attempt":
        if isinstance(self.exercise.position, SeatView):
            return self._but(moves=(move,))
        left = self.left_script
        if left is None and isinstance(move, Card) and not self._keeps_to_script(move):
            left = len(self.moves)
        attempt = self._but(moves=(*self.moves, move), left_script=left)
        vars(attempt)["state"] = self.state.play(move)
        return attempt

    def _keeps_to_script(self, card: Card) -> bool:
        """Whether the script still makes sense: after its card, an equal one, or a right answer."""
        scripted, view = self.scripted, self.view
        if not isinstance(scripted, Card) or card == scripted:
            return card == scripted
        pack = view.rules.pack
        same_lead = bool(view.trick.cards) or pack.suit(card) is pack.suit(scripted)
        return (same_lead and not self.free) or scripted in view.equals(card)

    def _others_move(self) -> "Attempt":
        attempt = self
        if layouts := self.exercise.layouts:
            attempt = self._but(moves=(*self.moves, *layouts.replies(self.moves)))
        while attempt.status is Status.OPEN and attempt.view.turn != attempt.view.seat:
            scripted = attempt.scripted
            attempt = attempt._after(bot_move(attempt.state) if scripted is None else scripted)
        return attempt._but(slips=attempt.slips + (attempt.status is Status.FAILED))
