"""One step of a finished hand, drawn on the shared table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.coach import Hindsight
from engine.history import before, step_of
from engine.notation import bid_text
from engine.view import SeatView
from play.display.presenter import TableView, present, seat_names
from play.review.access import Access
from play.review.models import ReviewedHand
from play.review.verdicts import Verdict, verdicts


@dataclass(frozen=True)
class Step:
    """The table after `number` bids and cards. One more step than that shows the score."""

    number: int
    last: int
    stage: str  #: "Bidding", "Trick 3"
    caption: str
    table: TableView
    verdicts: list[Verdict]  #: the seat's moves so far in this trick, or in the bidding
    hindsight: list[Hindsight]
    stops: list[int]  #: the deal, the end of the bidding, the end of each trick, the score

    @property
    def position(self) -> int:
        return min(self.number, self.last - 1)

    @property
    def in_play(self) -> bool:
        return self.number < self.last - 1

    @property
    def previous(self) -> int:
        return max(self.number - 1, 0)

    @property
    def next(self) -> int:
        return min(self.number + 1, self.last)

    @property
    def previous_trick(self) -> int:
        return max((stop for stop in self.stops if stop < self.number), default=0)

    @property
    def next_trick(self) -> int:
        return min((stop for stop in self.stops if stop > self.number), default=self.last)


def step_at(
    hand: ReviewedHand,
    access: Access,
    number: int,
    *,
    face_up: bool = False,
    came_from: int | None = None,
) -> Step:
    """A number past either end gives that end."""
    played, players = hand.round, hand.round.rules.players
    seat, names = access.game.seat, access.names
    last = step_of(played) + 1
    number = min(max(number, 0), last)
    state = before(played, min(number, last - 1))
    view = SeatView.of(state, seat, state.hand(seat))
    trick = (number - 1) // players
    shown = [v for v in verdicts(hand) if v.decision.trick == trick and v.step <= number]
    table = present(
        view,
        seq=number,
        active=False,
        marked=[v.decision.grade.better for v in shown if v.decision.grade.better is not None],
        names=names,
        notes=access.places(played.rules),
        open_hands={other: state.hand(other) for other in view.rules.seats} if face_up else None,
    )
    if number == 0:
        stage, caption = "The deal", "Step forward to see each bid and card."
    elif number == last:
        stage, caption = "The score", table.result
    else:
        stage = f"Trick {trick}" if trick else "Bidding"
        caption = _caption(view, seat_names(view, names))
    # A listener who jumps has missed the cards between, so they hear the whole trick.
    missed = ""
    if number == last:
        missed = table.hear["score"]
    elif number and came_from not in (number, number - 1):
        missed = table.hear["bids" if not trick else "trick" if number % players else "last"]
    notes = hand.review.luck.hindsight if hand.review and hand.review.luck else ()
    return Step(
        number=number,
        last=last,
        stage=stage,
        caption=caption,
        table=replace(table, events=((f"step-{number}", missed.removeprefix("Last trick. ")),)),
        verdicts=shown,
        hindsight=[note for note in notes if note.trick == trick and not number % players],
        stops=[*range(0, last, players), last],
    )


def _caption(view: SeatView, names: Sequence[str]) -> str:
    def does(seat: int, verb: str) -> str:
        return f"{names[seat]} {verb}{'' if seat == view.seat else 's'}"

    if not view.plays:
        seat, bid = [(s, b) for s in view.bidding_order if (b := view.bids[s]) is not None][-1]
        return f"{does(seat, 'bid')} {bid_text(view.rules, bid, view.blind[seat])}."
    trick = view.trick if view.trick.cards else view.tricks[-1]
    seat, card = list(trick.plays)[-1]
    said = f"{does(seat, 'lead' if seat == trick.leader else 'play')} the {card.symbol}"
    if not trick.complete:
        return f"{said}."
    if trick.winner == seat:
        return f"{said} and {'win' if seat == view.seat else 'wins'}."
    return f"{said}. {does(trick.winner, 'win')}."
