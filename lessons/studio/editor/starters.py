"""What a teacher can mean by a new step, and the draft that each begins as."""

import random

from lessons.core import values as v
from lessons.core.schema import ToMaster
from lessons.studio.editor.actions import edit
from lessons.studio.editor.draft import Draft, new_draft

#: By the end of its address: a name and a summary.
STARTERS = {
    "explain": ("Explain", "One idea, with pictures of cards."),
    "ask": ("Ask", "A choice, a number or cards to pick."),
    "bid": ("Choose a bid", "The learner looks at a hand and bids it."),
    "play": ("Choose a card", "The learner finds the right card."),
    "goal": ("Play to a goal", "The learner plays on against the bots."),
    "master": ("Hand to master", "A whole deal, in which only the right plan works."),
}
_FIRST_PRESS = {"bid": "ask-bid", "goal": "add-goal", "master": "add-goal"}


def started(name: str, lesson_rules: v.RulesData) -> Draft:
    draft = new_draft(name if name in ("explain", "ask") else "play", lesson_rules)
    if name == "bid":
        draft.change(text="What do you bid?", seed=random.randrange(1_000_000))
    if name == "master":
        draft.change(to_master=ToMaster(), seed=random.randrange(1_000_000))
    return edit(draft, {}, _FIRST_PRESS.get(name, "")).draft
