"""The card faces, drawn as one SVG sprite. Ink is `currentColor`, so CSS picks the deck."""

from functools import cache
from zlib import crc32

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control

from engine.cards import BIG_JOKER, LITTLE_JOKER, RANKS, Card, Suit
from play.display import seat_art

GOLD, NAVY, SKIN, PAPER = "#d9a62e", "#27406b", "#f6dfc0", "#fffdf8"
TURNED = 'transform="rotate(180 50 70)"'
# Each pip fills a 20-unit square around the origin.
PIPS = {
    "S": "M0-10C3-5 9-2.5 9 2.3C9 7 3.5 7.5 1 4.5C1.2 7.5 2 9 3.5 10H-3.5"
    "C-2 9-1.2 7.5-1 4.5C-3.5 7.5-9 7-9 2.3C-9-2.5-3-5 0-10Z",
    "H": "M0 10C-3 4.5-9.5 1-9.5-4.3C-9.5-10.5-1.5-11 0-5"
    "C1.5-11 9.5-10.5 9.5-4.3C9.5 1 3 4.5 0 10Z",
    "D": "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5Z",
    "C": "M-2.8-1.9A4.5 4.5 0 1 1 2.8-1.9A4.5 4.5 0 1 1 1 3.8Q1 8 3.5 10"
    "H-3.5Q-1 8-1 3.8A4.5 4.5 0 1 1-2.8-1.9Z",
}
LEFT, MIDDLE, RIGHT = 39, 50, 61
_CORNERS = [(x, y) for x in (LEFT, RIGHT) for y in (36, 104)]
_SIX = [*_CORNERS, (LEFT, 70), (RIGHT, 70)]
_EIGHT = _CORNERS + [(x, y) for x in (LEFT, RIGHT) for y in (59, 81)]
LAYOUTS = {
    "2": [(MIDDLE, 40), (MIDDLE, 100)],
    "3": [(MIDDLE, 38), (MIDDLE, 70), (MIDDLE, 102)],
    "4": _CORNERS,
    "5": [*_CORNERS, (MIDDLE, 70)],
    "6": _SIX,
    "7": [*_SIX, (MIDDLE, 53)],
    "8": [*_SIX, (MIDDLE, 53), (MIDDLE, 87)],
    "9": [*_EIGHT, (MIDDLE, 70)],
    "T": [*_EIGHT, (MIDDLE, 47), (MIDDLE, 93)],
}
_BUST = (
    '<path d="M31 70Q32 55 50 54Q68 55 69 70Z"/>'
    f'<path d="M41 56L50 70L59 56Z" fill="{GOLD}"/>'
    f'<ellipse cx="50" cy="47" rx="8.5" ry="10" fill="{SKIN}"/>'
    f'<path d="M46 46h2v2h-2zM52 46h2v2h-2z" fill="{NAVY}"/>'
)
COURTS = {
    "K": f'<path d="M39 40h22v15H39z" fill="{NAVY}"/>{_BUST}'
    f'<path d="M42 50Q50 54 58 50Q57 61 50 63Q43 61 42 50Z" fill="{NAVY}"/>'
    f'<path d="M39 41L37 26L44 33L50 24L56 33L63 26L61 41Z" fill="{GOLD}"/>',
    "Q": f'<path d="M36 60Q37 35 50 35Q63 35 64 60Z" fill="{NAVY}"/>{_BUST}'
    '<path d="M47 52Q50 55 53 52Z"/>'
    f'<path d="M41 40L39 31L45 34L50 27L55 34L61 31L59 40Z" fill="{GOLD}"/>',
    "J": f'<path d="M39 40h22v12H39z" fill="{GOLD}"/>{_BUST}'
    '<path d="M37 42Q37 31 52 32Q63 33 62 42Z"/>'
    f'<path d="M53 35Q56 24 67 25Q64 34 53 35Z" fill="{NAVY}"/>',
}
JESTER = (
    f'<circle cx="52" cy="80" r="14" fill="{SKIN}"/>'
    '<path d="M37 75Q37 62 27 64Q36 50 46 63Q46 48 52 42Q58 48 58 63Q68 50 77 64Q67 62 67 75Z"/>'
    '<path d="M34 104L42 91Q52 97 62 91L70 104L59 100L52 110L45 100Z"/>'
    f'<g fill="{GOLD}"><circle cx="27" cy="67" r="4"/><circle cx="52" cy="40" r="4"/>'
    '<circle cx="77" cy="67" r="4"/></g>'
    f'<path d="M46 78h3v3h-3zM55 78h3v3h-3zM45 85Q52 93 59 85Q52 88 45 85Z" fill="{NAVY}"/>'
)


