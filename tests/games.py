"""Deals, random rules and random play for tests."""

import random

from hypothesis import strategies

from engine.cards import cards
from engine.errors import RulesError
from engine.legal import honest_moves
from engine.moves import MISDEAL, NIL
from engine.round import Round, shuffled_hands
from engine.rules import CHOICES, CLASSIC, Rules

OPTION_VALUES = {
    "deck": ["classic", "jja", "jjd", "jjdd"],
    "bidding": ["free", "whiz", "mirror", "suicide", "paired-nil"],
    "failed_nil": ["helps", "bags", "ignored"],
    "lead_spades": ["broken", "anytime"],
    "renege": ["blocked", "three-tricks", "forfeit"],
    "players": [3, 4, 4],
    "nil": [True, True, False],
    "nil_points": [50, 100],
    "blind_nil": [False, True],
    "blind_bid": [False, True],
    "blind_deficit": [0, 100],
    "board": [0, 0, 4, 13],
    "set_penalty": [True, False],
    "bag_limit": [0, 1, 5, 10],
    "bag_penalty": [0, 50, 100],
    "bag_carry": [True, False],
    "ten_for_200": [False, True],
    "boston": [0, 100],
    "target": [1, 250, 500],
    "floor": [None, -200],
}
EVERY_OPTION_VALUES = {
    **OPTION_VALUES,
    **{name: list(choices) for name, choices in CHOICES.items()},
    "partners": [True, True, True, False],
    "nil_pass": [0, 1, 2, 4],
    "blind_nil_pass": [0, 2, 3],
    "blind_minimum": [0, 6],
    "overtrick_points": [1, 0, -1],
    "ten_made": [200, 150],
    "ten_set": [200, 100],
    "boston_bid": [False, True],
    "boston_wins": [False, True],
    "sets_to_lose": [0, 1, 2],
    "sets_in_a_row": [False, True],
    "hand_limit": [0, 0, 1, 3],
    "club_deuce_out": [False, True],
}

seeds = strategies.integers(0, 2**32)


def random_rules(rng, values=OPTION_VALUES):
    """Valid rules with a random value for each option. One that is refused takes its default."""
    while True:
        options = {name: rng.choice(choices) for name, choices in values.items()}
        while True:
            try:
                return Rules(**options)
            except RulesError as error:
                if error.option in OPTION_VALUES:
                    break
                del options[error.option]


any_rules = seeds.map(lambda seed: random_rules(random.Random(seed)))
every_rules = seeds.map(lambda seed: random_rules(random.Random(seed), EVERY_OPTION_VALUES))


def deal(*hands, rules=CLASSIC, dealer=None, scores=None, bags=None, seed=0, **standing):
    """A round where each seat holds at least the cards named; the rest are shuffled in.

    Seat 0 bids and leads first unless `dealer` says otherwise.
    """
    held = [list(cards(hand)) for hand in hands] + [[] for _ in range(rules.players - len(hands))]
    rest = [card for card in rules.pack.cards if not any(card in hand for hand in held)]
    random.Random(seed).shuffle(rest)
    for hand in held:
        hand.extend(rest.pop() for _ in range(rules.tricks - len(hand)))
    dealer = rules.players - 1 if dealer is None else dealer
    return Round.start(rules, held, dealer, scores, bags, **standing)


def random_move(rng, view, moves=honest_moves):
    """A random move. Nil is made common where it brings a pass, which is otherwise seldom met."""
    allowed = moves(view)
    if NIL in allowed and view.rules.pass_size(not view.looked) and rng.random() < 0.4:
        return NIL
    return rng.choice(allowed)


def random_states(rules, seed, moves=honest_moves):
    """Every state of one randomly played round, from the deal to the score.

    Nobody calls a misdeal. Where the first hand bids itself, the round is the first or the second.
    """

    def playing_on(view):
        return [move for move in moves(view) if move != MISDEAL]

    rng = random.Random(seed)
    hands, dealer = shuffled_hands(rules, rng), rng.choice(rules.seats)
    hand_number = rng.choice((1, 2, 2)) if rules.counts_hands else 1
    state = Round.start(rules, hands, dealer, hand_number=hand_number)
    yield state
    while state.turn is not None:
        state = state.play(random_move(rng, state.view(state.turn), playing_on))
        yield state
