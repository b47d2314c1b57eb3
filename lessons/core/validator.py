"""Whether the engine can play a lesson. Publishing and importing need this much; it is quick."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.cards import Card
from engine.exercise import verdict
from engine.legal import objection
from engine.moves import Move
from engine.notation import move_text
from engine.public import Phase
from engine.view import SeatView
from lessons.core import judge, proof
from lessons.core.errors import Problem, StepError
from lessons.core.facts import Facts, shown_facts, view_facts
from lessons.core.figures import check_figure
from lessons.core.progress import Status
from lessons.core.questions import question
from lessons.core.runner import Run, up_to_trick
from lessons.core.schema import Ask, Decision, Illustrated, LessonSpec, MoveSet, Play, Step
from lessons.core.staging import dealing, played
from lessons.core.values import YOU

#: Goals that only the score settles, and those that can be lost early but not won early.
SCORED_AIMS = {"finish", "points", "win-game", "survive", "feed"}
LASTING_AIMS = {"nil", "cover", "no-bags", "bags", "no-renege", "boston"}

#: Work is counted in the filler's tries. This allows 60 steps as hard as the hardest shipped one.
MOST_WORK = 20_000
#: Each decision after a step's first, for which three bots may have to think.
DECISION = 120
#: A position with no deal costs the most, so checking stops at the second.
NO_DEAL = MOST_WORK // 2 + 1
#: A hand to master, whose proof may take a second.
PROOF = MOST_WORK // 8


def validate(lesson: LessonSpec) -> list[Problem]:
    """The first cause, for each step that can't be played."""
    indexes, unchecked = within_budget(lesson, range(len(lesson.steps)))
    causes = ((n, step_fault(lesson.step(n))) for n in indexes)
    return [Problem(cause, n + 1, lesson.steps[n].key) for n, cause in causes if cause] + unchecked


def within_budget(lesson: LessonSpec, indexes: Sequence[int]) -> tuple[list[int], list[Problem]]:
    """The steps that can be checked in bounded time, and an error if that leaves any out."""
    spent = 0
    for done, index in enumerate(indexes):
        if spent > MOST_WORK:
            cause = (
                "Checking stopped here, because the steps before it took too much work. "
                "Mend any that can't be dealt, or split the lesson."
            )
            return list(indexes[:done]), [Problem(cause, index + 1, lesson.steps[index].key)]
        spent += _work(lesson.step(index))
    return list(indexes), []


def _work(step: Step) -> int:
    position = step if isinstance(step, Play) else step.table
    if position is None:
        return 0
    try:
        filling, tries = dealing(position, step.game_rules)
    except ValueError:
        return 0
    later = step.decisions[1:] if isinstance(step, Play) else ()
    to_prove = PROOF if isinstance(step, Play) and step.to_master else 0
    return tries + DECISION * len(later) + to_prove if filling else NO_DEAL


def step_fault(step: Step) -> str:
    """Why this step can't be played, or an empty string if it can."""
    try:
        if isinstance(step, Play):
            _check_play(step)
        else:
            _check_illustrated(step)
    except ValueError as error:
        return str(error)
    return ""


def main_line(step: Play) -> Iterator[Run]:
    """The run at each decision, the model answer having been given to the ones before."""
    run = caught_up(Run.start(step))
    while run.decision and run.progress.status is Status.OPEN:
        yield run
        run = caught_up(run.move(run.model_answer))
    if run.decision:
        raise StepError(f"The step is over before decision {run.progress.decided + 1}.")
    if run.progress.status is Status.FAILED:
        raise StepError("The goal is already lost once the right answers are played.")


def caught_up(run: Run) -> Run:
    while run.paused:
        run = run.next_trick()
    return run


def _check_illustrated(step: Illustrated) -> None:
    for figure in step.show:
        check_figure(figure, step.game_rules)
    texts = [step.title, step.text, *(figure.caption for figure in step.show)]
    if isinstance(step, Ask):
        question(step)
        texts += [step.help, step.right, step.otherwise, *step.wrong.values()]
    facts = shown_facts(step)
    for text in texts:
        facts.fill(text)


def _check_play(step: Play) -> None:
    run = Run.start(step)
    start = run.stage.start
    if start.turn is None:
        raise StepError("Every card has been played, so the learner has nothing to do.")
    if step.goal and verdict(step.goal, start) is not None:
        raise StepError(f"The goal is settled before the learner plays{_goal_advice(step)}.")
    view_facts(start.view(YOU)).fill(f"{step.title} {step.text}")
    _check_script(run)
    for at in main_line(step):
        assert at.decision is not None
        try:
            _check_decision(at, at.decision)
        except ValueError as error:
            where = f"Decision {at.progress.decided + 1}: " if len(step.decisions) > 1 else ""
            raise StepError(f"{where}{error}") from None
    _check_ending(run)
    if step.to_master:
        proof.prove(step)


def _goal_advice(step: Play) -> str:
    nil_goals = {goal.aim for goal in step.goal} & {"nil", "cover", "break-nil"}
    return ". It needs a Nil bid that has taken no trick" if nil_goals else ""


def _check_script(run: Run) -> None:
    start, script = run.stage.start, run.stage.script
    for seat in start.bidding_order:
        start = start if start.bids[seat] is not None else start.with_bid(seat, 1)
    looked = replace(start, looked=(True,) * start.rules.players)
    played(looked, [card for _, card in script])


def _check_decision(run: Run, decision: Decision) -> None:
    view = run.view
    answers = judge.listed_answers(decision, view)
    if not answers:
        raise StepError(f"No legal move is {decision.accept} here.")
    for answer in answers:
        if found := objection(view, answer):
            raise StepError(f'The right answer {_text(view, answer)} is illegal: "{found.message}"')
    scripted = run.scripted
    if isinstance(scripted, Card) and scripted not in answers:
        raise StepError(f"The script has you play the {scripted.symbol}, which isn't accepted.")
    if run.progress.left_script is not None and decision.accept is not MoveSet.LEGAL:
        raise StepError(
            "A bot plays before this decision, so the position isn't fixed. "
            "Put every card up to it, yours included, in played or script."
        )
    for move in (*decision.replies, *decision.watch[:1]):
        if move in answers:
            raise StepError(f"{_text(view, move)} is both a right answer and a wrong one.")
        if isinstance(move, Card) != isinstance(answers[0], Card):
            raise StepError(f"{_text(view, move)} has a reply, but can't be tried at this turn.")
        if isinstance(move, Card) and move not in view.hand:
            raise StepError(f"The {move.symbol} has a reply, but isn't in your hand.")
    if decision.watch:
        played(run.state, decision.watch[:1] if view.phase is Phase.BIDDING else decision.watch)
    texts = (decision.prompt, decision.help, decision.right, decision.otherwise)
    view_facts(view).fill(" ".join((*texts, *decision.wrong.values())))


def _check_ending(run: Run) -> None:
    """The closing texts may use the score only where the step always ends with one."""
    step, state = run.step, run.stage.start
    while state.turn is not None:
        state = state.play(judge.move_set(MoveSet.LEGAL, state.view(state.turn))[0])
    ended = view_facts(state.view(YOU))
    midway = Facts(state.rules, view_facts(up_to_trick(state, 1).view(YOU)).values)
    aims = {goal.aim for goal in step.goal}
    (ended if aims & (SCORED_AIMS | LASTING_AIMS) else midway).fill(step.success)
    (ended if aims and aims <= SCORED_AIMS else midway).fill(step.failure)


def _text(view: SeatView, move: Move) -> str:
    return move_text(view.rules, move)
