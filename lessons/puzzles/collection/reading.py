"""A "who holds it?" puzzle: a clue rules out each of two seats, and the third has the card."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from engine.cards import Card, Suit
from engine.coach.claims.base import owner
from engine.coach.handcount import depth
from engine.coach.phrases import percent, sentences, the
from engine.position import position_from_json
from engine.rules import CLASSIC
from engine.view import SeatView
from lessons.puzzles.collection.clues import Clue, Kind, against, others
from lessons.puzzles.collection.puzzle import PER_MILLE, position_id, stored_position
from lessons.puzzles.collection.themes import Theme

#: An inference needs this chance, where voids and hand sizes alone give at most the second.
STRONG, MOST_WITHOUT_THE_CLUE = 0.87, 0.67
#: How many tricks there are to read, and how far below the ace the card may be.
FEWEST_TRICKS, MOST_TRICKS, DEEPEST = 3, 10, 3


@dataclass(frozen=True)
class Reading:
    """Only the solver's view is stored, so the answer can't rest on the luck of the deal."""

    theme: ClassVar[Theme] = Theme.WHO_HOLDS_IT
    themes: ClassVar[set[Theme]] = {Theme.WHO_HOLDS_IT}

    id: str
    rating: int
    position: dict[str, Any]
    card: Card
    chance: int  #: that the answer is right, in thousandths

    @cached_property
    def view(self) -> SeatView:
        return position_from_json(self.position)

    @cached_property
    def clues(self) -> dict[int, Clue]:
        """For each wrong seat, what rules it out."""
        return _clues(self.view, self.card)

    @property
    def holder(self) -> int:
        return next(seat for seat in others(self.view) if seat not in self.clues)

    @property
    def certain(self) -> bool:
        return all(clue.certain for clue in self.clues.values())

    @property
    def kind(self) -> Kind:
        """That of its harder clue."""
        return _harder(self.clues)

    @property
    def solution(self) -> list[str]:
        """Each clue, and then what follows from them."""
        card, whose = the(self.card), owner(self.view, self.holder)
        if self.certain:
            where = f"{card} is {whose}, for certain"
        else:
            chance = percent(min(self.chance / PER_MILLE, 0.99))
            where = f"{card} is very probably {whose}: about {chance}, among sound players"
        texts = dict.fromkeys(clue.text for clue in self.clues.values())
        return [*texts, sentences(f"So {where}")]


def _clues(view: SeatView, card: Card) -> dict[int, Clue]:
    return {seat: clue for seat in others(view) if (clue := against(view, card, seat))}


def _harder(clues: dict[int, Clue]) -> Kind:
    return max((clue.kind for clue in clues.values()), key=lambda kind: kind.difficulty)


def cards_to_place(view: SeatView) -> Iterator[tuple[Card, Kind]]:
    """Each high card that clues place with one seat, with the kind of its harder clue."""
    readable = FEWEST_TRICKS <= len(view.tricks) <= MOST_TRICKS and not view.trick.cards
    if readable and view.rules == CLASSIC:
        for card in (card for suit in Suit for card in view.outstanding(suit)[:2]):
            if depth(view, card) <= DEEPEST and len(clues := _clues(view, card)) == 2:
                yield card, _harder(clues)


def reading_from(view: SeatView, card: Card) -> Reading | None:
    """The puzzle about this card, if it is certain or the bots' beliefs bear its clues out."""
    from engine.ai.beliefs import beliefs  # it needs NumPy, which pages don't

    clues, chance = _clues(view, card), 1.0
    if len(clues) != 2:
        return None
    if not all(clue.certain for clue in clues.values()):
        read, [holder] = beliefs(view), set(others(view)) - set(clues)
        chance = read.holders[card][holder]
        if chance < STRONG or read.plain[card][holder] > MOST_WITHOUT_THE_CLUE:
            return None
    kinds = {clue.kind for clue in clues.values()}
    rating = 800 + sum(kind.difficulty for kind in kinds) + 20 * len(view.tricks)
    position = stored_position(view)
    return Reading(position_id(view, card), rating, position, card, round(chance * PER_MILLE))
