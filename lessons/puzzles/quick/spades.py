"""How many spades are out? Some tricks go by, and then comes the question."""

import random

from engine import ai
from engine.cards import Suit
from engine.coach.phrases import sentences
from engine.notation import cards_text
from engine.rules import Rules
from engine.view import SeatView
from engine.words import count
from lessons.puzzles.quick.question import SEAT, Question, fresh_deal

FEWEST_TRICKS, MOST_TRICKS = 3, 5


def ask(rules: Rules, rng: random.Random) -> Question:
    scenes = _scenes(rules, rng)
    while len(scenes) < FEWEST_TRICKS:
        scenes = _scenes(rules, rng)
    view, spades = scenes[-1], rules.pack.suits[Suit.SPADES]
    played = rules.pack.holding(view.plays, Suit.SPADES)
    held, out = view.holding(Suit.SPADES), view.outstanding(Suit.SPADES)
    return Question(
        prompt="Count those in the other players’ hands.",
        scenes=tuple(scenes),
        choices={number: str(number) for number in range(len(spades) + 1)},
        answer=len(out),
        explanation=sentences(
            f"The pack has {len(spades)} spades",
            f"You saw {count(len(played), 'spade')} played ({cards_text(played)}), "
            f"and you hold {len(held) or 'none'}",
            f"That leaves {len(spades)} − {len(played)} − {len(held)} = {len(out)}",
        ),
        replies={len(out) + len(held): "That counts your own spades too."} if held else {},
    )


def _scenes(rules: Rules, rng: random.Random) -> list[SeatView]:
    """A few tricks of bots' play, from the first that holds a spade."""
    state, scenes = fresh_deal(rules, rng), list[SeatView]()
    wanted = rng.randint(FEWEST_TRICKS, MOST_TRICKS)
    while state.turn is not None and state.tricks_left > 2 and len(scenes) < wanted:
        view = state.view(state.turn)
        state = state.play(ai.choose(view, ai.Level.EXPERT, rng.getrandbits(30), effort=0))
        if state.spades_broken and not state.trick.cards:
            scenes.append(state.view(SEAT))
    return scenes
