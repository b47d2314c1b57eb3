"""Seats and sides as the viewer names them: You, then West, Partner and East clockwise."""

from engine.rules import Rules

_PLACES = {4: ("south", "west", "north", "east"), 3: ("south", "west", "east")}


def place(rules: Rules, viewer: int, seat: int) -> str:
    """Where a seat is drawn: "south" for the viewer, else "west", "north" or "east"."""
    return _PLACES[rules.players][(seat - viewer) % rules.players]


def seat_name(rules: Rules, viewer: int, seat: int) -> str:
    """A seat as the viewer calls it. In Solo the seat opposite is North."""
    if seat == viewer:
        return "You"
    return "Partner" if seat == rules.partner_of(viewer) else place(rules, viewer, seat).title()


def side_name(rules: Rules, viewer: int, side: int) -> str:
    """With partners "Us" or "Them"; without them the seat's name."""
    if not rules.partnerships:
        return seat_name(rules, viewer, side)
    return "Us" if side == rules.side_of(viewer) else "Them"
