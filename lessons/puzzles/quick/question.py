"""A question with one right answer, and the deals that questions are made from."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from engine.legal import honest_moves
from engine.round import Round, shuffled_hands
from engine.rules import Rules
from engine.view import SeatView
from play.display.presenter import TableView

#: The learner's seat.
SEAT = 0
NOT_ASKED = "That is no part of this question."


@dataclass(frozen=True)
class Question:
    prompt: str
    #: What the table shows, one after another. The question is asked on the last.
    scenes: tuple[SeatView, ...]
    choices: Mapping[int, str]  #: each answer on offer, with its label
    answer: int
    explanation: str  #: a paragraph a line
    replies: Mapping[int, str] = field(default_factory=dict)  #: what a wrong answer overlooks
    #: Takes from the table whatever would give the answer away, on screen or aloud. Its last
    #: argument says whether the question has been answered.
    conceal: Callable[[TableView, SeatView, bool], TableView] = lambda table, *_: table


def fresh_deal(rules: Rules, rng: random.Random) -> Round:
    return Round.start(rules, shuffled_hands(rules, rng), rng.choice(rules.seats))


def random_play(state: Round, rng: random.Random) -> Iterator[Round]:
    """The round after each trick, with every bid and card drawn from the legal ones."""
    while state.turn is not None:
        state = state.play(rng.choice(honest_moves(state.view(state.turn))))
        if state.tricks and not state.trick.cards:
            yield state
