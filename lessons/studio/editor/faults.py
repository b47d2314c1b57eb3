"""What keeps a draft's step from being played, in the editor's words."""

from collections.abc import Iterator

from lessons.core.errors import LessonError
from lessons.core.files import parse_step
from lessons.core.schema import Ask, Play
from lessons.core.validator import step_fault
from lessons.studio.editor.draft import Draft
from lessons.studio.wording import plainly


def faults(draft: Draft) -> list[str]:
    """What the author must still write or mend. Empty once the step can be played."""
    if gaps := list(_gaps(draft)):
        return gaps
    try:
        found = [step_fault(parse_step(draft.drawable().to_json()))]
    except LessonError as error:
        found = [problem.cause for problem in error.problems]
    return [plainly(cause) for cause in found if cause]


def _gaps(draft: Draft) -> Iterator[str]:
    step = draft.step
    if not step.text:
        yield "Write what the learner reads."
    for number, picture in enumerate(draft.pictures, 1):
        if picture.is_empty:
            yield f"Choose the cards of picture {number}, or remove it."
    if draft.to_master and isinstance(step, Play) and not step.goal:
        yield "Set a goal."
    elif isinstance(step, Play) and not (step.decisions or step.goal):
        yield "Play the learner's right card, let the coach find it, or set a goal."
    if not isinstance(step, Ask):
        return
    if step.form == "choice" and sum(map(bool, step.choices)) < 2:
        yield "Write at least two choices."
    elif any(option.reply and not option.value for option in draft.options):
        yield "One of the replies has no answer beside it."
    elif not (step.compute or step.answer):
        yield "Mark a right answer."
