"""Whatever the coach states must be true of the real deal, for any pair of moves."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from engine import coach
from engine.cards import Card, Suit
from engine.coach.bids import bid_reason
from engine.coach.plays import card_reason, nil_neglected
from engine.coach.stakes import Stake
from engine.legal import honest_moves, legal_moves
from engine.rules import CLASSIC, PRESETS, LeadSpades
from tests.engine.coach.claims import CLAIMS, check
from tests.engine.coach.positions import loose_states
from tests.engine.coach.truth import Truth
from tests.games import deal, random_rules

ROUNDS = 70


def reasons(view, rng):
    """The reason for a few pairs of moves, as if each in turn were the better."""
    moves = [m for m in honest_moves(view) if not isinstance(m, int) or m < 8]
    for _ in range(min(len(moves) - 1, 3)):
        move, rival = rng.sample(moves, 2)
        if isinstance(move, Card):
            found = [card_reason(view, stake, move, rival) for stake in Stake]
        else:
            found = [bid_reason(view, move, rival, rng.random() < 0.3, mean=3.0)]
        yield from ((move, rival, reason) for reason in found if reason)


@pytest.fixture(scope="module")
def said():
    """Each position with its reasons, over every preset and random options, reneges included."""
    rng = random.Random(5)
    tables = [*PRESETS.values(), *[CLASSIC] * 25]
    tables += [random_rules(rng) for _ in range(ROUNDS - len(tables))]
    return [
        (state, seat, list(reasons(state.view(seat), rng)))
        for seed, rules in enumerate(tables)
        for state in loose_states(rules, seed, honest_moves if seed % 3 else legal_moves)
        for seat in [state.turn or 0]
    ]


def test_every_stated_fact_is_true_of_the_real_deal(said):
    met = Counter()
    for number, (state, seat, found) in enumerate(said):
        view, texts = state.view(seat), {reason.text for _, _, reason in found}
        aims = coach.plan(view)
        texts |= {coach.narrate(view).text, *(aim.text for aim in (aims, *aims.also))}
        if state.turn is not None and len(honest_moves(view)) == 1:
            texts.add(coach.reason_for(view, honest_moves(view)[0], search=False).text)
        if None in view.bids and view.looked:
            texts |= {suit.text for suit in coach.count_hand(view)}
        texts |= {nil_neglected(view, move) for move, _, _ in found[:1]}
        truth = Truth(state, seat)
        met.update(check(truth, " ".join(texts)))
        if number % 5 == 0:
            other = (seat + 1) % state.rules.players
            met.update(check(Truth(state, other), coach.narrate(state.view(other)).text))
    assert len(said) > 3500
    assert not set(CLAIMS) - set(met), "a claim that nothing makes has drifted from the wording"


def test_the_checker_catches_a_false_statement_and_a_stray_number():
    truth = Truth(deal("KH", "AH").play(3, 3, 3, 3), 0)
    assert check(truth, "Of the hearts still out, only the A♥ beats the K♥.")
    with pytest.raises(AssertionError, match="is false"):
        check(truth, "No heart still out beats the K♥.")
    with pytest.raises(AssertionError, match="unchecked number"):
        check(truth, "West has 4 hearts.")


def test_a_reason_names_the_alternative_and_its_nudge_names_no_card(said):
    for _, _, found in said:
        for move, rival, reason in found:
            assert not set(reason.nudge) & set("♠♥♦♣")
            assert "  " not in reason.text
            if isinstance(move, Card):
                assert rival.symbol in reason.point, reason.text


def test_reasons_draw_on_every_concept(said):
    used = {reason.concept for _, _, found in said for _, _, reason in found}
    needing_no_contrast = {"only-choice", "follow-suit", "numbers"}
    assert set(coach.Concept) - used == needing_no_contrast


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
