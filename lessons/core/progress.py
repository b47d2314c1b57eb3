"""How far a learner has got in one step. Attempts store this, so fields are only ever added."""

from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

from engine.exercise import Status
from engine.moves import Move, move_from_json

__all__ = ["Progress", "Status", "StoredMove", "Tone"]

StoredMove = Annotated[Move, PlainValidator(move_from_json), PlainSerializer(lambda move: move)]


class Tone(StrEnum):
    NOTE = "note"
    RIGHT = "right"
    WRONG = "wrong"


class Progress(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    status: Status = Status.OPEN
    reply: str = ""  #: what the coach says about the last action, as Markdown
    tone: Tone = Tone.NOTE
    hint: str = ""
    hints: int = 0  #: asked for on this turn
    slips: int = 0  #: wrong answers, failed goals and answers given away, in the whole step
    picked: tuple[str, ...] = ()  #: the last answer to a question

    #: Every seat's moves since the step began. The bots' are kept, as bots change between releases.
    moves: tuple[StoredMove, ...] = ()
    decided: int = 0  #: decisions answered
    seen: int = 0  #: tricks finished in this step that the learner has moved on from
    left_script: int | None = None  #: the place in `moves` of the first move off the script
    mistake: StoredMove | None = None  #: the wrong move just tried, which may be watched
    film: tuple[StoredMove, ...] = ()  #: that mistake played out
    layout: int = 0  #: where the hidden cards lie in the film
    frame: int = 0  #: tricks of the film moved on from
    turning: int | None = None  #: the place in `moves` being shown as where the goal was lost
    debriefing: bool = False  #: the hand is over, and its lessons or its plan are in view

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def saying(self, reply: str = "", tone: Tone = Tone.NOTE, **changes: Any) -> Self:
        return self.but(reply=reply, tone=tone, **changes)

    def to_json(self) -> dict[str, Any]:
        return {"version": self.version, **self.model_dump(mode="json", exclude_defaults=True)}
