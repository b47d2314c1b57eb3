"""The reason for one card against its rivals: the stake that moves most, and what moves it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.ai.estimates import Estimate, Evaluation
from engine.ai.lines import Lines, play_lines
from engine.cards import Card
from engine.coach import endings, situation
from engine.coach.advice import Reason
from engine.coach.causes import breaking, covering, ducking, following, leading, nil
from engine.coach.claims import Result, forecast
from engine.coach.concepts import Concept
from engine.coach.drivers import drivers, outcome
from engine.coach.evidence import Evidence
from engine.coach.figures import subject
from engine.coach.futures import Future
from engine.coach.layouts import telling_layout
from engine.coach.phrases import command
from engine.coach.search import is_worse
from engine.coach.stakes import Kind, Stake, bags_hurt, is_open, stakes_of
from engine.coach.tactics import Kind as Sure
from engine.coach.tactics import tactic_of
from engine.coach.words import situations as words
from engine.coach.words.saying import Point, Said, say
from engine.view import SeatView

#: Cards played out for one reason, and the most deals that this is spread over.
WORK, MOST_DEALS = 24_000, 320
#: An idea that accounts for less than this, in tricks or in Nils, explains nothing.
LEAST_TRICKS, LEAST_NILS = 0.04, 0.008
#: A set is worth naming as the aim from this chance up.
REAL_HOPE = 0.25
Estimates = tuple[Estimate, Estimate] | None
_TAKING = (Concept.TAKE_THE_TRICK, Concept.RUFF, Concept.THIRD_HAND_HIGH)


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


@lru_cache(maxsize=16)
def played_out(view: SeatView, cards: tuple[Card, ...], seed: int) -> tuple[Lines, ...]:
    a_deal = len(cards) * view.tricks_left * view.rules.players + 30
    return play_lines(view, cards, seed, min(MOST_DEALS, WORK // a_deal))


def card_reason(
    view: SeatView, card: Card, rivals: Sequence[Card], found: Evaluation | None, seed: int
) -> Reason:
    """Return why `card` is better than one or two rivals, the likelier question first."""
    good, *others = map(Future, played_out(view, (card, *rivals), seed))
    cases = [
        _case(Evidence(view, card, rival, good, bad, seed), found)
        for rival, bad in zip(rivals, others, strict=True)
    ]
    # Following, whether to take the trick comes before which card to take or lose it with.
    cases.sort(key=lambda case: (case.point is None, -case.points * (not view.trick.cards)))
    main, rival = cases[0], cases[0].evidence.rival
    if settled := _settles_the_game(view, card, rivals):
        return settled
    nils_first, nils_last = _nils(main)
    game = _game(main)
    if "Nil" in game.text:
        nils_first, nils_last = Said(), nils_last if nils_last.claims else Said()
    before = game + nils_first + _purpose(main)
    if main.point is None:
        said = before + _no_idea(main) + nils_last
        return Reason(Concept.NUMBERS, said.text, words.NO_IDEA_NUDGE, rival, claims=said.claims)
    before += situation.must_trump(view)
    said = before + telling_layout(main.evidence, main.stake, main.point.saying.concept, seed)
    said += main.point.said(view)
    merit = main.runner_up.merit(view) if main.runner_up else Said()
    said += merit or _second_point(main, cases[1:]) or _as_good(main, found)
    said += _dead_winner(main.evidence, said)
    if main.estimates:
        said += situation.bid_at_risk(view, *main.estimates)
    said += nils_last
    return Reason(
        _concept(main, main.point),
        said.text,
        main.point.nudge(view),
        rival,
        claims=said.claims,
        advice=main.point.advice(view) or command(view, card),
        brief=(before + main.point.heart(view)).text,
    )


def _case(e: Evidence, found: Evaluation | None) -> Case:
    estimates = (found.of(e.card), found.of(e.rival)) if found else None
    gap = float((e.good.lines.worth - e.bad.lines.worth).mean())
    if estimates:
        gap = estimates[0].points - estimates[1].points
    measured = drivers(e.good.lines, e.bad.lines, estimates)
    stakes = [*_certain_stake(e), *(_nearer(e, stake, estimates) for stake in measured)]
    stakes += _not_harmed(e, estimates)
    if e.view.bids_itself:
        stakes = [Stake(Kind.BAGS, e.view.side)]
    for stake in stakes:
        least = LEAST_NILS if stake.kind is Kind.NIL else LEAST_TRICKS
        slots = {"card": e.card, "rival": e.rival, "discard": e.is_discard(e.card) or None}
        ideas = [point.given(**slots) for point in _points(e, stake) if point.weight >= least]
        if ideas:
            best = max(ideas, key=lambda point: point.weight)
            others = [p for p in ideas if p.saying.merit and not best.saying.merit]
            second = max(others, key=lambda point: point.weight, default=None)
            return Case(e, stake, best, gap, estimates, second)
    return Case(e, stakes[0] if stakes else None, None, gap, estimates)


def _moved(e: Evidence, stake: Stake, estimates: Estimates) -> float:
    """Return how much likelier the card makes it that a Nil or a contract goes our way."""
    if estimates:
        better, worse = map(stake.figure, estimates)
    else:
        better, worse = (float(outcome(each.lines, stake).mean()) for each in (e.good, e.bad))
    return better - worse if stake.is_ours(e.view) else worse - better


def _not_harmed(e: Evidence, estimates: Estimates) -> Iterator[Stake]:
    """Yield, as a last place to look, each open Nil or contract that the card serves as well."""
    for stake in stakes_of(e.view):
        alive = stake.kind is not Kind.BAGS and outcome(e.bad.lines, stake).mean() > 0
        hopeless = not stake.is_ours(e.view) and outcome(e.good.lines, stake).mean() > 0.98
        if alive and not hopeless and _moved(e, stake, estimates) > -0.025:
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


def _concept(case: Case, point: Point) -> Concept:
    """Return the saying's concept, or the sharper one where this trick decides something."""
    view, concept, stake = case.evidence.view, point.saying.concept, case.stake
    assert stake is not None
    if concept is Concept.AVOID_BAGS and not stake.is_ours(view):
        return Concept.FEED_BAGS
    if concept in _TAKING and stake.kind is Kind.CONTRACT:
        needed = view.needed(stake.owner)
        if stake.is_ours(view) and needed in (1, view.tricks_left):
            return Concept.MAKE_CONTRACT
        if not stake.is_ours(view) and needed == view.tricks_left:
            return Concept.SET_THEM
    return concept


