"""Whatever the coach states must be true of the real deal, for any pair of moves."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from engine import coach
from engine.ai.lines import play_lines
from engine.cards import Card, Suit, cards
from engine.coach import claims, endings
from engine.coach.causes import breaking, covering, ducking, following, leading, nil
from engine.coach.evidence import Evidence
from engine.coach.futures import Future
from engine.coach.stakes import stakes_of
from engine.coach.words import bags, nils, tricks
from engine.coach.words.saying import Saying
from engine.legal import honest_moves, legal_moves
from engine.public import Phase
from engine.rules import CLASSIC, PRESETS, LeadSpades
from tests.engine.coach.narrated import CLAIMS, check
from tests.engine.coach.positions import loose_states
from tests.engine.coach.truth import Truth, assert_facts_hold
from tests.games import EVERY_OPTION_VALUES, deal, random_rules

ROUNDS = 44
SAYINGS = {
    value: name
    for module in (bags, nils, tricks)
    for name, value in vars(module).items()
    if isinstance(value, Saying)
}


def narrated_in_full(rules):
    """The text checker doesn't read offers, passes or a hand with no bids."""
    passes = rules.nil_pass or rules.blind_nil_pass
    return rules.bidding != "team" and rules.first_hand == "bid" and not passes


def points(view, rng):
    """Every idea that fits two cards, as if the first were the better, whatever is at stake."""
    distinct = {view.equals(move)[0] for move in honest_moves(view) if isinstance(move, Card)}
    if view.phase is not Phase.PLAYING or len(distinct) < 2:
        return
    # Most positions have the same few ideas, so the plain ones are thinned out.
    if not any(map(view.nil_alive, view.rules.seats)) and rng.random() < 0.4:
        return
    yield from points_of_pair(view, rng.sample(sorted(distinct), 2))
    # A live Nil is rare, and has many ideas of its own.
    if view.nil_alive(view.seat):
        for pair in pairwise(sorted(distinct)):
            yield from points_of_pair(view, pair)


def points_of_pair(view, pair):
    futures = list(map(Future, play_lines(view, pair, deals=12)))
    for order in (1, -1):
        e = Evidence(view, *pair[::order], *futures[::order])
        found = [*(leading if e.leading else following).points(e), *ducking.points(e)]
        if view.nil_alive(view.seat):
            found += nil.points(e)
        if view.partner_nil_alive:
            found += covering.points(e, view.partner)
        for bidder in filter(view.nil_alive, view.opponents):
            found += breaking.points(e, bidder)
        yield from (point.given(card=e.card, rival=e.rival) for point in found)


@pytest.fixture(scope="module")
def said():
    """Each position with its ideas, over every preset and random options, reneges included."""
    rng = random.Random(5)
    tables = [*PRESETS.values(), *[CLASSIC] * 18]
    tables += [random_rules(rng, EVERY_OPTION_VALUES) for _ in range(ROUNDS - len(tables))]
    return [
        (state, seat, list(points(state.view(seat), rng)))
        for seed, rules in enumerate(tables)
        for state in loose_states(rules, seed, honest_moves if seed % 3 else legal_moves)
        for seat in [state.turn or 0]
    ]


def test_every_fact_in_a_reason_or_a_plan_is_true_of_the_real_deal(said):
    kinds = set()
    for state, seat, found in said:
        view = state.view(seat)
        aims = coach.plan(view)
        parts = [aims, *aims.also]
        parts += [
            part
            for point in found
            for part in (point.said(view), point.aside(view), point.merit(view))
        ]
        if view.phase is Phase.PLAYING and endings.in_sight(view):
            parts += [endings.game_at_stake(view, stake) for stake in stakes_of(view)[:2]]
        for part in parts:
            assert_facts_hold(part.claims, state, seat)
            kinds |= {claim.kind for claim in part.claims}
    assert len(said) > 2000
    assert kinds >= {"void", "shown-out", "master", "out", "needs", "unbeatable", "finishes-on"}


