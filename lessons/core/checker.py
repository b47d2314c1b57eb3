"""Checks what a lesson teaches against the coach, who sees only the learner's cards.

An error needs clear evidence and a warning marks the ground near one, so a lesson written
without warnings keeps passing when the sampling or the bots change a little.
"""

import random
import re
from collections.abc import Callable, Iterable, Iterator

from engine.ai import Estimate
from engine.cards import Card
from engine.exercise import as_good
from engine.exercise.bots import bot_move, valuation
from engine.legal import honest_moves
from engine.moves import Move
from engine.notation import move_text
from engine.public import Phase
from engine.seats import seat_name
from engine.view import SeatView
from lessons.core import films, hints, judge, proof
from lessons.core.errors import Problem
from lessons.core.figures import trick_of
from lessons.core.progress import Status
from lessons.core.runner import Run
from lessons.core.schema import Decision, LessonSpec, MoveSet, Play, Step, Teaches
from lessons.core.staging import stage
from lessons.core.validator import caught_up, main_line, step_fault, within_budget
from lessons.core.values import YOU

# In points lost against the best move, for a card. A bid's are doubled.
GOOD_AT_MOST, GOOD_WITH_ROOM = 3.0, 2.0
WORSE_AT_LEAST, WORSE_WITH_ROOM = 1.0, 2.5
CONVENTION_AT_MOST = 8.0

MOST_GOAL_TRIES = 30
_TYPED_POINTS = re.compile(r"(?<![\w{])(?!10? )[0-9]+\** points\b|(?<![\w}])[+−][0-9]{2,}")
_WHO_LED = re.compile(r"\b(West|Partner|North|East) (?:led|leads)\b")

Finding = tuple[str, bool]  #: the cause, and whether it is only a warning


def check(lesson: LessonSpec, indexes: Iterable[int] | None = None) -> list[Problem]:
    """Every error and warning, for the steps at these indexes or for all of them."""
    wanted = range(len(lesson.steps)) if indexes is None else list(indexes)
    checked, unchecked = within_budget(lesson, wanted)
    found = [
        Problem(cause, index + 1, lesson.steps[index].key, warning=warning)
        for index in checked
        for cause, warning in check_step(lesson.step(index))
    ]
    return found + unchecked


def check_step(step: Step) -> Iterator[Finding]:
    if fault := step_fault(step):
        yield fault, False
        return
    for typed in sorted(set(_typed_points(step.to_json()))):
        yield (
            f'"{typed}" is typed in. Use a placeholder, such as {{points}} or {{score 4 6}}.',
            True,
        )
    yield from _check_leader(step)
    if not isinstance(step, Play):
        return
    for run in main_line(step):
        where = f"Decision {run.progress.decided + 1}: " if len(step.decisions) > 1 else ""
        for cause, warning in _check_decision(run):
            yield where + cause, warning
    if step.to_master:
        yield from ((doubt, True) for doubt in proof.doubts(step))
    elif step.goal:
        yield from _check_goal(step)


def _check_leader(step: Step) -> Iterator[Finding]:
    """The leader is often left to a default, so the text can come to name another."""
    position = step if isinstance(step, Play) else step.table
    if position:
        whole_tricks = len(position.played) >= step.game_rules.players
        tricks = [] if whole_tricks else [stage(position, step.game_rules).start.trick]
    else:
        assert not isinstance(step, Play)
        tricks = [trick_of(figure, step.game_rules) for figure in step.show if figure.trick]
    leaders = {seat_name(step.game_rules, YOU, trick.leader) for trick in tricks if trick.cards}
    said = set(_WHO_LED.findall(step.text))
    if said and leaders and said.isdisjoint(leaders):
        yield f"The text says that {min(said)} led, but {min(leaders)} did. Set leader.", True


