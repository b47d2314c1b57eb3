"""The coach's cached search of a position: which move to advise, and which gaps are only noise."""

from dataclasses import replace
from functools import lru_cache

from engine import ai
from engine.ai.estimates import Estimate, Evaluation
from engine.cards import Card
from engine.coach.advice import Mark, steps_for
from engine.coach.tactics import tactics
from engine.errors import IllegalMoveError
from engine.moves import Move, Pass
from engine.view import SeatView

#: A gap is real once it is this many standard errors wide, and at least `LEAST_GAP` points.
#: Three, because the best of a dozen noisy figures is flattered.
CLEAR_ERRORS, LEAST_GAP = 3.0, 1.0
#: The usual move is advised while it is within this many standard errors, or points, of the top.
USUAL_ERRORS, USUAL_GAP = 1.5, 0.5
#: A decision matters when this many points ride on it. A gap of that size is worth a reason
#: once it is `PROBABLE_ERRORS` standard errors wide.
MATTERS, PROBABLE_ERRORS = 3, 2
_TIE = 0.005


def evaluation_of(
    view: SeatView, seed: int = 0, effort: float = 1.0, including: Move | None = None
) -> Evaluation:
    """The search's figures, best first. Raises `IllegalMoveError` if it isn't this seat's turn.

    Only the likely passes are estimated, so name the move to be graded as `including`.
    """
    if view.turn != view.seat:
        over = view.turn is None
        raise IllegalMoveError("This hand is over." if over else "It isn't your turn yet.")
    found = _searched(view, seed, effort, None)
    if isinstance(including, Pass) and all(option.move != including for option in found.options):
        return _searched(view, seed, effort, including)
    return found


@lru_cache(maxsize=512)
def _searched(view: SeatView, seed: int, effort: float, including: Pass | None) -> Evaluation:
    found = ai.evaluate(view, seed=seed, effort=effort, including=including)
    advised = _advised(view, found)
    # Every gap is now counted from the advised move, and one that beat it by noise draws level.
    others = (
        replace(
            option,
            points=min(0.0, option.points - advised.points),
            error=0.0
            if option.move in same_as(view, advised.move)
            else option.error or advised.error,
        )
        for option in found.options
        if option is not advised
    )
    return replace(found, options=(replace(advised, points=0.0, error=0.0), *others))


def _advised(view: SeatView, found: Evaluation) -> Estimate:
    """The option to advise: a certain tactic or the usual move, unless the search has beaten it.

    The top of a noisy list is often an odd card, which would teach a lesson that isn't there.
    """
    usual_move = ai.choose(view, ai.Level.STRONG, effort=0)
    usual = next((option for option in found.options if option.move == usual_move), found.best)
    options = list(found.options)
    # Only a clear gap is a reason to pass over a certain tactic.
    for tactic in tactics(view):
        options = [o for o in options if o.move in tactic.cards and is_equal(o)] or options
    if usual in options and -usual.points <= max(USUAL_GAP, USUAL_ERRORS * usual.error):
        tied = [option for option in options if option.move in same_as(view, usual.move)]
    else:
        tied = [option for option in options if option.points > options[0].points - _TIE]
    return min(tied, key=lambda option: _habit_rank(view, option))


def same_as(view: SeatView, move: Move) -> tuple[Move, ...]:
    """The move, and any cards that do the same job."""
    return view.equals(move) if isinstance(move, Card) else (move,)


def forget() -> None:
    """Empty the caches, so that a benchmark times real searches."""
    from engine.ai.beliefs import beliefs  # it needs NumPy, which most commands never load

    for cached in (_searched, tactics, beliefs):
        cached.cache_clear()


def _habit_rank(view: SeatView, option: Estimate) -> tuple[int, ...]:
    """A sort key for tied cards, lowest for the one that a good player would reach for."""
    card, pack = option.move, view.rules.pack
    if not isinstance(card, Card):
        return ()
    height, ahead = pack.strength(card), view.would_overtake(card)
    if view.nil_alive(view.seat):
        return (ahead, height if ahead else -height)
    if not view.trick.cards:
        top = view.equals(card)[0]
        return (-height if view.is_master(top) or top[0] in "KQJ" else height,)
    wanted = view.nil_alive(view.winning_seat) == (view.winning_seat == view.partner)
    return (ahead != wanted, pack.is_trump(card), height)


def is_equal(option: Estimate) -> bool:
    """Whether a move is within noise of the best."""
    return -option.points < max(LEAST_GAP, CLEAR_ERRORS * option.error)


def is_worse(option: Estimate, than: Estimate) -> bool:
    """Whether a move is clearly worse than another, or probably worse by enough to matter."""
    gap = than.points - option.points
    probable = gap >= max(MATTERS, PROBABLE_ERRORS * option.error)
    return probable or (gap > 0 and not is_equal(option))


def mark_of(option: Estimate) -> Mark:
    """The grade for a move's loss. A loss that may be noise is never worse than good."""
    passed = sum(-option.points >= step for step in steps_for(option.move))
    if is_equal(option):
        return Mark.GOOD if passed else Mark.BEST
    return (Mark.GOOD, Mark.INACCURACY, Mark.MISTAKE, Mark.BLUNDER)[passed]
