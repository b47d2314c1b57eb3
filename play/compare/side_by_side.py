"""Two playings of one deal: where they parted, and their bids and tricks in pairs."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine import coach
from engine.cards import Card
from engine.coach.phrases import label
from engine.coach.search import evaluation_of
from engine.history import steps
from engine.moves import Move
from engine.notation import call_text, cards_text
from engine.public import Phase
from engine.round import Round
from engine.seats import place
from engine.view import SeatView

BIDS, PASSES = "Bids", "Passes"


@dataclass(frozen=True, slots=True)
class Parting:
    """The first decision that was made differently. Up to there the two were one hand."""

    view: SeatView
    moves: tuple[Move, Move]

    @property
    def stage(self) -> str:
        """The title of its `Row`."""
        early = {Phase.BIDDING: BIDS, Phase.PASSING: PASSES}
        return early.get(self.view.phase, f"Trick {len(self.view.tricks) + 1}")

    @property
    def played(self) -> str:
        """The cards already in the trick, as in a sentence."""
        return cards_text(self.view.trick.cards)

    @property
    def labels(self) -> list[str]:
        return [label(self.view, move) for move in self.moves]

    def reasons(self) -> list[str]:
        """What the coach says of each move that isn't its own choice. It searches."""
        advised = evaluation_of(self.view).best.move
        return [coach.grade(self.view, move).reason for move in self.moves if move != advised]


@dataclass(frozen=True, slots=True)
class Turn:
    """One seat's part in a row."""

    place: str  #: "South" is the seat that was compared
    text: str
    won: bool = False

    @property
    def initial(self) -> str:
        return self.place[0]


@dataclass(frozen=True, slots=True)
class Row:
    title: str
    cells: tuple[tuple[Turn, ...], tuple[Turn, ...]]

    @property
    def same(self) -> bool:
        return self.cells[0] == self.cells[1]

    @property
    def number(self) -> str:
        """A trick's number, or else empty."""
        return self.title.removeprefix("Trick ") if self.title.startswith("Trick ") else ""


def parting(one: Round, other: Round, seat: int) -> Parting | None:
    """Where `seat` first chose differently, or None if it never did."""
    own = [[(now, made.move) for now, made in steps(r) if made.seat == seat] for r in (one, other)]
    for (now, move), (there, instead) in zip(*own, strict=False):
        if move != instead and now.view(seat) == there.view(seat):
            return Parting(now.view(seat), (move, instead))
    return None


def rows(one: Round, other: Round, seat: int) -> list[Row]:
    """The bids, any passes, each trick and the tricks won, leaving out what neither hand had."""
    pairs = zip(_stages(one, seat), _stages(other, seat), strict=True)
    return [Row(title, (ours, theirs)) for (title, ours), (_, theirs) in pairs if ours or theirs]


def _stages(played: Round, viewer: int) -> Iterator[tuple[str, tuple[Turn, ...]]]:
    def turn(seat: int, text: str, won: bool = False) -> Turn:
        return Turn(place(played.rules, viewer, seat).title(), text, won)

    def symbols(cards: tuple[Card, ...]) -> str:
        return " ".join(card.symbol for card in cards)

    order = played.bidding_order
    yield BIDS, tuple(turn(seat, call) for seat in order if (call := call_text(played, seat)))
    yield PASSES, tuple(turn(seat, symbols(played.passed[seat])) for seat in played.passers)
    for number, trick in enumerate(played.tricks, 1):
        plays = (turn(seat, card.symbol, seat == trick.winner) for seat, card in trick.plays)
        yield f"Trick {number}", tuple(plays)
    yield "Won", tuple(turn(seat, str(played.taken[seat])) for seat in order)
