"""What the collection still lacks."""

import math
from collections import Counter
from collections.abc import Iterable

from engine.coach import Concept
from engine.coach.search import same_as
from engine.moves import Move
from engine.view import SeatView
from lessons.puzzles.collection import judging
from lessons.puzzles.collection.clues import Kind
from lessons.puzzles.collection.files import Entry
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.collection.reading import Reading
from lessons.puzzles.collection.themes import Theme, theme_of

#: Of a total, the most that one concept may have, and the most that the reflex may solve.
THEME_SHARE, REFLEX_SHARE = 1 / 16, 0.4
#: The most that one clue may have of "Who holds it?", and one theme of "Several moves".
CLUE_SHARE, PLAN_SHARE = 0.24, 0.16


class Quota:
    """Asks for the `least` number on every theme, and then for a varied `total` of best moves."""

    def __init__(self, total: int, held: Iterable[Entry] = (), least: int = 0) -> None:
        self.total, self.least, self.easy = total, least, 0
        self.ids: set[str] = set()
        self.sizes: Counter[Theme] = Counter()
        self.concepts: Counter[Concept] = Counter()
        self.readings: Counter[Kind] = Counter()
        self.plans: Counter[Theme | None] = Counter()  #: puzzles of several moves
        for entry in held:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self.ids.add(entry.id)
        if isinstance(entry, Reading):
            self.sizes.update(entry.themes)
            self.readings[entry.kind] += 1
        elif isinstance(entry, Puzzle):
            self.sizes.update(entry.themes)
            self.concepts[entry.theme] += 1
            self.plans[theme_of(entry.theme)] += bool(entry.then)
            self.easy += judging.reflex(entry.view) in entry.answers

    @property
    def short(self) -> set[Theme]:
        return {theme for theme in Theme if self.sizes[theme] < self.least}

    @property
    def wanted(self) -> set[Theme]:
        """The themes to look for now. It is empty once the quota is full."""
        if self.short or self.concepts.total() >= self.total:
            return self.short
        return {theme for theme in Theme if theme.concepts}

    def has_room(self, view: SeatView, answer: Move, theme: Concept) -> bool:
        if theme_of(theme) in self.short:
            return True
        easy = judging.reflex(view) in same_as(view, answer)
        if easy and self.easy >= REFLEX_SHARE * self.total:
            return False
        return self.concepts[theme] < math.ceil(THEME_SHARE * self.total)

    def has_room_for_reading(self, kind: Kind) -> bool:
        return self.readings[kind] < CLUE_SHARE * self.least

    def has_room_for_plan(self, theme: Theme | None) -> bool:
        return self.plans[theme] < PLAN_SHARE * self.least
