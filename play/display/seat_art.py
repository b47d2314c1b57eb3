"""What sits at a seat, as parts of the card sprite: faces, fans of backs and piles of tricks.

A bot's face is a robot's and a person's is an animal's, so nobody mistakes one for the other.
"""

from collections.abc import Iterator

from engine.ai.levels import Level

FACE_BOX, FAN_BOX, PILE_BOX = "0 0 64 64", "-60 -60 120 76", "0 0 76 44"
#: Cutthroat deals 17 cards, and a pass brings a hand of 13 up to as many.
MOST_CARDS = 17
_INK, _STEEL, _GLOW, _CREAM, _RED = "#1b2733", "#c9d3da", "#a8f1ff", "#fff6e6", "#d6453d"


def _both_sides(half: str) -> str:
    return f'{half}<g transform="matrix(-1 0 0 1 64 0)">{half}</g>'


def _stroke(path: str, colour: str = _GLOW, width: float = 2) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return f'<path d="{path}" fill="none" {pen}/>'


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _robot(roundness: int) -> str:
    """A head with a blank screen. Its shell is `currentColor`, which tells the seats apart."""
    return (
        f'<path d="M27 46h10v10H27zM9 30h46v11H9z" fill="{_STEEL}" stroke="{_INK}"/>'
        '<g fill="currentColor"><path d="M8 66Q10 53 32 53T56 66Z"/>'
        f'<rect x="13" y="17" width="38" height="33" rx="{roundness}"/></g>'
        f'<rect x="17" y="24" width="30" height="22" rx="{roundness * 0.7:g}" fill="{_INK}"/>'
    )


_ROBOTS = {
    # Wide eyes, under a propeller.
    Level.BEGINNER: _robot(16)
    + _both_sides(_dot(25.5, 33, 4.4, _GLOW) + _dot(26.3, 32.4, 1.9, _INK))
    + _shape("M27 39.5H37Q36 44 32 44T27 39.5Z", _GLOW)
    + _stroke("M32 8V14", _INK)
    + _shape("M19 21Q21 12 32 12T45 21Z", _RED)
    + _shape("M28 21Q28 12 32 12T36 21Z", "#f2c85b")
    + _both_sides(_shape("M32 8Q21 3 20 8T32 8Z", "#27406b")),
    # Smiling, in a cap.
    Level.CASUAL: _robot(10)
    + _both_sides(_stroke("M22 34Q25.5 29 29 34", width=2.4))
    + _stroke("M26 39Q32 44.5 38 39")
    + _shape("M14 22Q15 7 32 7T50 22Z", "#27406b")
    + _stroke("M16 21.5H57", "#27406b", 4)
    + '<use href="#S" transform="matrix(.42 0 0 .42 32 14)" fill="#f2c85b"/>',
    # Intent, under a card player's visor.
    Level.STRONG: _robot(7)
    + _stroke("M32 9V17", _INK)
    + _dot(32, 8, 3, _RED)
    + _both_sides(_shape("M21 31L29.5 33V35Q25 39 21 35Z", _GLOW))
    + _stroke("M28 41.5Q34 42.5 37 40")
    + _shape("M13 21H51L56 29Q32 25 8 29Z", "#1f9d63")
    + _stroke("M14 21H50", _CREAM, 3),
    # In spectacles, a top hat and a bow tie.
    Level.EXPERT: _robot(9)
    + _both_sides(
        '<circle cx="25" cy="33" r="5.2" fill="none" stroke="#f2c85b" stroke-width="1.6"/>'
        + _dot(25, 33, 2.2, _GLOW)
        + _shape("M32 57L23 52.5V61.5Z", _INK)
    )
    + _stroke("M30.5 32h3", "#f2c85b", 1.4)
    + _stroke("M28 41.5Q32 43.5 36 41.5")
    + _shape("M20 18L19 4H45L44 18Z", _INK)
    + _shape("M19.7 12.5H44.3V16.5H19.7Z", "#f2c85b")
    + _stroke("M12 18.5H52", _INK, 3.4),
}

