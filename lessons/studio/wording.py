"""The lesson format in a teacher's words."""

import re

from django.utils.text import capfirst

from engine.cards import Card
from engine.exercise import AIMS
from lessons.core.errors import Problem
from lessons.core.facts import PLACEHOLDER

KINDS = {"explain": "Explain", "ask": "Ask", "play": "Play"}
PICTURES = {"hand": "Hand", "trick": "Trick", "cards": "Row of cards", "score": "Score"}
FORMS = {
    "choice": "Chooses from a list",
    "number": "Types a number",
    "card": "Picks one card",
    "cards": "Picks several cards",
}
TEACHES = {
    "judgement": "Judgement",
    "rule": "A rule",
    "convention": "A convention",
}
TEACHES_HELP = "For judgement, a move as good as yours is accepted too."
TYPE_A_HAND = "Type or paste, as AKQ2s 53h"
SWAP = "Pairs that change places, as Kh 5h"
MOVE_SETS = {
    "legal": "Any legal move",
    "winning": "Any card that would be winning",
    "losing": "Any card that wouldn't be winning",
    "cheapest": "The lowest winning card",
    "lowest": "The lowest legal move",
    "highest": "The highest legal move",
}
GOALS = {
    name: capfirst(aim.label.format(n="… points", tricks="… tricks", bags="… bags"))
    for name, aim in AIMS.items()
}
CARD_ANSWERS = {
    "legal": "The cards that may be played",
    "winning": "The cards that would be winning",
    "winner": "Who wins the trick",
    "trumps": "The trumps",
    "masters": "The master cards",
}
#: The placeholders that the editor offers. docs/lesson-format.md lists them all.
FACTS = {
    "contract": "Your side's bid",
    "tricks": "Your side's tricks",
    "needed": "Tricks you still need",
    "their_contract": "Their bid",
    "their_needed": "Tricks they still need",
    "total_bid": "All the bids added up",
    "tricks_left": "Tricks left to play",
    "score": "Your side's score",
    "their_score": "Their score",
    "bags": "Your side's bags",
    "my_spades": "Spades in your hand",
    "spades_out": "Spades still out",
    "points": "Points for this hand",
    "total": "Your score after this hand",
    "bags_after": "Your bags after this hand",
    "nil_points": "Points for a Nil",
    "bag_penalty": "The bag penalty",
}

_CODE = re.compile(r"\b(?:[2-9TJQKA][SHDC]|[BL]J)\b")
_PLAINLY = [
    (r" \((?:[2-9TJQKA][SHDC]|[BL]J)\)", ""),
    (r"^(?:steps?: )?this can't be empty\.", "Add a step."),
    (r"Name fewer cards in the other .*", "Try emptying one of the other hands."),
    (r"Give that seat a trick in taken", "Give that seat a trick already won"),
    (r"taken adds up", "The tricks already won add up"),
    (r", counting those in played, script and accept,", ","),
    (r"voids says (\w+) has no (\w+): see (\w+)\.", r"\1 is marked out of \2, but holds the \3."),
    (r"Put every card up to it, .*", "Record the play up to it."),
    (r"The script has you play", "The recording has you play"),
    (r"compute: winner needs .*", "To ask who wins, add a picture of a trick."),
    (r"compute: \w+ needs", "To work out this answer, the engine needs"),
    (r"Give cards, or show a hand\.", "Add a picture of a hand, or choose the cards to offer."),
    (r"means nothing here\. Known: .*", "isn't known at this point of the step. Take it out."),
    (r"can't be computed\. Write it like .*", "can't be worked out here. Take it out."),
    (r"^wrong: two entries mean .*", "Two answers are the same. Keep one."),
    (r"\bhand of you\b", "learner's hand"),
    (r"\bwest\b", "West"),
    (r"\beast\b", "East"),
]


def plainly(cause: str) -> str:
    """One of the engine's causes, without the file format's field names and card codes."""
    for pattern, words in _PLAINLY:
        cause = re.sub(pattern, words, cause)
    return capfirst(_symbols(cause))


def problem_text(problem: Problem) -> str:
    return (f"Step {problem.step}: " if problem.step else "") + plainly(problem.cause)


def readable(text: str) -> str:
    """An author's text with `{cost KH}` as `{cost K♥}`, which means the same."""
    return PLACEHOLDER.sub(lambda found: _symbols(found[0]), text)


def _symbols(text: str) -> str:
    return _CODE.sub(lambda found: Card(found[0]).symbol, text)
