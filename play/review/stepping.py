"""One step of a finished hand, drawn on the shared table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine import events
from engine.coach import Hindsight
from engine.coach.review import BIDDING, PASSING
from engine.history import before, step_of
from engine.notation import call_text, cards_text
from engine.public import Phase
from engine.round import Round
from engine.view import SeatView
from engine.words import count
from play.display.names import seat_names
from play.display.presenter import TableView, present
from play.display.speech import Line
from play.review.access import Access
from play.review.models import ReviewedHand
from play.review.verdicts import Verdict, verdicts


class Button(NamedTuple):
    id: str
    label: str
    name: str  #: as it is read aloud
    key: str
    step: int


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
        here, last = self.number, self.last
        back = max((stop for stop in self.stops if stop < here), default=0)
        onward = min((stop for stop in self.stops if stop > here), default=last)
        return [
            Button("previous-trick", "« Trick", "Previous trick", "ArrowUp", back),
            Button("previous", "‹ Back", "Back", "ArrowLeft", max(here - 1, 0)),
            Button("next", "Next ›", "Next", "ArrowRight", min(here + 1, last)),
            Button("next-trick", "Trick »", "Next trick", "ArrowDown", onward),
        ]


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
    stage, caption, stops = "The deal", "Step forward to see each bid and card.", _stops(played)
    if 0 < number < last:
        earlier = before(played, number - 1)
        stage = _stage(earlier)
        caption = " ".join(_captions(earlier, state, seat, seat_names(view, names), face_up))
    shown = [v for v in verdicts(hand) if v.when == stage and v.step <= number]
    table = present(
        view,
        seq=number,
        active=False,
        marked=[v.decision.grade.better for v in shown if v.decision.grade.better is not None],
        names=names,
        open_hands={other: state.hand(other) for other in view.rules.seats} if face_up else None,
    )
    # A listener who jumps has missed the cards between, so they hear the whole trick.
    missed = ""
    if number == last:
        stage, caption, missed = "The score", table.result, table.hear["score"]
    elif number and came_from not in (number, number - 1):
        missed = table.hear["trick" if view.trick.cards else "last" if view.plays else "bids"]
    heard = Line(f"step-{number}", "step", missed.removeprefix("Last trick. "))
    silent = (replace(line, text="") for line in table.events)  # They still move the cards.
    notes = hand.review.luck.hindsight if hand.review and hand.review.luck else ()
    return Step(
        number=number,
        last=last,
        stage=stage,
        caption=caption,
        view=view,
        table=replace(table, events=(*silent, heard)),
        verdicts=shown,
        hindsight=[note for note in notes if f"Trick {note.trick}" == stage and number in stops],
        stops=stops,
    )


def _stops(played: Round) -> list[int]:
    end = step_of(played)
    first_lead = end - len(played.plays)
    tricks = range(first_lead, end + 1, played.rules.players)
    return sorted({0, first_lead - played.passes_made, *tricks, end + 1})


def _stage(state: Round) -> str:
    """The stage that the next move belongs to."""
    stages = {Phase.BIDDING: BIDDING, Phase.PASSING: PASSING}
    return stages.get(state.phase, f"Trick {len(state.tricks) + 1}")


def _captions(
    earlier: Round, state: Round, viewer: int, names: Sequence[str], face_up: bool
) -> Iterator[str]:
    """One move and what came of it. Passed cards are named only to someone who may see them."""

    def does(seat: int, verb: str, ending: str = "s") -> str:
        return f"{names[seat]} {verb}" if seat == viewer else f"{names[seat]} {verb}{ending}"

    for event in events.events_between(earlier, state):
        match event:
            case events.BidMade(seat):
                yield f"{does(seat, 'bid')} {call_text(state, seat)}."
            case events.OfferMade(seat):
                yield f"{does(seat, 'offer')} {call_text(state, seat)}."
            case events.CardsPassed(seat, to, size):
                known = face_up or viewer in (seat, to)
                cards = f"the {cards_text(state.passed[seat])}" if known else count(size, "card")
                receiver = "you" if to == viewer else names[to]
                yield f"{does(seat, 'pass', 'es')} {cards} to {receiver}."
            case events.CardPlayed(seat, card, led):
                yield f"{does(seat, 'lead' if led else 'play')} the {card.symbol}."
            case events.TrickWon(seat):
                yield f"{does(seat, 'win')} the trick."
            case events.NilBroken():
                yield "That breaks the Nil."
