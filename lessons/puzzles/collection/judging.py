"""What makes a position a puzzle: a clear answer, an idea behind it, and something to find."""

from collections.abc import Sequence
from dataclasses import replace

from engine import ai, coach
from engine.ai import Evaluation, Level
from engine.cards import Card
from engine.coach import Concept
from engine.coach.advice import steps_for
from engine.coach.search import mark_of, same_as
from engine.coach.stakes import Kind
from engine.legal import honest_moves
from engine.moves import Move
from engine.public import Phase
from engine.view import SeatView
from lessons.puzzles.collection.puzzle import Puzzle, distinct_options
from lessons.puzzles.collection.reasons import deciding_idea, is_for_a_set, stake_of

#: Every rival must be an error by the coach's marks, with this many standard errors to spare.
SPARE_ERRORS = 2.0
NO_THEME = (Concept.NUMBERS, Concept.ONLY_CHOICE, Concept.FOLLOW_SUIT)
BOT_SEEDS = range(3)
#: What each move after the first adds to a rating.
A_FURTHER_MOVE = 80


def choices(view: SeatView) -> int:
    """How many different moves there are, equal cards counting as one."""
    return len({same_as(view, move) for move in honest_moves(view)})


def clear_answers(view: SeatView, found: Evaluation, spare: float = SPARE_ERRORS) -> set[Move]:
    """The best move and its equals if every other move is an error; otherwise nothing."""
    best, *rivals = distinct_options(view, found)
    least = steps_for(best.move)[0]
    clear = rivals and all(
        mark_of(rival).is_error and -rival.points - spare * rival.error >= least for rival in rivals
    )
    return set(same_as(view, best.move)) if clear else set()


def theme_of(view: SeatView, found: Evaluation) -> Concept | None:
    """The idea behind the answer, if the coach also has one against the likeliest errors."""
    best, runner_up = (option.move for option in distinct_options(view, found)[:2])
    tempting = {runner_up, reflex(view)} & set(honest_moves(view)) - set(same_as(view, best))
    ideas = (coach.reason_for(view, best, other, evaluation=found).concept for other in tempting)
    idea = deciding_idea(view, found)
    return None if idea is None or any(each in NO_THEME for each in ideas) else idea


def reflex(view: SeatView) -> Move:
    """The move made without thought: bid the count; win cheaply, or at Nil duck; else play low."""
    if view.phase is Phase.BIDDING:
        return max(1, round(sum(suit.tricks for suit in coach.count_hand(view))))
    pack = view.rules.pack
    held = sorted(map(Card, honest_moves(view)), key=lambda c: (pack.is_trump(c), pack.strength(c)))
    if not view.trick.cards:
        masters = [card for card in held if view.is_master(card)]
        return held[0] if view.nil_alive(view.seat) or not masters else masters[0]
    if view.nil_alive(view.seat):
        return next((card for card in reversed(held) if not view.would_overtake(card)), held[0])
    return next((card for card in held if view.would_overtake(card)), held[0])


def is_trivial(view: SeatView, answer: Move) -> bool:
    """Whether it is a choice of two that the reflex gets right."""
    return choices(view) < 3 and reflex(view) in same_as(view, answer)


def first_rating(view: SeatView, found: Evaluation) -> int:
    """A guess at the difficulty, from who misses the answer and how well it hides."""
    best, runner_up = distinct_options(view, found)[:2]
    answers = same_as(view, best.move)
    casual = [ai.choose(view, Level.CASUAL, seed) for seed in BOT_SEEDS]
    rating = (
        800
        + 300 * (reflex(view) not in answers)
        + 250 * sum(move not in answers for move in casual) / len(casual)
        + 250 * (ai.policy_move(view) not in answers)
        + 60 * (min(choices(view), 6) - 2)
        + 200 * max(0, 1 + runner_up.points / 30)
    )
    return int(round(rating, -1))


def puzzle_from(view: SeatView, found: Evaluation) -> Puzzle | None:
    """The puzzle that these figures make, if they make one."""
    stored = _as_stored(view, found)
    if is_trivial(view, stored.best.move) or not (theme := theme_of(view, stored)):
        return None
    return _rated_puzzle(view, stored, theme)


def refreshed(view: SeatView, found: Evaluation) -> Puzzle | None:
    """A known puzzle with today's theme and rating, or None if the coach can't explain its answer.

    It asks less than `puzzle_from`, since people have links to it and histories with it.
    """
    stored = _as_stored(view, found)
    theme = deciding_idea(view, stored)
    return _rated_puzzle(view, stored, theme) if theme else None


def _as_stored(view: SeatView, found: Evaluation) -> Evaluation:
    """The figures as the file will hold them, since rounding can tip the coach's choice of idea."""
    return Puzzle.of(view, found, Concept.NUMBERS, 0).evaluation


def _rated_puzzle(view: SeatView, found: Evaluation, theme: Concept) -> Puzzle:
    puzzle = Puzzle.of(view, found, theme, first_rating(view, found))
    return replace(puzzle, sets=is_for_a_set(view, found))


def joined(moves: Sequence[Puzzle]) -> Puzzle:
    """One puzzle of a seat's turns in a row, for as long as they are one plan: see `goes_on`."""
    first, *later = moves
    kept = [first]
    for move in later:
        if not goes_on(kept[-1], move.view, move.evaluation):
            break
        kept.append(move)
    rating = max(move.rating for move in kept) + A_FURTHER_MOVE * (len(kept) - 1)
    return replace(first, rating=rating, then=tuple(kept[1:]))


def goes_on(earlier: Puzzle, view: SeatView, found: Evaluation) -> bool:
    """Whether the seat's next turn follows from the answer, and is played for the same end."""
    if earlier.is_bid or view.plays[len(earlier.view.plays)] not in earlier.answers:
        return False
    before, now = stake_of(earlier.view, earlier.evaluation), stake_of(view, found)
    return before == now or before.kind is now.kind is Kind.BAGS
