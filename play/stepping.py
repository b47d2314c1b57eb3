"""Stepping through a hand on the table, in a review or on the analysis board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine import events
from engine.coach.review import BIDDING, PASSING
from engine.history import step_of
from engine.notation import call_text, cards_text
from engine.public import Phase, PublicRound
from engine.round import Round
from engine.words import count
from play.display.presenter import TableView
from play.display.speech import Line


class Button(NamedTuple):
    id: str
    sign: str
    word: str
    name: str  #: as it is read aloud
    key: str
    step: int


def stops_of(played: Round) -> list[int]:
    """The steps at the deal, and at the end of each stage so far."""
    end = step_of(played)
    first_lead = end - len(played.plays)
    tricks = range(first_lead, end + 1, played.rules.players)
    return sorted({0, first_lead - played.passes_made, *tricks})


def step_buttons(here: int, stops: Sequence[int]) -> list[Button]:
    """Back and on, by a move and by a stop. None goes past the last stop."""
    last = max(stops)
    back = max((stop for stop in stops if stop < here), default=0)
    onward = min((stop for stop in stops if stop > here), default=last)
    return [
        Button("previous-trick", "«", "Trick", "Previous trick", "ArrowUp", back),
        Button("previous", "‹", "Back", "Back", "ArrowLeft", max(here - 1, 0)),
        Button("next", "›", "Next", "Next", "ArrowRight", min(here + 1, last)),
        Button("next-trick", "»", "Trick", "Next trick", "ArrowDown", onward),
    ]


def stage_of(state: PublicRound) -> str:
    """The stage that the next move belongs to: "Bidding", "The pass", "Trick 3"."""
    stages = {Phase.BIDDING: BIDDING, Phase.PASSING: PASSING}
    return stages.get(state.phase, f"Trick {len(state.tricks) + 1}")


def recap(table: TableView, state: PublicRound) -> str:
    """What a listener has missed by jumping to this step: the whole trick, or the bids."""
    heard = table.hear["trick" if state.trick.cards else "last" if state.plays else "bids"]
    return heard.removeprefix("Last trick. ")


def saying_only(table: TableView, number: int, text: str) -> TableView:
    """The table with nothing else to announce at this step, as a caption tells the move."""
    silent = (replace(line, text="") for line in table.events)  # They still move the cards.
    return replace(table, events=(*silent, Line(f"step-{number}", "step", text)))


def captions(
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
                known = state.passed[seat] and (face_up or viewer in (seat, to))
                cards = f"the {cards_text(state.passed[seat])}" if known else count(size, "card")
                receiver = "you" if to == viewer else names[to]
                yield f"{does(seat, 'pass', 'es')} {cards} to {receiver}."
            case events.CardPlayed(seat, card, led):
                yield f"{does(seat, 'lead' if led else 'play')} the {card.symbol}."
            case events.TrickWon(seat):
                yield f"{does(seat, 'win')} the trick."
            case events.NilBroken():
                yield "That breaks the Nil."
            case events.ThrownIn(seat):
                yield f"{does(seat, 'throw')} the hand in."
