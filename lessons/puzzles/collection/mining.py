"""Finding puzzles in self-play: screen each position cheaply, then confirm it dearly."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from engine import ai
from engine.ai import Evaluation, Level
from engine.ai.search import Position
from engine.cards import Card
from engine.coach.search import evaluation_of
from engine.game import next_round
from engine.legal import honest_moves
from engine.moves import Move
from engine.public import Phase
from engine.round import Round, shuffled_hands
from engine.rules import Rules
from engine.view import SeatView
from lessons.puzzles.collection import judging, reasons
from lessons.puzzles.collection.files import Offered
from lessons.puzzles.collection.prospects import prospects
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.collection.quota import Quota as Quota
from lessons.puzzles.collection.reading import Reading, cards_to_place, reading_from
from lessons.puzzles.collection.themes import Theme, theme_of

#: Where the policy can't part its two best moves by this many points, a search seldom can.
LEAST_PREFERENCE = 3.0
SCREEN_EFFORT, SCREEN_ERRORS = 0.12, 0.75
#: The first search is the one behind a hint at the table, so the two can't disagree.
HINT_SEED, CONFIRMING_EFFORT = 0, 3
#: A known answer needs no second search if the hint's finds it with this many errors to spare.
BEYOND_DOUBT = 3.0
#: Once a game is as good as won or lost, points no longer measure much.
LEAST_WIN_CHANCE = 0.1
MOST_A_DEAL, MOST_MOVES = 4, 4
#: A last auction has each side this many tens short of the target.
TENS_TO_GO = range(3, 12)

Turn = tuple[SeatView, Move]


def self_play(rules: Rules, rng: random.Random) -> Iterator[list[Turn]]:
    """Hand after hand of whole games, as each seat's view and the move that it made."""
    while True:
        state = Round.start(rules, shuffled_hands(rules, rng), rng.choice(rules.seats))
        while _is_open(state):
            state, turns = _played(state, rng)
            yield turns
            if state.phase is Phase.OVER:
                break
            state = next_round(state, shuffled_hands(rules, rng))


def last_auctions(rules: Rules, rng: random.Random) -> Iterator[list[Turn]]:
    """The bidding of hands that are dealt with every side near the target."""
    while True:
        bags = [rng.randrange(rules.bag_limit or 1) for _ in rules.sides]
        scores = [rules.target - 10 * rng.choice(TENS_TO_GO) + each for each in bags]
        state = Round.start(
            rules, shuffled_hands(rules, rng), rng.choice(rules.seats), scores, bags
        )
        if _is_open(state):
            yield _played(state, rng, until=Phase.PLAYING)[1]


def _played(
    state: Round, rng: random.Random, until: Phase | None = None
) -> tuple[Round, list[Turn]]:
    turns = []
    while state.turn is not None and state.phase is not until:
        view = state.view(state.turn)
        move = ai.choose(view, Level.EXPERT, rng.getrandbits(30), effort=0)
        turns.append((view, move))
        # A bot's card needs no checking, and dealing is most of the cost of mining.
        state = state.with_card(move) if isinstance(move, Card) else state.play(move)
    return state, turns


def _is_open(state: Round) -> bool:
    rules = state.rules
    chances = (ai.win_chance(rules, state.scores, state.bags, side) for side in rules.sides)
    return min(chances) >= LEAST_WIN_CHANCE


def mine(rules: Rules, quota: Quota, seed: int, effort: int, most_deals: int) -> Iterator[Offered]:
    """New puzzles until the quota is full. The same arguments give the same puzzles."""
    rng = random.Random(seed)
    games, endings = self_play(rules, rng), last_auctions(rules, rng)
    for _ in range(most_deals):
        if not quota.wanted:
            return
        # Few hands of a game are bid to the score, so those are dealt for.
        turns = next(endings if Theme.THE_SCORE in quota.short else games)
        for found in islice(_in_deal(turns, quota, rng, effort), MOST_A_DEAL):
            quota.add(found)
            yield found
            if not quota.wanted:
                return


