"""How learners get on with each step of a lesson."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from django.db.models import Count

from engine.cards import Card
from engine.legal import legal_moves
from engine.notation import cards_text, move_text
from lessons.core.questions import question
from lessons.core.schema import Ask, Play, Step
from lessons.core.validator import main_line
from lessons.models import Lesson


@dataclass
class StepStatistics:
    learners: int = 0  #: who reached the step
    tries: int = 0  #: answers given, right or wrong
    judged: int = 0  #: learners whose first try is known
    first_try: int = 0  #: of those, how many were right first time
    left: int = 0  #: learners who stopped here and have never finished the lesson
    wrong: Counter[str] = field(default_factory=Counter)  #: learners, by wrong answer


def step_statistics(lesson: Lesson) -> dict[str, StepStatistics]:
    """By step key, over every revision. A key that nobody has reached gives zeros.

    An answer that the published step now accepts is no longer among the wrong ones.
    """
    found: dict[str, StepStatistics] = defaultdict(StepStatistics)
    records = lesson.step_records.values_list("key", "tries", "first_try", "wrong")
    for key, tries, first_try, wrong in records.iterator():
        step = found[key]
        step.learners += 1
        step.tries += tries
        step.judged += first_try is not None
        step.first_try += bool(first_try)
        step.wrong.update(wrong)
    stopped = lesson.attempts.exclude(key="").exclude(player__completions__lesson=lesson)
    for key, learners in stopped.values_list("key").annotate(Count("pk")):
        found[key].left = learners
    if lesson.live:
        for live in map(lesson.live.spec.step, range(lesson.live.step_count)):
            if live.key in found and (tried := found[live.key].wrong):
                for answer in _now_right(live, set(tried)):
                    del tried[answer]
    return found


def _now_right(step: Step, tried: set[str]) -> list[str]:
    """Answers that the step accepts, spelled as in `StepRecord.wrong`: at least those `tried`."""
    if isinstance(step, Ask):
        asked = question(step)
        if asked.form == "cards":
            return [cards_text(Card(each) for each in asked.options if each in asked.answers)]
        return [Card(each).symbol if asked.form == "card" else each for each in asked.answers]
    # A record doesn't say at which decision a move was tried, so the first that allows it counts.
    verdicts: dict[str, bool] = {}
    for run in main_line(step) if isinstance(step, Play) else ():
        for move in legal_moves(run.view):
            if (text := move_text(step.game_rules, move)) in tried and text not in verdicts:
                verdicts[text] = run.move(move).progress.decided > run.progress.decided
    return [text for text, right in verdicts.items() if right]


def most_left(found: dict[str, StepStatistics], keys: list[str]) -> str | None:
    """The one of these steps where most learners left. None if no step stands out."""
    most = max((found[key].left for key in keys), default=0)
    leaders = [key for key in keys if found[key].left == most]
    return leaders[0] if most and len(leaders) == 1 else None