def _settles_the_game(view: SeatView, card: Card, rivals: Sequence[Card]) -> Reason | None:
    for rival in rivals:
        tactic = tactic_of(view, card, rival)
        if tactic and tactic.kind in (Sure.WINS_GAME, Sure.SAVES_GAME):
            said = endings.settled(view, card, rival, won=tactic.kind is Sure.WINS_GAME)
            return Reason(Concept.LAST_HAND, said.text, words.GAME_NUDGE, rival, claims=said.claims)
    return None


def _game(case: Case) -> Said:
    view = case.evidence.view
    if endings.in_sight(view) and (said := endings.game_at_stake(view, case.stake)):
        return said
    if case.estimates and endings.changes_the_odds(view, *case.estimates):
        return endings.for_the_game(view)
    return Said()


def _purpose(case: Case) -> Said:
    view, lines = case.evidence.view, case.evidence.good.lines
    if case.stake is None:
        return Said()
    return situation.purpose(view, case.stake, case.wants_tricks, lines.made.mean(0).tolist())


def _second_point(main: Case, others: Sequence[Case]) -> Said:
    """Say why not the other rival, where that takes an idea of its own."""
    for case in others:
        about_tricks = all(each.stake and each.stake.kind is not Kind.NIL for each in (main, case))
        needlessly_high = case.evidence.is_higher(case.evidence.card, case.evidence.rival)
        if about_tricks and case.wants_tricks != main.wants_tricks and not needlessly_high:
            continue  # it would argue against the aim just given
        if case.point and main.point and case.point.saying is not main.point.saying:
            view = case.evidence.view
            aside = case.point.without(main.point.said(view).claims).aside(view)
            if aside:
                return aside
    return Said()


def _as_good(main: Case, found: Evaluation | None) -> Said:
    """Own up where the card that a learner would expect is no worse."""
    e, view = main.evidence, main.evidence.view
    if found is None or e.leading or not e.card_overtakes:
        return Said()
    level = [
        o.move
        for o in found.options
        if isinstance(o.move, Card) and not is_worse(o, found.of(e.card))
    ]
    if e.rival_overtakes:
        leave_it = view.winning_seat == view.partner or view.nil_alive(view.winning_seat)
        under = next((card for card in level if not view.would_overtake(card)), None)
        return say(view, words.LEAVE_IT, winning=e.winning(), under=under if leave_it else None)
    cheaper = (
        card
        for card in level
        if view.would_overtake(card) and e.is_higher(view.equals(e.card)[-1], card)
    )
    return say(view, words.AS_GOOD, rival=next(cheaper, None) if main.wants_tricks else None)


def _dead_winner(e: Evidence, said: Said) -> Said:
    """Say why it costs nothing to throw the best card of a suit."""
    suit = e.suit(e.card)
    if not (e.is_discard(e.card) and e.master(e.card)) or e.view.nil_alive(e.view.seat):
        return Said()
    void = next(filter(None, (e.void(foe, suit) for foe in e.view.opponents)), None)
    dead = void not in said.claims and e.bad.trumped(e.card) > e.bad.wins([e.card])
    return say(e.view, words.DEAD_WINNER, void=void if dead else None, card=e.card)


def _nils(case: Case) -> tuple[Said, Said]:
    if case.estimates is None:
        return Said(), Said()
    return situation.other_nils(case.evidence.view, case.stake, *case.estimates)


def _no_idea(case: Case) -> Said:
    e, stake = case.evidence, case.stake
    if stake is None or stake.kind is Kind.BAGS:
        return say(e.view, words.NO_IDEA_AT_ALL, rival=e.rival)
    made = [float(outcome(future.lines, stake).mean()) for future in (e.good, e.bad)]
    if case.estimates:
        made = [stake.figure(estimate) for estimate in case.estimates]
    if stake.kind is Kind.CONTRACT and not stake.is_ours(e.view):
        made = [1 - chance for chance in made]
    if abs(made[0] - made[1]) < 0.02:
        return say(e.view, words.NO_IDEA_AT_ALL, rival=e.rival)
    change = forecast("outcome", *made)
    return say(e.view, words.NO_IDEA, subject=subject(e.view, stake), change=change, rival=e.rival)
