"""What is wrong with a lesson, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.errors import SpadesError


@dataclass(frozen=True, slots=True)
class Problem:
    """`step` counts from 1. A warning doesn't stop a lesson from being published."""

    cause: str
    step: int | None = None
    key: str = ""
    file: str = ""
    warning: bool = False

    def __str__(self) -> str:
        step = f"step {self.step}" if self.step else ""
        if self.key:
            step += f" ({self.key})"
        parts = (self.file, step, "warning" if self.warning else "", self.cause)
        return ": ".join(part for part in parts if part)


class LessonError(SpadesError):
    """A lesson that can't be read, played or saved."""

    def __init__(self, problems: Iterable[Problem] | str, file: str = "") -> None:
        found = [Problem(problems)] if isinstance(problems, str) else problems
        self.problems = [replace(problem, file=problem.file or file) for problem in found]
        super().__init__("\n".join(map(str, self.problems)))


class StepError(SpadesError):
    """One step can't be played as written. The caller knows which."""
