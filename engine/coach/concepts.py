"""The ideas that the coach teaches. Their values are stored, so they never change."""

from enum import StrEnum
from typing import Self


class Concept(StrEnum):
    """An idea, with its `label` for headings and the slug of the `lesson` that teaches it."""

    label: str
    lesson: str

    def __new__(cls, value: str, label: str = "", lesson: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label, member.lesson = label, lesson
        return member

    ONLY_CHOICE = "only-choice", "No real choice", "following-suit"
    FOLLOW_SUIT = "follow-suit", "Follow suit", "reneging"

    TAKE_THE_TRICK = "take-the-trick", "Take the trick", "the-trick"
    MAKE_CONTRACT = "make-contract", "Make your bid", "the-contract"
    PARTNER_WINNING = "partner-winning", "Partner is winning", "your-partner"
    WIN_CHEAPLY = "win-cheaply", "Win cheaply", "win-cheaply"
    LOSE_CHEAPLY = "lose-cheaply", "Lose cheaply", "win-cheaply"
    SECOND_HAND_LOW = "second-hand-low", "Second hand low", "second-hand-low"
    THIRD_HAND_HIGH = "third-hand-high", "Third hand high", "third-hand-high"
    FINESSE = "finesse", "The finesse", "the-finesse"
    RUFF = "ruff", "Trump in", "trumping"
    RUFF_LOW = "ruff-low", "Trump low", "ruffing"
    RUFF_HIGH = "ruff-high", "Trump high enough", "ruffing"
    MAKE_A_VOID = "make-a-void", "Empty a short suit", "ruffing"
    DISCARD_A_LOSER = "discard-a-loser", "Throw a loser", "trumping"
    KEEP_A_GUARD = "keep-a-guard", "Keep a guard", "first-bid"

    CASH_A_WINNER = "cash-a-winner", "Cash a winner", "opening-leads"
    LEAD_A_SEQUENCE = "lead-a-sequence", "Lead from a sequence", "opening-leads"
    SAFE_LEAD = "safe-lead", "Make a safe lead", "opening-leads"
    AVOID_A_RUFF = "avoid-a-ruff", "Remember their voids", "counting"
    GIVE_A_RUFF = "give-a-ruff", "Lead to partner's void", "counting"
    DRAW_TRUMPS = "draw-trumps", "Draw trumps", "trump-control"
    SAVE_TRUMPS = "save-trumps", "Save your trumps", "trump-control"
    FORCE_A_TRUMP = "force-a-trump", "Force out a trump", "trump-control"

    KEEP_NIL = "keep-nil", "Keep your Nil", "playing-nil"
    SHED_DANGER = "shed-danger", "Shed a dangerous card", "playing-nil"
    NIL_LEAD = "nil-lead", "Lead safely at Nil", "playing-nil"
    COVER_NIL = "cover-nil", "Cover partner's Nil", "covering-following"
    SAVE_COVER = "save-cover", "Save your cover cards", "covering-following"
    COVER_LEAD = "cover-lead", "Lead to protect a Nil", "covering-leads"
    DUCK_UNDER_NIL = "duck-under-nil", "Stay under their Nil", "breaking-a-nil"
    LEAD_AT_NIL = "lead-at-nil", "Lead at their Nil", "breaking-a-nil"
    KEEP_LOW_CARDS = "keep-low-cards", "Keep low cards for their Nil", "breaking-a-nil"

    SET_THEM = "set-them", "Take the setting trick", "set-or-duck"
    AVOID_BAGS = "avoid-bags", "Avoid bags", "bags"
    SHED_WINNERS = "shed-winners", "Shed spare winners", "bag-management"
    FEED_BAGS = "feed-bags", "Feed them bags", "bag-management"

    COUNT_TRICKS = "count-tricks", "Count your tricks", "first-bid"
    LONG_SUIT = "long-suit", "Discount long suits", "long-suits"
    VALUE_SPADES = "value-spades", "Value your spades", "valuing-spades"
    TABLE_TOTAL = "table-total", "Listen to the bids", "your-seat"
    BID_NIL = "bid-nil", "Bid Nil", "choosing-nil"
    RISKY_NIL = "risky-nil", "Too risky for Nil", "choosing-nil"
    BOARD = "board", "Reach the board", "books-cuts-and-board"
    TEN_BID = "ten-bid", "Ten for 200", "boston-and-ten-bids"
    BLIND_BID = "blind-bid", "Blind bids", "blind-bids"
    SPADE_COUNT_BID = "spade-count-bid", "Bid your spades", "whiz-and-mirror"
    SUICIDE_BID = "suicide-bid", "Who takes the Nil", "suicide"
    LAST_HAND = "last-hand", "Play to the score", "the-last-hand"

    #: No single idea applies, so the coach gives its estimates in words.
    NUMBERS = "numbers", "By the numbers", "counting"
