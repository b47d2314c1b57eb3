"""Finding puzzles in self-play: screen each position cheaply, then confirm it dearly."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from engine import ai, coach
from engine.ai import Evaluation, Level
from engine.ai.search import Position
from engine.coach import Concept
from engine.coach.search import evaluation_of, same_as
from engine.game import next_round
from engine.legal import honest_moves
from engine.moves import Move
from engine.public import Phase
from engine.round import Round, shuffled_hands
from engine.rules import Rules
from engine.view import SeatView
from lessons.puzzles.collection import judging
from lessons.puzzles.collection.puzzle import Puzzle

#: Where the policy can't part its two best moves by this many points, a search seldom can.
LEAST_PREFERENCE = 1.2
SCREEN_EFFORT = 0.12
#: The first search is the one behind a hint at the table, so the two can't disagree.
HINT_SEED, CONFIRMING_EFFORT = 0, 3
#: The most that one theme may have of the whole, and the most that the reflex may solve.
THEME_SHARE, REFLEX_SHARE = 1 / 16, 0.4
#: A theme is given up once it has cost this many screenings a puzzle, after a head start.
PATIENCE, HEAD_START = 20, 10
#: Once a game is as good as won or lost, points no longer measure much.
LEAST_WIN_CHANCE = 0.1
MOST_A_DEAL = 4

Turn = tuple[SeatView, Move]


def self_play(rules: Rules, rng: random.Random) -> Iterator[list[Turn]]:
    """Hand after hand of whole games, as each seat's view and the move that it made."""
    while True:
        state = Round.start(rules, shuffled_hands(rules, rng), rng.choice(rules.seats))
        while _is_open(state):
            turns = []
            while state.turn is not None:
                view = state.view(state.turn)
                turns.append((view, ai.choose(view, Level.EXPERT, rng.getrandbits(30), effort=0)))
                state = state.play(turns[-1][1])
            yield turns
            if state.phase is Phase.OVER:
                break
            state = next_round(state, shuffled_hands(rules, rng))


def _is_open(state: Round) -> bool:
    rules = state.rules
    chances = (ai.win_chance(rules, state.scores, state.bags, side) for side in rules.sides)
    return min(chances) >= LEAST_WIN_CHANCE


class Quota:
    """Keeps the themes spread, the easy puzzles few, and the search out of barren themes."""

    def __init__(self, total: int, held: Iterable[Puzzle] = ()) -> None:
        self.total, self.easy = total, 0
        self.themes: Counter[Concept] = Counter()
        self.screenings: Counter[Concept] = Counter()
        self.ids: set[str] = set()
        for puzzle in held:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        self.ids.add(puzzle.id)
        self.themes[puzzle.theme] += 1
        self.easy += judging.reflex(puzzle.view) in puzzle.answers

    def has_room(self, view: SeatView, answer: Move, theme: Concept) -> bool:
        easy = judging.reflex(view) in same_as(view, answer)
        if easy and self.easy >= REFLEX_SHARE * self.total:
            return False
        return self.themes[theme] < math.ceil(THEME_SHARE * self.total)

    def spend_screening(self, theme: Concept) -> bool:
        """Count one more screening of this theme, and say whether it is still worth making."""
        if self.screenings[theme] >= PATIENCE * (self.themes[theme] + HEAD_START):
            return False
        self.screenings[theme] += 1
        return True


def mine(rules: Rules, quota: Quota, seed: int, effort: int, most_deals: int) -> Iterator[Puzzle]:
    """New puzzles until the quota is full. The same arguments give the same puzzles."""
    rng = random.Random(seed)
    for turns in islice(self_play(rules, rng), most_deals):
        taken: list[Concept] = []
        for view, move in rng.sample(turns, len(turns)):
            if len(quota.ids) >= quota.total:
                return
            if len(taken) == MOST_A_DEAL:
                break
            puzzle = _try(view, move, quota, taken, rng, effort)
            if puzzle and puzzle.id not in quota.ids:
                quota.add(puzzle)
                taken.append(puzzle.theme)
                yield puzzle


def _try(
    view: SeatView,
    played: Move,
    quota: Quota,
    taken: list[Concept],
    rng: random.Random,
    effort: int,
) -> Puzzle | None:
    def wanted(answer: Move, theme: Concept | None) -> bool:
        if theme is None or theme in taken or judging.is_trivial(view, answer):
            return False
        return quota.has_room(view, answer, theme)

    # The bot's own move is usually the answer, and its theme can be guessed with no search.
    if not view.looked or _preference(view) < LEAST_PREFERENCE:
        return None
    guess = coach.reason_for(view, played, search=False).concept
    if not wanted(played, guess) or not quota.spend_screening(guess):
        return None
    rough = ai.evaluate(view, seed=rng.getrandbits(30), effort=SCREEN_EFFORT)
    if not judging.clear_answers(view, rough, spare=0.75):
        return None
    if not wanted(rough.best.move, judging.theme_of(view, rough)):
        return None
    found = confirm(view, rng, effort)
    puzzle = found and judging.puzzle_from(view, found)
    return puzzle if puzzle and wanted(puzzle.answers[0], puzzle.theme) else None


def _preference(view: SeatView) -> float:
    opinions = sorted(Position(view, honest_moves(view), 0).opinions().values(), reverse=True)
    return -opinions[1] if opinions[1:] else 0


def confirm(view: SeatView, rng: random.Random, effort: int) -> Evaluation | None:
    """A search under a fresh seed, if it finds a clear answer and the hint gives that answer.

    At an `effort` of 0 the hint's search stands alone.
    """
    hinted = evaluation_of(view, HINT_SEED)
    found = evaluation_of(view, 1 + rng.getrandbits(30), effort) if effort else hinted
    return found if hinted.best.move in judging.clear_answers(view, found) else None