def _typed_points(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield from _TYPED_POINTS.findall(data)
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _typed_points(part)


def valuations(view: SeatView) -> str:
    """Each move's points against the best, with its standard error."""
    options = valuation(view).options
    shown = options[:6] if view.phase is Phase.BIDDING else options
    return ", ".join(f"{_name(view, o.move)}: {o.points:.1f}±{o.error:.1f}" for o in shown)


def _name(view: SeatView, move: Move) -> str:
    return move_text(view.rules, move)


def _scale(move: Move) -> float:
    return 1.0 if isinstance(move, Card) else 2.0


def _check_decision(run: Run) -> Iterator[Finding]:
    decision, view, teaches = run.decision, run.view, run.step.teaches
    assert decision is not None
    answers = judge.listed_answers(decision, view)
    if teaches is Teaches.RULE:
        if not any(set(answers) == set(judge.move_set(name, view)) for name in MoveSet):
            legal = " ".join(_name(view, move) for move in honest_moves(view))
            names = ", ".join(MoveSet)
            yield f"A rule's answers must be exactly one of: {names}. Legal: {legal}.", False
    elif decision.accept is not MoveSet.LEGAL:
        found = list(_against_coach(decision, teaches, view))
        if found:
            causes = " ".join(cause for cause, _ in found)
            yield f"{causes}\n    Coach: {valuations(view)}", all(warning for _, warning in found)
    if decision.watch:
        layouts = (found.layout for found in films.costly(run, decision.watch[0]))
        first = next(layouts, None)
        if first is None or first >= films.MOST_LAYOUTS // 2:
            how = "costs nothing" if first is None else "seldom costs"
            cause = f"watch: {_name(view, decision.watch[0])} {how} when played out."
            yield f"{cause} Name the cards that punish it, or give its line.", first is not None


def _against_coach(decision: Decision, teaches: Teaches, view: SeatView) -> Iterator[Finding]:
    answers = judge.listed_answers(decision, view)
    options = valuation(view).options
    accepted = [option for option in options if option.move in answers]
    if len(accepted) < len(set(answers)):
        yield "An accepted card is a renege.", False
        return
    for option in accepted:
        loss, scale = -option.points, _scale(option.move)
        most = CONVENTION_AT_MOST if teaches is Teaches.CONVENTION else GOOD_AT_MOST
        clear = loss - 2 * option.error > most * scale
        if clear or (teaches is Teaches.JUDGEMENT and loss > GOOD_WITH_ROOM * scale):
            yield f"{_name(view, option.move)} is accepted but loses {loss:.1f}.", not clear
    if teaches is Teaches.JUDGEMENT:
        others = [option for option in options if option.move not in answers]
        yield from _check_rejected(decision, view, accepted[0], others)


def _check_rejected(
    decision: Decision, view: SeatView, answer: Estimate, others: list[Estimate]
) -> Iterator[Finding]:
    called_wrong = {*decision.replies, *decision.watch[:1]}
    accepted, unlisted = [], []
    for option in others:
        gap, scale = answer.points - option.points, _scale(option.move)
        if option.move not in called_wrong:
            if as_good(option, answer):
                accepted.append(option)
            # A move that only just passes can't be listed without a warning, so it draws none.
            if gap < GOOD_WITH_ROOM * scale:
                unlisted.append(_name(view, option.move))
        elif gap < max(WORSE_WITH_ROOM * scale, 2 * option.error):
            cause = f"{_name(view, option.move)} is called wrong but is only {gap:.1f} worse."
            yield cause, gap >= max(WORSE_AT_LEAST * scale, option.error)
    if others and len(accepted) == len(others):
        yield "Every move is about as good, so the learner can't go wrong.", False
    elif unlisted:
        yield f"As good, and so accepted from a learner: {' '.join(unlisted)}. List them.", True


def after_decisions(step: Play) -> Run:
    run = Run.start(step)
    for at in main_line(step):
        run = at.move(at.model_answer)
    return caught_up(run)


def play_on(run: Run, choose: Callable[[Run], Move]) -> list[Move] | None:
    """The learner's moves to the goal, or None if this way of choosing them misses it."""
    moves = []
    while run.progress.status is Status.OPEN:
        legal = honest_moves(run.view)
        moves.append(legal[0] if len(legal) == 1 else choose(run))
        run = caught_up(run.move(moves[-1]))
    return moves if run.progress.status is Status.DONE else None


def erratic(seed: int, stray: float) -> Callable[[Run], Move]:
    """A quick bot in the learner's seat, which moves at random with the chance `stray`."""
    rng = random.Random(seed)
    return lambda run: (
        rng.choice(honest_moves(run.view)) if rng.random() < stray else bot_move(run.state, 0)
    )


def route(step: Play) -> tuple[list[Move], bool] | None:
    """The free moves that reach the goal, and whether following the hints does."""
    run = after_decisions(step)
    if (moves := play_on(run, hints.advised)) is not None:
        return moves, True
    for seed in range(MOST_GOAL_TRIES):
        if (moves := play_on(run, erratic(seed, seed % 3 / 5 + 0.1))) is not None:
            return moves, False
    return None


def _check_goal(step: Play) -> Iterator[Finding]:
    if all(goal.aim == "finish" for goal in step.goal):
        return
    found = route(step)
    if found is None:
        yield f"Neither the coach nor {MOST_GOAL_TRIES} other tries reached the goal.", False
    elif not found[1]:
        line = " ".join(map(str, found[0]))
        yield f"The coach's own play misses the goal, which is reached by: {line}.", True
