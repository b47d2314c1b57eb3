"""Each option of `Rules` as a form field, in the table's words."""

import unicodedata
from dataclasses import dataclass
from typing import Any

from django import forms

from engine.rules import RANGES
from engine.words import signed


@dataclass(frozen=True)
class Option:
    """`answers` maps each value, as a form spells it, to its words. A number has none.

    `needs` lists what must hold for the option to mean anything. Each need is `name=value` or
    `name!=value`, or several with `|` for "or". Forms put an option away while a need is unmet.
    """

    label: str
    answers: dict[str, str] | None = None
    help: str = ""
    needs: tuple[str, ...] = ()


_ALLOWED = {"no": "Not played", "yes": "Allowed"}
_PASSED = {"0": "None", "1": "1 card", "2": "2 cards", "3": "3 cards", "4": "4 cards"}
_PARTNERS = ("players=4", "partners=yes")
_NIL = ("nil=yes", "bidding!=team")
_CHOSEN_BIDS = ("bidding!=whiz", "bidding!=mirror")
_PASS = (*_PARTNERS, *_NIL, "bidding!=paired-nil")

#: By topic. An option comes after those that it needs.
GROUPS: dict[str, dict[str, Option]] = {
    "Players and cards": {
        "players": Option("Players", {"4": "Four", "3": "Three, each alone"}),
        "partners": Option(
            "Partners", {"yes": "Two teams", "no": "Each alone"}, needs=("players=4",)
        ),
        "deck": Option(
            "Top trumps",
            {
                "classic": "A♠, no jokers",
                "jja": "Jokers, A♠",
                "jjd": "Jokers, 2♠, A♠",
                "jjdd": "Jokers, 2♦, 2♠, A♠",
            },
        ),
        "top_deuce": Option(
            "The higher deuce", {"diamond": "2♦", "spade": "2♠"}, needs=("deck=jjdd",)
        ),
        "club_deuce_out": Option(
            "The jokers replace",
            {"no": "2♥ and 2♦", "yes": "2♥ and 2♣"},
            needs=("players=4", "deck=jja|deck=jjd"),
        ),
        "misdeal": Option(
            "A hand with no spade", {"never": "Is played", "no-spades": "May be thrown in"}
        ),
    },
    "Bidding and Nil": {
        "bidding": Option(
            "What you may bid",
            {
                "free": "Any number",
                "whiz": "Whiz: your spades, or Nil",
                "mirror": "Mirror: your spades",
                "suicide": "Suicide: one partner Nil",
                "paired-nil": "Paired Nil: both or neither",
                "team": "Team: one bid a side",
            },
        ),
        "board": Option(
            "Board",
            help="The least that partners may bid together. Often 4.",
            needs=(*_PARTNERS, *_CHOSEN_BIDS),
        ),
        "first_hand": Option("The first hand", {"bid": "Is bid", "bids-itself": "Bids itself"}),
        "nil": Option(
            "A bid of 0",
            {"yes": "Is Nil", "no": "Is plain zero"},
            needs=("bidding=free|bidding=mirror",),
        ),
        "nil_points": Option("Points for Nil", needs=_NIL),
        "nil_pass": Option("Cards passed on a Nil", _PASSED, needs=_PASS),
        "failed_nil": Option(
            "A failed Nil's tricks",
            {"helps": "Help the contract", "bags": "Are only bags", "ignored": "Don't count"},
            needs=_NIL,
        ),
    },
    "Blind bids": {
        "blind_nil": Option(
            "Blind Nil",
            _ALLOWED,
            "Nil before you look, for double points.",
            needs=(*_NIL, "bidding!=mirror"),
        ),
        "blind_nil_pass": Option(
            "Cards passed on a Blind Nil", _PASSED, needs=(*_PASS, "blind_nil=yes")
        ),
        "blind_bid": Option(
            "Blind number bids", _ALLOWED, "Bid before you look, for double.", needs=_CHOSEN_BIDS
        ),
        "blind_minimum": Option("Least blind bid", help="Often 6.", needs=("blind_bid=yes",)),
        "blind_loss": Option(
            "A blind bid that is set",
            {"double": "Loses double", "single": "Loses 10 a trick"},
            needs=("blind_bid=yes",),
        ),
        "blind_deficit": Option(
            "Points behind to bid blind",
            help="Often 100. With 0 anyone may.",
            needs=("blind_nil=yes|blind_bid=yes",),
        ),
    },
    "Play": {
        "lead_spades": Option("Leading spades", {"broken": "Once broken", "anytime": "Any time"}),
        "first_trick": Option(
            "The first trick",
            {"free": "Like any other", "no-trumping": "No spades", "lowest-club": "Lowest clubs"},
        ),
        "renege": Option(
            "Reneging",
            {
                "blocked": "Card is taken back",
                "three-tricks": "Costs three tricks",
                "forfeit": "Sets your side",
            },
            "Failing to follow suit when you could.",
        ),
    },
    "Scoring": {
        "set_penalty": Option("A set contract", {"yes": "Loses its points", "no": "Scores 0"}),
        "overtrick_points": Option(
            "Each extra trick", {"1": "Scores 1", "0": "Scores nothing", "-1": "Costs 1"}
        ),
        "bag_limit": Option("Bags before the penalty", help="With 0 there is no penalty."),
        "bag_penalty": Option("Bag penalty", needs=("bag_limit!=0",)),
        "bag_carry": Option(
            "Bags past the penalty",
            {"yes": "Carry over", "no": "Are wiped"},
            needs=("bag_limit!=0",),
        ),
        "ten_for_200": Option("A bid of 10 or more", {"no": "10 a trick", "yes": "Ten for 200"}),
        "ten_made": Option("A ten-bid wins", needs=("ten_for_200=yes",)),
        "ten_set": Option("A ten-bid loses", needs=("ten_for_200=yes", "set_penalty=yes")),
        "boston": Option("Boston bonus", help="For taking every trick."),
        "boston_wins": Option("A Boston wins the game", {"no": "No", "yes": "At once"}),
        "boston_bid": Option(
            "A Boston counts",
            {"no": "On any bid", "yes": "Only if bid"},
            needs=("boston!=0|boston_wins=yes",),
        ),
    },
    "Ending the game": {
        "target": Option("Points to win", help="Often 250, 300, 500 or 1000."),
        "floor": Option("Losing score", help="The game also ends this low. Often -200."),
        "sets_to_lose": Option("Sets that lose the game", help="Often 2. With 0, no number does."),
        "sets_in_a_row": Option(
            "Those sets",
            {"no": "Add up all game", "yes": "Must be in a row"},
            needs=("sets_to_lose!=0",),
        ),
        "hand_limit": Option("Most hands in a game", help="With 0 there is no limit."),
    },
}
OPTIONS = {name: option for group in GROUPS.values() for name, option in group.items()}
#: What tables change most often. A form shows these, and folds the rest away by topic.
COMMON = ("target", "bag_limit", "board", "nil", "nil_pass", "blind_nil")
#: The answers that mean nothing without partners.
FOR_PARTNERS = {"bidding": ("suicide", "paired-nil", "team"), "renege": ("three-tricks",)}
_SWITCHES = {"true": "yes", "on": "yes", "1": "yes", "false": "no", "off": "no", "0": "no"}


