"""What every kind of assignment provides."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from lessons.classes.models import Assignment, Pupil


@dataclass(frozen=True, slots=True)
class Standing:
    done: bool
    detail: str  #: "3 stars", "Step 2 of 7"
    started: bool = True

    def __str__(self) -> str:
        return f"Done: {self.detail}" if self.done else self.detail

    @property
    def action(self) -> str:
        """The label of the pupil's button."""
        if self.done:
            return "Open"
        return "Continue" if self.started else "Start"


NOT_STARTED = Standing(False, "Not started", started=False)
Standings = Iterator[tuple[Assignment, Pupil, Standing]]


class Verdict(StrEnum):
    RIGHT = "Right first time"
    HELPED = "Right after a miss or a hint"
    MISSED = "Missed"

    @property
    def tone(self) -> str:
        """The class of its badge."""
        return {Verdict.RIGHT: "success", Verdict.HELPED: "warning", Verdict.MISSED: "error"}[self]


@dataclass(frozen=True, slots=True)
class Answer:
    pupil: Pupil
    verdict: Verdict
    wrong: Sequence[str] = ()  #: each different wrong answer, where those are kept


@dataclass(frozen=True)
class Question:
    """A lesson's step or a puzzle, with the answers of the pupils who have met it."""

    key: str
    label: str
    projector: str  #: the address that shows its position, with nobody's name
    answers: list[Answer] = field(default_factory=list)

    @property
    def right(self) -> int:
        return sum(answer.verdict is Verdict.RIGHT for answer in self.answers)

    @property
    def wrong(self) -> list[tuple[str, list[Pupil]]]:
        """Each wrong answer and who gave it, commonest first."""
        givers = defaultdict(list)
        for answer in self.answers:
            for text in answer.wrong:
                givers[text].append(answer.pupil)
        return sorted(givers.items(), key=lambda item: -len(item[1]))


class Kind(Protocol):
    def offered(self, assignment: Assignment) -> bool:
        """False once the site has withdrawn what was assigned."""

    def start(self, assignment: Assignment, pupil: Pupil) -> str:
        """The address where this pupil does the work."""

    def standings(self, assignments: Sequence[Assignment], pupils: Sequence[Pupil]) -> Standings:
        """For those who have started, in a fixed number of queries."""

    def questions(self, assignment: Assignment, pupils: Sequence[Pupil]) -> list[Question]: ...