@pytest.mark.parametrize(
    "false",
    [
        claims.Master(Card("KH")),
        claims.Void(1, Suit.HEARTS),
        claims.Out(Suit.HEARTS, 13),
        claims.Above(Card("KH"), ()),
        claims.Below(Card("KH"), 0, 9),
        claims.Holds(Suit.HEARTS, 0),
        claims.Needs(0, 5),
        claims.SetBy(1, 7),
        claims.Spare(0),
        claims.Bags(0, 1),
        claims.NilAlive(2),
        claims.Bids((1, 3), 5),
        claims.Score(0, 10),
        claims.SureTricks(cards("KH")),
        claims.Unbeatable(Card("KH")),
        claims.Loses(cards("KH")),
        claims.ToPlay(()),
        claims.ToGo(0, 8),
    ],
    ids=lambda claim: claim.kind,
)
def test_a_false_claim_fails_its_check(false):
    assert not false.holds(deal("KH", "AH").play(3, 3, 3, 3), 0)


def test_the_narration_and_the_count_state_only_facts(said):
    met = Counter()
    for number, (state, seat, _) in enumerate(said):
        if not narrated_in_full(state.rules):
            continue
        for viewer in {seat, (seat + (number % 5 == 0)) % state.rules.players}:
            view = state.view(viewer)
            text = coach.narrate(view).text
            if view.phase is not Phase.BIDDING:
                text = text.replace(coach.plan(view).text, "")
            elif view.looked:
                text = " ".join([text, *(suit.text for suit in coach.count_hand(view))])
            met.update(check(Truth(state, viewer), text))
    assert not set(CLAIMS) - set(met), "a claim that nothing makes has drifted from the wording"


def test_the_text_checker_catches_a_false_statement_and_a_stray_number():
    truth = Truth(deal("KH", "AH").play(3, 3, 3, 3), 0)
    assert check(truth, "Your side needs 6 tricks.")
    with pytest.raises(AssertionError, match="is false"):
        check(truth, "The K♥ is the highest heart left.")
    with pytest.raises(AssertionError, match="unchecked number"):
        check(truth, "West has 4 hearts.")


def test_an_idea_always_says_something_and_its_nudge_names_no_card(said):
    for state, seat, found in said:
        view = state.view(seat)
        for point in found:
            name, text = SAYINGS[point.saying], point.said(view).text
            assert point.heart(view), name
            assert point.slots["card"].symbol in point.advice(view), name
            assert point.nudge(view), name
            assert not set(point.nudge(view)) & set("♠♥♦♣"), name
            assert not re.search(r"  |None|True|[{}]", text), text


def test_every_saying_is_used_and_none_states_a_number_of_its_own(said):
    used = {point.saying for _, _, found in said for point in found}
    assert {name for saying, name in SAYINGS.items() if saying not in used} == set()
    assert not [name for saying, name in SAYINGS.items() if re.search(r"\d", str(saying.sentences))]


def test_the_counter_agrees_with_the_real_deal(said):
    for state, seat, _ in said[::3]:
        truth, counted = Truth(state, seat), coach.counter(state.view(seat))
        if not state.looked[seat]:
            continue
        assert counted.spades_out == len(truth.out(Suit.SPADES))
        assert set(counted.masters) == {card for card in truth.hand if not truth.above(card)}
        for tally in counted.suits:
            unplayed = truth.out(tally.suit) + truth.held(tally.suit)
            assert set(tally.out) == set(truth.out(tally.suit))
            assert tally.master == max(unplayed, key=truth.pack.strength, default=None)
            assert tally.mine == (tally.master in truth.hand)
        if state.rules.renege == "blocked":
            assert not any(truth.held(suit, v.seat) for v in counted.voids for suit in v.suits)


@pytest.mark.parametrize(
    ("lead", "said"), [("S", "was not a spade"), ("H", "was neither a heart nor a spade")]
)
def test_narration_says_why_a_discard_could_not_win(lead, said):
    hand = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC"
    cards = [f"{rank}{lead}" for rank in "A23"]
    state = deal(hand, *cards, dealer=0, rules=replace(CLASSIC, lead_spades=LeadSpades.ANYTIME))
    assert said in coach.narrate(state.play(3, 3, 3, 1, *cards, "2C").view(0)).text