def _in_deal(turns: list[Turn], quota: Quota, rng: random.Random, effort: int) -> Iterator[Offered]:
    """Puzzles on different themes, no two of them for the same seat."""
    wanted, seats = quota.wanted, set()
    for place in rng.sample(range(len(turns)), len(turns)):
        view = turns[place][0]
        if view.seat in seats or not view.looked or view.phase is Phase.PASSING:
            continue
        own = [turn for turn in turns[place:] if turn[0].seat == view.seat][:MOST_MOVES]
        found = _reading(view, quota, wanted) or _puzzle(own, quota, wanted, rng, effort)
        if found and found.id not in quota.ids:
            wanted = wanted.difference(found.themes)
            seats.add(view.seat)
            yield found


def _reading(view: SeatView, quota: Quota, wanted: set[Theme]) -> Reading | None:
    cards = cards_to_place(view) if Theme.WHO_HOLDS_IT in wanted else ()
    found = (reading_from(view, card) for card, kind in cards if quota.has_room_for_reading(kind))
    return next(filter(None, found), None)


def _puzzle(
    own: Sequence[Turn], quota: Quota, wanted: set[Theme], rng: random.Random, effort: int
) -> Puzzle | None:
    """A puzzle that starts at the first of a seat's turns. Each test costs more than the last."""
    (view, played), *later = own
    themes = prospects(view, played) & wanted
    several = Theme.SEVERAL_MOVES in wanted and isinstance(played, Card) and bool(later)
    several = several and _is_preferred(later[0][0])
    if not (themes or several) or judging.is_trivial(view, played) or not _is_preferred(view):
        return None
    if not (rough := _screen(view, rng)):
        return None
    if isinstance(played, Card):
        stake = reasons.stake_of(view, rough)
        themes = {theme for theme in themes if reasons.is_about(theme, view, stake)}
    if not (themes or several) or not (idea := reasons.deciding_idea(view, rough)):
        return None
    sets = Theme.SETTING in wanted and reasons.is_for_a_set(view, rough)
    alone = sets or (theme_of(idea) in wanted and quota.has_room(view, rough.best.move, idea))
    several = several and quota.has_room_for_plan(theme_of(idea))
    following = _following(Puzzle.of(view, rough, idea, 0), later, rng, effort) if several else []
    found = confirm(view, rng, effort) if alone or following else None
    if not (first := found and judging.puzzle_from(view, found)):
        return None
    puzzle = judging.joined([first, *following])
    return puzzle if wanted.intersection(puzzle.themes) else None


def _following(
    first: Puzzle, later: Sequence[Turn], rng: random.Random, effort: int
) -> list[Puzzle]:
    """The seat's next turns, for as long as each has a clear answer that carries the plan on."""
    moves = [first]
    for view, _ in later:
        rough = _screen(view, rng) if _is_preferred(view) else None
        found = rough and judging.goes_on(moves[-1], view, rough) and confirm(view, rng, effort)
        if not (move := found and judging.refreshed(view, found)):
            break
        moves.append(move)
    return moves[1:]


def _is_preferred(view: SeatView) -> bool:
    opinions = sorted(Position(view, honest_moves(view), 0).opinions().values(), reverse=True)
    return len(opinions) > 1 and -opinions[1] >= LEAST_PREFERENCE


def _screen(view: SeatView, rng: random.Random) -> Evaluation | None:
    rough = ai.evaluate(view, seed=rng.getrandbits(30), effort=SCREEN_EFFORT)
    return rough if judging.clear_answers(view, rough, SCREEN_ERRORS) else None


def confirm(
    view: SeatView, rng: random.Random, effort: int, known: Move | None = None
) -> Evaluation | None:
    """A search under a fresh seed, if it finds a clear answer and the hint gives that answer.

    The hint's search stands alone at an `effort` of 0, or if it is sure of a `known` answer.
    """
    hinted = evaluation_of(view, HINT_SEED)
    if known in judging.clear_answers(view, hinted, BEYOND_DOUBT):
        return hinted
    found = evaluation_of(view, 1 + rng.getrandbits(30), effort) if effort else hinted
    return found if hinted.best.move in judging.clear_answers(view, found) else None
