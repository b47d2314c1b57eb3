"""The reason for one card against its rivals, put together sentence by sentence."""

from collections.abc import Sequence
from functools import lru_cache

from engine.ai.estimates import Evaluation
from engine.ai.lines import Lines, play_lines
from engine.cards import Card
from engine.coach import endings, situation
from engine.coach.advice import Reason
from engine.coach.cases import Case, chances_made, make_case
from engine.coach.claims import forecast
from engine.coach.concepts import Concept
from engine.coach.evidence import Evidence
from engine.coach.figures import chance_of, subject
from engine.coach.futures import Future
from engine.coach.layouts import telling_layout
from engine.coach.phrases import command
from engine.coach.search import MATTERS, is_worse
from engine.coach.stakes import Kind
from engine.coach.tactics import Kind as Sure
from engine.coach.tactics import tactic_of
from engine.coach.words import situations as words
from engine.coach.words.saying import Point, Said, say
from engine.view import SeatView

#: Cards played out for one reason, and the most deals that this is spread over.
WORK, MOST_DEALS = 24_000, 320
_TAKING = (Concept.TAKE_THE_TRICK, Concept.RUFF, Concept.THIRD_HAND_HIGH)


@lru_cache(maxsize=16)
def played_out(view: SeatView, cards: tuple[Card, ...], seed: int) -> tuple[Lines, ...]:
    a_deal = len(cards) * view.tricks_left * view.rules.players + 30
    return play_lines(view, cards, seed, min(MOST_DEALS, WORK // a_deal))


def card_reason(
    view: SeatView, card: Card, rivals: Sequence[Card], found: Evaluation | None, seed: int
) -> Reason:
    """Return why `card` is better than one or two rivals, the likelier question first."""
    if settled := _settles_the_game(view, card, rivals):
        return settled
    good, *others = map(Future, played_out(view, (card, *rivals), seed))
    cases = [
        make_case(Evidence(view, card, rival, good, bad, seed), found)
        for rival, bad in zip(rivals, others, strict=True)
    ]
    # Following, whether to take the trick comes before which card to take or lose it with.
    cases.sort(key=lambda case: (case.point is None, -case.points * (not view.trick.cards)))
    main, rival = cases[0], cases[0].evidence.rival
    nils_first, nils_last = _nils(main)
    game = _game(main)
    if endings.turns_on_a_nil(view, game):
        nils_first, nils_last = Said(), nils_last if nils_last.claims else Said()
    before = game + nils_first + _purpose(main)
    if main.point is None:
        said = before + _no_idea(main) + nils_last
        return Reason(Concept.NUMBERS, said.text, words.NO_IDEA_NUDGE, rival, claims=said.claims)
    before += situation.must_trump(view)
    said = before + telling_layout(main.evidence, main.stake, main.point.saying.concept, seed)
    said += main.point.said(view)
    merit = main.runner_up.without(said.claims).merit(view) if main.runner_up else Said()
    said += merit or _second_point(main, cases[1:]) or _as_good(main, found)
    if main.wants_tricks:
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
    return endings.if_close(view)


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
    # A wide gap may be noise, but that doesn't show the cards to be level.
    advised = found.of(e.card)
    close = [o for o in found.options if advised.points - o.points < MATTERS]
    level = [o.move for o in close if isinstance(o.move, Card) and not is_worse(o, advised)]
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
    better, worse = (chance_of(e.view, stake, c) for c in chances_made(e, stake, case.estimates))
    if abs(better - worse) < 0.02:
        return say(e.view, words.NO_IDEA_AT_ALL, rival=e.rival)
    change = forecast("outcome", better, worse)
    return say(e.view, words.NO_IDEA, subject=subject(e.view, stake), change=change, rival=e.rival)
