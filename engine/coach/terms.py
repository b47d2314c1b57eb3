"""The coach's words for a beginner: no term before the lesson that teaches it."""

import re
from collections.abc import Collection

from engine.coach.phrases import sentences

#: Words to swap, by the lessons that teach them. Any one of the lessons will do.
SWAPS = {
    ("the-finesse",): {"Finesse": "Try"},
    ("opening-leads",): {"Cash": "Win a trick with", "are equals": "are as good as each other"},
    ("trump-control",): {
        "Draw spades": "Pull out their spades",
        "draws spades": "pulls out their spades",
        "drawn": "pulled out",
    },
    ("ruffing",): {"overtrumped": "beaten by a higher spade", "promotes": "helps"},
    ("bags", "playing-nil"): {
        "Duck": "Lose on purpose",
        "to duck(?: under)?": "to stay under",
        "ducking": "losing on purpose",
        "duck": "lose on purpose",
    },
    ("covering-following", "covering-leads"): {
        "Cover with": "Rescue Partner with",
        "Cover": "Protect",
        "your cover": "your high cards",
        "best cover": "best card",
        "(?:is|as) cover": "for protection",
        "covering": "protecting",
        "covers": "protects",
        "cover": "protect",
    },
    ("the-contract",): {"contract": "bid"},
}

#: Words that the table itself shows can't be avoided, so these are explained instead.
MEANINGS = {
    ("trumping",): (r"[Tt]rump\w*", "spades are trumps, and beat any other suit"),
    ("the-contract",): ("[Ss]ets?", "a side is set when it falls short of its bid"),
    ("bags",): ("bags?", "a bag is a trick over your bid"),
    ("first-bid",): (r"guard\w*", "a guard is a small card beside a high one"),
    ("what-nil-is", "choosing-nil"): ("Nil", "Nil is a bid to win no tricks"),
}


def meanings_for(text: str) -> frozenset[str]:
    """Return the meanings that a complete beginner is given with this text."""
    return frozenset(
        meaning for term, meaning in MEANINGS.values() if re.search(rf"\b{term}\b", text)
    )


def plain_words(text: str, lessons: Collection[str]) -> str:
    """Return any of the coach's text for someone who has finished only these lessons, by slug.

    Put what `meanings_for` returned among the lessons, and it isn't explained again.
    """
    for teaching, swaps in SWAPS.items():
        for term, plain in swaps.items() if set(teaching).isdisjoint(lessons) else ():
            text = re.sub(rf"\b{term}\b", plain, text)
    wanted = meanings_for(text).difference(lessons)
    meanings = [
        meaning
        for teaching, (_, meaning) in MEANINGS.items()
        if meaning in wanted and set(teaching).isdisjoint(lessons)
    ]
    return f"{text} ({sentences('; '.join(meanings))})" if meanings else text
