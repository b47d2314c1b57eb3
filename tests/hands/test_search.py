"""The quick rules and the search, against the readable rules and against trying everything."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest

from engine.errors import ImpossibleError
from engine.exercise import Exercise, Goal, Layouts, Status, layouts, verdict
from engine.exercise.bitboards import Table, bitboard
from engine.legal import legal_moves
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC, Rules
from tests.hands.players import by_habit

GAMES = [
    ((4, 3, 3, 3), ["make"]),
    ((3, 3, 3, 3), ["set"]),
    ((0, 4, 5, 3), ["nil"]),
    ((4, 3, 0, 4), ["cover", "make"]),
    ((4, 0, 3, 4), ["break-nil"]),
]


def dealt(rng, bids, rules=CLASSIC):
    return Round.start(rules, shuffled_hands(rules, rng), dealer=3).play(*bids)


@pytest.mark.parametrize(
    "rules", ["classic", "jjdd", {"preset": "classic", "lead_spades": "anytime"}], ids=str
)
@pytest.mark.parametrize(("bids", "aims"), GAMES)
def test_the_quick_rules_are_the_rules_and_habit_keeps_them(rules, bids, aims):
    rng, rules = random.Random(1), Rules.from_json(rules)
    state = dealt(rng, bids, rules)
    while state.turn is not None:
        table, view = Table.of(state), state.view(state.turn)
        legal = legal_moves(view)
        assert (table.turn, table.ours) == (state.turn, state.taken[0] + state.taken[2])
        assert table.legal(bitboard(rules.pack, view.hand)) == bitboard(rules.pack, legal)
        assert by_habit(view) in legal
        state = state.play(rng.choice(legal))


def endings(count):
    """Open four-trick endings in two layouts, which differ by one swap."""
    rng = random.Random(2)
    while count:
        bids, aims = rng.choice(GAMES)
        goals, state = tuple(map(Goal, aims)), dealt(rng, bids)
        while state.tricks_left > 4 and verdict(goals, state) is None:
            state = state.with_card(by_habit(state.view(state.turn)))
        view, (one, two) = state.view(0), rng.sample((1, 2, 3), 2)
        a, b = rng.choice(state.hand(one)), rng.choice(state.hand(two))
        if verdict(goals, state) is None and a in view.may_hold(two) and b in view.may_hold(one):
            hands = (tuple({a: b, b: a}.get(c, c) for c in hand) for hand in state.dealt)
            yield Layouts((state, replace(state, dealt=tuple(hands))), goals)
            count -= 1


def by_trying_everything(states, goals):
    first = states[0]
    if not first.trick.cards and (met := verdict(goals, first)) is not None:
        return met
    if first.turn == 0:
        cards = legal_moves(first.view(0))
        return any(by_trying_everything([s.with_card(c) for s in states], goals) for c in cards)
    alike = defaultdict(list)
    for state in states:
        card = by_habit(state.view(state.turn))
        alike[card].append(state.with_card(card))
    return all(by_trying_everything(some, goals) for some in alike.values())


def test_the_search_agrees_with_trying_everything_and_the_hints_do_as_it_says():
    found = []
    for each in endings(40):
        found.append(by_trying_everything(each.rounds, each.goals))
        assert each.winnable() is found[-1]
        attempt = Exercise(each.rounds[0], (), each.goals, layouts=each).start()
        while attempt.status is Status.OPEN:
            attempt = attempt.move(each.way(attempt.moves) or by_habit(attempt.view))
        assert (attempt.status is Status.DONE) is found[-1]
    assert 10 < sum(found) < 35


def test_a_search_that_runs_out_of_work_says_that_it_cannot_tell(monkeypatch):
    monkeypatch.setattr(layouts, "MOST_TRIES", 3)
    hand = Layouts((dealt(random.Random(3), (4, 3, 3, 3)),), (Goal("make"),))
    assert hand.winnable() is None
    assert hand.gave_up


def test_moves_that_fit_no_layout_are_refused():
    hand = Layouts((dealt(random.Random(3), (4, 3, 3, 3)),), (Goal("make"),))
    lead = legal_moves(hand.rounds[0].view(0))[0]
    with pytest.raises(ImpossibleError):
        hand.round((lead, hand.rounds[0].hand(2)[0]))
