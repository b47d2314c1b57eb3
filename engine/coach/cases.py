"""The case for one card against one rival: the stake that moves most, and what moves it."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.ai.estimates import Estimate, Evaluation
from engine.coach import endings
from engine.coach.causes import breaking, covering, ducking, following, leading, nil
from engine.coach.claims import Result
from engine.coach.drivers import drivers, outcome
from engine.coach.evidence import Evidence
from engine.coach.stakes import Kind, Stake, bags_hurt, is_open, stakes_of
from engine.coach.tactics import tactic_of
from engine.coach.words.saying import Point

#: An idea that accounts for less than this, in tricks or in Nils, explains nothing.
LEAST_TRICKS, LEAST_NILS = 0.04, 0.008
#: A set is worth naming as the aim from this chance up.
REAL_HOPE = 0.25
Estimates = tuple[Estimate, Estimate] | None


@dataclass(frozen=True)
class Case:
    """The advised card against one rival. With no `point`, no idea accounts for the gap."""

    evidence: Evidence
    stake: Stake | None
    point: Point | None
    points: float  #: the gap
    estimates: Estimates
    runner_up: Point | None = None  #: another idea that accounts for a good part of the gap

    @property
    def wants_tricks(self) -> bool:
        return self.stake is not None and _wants_tricks(self.evidence, self.stake)


def make_case(e: Evidence, found: Evaluation | None) -> Case:
    """Return the heaviest idea about the first stake, in order of weight, that has one."""
    estimates = (found.of(e.card), found.of(e.rival)) if found else None
    gap = float((e.good.lines.worth - e.bad.lines.worth).mean())
    if estimates:
        gap = estimates[0].points - estimates[1].points
    measured = drivers(e.good.lines, e.bad.lines, estimates)
    stakes = [*_certain_stake(e), *(_nearer(e, stake, estimates) for stake in measured)]
    stakes += _also_served(e, estimates)
    if e.view.nil_alive(e.view.seat) and not e.card_overtakes:
        stakes = [stake for stake in stakes if stake.kind is Kind.NIL]
    if e.view.bids_itself:
        stakes = [Stake(Kind.BAGS, e.view.side)]
    for stake in stakes:
        least = LEAST_NILS if stake.kind is Kind.NIL else LEAST_TRICKS
        slots: dict[str, object] = {
            "card": e.card,
            "rival": e.rival,
            "discard": e.is_discard(e.card) or None,
        }
        slots["ruff"] = (e.would_trump(e.card) and e.card_overtakes) or None
        ideas = [point.given(**slots) for point in _points(e, stake) if point.weight >= least]
        if ideas:
            best = max(ideas, key=lambda point: point.weight)
            others = [p for p in ideas if p.saying.merit and not best.saying.merit]
            second = max(others, key=lambda point: point.weight, default=None)
            return Case(e, stake, best, gap, estimates, second)
    return Case(e, stakes[0] if stakes else None, None, gap, estimates)


def chances_made(e: Evidence, stake: Stake, estimates: Estimates) -> list[float]:
    """Return how often a Nil or a contract is made after the card, and after its rival."""
    if estimates:
        return [stake.figure(estimate) for estimate in estimates]
    return [float(outcome(each.lines, stake).mean()) for each in (e.good, e.bad)]


def _moved(e: Evidence, stake: Stake, estimates: Estimates) -> float:
    """Return how much likelier the card makes it that a Nil or a contract goes our way."""
    better, worse = chances_made(e, stake, estimates)
    return better - worse if stake.is_ours(e.view) else worse - better


def _also_served(e: Evidence, estimates: Estimates) -> Iterator[Stake]:
    """Yield, as a last place to look, each Nil or contract that the card helps at all.

    Keeping high cards to cover Partner is sound even where the figures are level.
    """
    for stake in stakes_of(e.view):
        covers = stake.kind is Kind.NIL and stake.owner == e.view.partner
        least = -0.025 if covers and e.is_higher(e.rival, e.card) else 0.01
        if stake.kind is not Kind.BAGS and _moved(e, stake, estimates) > least:
            yield stake


def _nearer(e: Evidence, stake: Stake, estimates: Estimates) -> Stake:
    """A trick serves both contracts, so speak of your own while a set is only a distant hope."""
    view, ours = e.view, Stake(Kind.CONTRACT, e.view.side)
    if stake.kind is not Kind.CONTRACT or stake == ours or not is_open(view, view.side):
        return stake
    distant = e.good.lines.made[:, stake.owner].mean() > 1 - REAL_HOPE
    helps_ours = _moved(e, ours, estimates) > _moved(e, stake, estimates) / 3
    finish = endings.if_bids_are_made(view) if endings.in_sight(view) else None
    must_set = finish is not None and finish.result is Result.LOSE
    return ours if distant and helps_ours and not must_set else stake


def _certain_stake(e: Evidence) -> Iterator[Stake]:
    """Yield the Nil or the contract that the card settles for certain, if the rival doesn't."""
    tactic = tactic_of(e.view, e.card, e.rival)
    if tactic and tactic.seat is not None:
        yield Stake(Kind.NIL, tactic.seat)
    elif tactic and tactic.side is not None and e.this_trick > 0:
        yield Stake(Kind.CONTRACT, tactic.side)


def _wants_tricks(e: Evidence, stake: Stake) -> bool:
    if stake.kind is not Kind.BAGS:
        return stake.kind is Kind.CONTRACT
    more = (e.good.our_tricks - e.bad.our_tricks).mean() > 0.05
    if e.view.bids_itself or not bags_hurt(e.view.rules):
        return True
    return bool(more) and endings.in_sight(e.view)


def _points(e: Evidence, stake: Stake) -> Iterator[Point]:
    view = e.view
    if stake.kind is Kind.NIL:
        if stake.owner == view.seat:
            return nil.points(e)
        if stake.owner == view.partner:
            return covering.points(e, stake.owner)
        return breaking.points(e, stake.owner)
    if not _wants_tricks(e, stake):
        return ducking.points(e)
    return leading.points(e) if e.leading else following.points(e)
