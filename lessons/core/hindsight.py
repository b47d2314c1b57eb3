"""Looks back over the learner's own moves: where a goal was lost, and how a guided hand went."""

from bisect import bisect_left
from dataclasses import dataclass

from engine import coach
from engine.cards import Card
from engine.coach.search import same_as
from engine.exercise import Attempt, Help, Status, as_good
from engine.exercise.bots import valuation
from engine.legal import failure_to_follow, honest_moves
from engine.moves import Move
from engine.public import Phase
from engine.round import Round
from engine.view import SeatView
from engine.words import count
from lessons.core import proof
from lessons.core.facts import view_facts
from lessons.core.hints import for_beginner
from lessons.core.judge import named
from lessons.core.runner import Run, up_to_trick
from lessons.core.values import YOU


@dataclass(frozen=True)
class Choice:
    """A move that the learner chose freely, and the run just before it."""

    before: Run
    move: Move

    @property
    def view(self) -> SeatView:
        return self.before.view

    @property
    def place(self) -> int:
        return len(self.before.progress.moves)

    @property
    def told(self) -> str:
        """The start of a sentence: "At trick 4 you played the 5♣"."""
        if self.view.phase is Phase.BIDDING:
            return f"You chose {named(self.view, self.move)}"
        return f"At trick {len(self.view.tricks) + 1} you played {named(self.view, self.move)}"

    @property
    def grade(self) -> coach.Grade:
        return coach.grade(self.view, self.move)


def choices(run: Run) -> list[Choice]:
    """The learner's moves after the step's decisions, less those where all moves were alike."""
    moves = run.progress.moves
    made = [Choice(run.before(place), moves[place]) for place in run.free_places]
    return [c for c in made if set(honest_moves(c.view)) != set(same_as(c.view, c.move))]


def turning_point(run: Run) -> Choice | None:
    """A move before which the hints still reach the goal, and after which they don't."""
    if layouts := run.attempt.exercise.layouts:
        moves = run.progress.moves
        lost = (at for at in run.free_places if layouts.winnable(moves[: at + 1]) is False)
        return next((Choice(run.before(at), moves[at]) for at in lost), None)
    strays = [c for c in choices(run) if c.before.attempt.answer not in same_as(c.view, c.move)]
    # Between two strays the learner played as the hints do, so halving finds such a move.
    lost_by = bisect_left(strays, True, key=lambda c: not _hints_reach_goal(c.before.attempt))
    return strays[lost_by - 1] if lost_by else None


def _hints_reach_goal(attempt: Attempt) -> bool:
    while attempt.status is Status.OPEN:
        attempt = attempt.move(attempt.answer)
    return attempt.status is Status.DONE


def why_it_lost(choice: Choice) -> str:
    """The better move, with the coach's reason if the learner could have known it."""
    view, move, better = choice.view, choice.move, choice.before.attempt.answer
    if isinstance(move, Card) and (renege := failure_to_follow(view, move)):
        return f"{choice.told}. {renege.message}"
    instead = f"{choice.told}. The way to the goal was **{named(view, better)}**."
    if written := _trap_sprung(choice):
        return f"{instead} {written}"
    found = valuation(view)
    if better not in honest_moves(view) or as_good(found.of(move), found.of(better)):
        return f"{instead} Yours fails as these cards lie."
    return f"{instead} {coach.reason_for(view, better, move, evaluation=found).text}"


def _trap_sprung(choice: Choice) -> str:
    """The author's reason, if this is the mistake that it was written for, on the same cards."""
    to_master, layouts = choice.before.step.to_master, choice.before.attempt.exercise.layouts
    if to_master is None or layouts is None:
        return ""

    def sprung(moves: tuple[Move, ...]) -> object:
        moves = (*moves, choice.move)
        moves += layouts.replies(moves)
        return _outline(layouts.round(moves).play(*moves))

    for trap in to_master.traps:
        if trap.trick == len(choice.view.tricks) + 1 and choice.move in trap.cards:
            planned = proof.plan_before(layouts, trap.trick)
            if planned is not None and sprung(planned) == sprung(choice.before.progress.moves):
                return view_facts(choice.view).fill(trap.why)
    return ""


def _outline(state: Round) -> object:
    """The deal and the course of the play, whichever small cards fell."""
    suit = state.rules.pack.suit
    return state.dealt, [(t.winning_card, [suit(card) for card in t.cards]) for t in state.tricks]


def trick_at(run: Run, place: int) -> SeatView:
    """The table once the trick with this move in it was over. For a bid, just before it."""
    before = run.before(place).view
    if before.phase is Phase.BIDDING:
        return before
    return up_to_trick(run.state, len(before.tricks) + 1).view(YOU)


def second_go(run: Run, place: int) -> Run:
    """The run back at this move, with the better one pointed out."""
    back = run.before(place)
    hint = f"This time, try {named(back.view, back.attempt.answer)}."
    return Run(run.step, back.progress.but(hint=hint, hints=Help.ANSWER))


def errors(run: Run) -> list[Choice]:
    """The moves that the coach marked down and the learner didn't undo, the costliest first."""
    marked = [choice for choice in choices(run) if choice.grade.mark.is_error]
    return sorted(marked, key=lambda choice: -choice.grade.loss)


def debrief(run: Run) -> list[str]:
    """After a guided hand: what the learner did well, and one thing to try. Markdown."""
    made, wrong = choices(run), errors(run)
    sound = [choice for choice in made if not choice.grade.mark.is_error]
    well = "You played the hand to its end."
    if sound:
        best = max(sound, key=_points_saved)
        well = (
            f"{len(sound)} of your {count(len(made), 'choice')} held up. "
            f"{best.told}, the best of them."
        )
    to_try = "Choose each card before you look at the coach's, and see if you agree."
    if wrong:
        to_try = f"{wrong[0].told}. {for_beginner(wrong[0].grade.reason)}"
    return [f"**What went well.** {well}", f"**One thing to try.** {to_try}"]


def _points_saved(choice: Choice) -> tuple[bool, float]:
    """Cards rank above bids, where a wild one is always there to be avoided."""
    worst = min(option.points for option in coach.hint(choice.view).options)
    return choice.view.phase is Phase.PLAYING, -worst - choice.grade.loss
