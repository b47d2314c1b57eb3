from collections.abc import Sequence

from django.urls import reverse

from engine.words import count
from lessons.classes.models import Assignment, Pupil, by_player
from lessons.classes.work.kind import Answer, Question, Standing, Standings, Verdict
from lessons.models import Attempt, Completion, StepRecord
from lessons.studio.describing import step_name


class Lessons:
    """A lesson is done once it has been finished, even if that was before it was set."""

    def offered(self, assignment: Assignment) -> bool:
        lesson = assignment.lesson
        return lesson is not None and lesson.live_id is not None and not lesson.archived

    def start(self, assignment: Assignment, pupil: Pupil) -> str:
        assert assignment.lesson is not None
        return assignment.lesson.get_absolute_url()

    def standings(self, assignments: Sequence[Assignment], pupils: Sequence[Pupil]) -> Standings:
        work, who = {each.lesson_id: each for each in assignments}, by_player(pupils)
        theirs = {"player__in": list(who), "lesson__in": list(work)}
        begun = Attempt.objects.filter(**theirs).exclude(key="")
        places = begun.values_list("lesson", "player", "index", "revision__step_count")
        found = {
            (lesson, player): Standing(False, f"Step {index + 1} of {steps}")
            for lesson, player, index, steps in places
        }
        finished = Completion.objects.filter(**theirs).values_list("lesson", "player", "stars")
        for lesson, player, stars in finished:
            found[lesson, player] = Standing(True, count(stars, "star"))
        return ((work[lesson], who[player], now) for (lesson, player), now in found.items())

    def questions(self, assignment: Assignment, pupils: Sequence[Pupil]) -> list[Question]:
        lesson, who = assignment.lesson, by_player(pupils)
        if lesson is None or lesson.live is None:
            return []
        projector = reverse("classes:projector", args=[assignment.classroom.key, assignment.pk])
        found = {
            step["key"]: Question(
                step["key"], f"{number}. {step_name(step)}", f"{projector}?step={step['key']}"
            )
            for number, step in enumerate(lesson.live.content["steps"], 1)
            if step["kind"] != "explain"
        }
        records = lesson.step_records.filter(player__in=list(who), key__in=list(found))
        for record in records.exclude(first_try=None):
            answer = Answer(who[record.player_id], _verdict(record), record.wrong)
            found[record.key].answers.append(answer)
        return list(found.values())


def _verdict(record: StepRecord) -> Verdict:
    if record.first_try:
        return Verdict.RIGHT
    return Verdict.HELPED if record.passed else Verdict.MISSED
