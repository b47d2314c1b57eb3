"""Reads the narration and the hand count, which are plain text, and checks each stated fact.

A claim is a pattern and a test. In a pattern, {C} is a card, {L} a list of cards, {P} a seat,
{W} a side, {S} a suit and {N} a number.
"""

import re

from engine.cards import Suit
from engine.notation import parse_card
from tests.engine.coach.truth import Truth

CARD = r"(?:(?:10|[2-9jqka])[♠♥♦♣]|(?:big|little) joker)"
SLOTS = {
    "C": (CARD, lambda t, text: parse_card(text)),
    "L": (
        rf"{CARD}(?:(?:, | and | or ){CARD})*",
        lambda t, text: {parse_card(card) for card in re.findall(CARD, text)},
    ),
    "P": (r"\b(?:west|north|east|partner|you)", lambda t, text: t.seats[text]),
    "W": (r"\b(?:your side|you|they|west|north|east)", lambda t, text: t.side_named(text)),
    "S": (r"(?:spade|heart|club|diamond)s?", lambda t, text: Suit(text[0].upper())),
    "N": (r"−?\d+", lambda t, text: int(text.replace("−", "-"))),
}


def last_winner(t, seat, card):
    trick = t.state.tricks[-1]
    return trick.winner == seat and trick.card_of(seat) == card


CLAIMS = {
    "the {C} is the highest {S} left": lambda t, c, s: c in t.held(s) and not t.above(c),
    "nothing beats the {L}": lambda t, top: all(t.is_trump(c) and not t.above(c) for c in top),
    "with (?:only )?{N} {S},": lambda t, n, s: len(t.held(s)) == n,
    "nothing above the {C}": lambda t, c: t.held(t.suit(c))[0] == c,
    "you have no {S}": lambda t, s: not t.held(s),
    "you have {S}, so you must play one": lambda t, s: t.held(s) and t.state.led_suit is s,
    "{P}'s {C} is winning": Truth.winning,
    "the {L} would put you (?:ahead|in the lead)": lambda t, some: all(map(t.ahead, some)),
    "the {L} (?:would win|would take|wins) the trick": lambda t, some: (
        not t.later and all(map(t.ahead, some))
    ),
    "none of your cards can take the lead": lambda t: (
        not any(map(t.ahead, t.held(t.state.led_suit) or t.hand))
    ),
    "{P} led the {C}": lambda t, p, c: (t.state.trick.leader, t.table[0]) == (p, c),
    "{P} won the trick with the {C}": last_winner,
    "{P} (?:plays|leads|bids) next": lambda t, p: t.state.turn == p,
    "spades are now broken": lambda t: (
        t.state.spades_broken
        and not any(t.is_trump(c) for k in t.state.tricks[:-1] for c in k.cards)
    ),
    "spades aren't broken": lambda t: not any(map(t.is_trump, t.state.plays)),
    "(?<!whiz ){P} bid (?:blind )?nil": Truth.nil,
    "that ends {P}(?:'s|r) nil": lambda t, p: t.nil(p) and t.state.taken[p] == 1,
    "{W} needs? {N} (?:more )?trick": lambda t, w, n: t.short(w) == n,
    "{W} needs? {N} of the last {N} tricks": lambda t, w, n, of: (t.short(w), t.left) == (n, of),
    "{W} needs? all {N} tricks": lambda t, w, n: t.short(w) == t.left == n,
    r"{W} ha(?:s|ve) made \w+ bid": lambda t, w: t.short(w) <= 0 < t.contract(w),
    r"{W} can no longer make \w+ bid": lambda t, w: t.short(w) > t.left,
    "{W} ha(?:s|ve) no tricks to make": lambda t, w: not t.contract(w),
    "so that trick is a bag": lambda t: t.short(t.rules.side_of(t.state.tricks[-1].winner)) < 0,
    "{W} bid {N} and took {N} tricks?, for a score of [+]?{N}": lambda t, w, bid, took, points: (
        (bid, points) == (t.contract(w), t.state.score.points[w])
        and took == sum(t.state.taken[s] for s in t.rules.seats_of(w))
    ),
    r"{P} bid (?:blind )?{N}\b(?! and took)": lambda t, p, n: t.state.bids[p] == n,
    "add up to {N} of {N} tricks": lambda t, n, of: (
        (sum(b or 0 for b in t.state.bids), t.rules.tricks) == (n, of)
    ),
}
#: Numbers that are a rule of thumb, and so no fact of the deal.
OPINIONS = re.compile(r"count \d+ for length|s: \d+½? tricks?")


def _compile(pattern):
    slots = re.findall(r"\{([A-Z])\}", pattern)
    regex = re.sub(r"\{([A-Z])\}", lambda slot: f"({SLOTS[slot[1]][0]})", pattern)
    # Looking for some plain words first is far quicker than running every pattern.
    words = max(re.split(r"\{.\}|\(.*\)\??|\[.*\]|\\.\+?|.?\?", pattern), key=len)
    return words, re.compile(regex), [SLOTS[slot][1] for slot in slots]


COMPILED = {pattern: _compile(pattern) for pattern in CLAIMS}


def check(truth, text):
    """Assert each claim in `text`, and that no number escapes. Returns the patterns met."""
    unread = lower = text.lower()
    met = []
    for pattern, (words, regex, readers) in COMPILED.items():
        for found in regex.finditer(lower) if words in lower else ():
            values = [read(truth, word) for read, word in zip(readers, found.groups(), strict=True)]
            assert CLAIMS[pattern](truth, *values), f"{found[0]!r} is false in {text!r}"
            unread = unread[: found.start()] + "_" * len(found[0]) + unread[found.end() :]
            met.append(pattern)
    unread = OPINIONS.sub("", re.sub(CARD, "", unread))
    assert not re.search(r"\d", unread), f"an unchecked number in {text!r}: {unread!r}"
    return met