_SHIRT = _shape("M8 66Q10 50 32 50T56 66Z", "currentColor")
_EYES = _both_sides(_dot(24, 32, 2.4, _INK) + _dot(24.8, 31.2, 0.8, "#fff"))
_MOUTH = _both_sides(_stroke("M32 41Q32 45.5 27.5 44.5", _INK, 1.3))
_PEOPLE = {
    "fox": _both_sides(
        _shape("M33 17H27L13 6Q10 18 14 27L8 38Q20 52 33 53Z", "#e4772f")
        + _shape("M16 12L23 19L16 23Z", _INK)
        + _shape("M8 38Q24 32 33 46V53Q20 52 8 38Z", _CREAM)
    )
    + _EYES
    + _shape("M28 44H36Q35 49 32 49T28 44Z", _INK),
    "owl": _both_sides(
        _shape("M33 15Q22 15 13 9Q15 17 13 24Q7 53 33 54Z", "#8a6240")
        + _dot(23.5, 31, 9, _CREAM)
        + _dot(24, 31, 4.8, "#f2b632")
        + _dot(24, 31, 2.9, _INK)
        + _stroke("M24 46l3 2.5l3-2.5", _CREAM, 1.3)
    )
    + _shape("M32 33L35.5 37.5L32 44L28.5 37.5Z", "#f2b632"),
    "bear": _both_sides(_dot(16, 18, 7.5, "#6f4a32") + _dot(16, 18, 3.8, "#d9b48c"))
    + _dot(32, 34, 19.5, "#6f4a32")
    + _dot(32, 42, 9, "#e8cda8")
    + _EYES
    + _shape("M28 37H36Q35.5 41.5 32 41.5T28 37Z", _INK)
    + _MOUTH,
    "cat": _both_sides(
        _shape("M33 18H26L14 8Q11 20 13 28Q7 52 33 53Z", "#8793a0")
        + _shape("M16 14L22 19.5L16 23Z", "#f3b8b8")
        + _dot(27.5, 43, 6, _CREAM)
        + _stroke("M20 40L8 38M20 43L9 45M29 20v4", _INK, 0.9)
    )
    + _EYES
    + _shape("M29 38H35L32 41.5Z", "#d9707a")
    + _MOUTH,
}
#: The faces of people, by seat.
PEOPLE = tuple(_PEOPLE)


def parts() -> Iterator[str]:
    """`#face-fox`, `#face-casual`, `#fan-13`, `#pile-4` and so on. They use the cards' `#back`."""
    for level, robot in _ROBOTS.items():
        yield f'<g id="face-{level}">{robot}</g>'
    for name, head in _PEOPLE.items():
        yield f'<g id="face-{name}">{_SHIRT}{head}</g>'
    yield '<use id="held" href="#back" transform="matrix(.26 0 0 .26 -13 -58)"/>'
    yield '<use id="won" href="#back" transform="matrix(.26 0 0 .26 -13 -18)"/>'
    for size in range(MOST_CARDS + 1):
        yield f'<g id="fan-{size}">{_fan(size)}</g><g id="pile-{size}">{_pile(size)}</g>'


def _fan(size: int) -> str:
    turn = min(10, 130 / max(size, 1))
    angles = (round((card - (size - 1) / 2) * turn) for card in range(size))
    return "".join(f'<use href="#held" transform="rotate({angle})"/>' for angle in angles)


def _pile(size: int) -> str:
    """Tricks lie crosswise, as players stack them to be counted."""
    step = min(10, 38 / max(size - 1, 1))
    places = ((round(17 + trick * step), 84 if trick % 2 else -5) for trick in range(size))
    return "".join(
        f'<use href="#won" transform="translate({x} 22) rotate({angle})"/>' for x, angle in places
    )
