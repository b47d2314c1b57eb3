"""Seats and sides as the viewer names them: You, then West, Partner and East clockwise."""

from engine.rules import Rules

_PLACES = {4: ("south", "west", "north", "east"), 3: ("south", "west", "east")}
_NAMES = {"south": "You", "west": "West", "north": "Partner", "east": "East"}


def place(rules: Rules, viewer: int, seat: int) -> str:
    """Where a seat is drawn: "south" for the viewer, else "west", "north" or "east"."""
    return _PLACES[rules.players][(seat - viewer) % rules.players]


def seat_name(rules: Rules, viewer: int, seat: int) -> str:
    return _NAMES[place(rules, viewer, seat)]


def side_name(rules: Rules, viewer: int, side: int) -> str:
    """With partners "Us" or "Them"; in Cutthroat the seat's name."""
    if not rules.partnerships:
        return seat_name(rules, viewer, side)
    return "Us" if side == rules.side_of(viewer) else "Them"
