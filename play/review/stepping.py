"""One step of a finished hand, drawn on the shared table."""

from dataclasses import dataclass, replace

from engine.coach import Hindsight
from engine.history import before, step_of
from engine.view import SeatView
from play.display.names import seat_names
from play.display.presenter import TableView, present
from play.review.access import Access
from play.review.models import ReviewedHand
from play.review.verdicts import Verdict, verdicts
from play.stepping import Button, captions, recap, saying_only, stage_of, step_buttons, stops_of


@dataclass(frozen=True)
class Step:
    """The table after `number` moves. One more step than the last card shows the score."""

    number: int
    last: int
    stage: str  #: "Bidding", "The pass", "Trick 3"
    caption: str
    view: SeatView
    table: TableView
    verdicts: list[Verdict]  #: the seat's moves so far in this stage
    hindsight: list[Hindsight]
    stops: list[int]  #: the deal, the end of each stage, the score

    @property
    def position(self) -> int:
        return min(self.number, self.last - 1)

    @property
    def in_play(self) -> bool:
        return self.number < self.last - 1

    @property
    def buttons(self) -> list[Button]:
        return step_buttons(self.number, self.stops)


def step_at(
    hand: ReviewedHand,
    access: Access,
    number: int,
    *,
    face_up: bool = False,
    came_from: int | None = None,
) -> Step:
    """A number past either end gives that end."""
    played, seat, names = hand.round, access.game.seat, access.names
    last = step_of(played) + 1
    number = min(max(number, 0), last)
    state = before(played, min(number, last - 1))
    view = replace(state, looked=(True,) * played.rules.players).view(seat)
    stage, caption = "The deal", "Step forward to see each bid and card."
    stops = [*stops_of(played), last]
    if 0 < number < last:
        earlier = before(played, number - 1)
        stage = stage_of(earlier)
        caption = " ".join(captions(earlier, state, seat, seat_names(view, names), face_up))
    shown = [v for v in verdicts(hand) if v.when == stage and v.step <= number]
    table = present(
        view,
        seq=number,
        active=False,
        marked=[v.decision.grade.better for v in shown if v.decision.grade.better is not None],
        names=names,
        open_hands={other: state.hand(other) for other in view.rules.seats} if face_up else None,
    )
    missed = ""
    if number == last:
        stage, caption, missed = "The score", table.result, table.hear["score"]
    elif number and came_from not in (number, number - 1):
        missed = recap(table, view)
    notes = hand.review.luck.hindsight if hand.review and hand.review.luck else ()
    return Step(
        number=number,
        last=last,
        stage=stage,
        caption=caption,
        view=view,
        table=saying_only(table, number, missed),
        verdicts=shown,
        hindsight=[note for note in notes if f"Trick {note.trick}" == stage and number in stops],
        stops=stops,
    )
