"""The rules of a Trickster export, from its options and its title."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from engine.cards import Card
from engine.rules import Rules

#: Not read as JSON, since real exports escape it in more than one way.
_OPTION = re.compile(r'\b(\w{1,40})\\{0,3}" ?: ?(true|false|-?[0-9]{1,9})')
_GAMES = {
    "joker-joker-deuce-deuce": {"deck": "jjdd"},
    "joker-joker-deuce": {"deck": "jjd"},
    "joker-joker-ace": {"deck": "jja"},
    **{name: {"bidding": name} for name in ("whiz", "mirror", "suicide")},
}
_VARIATIONS: dict[int, dict[str, str]] = {0: {}, 1: {"deck": "jja"}, 3: {"deck": "jjdd"}}
#: Trickster's options as ours. It writes only those that differ from its usual game.
_OPTIONS: dict[str, Callable[[int], dict[str, Any]]] = {
    "gameOverScore": lambda points: {"target": points},
    "failBidScoring": lambda kind: {"set_penalty": bool(kind)},
    "tenBagsPenalty": lambda on: {"bag_limit": 10 * on},
    "leadSpades": lambda when: {"lead_spades": "anytime" if when == 2 else "broken"},
    "minBid": lambda tricks: {"board": tricks if tricks > 1 else 0},
    "tenForTwoHundred": lambda on: {"ten_for_200": bool(on)},
    "nilOrZero": lambda zero: {"nil": not zero},
    "nilPass": lambda cards: {"nil_pass": cards},
    "firstHandBidsItself": lambda on: {"first_hand": "bids-itself" if on else "bid"},
    "isPartnership": lambda on: {"partners": bool(on)},
}
#: Those that the title puts in words, or that don't touch the cards.
_NOT_NEEDED = {
    "variation",
    "mercyRule",
    "blindNonNilBids",
    "players",
    "noWatching",
    "noSuggestions",
}


def read_rules(title: str, json: str, players: int, seen: set[Card]) -> tuple[Rules, list[str]]:
    """The rules of an export with these cards, and the names of its options that aren't known."""
    title, written = title.lower(), _OPTION.findall(json)
    given = {key: int({"true": 1, "false": 0}.get(value, value)) for key, value in written}
    unread = [key for key in given if key not in _OPTIONS and key not in _NOT_NEEDED]
    game = next((game for name, game in _GAMES.items() if name in title), None)
    if game is None and (game := _VARIATIONS.get(given.get("variation", 0))) is None:
        unread.append("variation")
    options: dict[str, Any] = {"players": players, **(game or {})}
    if json:
        options["set_penalty"] = False
    for key in given.keys() & _OPTIONS.keys():
        options |= _OPTIONS[key](given[key])
    options.update(_title_options(title))
    if players == 3 or options.get("partners") is False:
        options |= {"board": 0, "nil_pass": 0}
    if options.get("blind_nil"):
        options["blind_nil_pass"] = options.get("nil_pass", 0)
    if players == 4 and options.get("deck") in ("jja", "jjd"):
        options["club_deuce_out"] = "2C" not in seen
    return Rules.from_json(options), unread


def _title_options(title: str) -> Iterator[tuple[str, object]]:
    if floor := re.search(r"to [0-9]+/(-[0-9]{1,6})", title):
        yield "floor", int(floor[1])
    if least := re.search(r"blind ([0-9]{1,2})\+", title):
        yield from (("blind_bid", True), ("blind_minimum", int(least[1])))
    if re.search(r"(?<!no )blind nil", title):
        yield "blind_nil", True
    if behind := re.search(r"blind[^,]{0,20} losing by ([0-9]{1,6})", title):
        yield "blind_deficit", int(behind[1])
    if "low club" in title:
        yield "first_trick", "lowest-club"