def _pip(suit: str, x: int, y: int, scale: float) -> str:
    flip = -scale if y > 70 else scale
    return f'<use href="#{suit}" transform="matrix({scale} 0 0 {flip} {x} {y})"/>'


def _trump_mark(x: int, y: int) -> str:
    """For a card that is a spade without looking like one. It shows in an overlapped hand."""
    return (
        f'<circle cx="{x}" cy="{y}" r="13" fill="#f2c85b" stroke="{NAVY}" stroke-width="1.5"/>'
        f'<g fill="#17191c">{_pip("S", x, y, 0.85)}</g>'
    )


def _face(card: Card) -> str:
    if card.is_joker:
        word = card.rank_label.upper()
        return (
            f'<text x="6" y="26" font-size="{26 if card == BIG_JOKER else 19}">{word}</text>'
            f"{_trump_mark(19, 45)}{JESTER}"
            '<text x="50" y="131" font-size="17" text-anchor="middle">JOKER</text>'
        )
    rank, suit = card.code[0], card.code[1]
    narrow = ' textLength="27" lengthAdjust="spacingAndGlyphs"' if rank in "TQ" else ""
    index = (
        f'<text x="16.5" y="31" font-size="33" text-anchor="middle"{narrow}>'
        f"{card.rank_label}</text>{_pip(suit, 16, 49, 1.15)}"
    )
    if rank in COURTS:
        middle = f'<use href="#court-{rank}"/>'
    elif rank == "A":
        middle = _pip(suit, 50, 70, 2.3 if suit == "S" else 1.9)
    else:
        middle = "".join(_pip(suit, x, y, 1.2 if rank in "23" else 0.8) for x, y in LAYOUTS[rank])
    return f"{index}<g {TURNED}>{index}</g>{middle}"


@cache
def drawing() -> str:
    parts = [f'<path id="{suit}" d="{path}"/>' for suit, path in PIPS.items()]
    frame = '<rect x="31" y="21" width="38" height="98" rx="3" fill="#f8f0d8" stroke="#d8c690"/>'
    parts += [
        f'<g id="court-{r}">{frame}{art}<g {TURNED}>{art}</g></g>' for r, art in COURTS.items()
    ]
    blank = f'<rect x=".5" y=".5" width="99" height="139" rx="8" fill="{PAPER}" stroke="#a9a595"/>'
    parts.append(f'<g id="blank">{blank}</g>')
    for card in [*(Card(r + suit) for suit in Suit for r in RANKS), BIG_JOKER, LITTLE_JOKER]:
        parts.append(f'<g id="c{card}" fill="currentColor"><use href="#blank"/>{_face(card)}</g>')
    parts.append(f'<g id="c2D-trump"><use href="#c2D"/>{_trump_mark(43, 18)}</g>')
    parts.append(
        f'<g id="back"><use href="#blank"/><rect x="6" y="6" width="88" height="128" rx="4" '
        f'fill="{NAVY}"/><path d="M50 14L86 70L50 126L14 70Z" fill="none" stroke="{GOLD}" '
        f'stroke-width="2"/><g fill="{GOLD}">{_pip("S", 50, 70, 1.7)}</g></g>'
    )
    parts += seat_art.parts()
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{"".join(parts)}</defs></svg>'


@cache
def sprite_url() -> str:
    """The address changes with the drawing, so browsers may keep it for good."""
    return f"{reverse('cards')}?v={crc32(drawing().encode()):x}"


@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def sprite(request: HttpRequest) -> HttpResponse:
    return HttpResponse(drawing(), content_type="image/svg+xml")
