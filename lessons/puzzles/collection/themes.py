"""The skills that puzzles are offered by. Their values are stored and in addresses."""

from enum import StrEnum
from typing import Self

from engine.coach import Concept


class Theme(StrEnum):
    """A skill, with its `label`, the slug of its `lesson`, and the coach's `concepts` that it has.

    No value is also a concept's, so a name may be either.
    """

    label: str
    lesson: str
    concepts: tuple[Concept, ...]

    def __new__(cls, value: str, label: str = "", lesson: str = "", concepts: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label, member.lesson = label, lesson
        member.concepts = tuple(map(Concept, concepts.split()))
        return member

    WINNING_TRICKS = (
        "winning-tricks",
        "Win the trick",
        "win-cheaply",
        "take-the-trick make-contract win-cheaply",
    )
    PARTNERS_CARD = (
        "partners-card",
        "Play after Partner",
        "third-hand-high",
        "partner-winning third-hand-high",
    )
    HOLDING_BACK = (
        "holding-back",
        "Don't waste a card",
        "second-hand-low",
        "second-hand-low lose-cheaply discard-a-loser keep-a-guard avoid-a-ruff",
    )
    LEADS = (
        "leads",
        "Choose a lead",
        "opening-leads",
        "cash-a-winner safe-lead lead-a-sequence finesse give-a-ruff",
    )
    TRUMPING = "trumping", "Win by trumping", "ruffing", "ruff ruff-low ruff-high make-a-void"
    TRUMP_CONTROL = (
        "trump-control",
        "Control the trumps",
        "trump-control",
        "draw-trumps save-trumps force-a-trump",
    )

    COUNTING_TRICKS = (
        "counting-tricks",
        "Find the bid",
        "first-bid",
        "count-tricks long-suit value-spades table-total board ten-bid blind-bid spade-count-bid",
    )
    CHOOSING_NIL = "choosing-nil", "Nil or not?", "choosing-nil", "bid-nil risky-nil suicide-bid"
    OWN_NIL = "own-nil", "Bring your Nil home", "playing-nil", "keep-nil shed-danger nil-lead"
    COVERING = "covering", "Cover a Nil", "covering-following", "cover-nil save-cover cover-lead"
    BREAKING_A_NIL = (
        "breaking-a-nil",
        "Break their Nil",
        "breaking-a-nil",
        "duck-under-nil lead-at-nil keep-low-cards",
    )

    #: It also has the puzzles of other themes whose answer is played for a set.
    SETTING = "setting", "Set them", "set-or-duck", "set-them"
    DUCKING = "ducking", "Duck the bags", "bags", "avoid-bags feed-bags"
    SHEDDING = "shedding", "Shed spare winners", "bag-management", "shed-winners"
    THE_SCORE = "the-score", "Bid to the score", "the-last-hand", "last-hand"

    # These two are kinds of puzzle. One of several moves also has the theme of its first.
    SEVERAL_MOVES = "several-moves", "Several moves", "a-plan"
    WHO_HOLDS_IT = "who-holds-it", "Who holds it?", "what-a-card-says"


_BY_NAME: dict[str, Theme] = {name: theme for theme in Theme for name in (theme, *theme.concepts)}


def theme_of(name: str) -> Theme | None:
    """The theme with this value, or that has the concept with this value."""
    return _BY_NAME.get(name)
