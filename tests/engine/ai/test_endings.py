"""Proofs about the last tricks, against playing out every layout under the readable rules."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from engine import ai
from engine.ai import Level, encoding, endings
from engine.ai.kernels import layout
from engine.cards import Card
from engine.legal import honest_moves
from engine.round import Round, shuffled_hands
from engine.rules import PRESETS


def layouts(state):
    """The round as it would be with each share of the unseen cards that fits the voids."""
    view, pack = state.view(state.turn), state.rules.pack
    places = [seat for seat in state.rules.seats if seat != view.seat for _ in state.hand(seat)]
    for holders in sorted(set(permutations(places))):
        pairs = list(zip(holders, view.unseen, strict=True))
        if not any(pack.suit(card) in view.voids[seat] for seat, card in pairs):
            pairs += [(view.seat, card) for card in view.hand]
            dealt = (
                (*state.played_by(seat), *(card for holder, card in pairs if holder == seat))
                for seat in state.rules.seats
            )
            yield replace(state, dealt=tuple(map(pack.sorted, dealt)))


def can_force(states, seat, reached):
    """Whether the seat, seeing only the cards played, ends well in all of these rounds."""
    turn = states[0].turn
    if turn is None:
        return reached(states[0])
    following = {}
    for state in states:
        for card in honest_moves(state.view(turn)):
            following.setdefault(card, []).append(state)
    results = (
        can_force([state.play(card) for state in group], seat, reached)
        for card, group in following.items()
    )
    return any(results) if turn == seat else all(results)


def goals(view):
    rival = view.rules.side_of(view.opponents[0])
    yield layout.MAKE, view.side, lambda end: end.needed(view.side) <= 0
    yield layout.SET, rival, lambda end: end.needed(rival) > 0
    yield layout.KEEP_NIL, view.seat, lambda end: end.nil_alive(view.seat)
    yield layout.WIN_GAME, view.seat, lambda end: end.score.winner == view.side


def late_states(rules, hands, most_unseen=5):
    rng = random.Random(3)
    for number in range(hands):
        scores = [rules.target - rng.randrange(20, 70) for _ in rules.sides]
        state = Round.start(rules, shuffled_hands(rules, rng), number % rules.players, scores)
        while state.turn is not None:
            view = state.view(state.turn)
            if len(view.unseen) <= most_unseen and len(honest_moves(view)) > 1:
                yield state
            state = state.play(ai.choose(view, Level.CASUAL))


@pytest.mark.parametrize(("name", "most_unseen"), [("classic", 5), ("jjdd", 4), ("cutthroat", 4)])
@pytest.mark.sweep
def test_a_card_is_certain_exactly_when_every_layout_allows_it(name, most_unseen):
    choices = 0
    for state in late_states(PRESETS[name], 25, most_unseen):
        view, states = state.view(state.turn), list(layouts(state))
        table, cards = encoding.table_of(view, 0)[0], list(map(Card, honest_moves(view)))
        for goal, subject, reached in goals(view):
            sure = tuple(
                card
                for card in cards
                if can_force([each.play(card) for each in states], view.seat, reached)
            )
            assert endings.certain_cards(view, table, cards, goal, subject) == sure
            choices += 0 < len(sure) < len(cards)
    assert choices


@pytest.mark.parametrize("level", [Level.STRONG, Level.EXPERT])
@pytest.mark.sweep
def test_a_line_that_is_sure_to_win_the_game_is_always_taken(level):
    met = 0
    for state in late_states(PRESETS["classic"], 30):
        view = state.view(state.turn)
        table, cards = encoding.table_of(view, 0)[0], list(map(Card, honest_moves(view)))
        sure = endings.certain_cards(view, table, cards, layout.WIN_GAME, view.seat)
        if 0 < len(sure) < len(cards):
            met += 1
            assert ai.choose(view, level, effort=0) in sure
            assert ai.choose(view, level, effort=0.05) in sure
    assert met
