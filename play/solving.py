"""One position to solve on a page: a puzzle, a drill, or a review's retry.

The page carries the tries so far, and each request replays them on an `Exercise`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django.http import HttpRequest, QueryDict

from engine import coach
from engine.ai import Evaluation
from engine.coach.phrases import named, sentences
from engine.describe import differences_in_words
from engine.errors import MalformedError
from engine.exercise import Attempt, Coach, Exercise, Outcome, Status
from engine.legal import objection
from engine.moves import Move, Play
from engine.notation import parse_move
from engine.public import Phase
from engine.seats import seat_name
from engine.view import SeatView
from play.display.presenter import present
from play.web import limits, thinking
from play.web.identity import current_player

#: More than any hand has cards, or any auction bids.
MOST_TRIES = 20
SHOW = "show "
T = TypeVar("T")


@dataclass(frozen=True)
class Tries:
    """What the learner has done so far, as the page's hidden fields hold it."""

    moves: tuple[Move, ...] = ()  #: legal ones only; a right one comes last
    hinted: bool = False
    shown: bool = False  #: they asked for the answer

    @staticmethod
    def read(form: QueryDict, view: SeatView) -> "Tries":
        """Raises `MalformedError` for fields that no page of this position could hold."""
        moves = tuple(map(parse_move, form.getlist("tried")[-MOST_TRIES:]))
        if any(objection(view, move) for move in moves):
            raise MalformedError("Those tries don't belong to this position. Reload the page.")
        return Tries(moves, "hinted" in form, "shown" in form)

    def replay(self, exercise: Exercise) -> Attempt:
        attempt = exercise.start().with_hint() if self.hinted else exercise.start()
        for move in self.moves:
            attempt = attempt.move(move)
        return attempt.with_answer() if self.shown else attempt


@dataclass(frozen=True)
class Solving:
    """Where a request leaves a position, with everything that the coach says about it."""

    view: SeatView
    tries: Tries
    outcome: Outcome | None = None
    settled: Outcome | None = None  #: set by the one request that settles the outcome
    answer: Move | None = None  #: once it has been found or shown
    hint: coach.Hint | None = None
    grade: coach.Grade | None = None  #: of the latest try
    caution: str = ""  #: about a wrong try, without giving the answer away
    explanation: str = ""
    post_mortem: str = ""  #: why the first try fell short
    aside: str = ""  #: the reply to a move that wasn't a try
    rival: Play | None = None  #: the card that "Show me" would set against the coach's
    demonstration: coach.Demonstration | None = None
    holdings: tuple[coach.Holding, ...] = ()  #: once there has been help, or an answer
    replies: tuple[Play, ...] = ()  #: the other seats' cards after the answer, to show with it

    @property
    def finished(self) -> bool:
        return self.answer is not None

    @property
    def task(self) -> str:
        view = self.view
        if view.phase is Phase.BIDDING:
            return "What do you offer?" if view.must_offer(view.seat) else "What do you bid?"
        if view.phase is Phase.PASSING:
            return f"Find the best {'card' if view.pass_size == 1 else 'cards'} to pass."
        return "Find the best card." if view.trick.cards else "Find the best lead."

    @property
    def position(self) -> SeatView:
        """What the table shows: a bid or a card is made once it is known to be the answer."""
        view, move = self.view, self.answer
        if isinstance(move, Play):
            hand = tuple(card for card in view.hand if card != move)
            return replace(view.with_cards((move, *self.replies)), hand=hand)
        return view.with_bid(view.seat, move) if isinstance(move, int) and view.looked else view


def advance(
    request: HttpRequest,
    view: SeatView,
    tries: Tries,
    move: Move | None = None,
    action: str = "",
    known: Evaluation | None = None,
) -> Solving:
    """Try a move, or take the action "hint" or "answer". Without `known` the coach searches.

    Once the answer is known, the action "show QS" plays out that card beside the coach's.
    """
    if tries == Tries() and move is None and not action:
        return Solving(view, tries)
    judge = Coach(evaluation=known)
    searches = known is None or action.startswith(SHOW)
    return consult(request, lambda: _advance(view, judge, tries, move, action), counted=searches)


