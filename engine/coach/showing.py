""" "Show me": one imagined deal, played out after the advised card and after another."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.ai.estimates import Evaluation
from engine.ai.lines import Lines, play_lines
from engine.cards import Card
from engine.coach.claims.base import owner, side_subject
from engine.coach.drivers import drivers, outcome
from engine.coach.phrases import sentences, the
from engine.coach.search import evaluation_of
from engine.errors import MalformedError
from engine.legal import failure_to_follow, objection
from engine.objections import ObjectionError
from engine.view import SeatView
from engine.words import count, listed, signed

DEALS = 400


@dataclass(frozen=True, slots=True)
class Demonstration:
    """`advised` and `instead` are the rest of the hand's cards in order, after each card."""

    hands: tuple[tuple[Card, ...], ...]  #: by seat, the cards now held in the imagined deal
    advised: tuple[Card, ...]
    instead: tuple[Card, ...]
    caption: str
    endings: tuple[str, str]  #: how each line turns out

    def to_json(self) -> dict[str, Any]:
        return {
            "hands": [list(hand) for hand in self.hands],
            "advised": list(self.advised),
            "instead": list(self.instead),
            "caption": self.caption,
            "endings": list(self.endings),
        }


def show(
    view: SeatView, card: Card, *, seed: int = 0, evaluation: Evaluation | None = None
) -> Demonstration:
    """Return a typical deal, fitting all that the seat knows, where the advised card beats `card`.

    Raises `ObjectionError` for a card that may not be played.
    """
    if not isinstance(card, Card):
        raise MalformedError("Only a card can be shown, not a bid.")
    if refusal := objection(view, card) or failure_to_follow(view, card):
        raise ObjectionError(refusal)
    found = evaluation or evaluation_of(view, seed)
    advised = Card(found.best.move)
    good, bad = play_lines(view, (advised, card), seed, DEALS)
    gain = good.worth - bad.worth
    telling = gain > 1e-6
    if stake := next(iter(drivers(good, bad, (found.best, found.of(card)))), None):
        moved = stake.price(view) * (outcome(good, stake) - outcome(bad, stake)) > 0
        telling = telling & moved if (telling & moved).any() else telling
    deal = _most_typical(good, bad, telling if telling.any() else gain >= gain.max())
    hands = tuple(good.hand(deal, seat) for seat in view.rules.seats)
    ends = _ending(good, bad, deal), _ending(bad, good, deal)
    return Demonstration(hands, good.play(deal), bad.play(deal), _caption(good, bad), ends)


def _most_typical(good: Lines, bad: Lines, wanted: Any) -> int:
    """Return the wanted deal that is most like the others, and whose two lines part least."""
    view = good.view
    if not view.unseen:
        return 0
    holds = np.array([[good.holds(s, card) for card in view.unseen] for s in view.rules.seats])
    usual = (holds * holds[:, :, wanted].mean(2, keepdims=True)).sum(0).mean(0)
    parted = (good.winners != bad.winners).mean(1)
    return int(np.where(wanted, usual - 0.2 * parted, -np.inf).argmax())


def _caption(good: Lines, bad: Lines) -> str:
    advised, other, gain = the(Card(good.move)), the(Card(bad.move)), good.worth - bad.worth
    imagined = "This is an imagined deal that fits what you know, not the real one"
    if good.move == bad.move:
        return sentences(imagined, f"{advised} is the coach's choice too")
    better, worse = (round(100 * float(side.mean())) for side in (gain > 1e-6, gain < -1e-6))
    if not better:
        return sentences(imagined, f"In such deals {advised} does no better than {other}")
    tally = f"{advised} does better in {better}% of such deals, and {other} in {worse}%"
    return sentences(imagined, tally)


def _ending(lines: Lines, other: Lines, deal: int) -> str:
    """Say how one line ends, naming what the other line changes."""
    view, changed = lines.view, []
    for seat in filter(view.nil_alive, view.rules.seats):
        if lines.nil_made[deal, seat] != other.nil_made[deal, seat]:
            fate = "succeeds" if lines.nil_made[deal, seat] else "fails"
            changed.append(f"{owner(view, seat)} Nil {fate}")
    for side in view.rules.sides:
        who, plural = side_subject(view, side)
        bags = int(lines.new_bags[deal, side])
        if lines.made[deal, side] != other.made[deal, side]:
            made, is_set = ("make the bid", "are set") if plural else ("makes its bid", "is set")
            changed.append(f"{who} {made if lines.made[deal, side] else is_set}")
        elif bags != other.new_bags[deal, side]:
            taken = count(bags, "bag") if bags else "no bags"
            changed.append(f"{who} {'take' if plural else 'takes'} {taken}")
    points = f"you score {signed(int(lines.points[deal, view.side]))}"
    return sentences(f"After {the(Card(lines.move))}, {listed([*changed, points])}")
