"""The search's figures for two moves, in a sentence or two."""

from engine.ai.estimates import Estimate
from engine.coach.claims.base import name, owner
from engine.coach.endings import in_sight
from engine.coach.phrases import about_points, named, percent, sentences
from engine.coach.stakes import Kind, Stake, stakes_of
from engine.public import Phase
from engine.view import SeatView


def in_words(view: SeatView, advised: Estimate, other: Estimate) -> str:
    """Return the gap between two moves, and the figure that accounts for most of it."""
    if advised.points < other.points:
        return in_words(view, other, advised)
    first, second = named(view, advised.move), named(view, other.move)
    if in_sight(view) and advised.win - other.win >= 0.01:
        chances = f"{percent(advised.win)} of the time with {first}, against {percent(other.win)}"
        return sentences(f"By the coach's estimate you win the game {chances} with {second}")
    gap = about_points(round(advised.points, 1) - round(other.points, 1))
    worth = f"By the coach's estimate {first} is worth {gap} more than {second}"
    return sentences(worth, what_moves(view, advised, other))


def what_moves(view: SeatView, advised: Estimate, other: Estimate) -> str:
    """Return the figure that most favours the advised card, in words, or "" if none does."""
    if view.phase is not Phase.PLAYING:
        return ""

    def points(stake: Stake) -> float:
        return stake.price(view) * (stake.figure(advised) - stake.figure(other))

    stake = max(stakes_of(view), key=points)
    better, worse = (_figure(view, stake, each) for each in (advised, other))
    if points(stake) <= 0 or better == worse:
        return ""
    unit = "bags on average" if stake.kind is Kind.BAGS else "of the time"
    first, second = named(view, advised.move), named(view, other.move)
    return sentences(
        f"{subject(view, stake)} {better} {unit} with {first}, against {worse} with {second}"
    )


def subject(view: SeatView, stake: Stake) -> str:
    """Return how a sentence about a stake's figure begins."""
    if stake.kind is Kind.NIL:
        return f"{owner(view, stake.owner)} Nil succeeds"
    if stake.is_ours(view):
        return "you make your bid" if stake.kind is Kind.CONTRACT else "you take"
    if view.rules.partnerships:
        return "they are set" if stake.kind is Kind.CONTRACT else "they take"
    return f"{name(view, stake.owner)} {'is set' if stake.kind is Kind.CONTRACT else 'takes'}"


def chance_of(view: SeatView, stake: Stake, made: float) -> float:
    """Return the chance that goes with `subject`, for a Nil or a contract `made` this often."""
    theirs = stake.kind is Kind.CONTRACT and not stake.is_ours(view)
    return 1 - made if theirs else made


def _figure(view: SeatView, stake: Stake, estimate: Estimate) -> str:
    if stake.kind is Kind.BAGS:
        return f"{stake.figure(estimate):.1f}"
    return percent(chance_of(view, stake, stake.figure(estimate)))