def consult(request: HttpRequest, work: Callable[[], T], counted: bool = True) -> T:
    """Do some of the coach's work on its own thread. Raises `LimitError` if there's no room."""
    if counted:
        player = current_player(request)
        limits.HINTS.spend(player.pk if player else limits.address(request))
    return thinking.COACH.submit(work).result()


def _advance(view: SeatView, judge: Coach, tries: Tries, move: Move | None, action: str) -> Solving:
    exercise, aside = Exercise(view, (judge,)), ""
    before = tries.replay(exercise)
    is_open = before.status is Status.OPEN
    if move is not None and is_open and not objection(view, move):
        tries = replace(tries, moves=(*(other for other in tries.moves if other != move), move))
    elif move is not None:  # An illegal move costs nothing. Afterwards, any asks "why not this?".
        aside = coach.why_not(view, move, evaluation=judge.evaluation).text
    elif is_open:
        tries = Tries(tries.moves, tries.hinted or action == "hint", action == "answer")
    after = tries.replay(exercise)
    said = after.ruling.text if after.ruling else ""
    hint, playing = judge.hint(view), view.phase is Phase.PLAYING
    solving = Solving(
        view,
        tries,
        after.outcome,
        settled=None if before.outcome else after.outcome,
        hint=hint,
        grade=judge.grade(view, tries.moves[-1]) if tries.moves else None,
        aside=aside,
        holdings=coach.who_holds_what(view) if playing and (after.hinted or after.outcome) else (),
    )
    if after.status is Status.OPEN:
        return replace(solving, caution=said)
    answer, wrong = after.moves[0], [tried for tried in tries.moves if tried not in after.moves]
    post_mortem = _post_mortem(view, judge, answer, wrong[0], said) if wrong else ""
    solving = replace(solving, answer=answer, explanation=said, post_mortem=post_mortem)
    # The card asked about comes first, then the one tried, then the likeliest error.
    worse = [option.move for option in hint.options if playing and not option.equal]
    wishes = (action.removeprefix(SHOW), move, *wrong, *worse)
    rival = next((Play(str(card)) for card in wishes if card in worse), None)
    if rival and action.startswith(SHOW):
        shown = coach.show(view, rival, evaluation=judge.evaluation)
        return replace(solving, rival=rival, demonstration=shown)
    return replace(solving, rival=rival)


def _post_mortem(view: SeatView, judge: Coach, answer: Move, wrong: Move, said: str) -> str:
    tried = f"You tried {named(view, wrong)}"
    if not {answer, wrong} <= {option.move for option in judge.hint(view).options}:
        return sentences(tried, judge.grade(view, wrong).reason)
    why = coach.reason_for(view, answer, wrong, evaluation=judge.evaluation)
    better = f"{tried}, but {named(view, answer)} is better"
    return sentences(better, "" if why.text in said else why.text, why.figures)


def context(solving: Solving, seq: int, names: Mapping[int, str] | None = None) -> dict[str, Any]:
    """What templates/solving/table.html needs."""
    view, shown = solving.view, solving.position
    sweep = shown.tricks == view.tricks
    return {
        "table": present(shown, seq=seq, active=not solving.finished, sweep=sweep, names=names),
        "view": view,
        "bidding": view.phase is Phase.BIDDING,
        "solving": solving,
        "finished": solving.finished,
        "counter": coach.counter(view) if view.tricks else None,
        "differences": differences_in_words(view.rules),
        "tricks": [
            [
                (card, seat_name(view.rules, view.seat, seat), seat == trick.winner)
                for seat, card in trick.plays
            ]
            for trick in view.tricks
        ],
    }