def spelled(value: object) -> str:
    """An option's JSON value, as a form spells it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def in_words(name: str, value: Any) -> str:
    """An option's JSON value, as a player reads it."""
    if answers := OPTIONS[name].answers:
        return answers[spelled(value)]
    return "none" if value is None else signed(value).lstrip("+")


class WholeNumberField(forms.IntegerField):
    """A text box, because a browser's number box throws away what it can't read."""

    def __init__(self, low: int, high: int, **kwargs: Any) -> None:
        message = f"Write a whole number from {low:,} to {high:,}."
        # A phone's number pad may have no minus sign.
        keys = {"inputmode": "numeric" if low >= 0 else "text", "autocomplete": "off"}
        kwargs.setdefault("widget", forms.TextInput(keys))
        errors = dict.fromkeys(("invalid", "min_value", "max_value", "required"), message)
        super().__init__(min_value=low, max_value=high, error_messages=errors, **kwargs)

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str):
            value = unicodedata.normalize("NFKC", value).strip().replace("−", "-").replace("–", "-")
            first, *thousands = value.split(",")
            if all(len(group) == 3 for group in thousands):
                value = "".join((first, *thousands))
        return super().to_python(value)


class AnswerField(forms.ChoiceField):
    """One of an option's answers, cleaned to its JSON value; None if left blank."""

    def __init__(self, answers: dict[str, str], **kwargs: Any) -> None:
        self.switch = "yes" in answers
        unknown = f"“%(value).40s” is not one of the choices: {', '.join(answers)}."
        super().__init__(error_messages={"invalid_choice": unknown}, **kwargs)

    def to_python(self, value: Any) -> str:
        word = spelled(value).strip().lower().replace("−", "-")
        return _SWITCHES.get(word, word) if self.switch else word

    def bound_data(self, data: Any, initial: Any) -> str:
        return self.to_python(data)

    def clean(self, value: Any) -> bool | int | str | None:
        word: str = super().clean(value)
        if not word:
            return None
        if self.switch:
            return word == "yes"
        return int(word) if word.removeprefix("-").isdigit() else word


def option_field(name: str) -> forms.Field:
    """The field for one option. Left blank, it means "as the chosen game has it"."""
    option = OPTIONS[name]
    shared: dict[str, Any] = {"label": option.label, "help_text": option.help, "required": False}
    if option.answers is None:
        field = WholeNumberField(*RANGES[name], **shared)
        field.widget.attrs["placeholder"] = "As usual"
        return field
    return AnswerField(
        option.answers, choices=[("", "As usual"), *option.answers.items()], **shared
    )
