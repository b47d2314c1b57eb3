"""Turns one seat's view into what templates/table/table.html draws."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from engine.cards import Card
from engine.legal import legal_moves
from engine.moves import Bid, Move
from engine.notation import bid_text
from engine.pack import Pack
from engine.public import Phase
from engine.scoring import Item
from engine.seats import place
from engine.trick import Trick
from engine.view import SeatView
from engine.words import count
from play.display.markup import card_face
from play.display.names import names_by_place
from play.display.names import seat_names as seat_names
from play.display.speech import Line, Speech


@dataclass(frozen=True, slots=True)
class SeatPanel:
    place: str
    name: str
    note: str
    tally: str  #: "2 / 4", tricks taken of the bid
    spoken: str
    on_turn: bool
    dealer: bool
    open_hand: tuple[SafeString, ...]


@dataclass(frozen=True, slots=True)
class PlayedCard:
    code: str
    place: str
    name: str
    face: SafeString
    led: bool
    won: str  #: "West wins", on the card that took a finished trick


@dataclass(frozen=True, slots=True)
class BidButton:
    bid: int
    label: str
    spoken: str
    marked: bool


@dataclass(frozen=True, slots=True)
class SidePanel:
    name: str
    score: int
    bags: str
    need: str
    points: int  #: this hand's, once it is scored
    lines: tuple[tuple[str, Item], ...]  #: each item of that score, with whose it is


@dataclass(frozen=True, slots=True)
class TableView:
    seq: int
    phase: str
    players: int
    my_turn: bool
    seats: tuple[SeatPanel, ...]
    sides: tuple[SidePanel, ...]
    trick: tuple[PlayedCard, ...]
    last_trick: tuple[PlayedCard, ...]
    hand: SafeString
    hand_size: int
    may_look: bool
    bids: tuple[BidButton, ...]
    result: str  #: who won the game, once it is over
    events: tuple[Line, ...]
    past: str  #: the keys of all moves so far
    names: Mapping[str, str]  #: for the `named` filter
    hear: Mapping[str, str]


def present(
    view: SeatView,
    *,
    seq: int,
    active: bool = True,
    marked: Collection[Move] = (),
    show_legal: bool = True,
    sweep: bool = False,
    names: Mapping[int, str] | None = None,
    notes: Mapping[int, str] | None = None,
    open_hands: Mapping[int, Sequence[Card]] | None = None,
) -> TableView:
    """What a seat sees.

    `active=False` offers no move. `marked` moves are highlighted. `show_legal=False` doesn't dim
    the cards that can't be played. A finished trick stays until the next lead, unless `sweep`.
    `names` and `notes` label seats. `open_hands` are drawn face up, so pass only what may be seen.
    """
    rules = view.rules
    called = seat_names(view, names or {})
    speech = Speech(view, called)
    my_turn = active and view.turn == view.seat
    legal = legal_moves(view) if my_turn else ()
    last = view.tricks[-1] if view.tricks else None
    shown = last if last and not view.trick.cards and not sweep else view.trick
    sides = _sides(view, called)
    result = _result(view, called)
    standing = " ".join(
        f"{side.name}: {count(side.score, 'point')}, {side.bags}. {side.need}." for side in sides
    ).replace(" .", "")
    events = speech.lines()
    if view.score:
        events.append(Line("score", "score", f"The hand is over. {standing} {result}"))
    elif my_turn:
        key = f"turn-{view.bids}-{len(view.plays)}-{view.looked}"
        events.append(Line(key, "turn", speech.prompt()))
    dimmed = my_turn and show_legal and view.phase is Phase.PLAYING
    return TableView(
        seq=seq,
        phase=view.phase.value,
        players=rules.players,
        my_turn=my_turn,
        seats=tuple(
            _seat(view, seat, called[seat], (notes or {}).get(seat, ""), open_hands or {})
            for seat in (rules.left_of(view.seat, step + 1) for step in rules.seats)
        ),
        sides=sides,
        trick=_played(view, shown, called),
        last_trick=_played(view, last, called) if last else (),
        hand=_hand(view, legal, marked, dimmed),
        hand_size=view.cards_held(view.seat),
        may_look=active and not view.looked,
        bids=tuple(_bid_button(view, bid, bid in marked) for bid in legal if isinstance(bid, Bid)),
        result=result,
        events=tuple(events),
        past=speech.moves_made(),
        names=names_by_place(view, called),
        hear={
            "trick": speech.trick(),
            "last": speech.last_trick(),
            "bids": speech.bids(),
            "score": standing,
        },
    )


def side_label(view: SeatView, side: int, names: Sequence[str]) -> str:
    if not view.rules.partnerships:
        return names[side]
    return "Us" if side == view.side else "Them"


def _seat(
    view: SeatView, seat: int, name: str, note: str, open_hands: Mapping[int, Sequence[Card]]
) -> SeatPanel:
    rules, bid, taken = view.rules, view.bids[seat], view.taken[seat]
    if bid is None:
        tally, spoken = "–", "no bid yet"
    else:
        called = bid_text(rules, bid, view.blind[seat])
        bidding = view.phase is Phase.BIDDING
        tally = f"Bid {called}" if bidding else f"{taken} / {called}"
        spoken = f"bid {called}" if bidding else f"bid {called}, took {taken}"
    held = open_hands.get(seat, ()) if seat != view.seat else ()
    return SeatPanel(
        place=place(rules, view.seat, seat),
        name=name,
        note=note,
        tally=tally,
        spoken=spoken,
        on_turn=view.turn == seat,
        dealer=view.dealer == seat,
        open_hand=tuple(card_face(c, rules.pack.spoken(c)) for c in rules.pack.sorted(held)),
    )


def _bid_button(view: SeatView, bid: int, marked: bool) -> BidButton:
    words = bid_text(view.rules, bid, blind=not view.looked)
    # Thirteen buttons that each said "Blind" wouldn't fit a phone; their heading says it.
    return BidButton(bid, words if view.rules.is_nil(bid) else str(bid), words, marked)


def _sides(view: SeatView, names: Sequence[str]) -> tuple[SidePanel, ...]:
    rules, score = view.rules, view.score
    panels = []
    for side in sorted(rules.sides, key=lambda side: (side - view.side) % len(rules.sides)):
        items = score.sides[side].items if score else ()
        panels.append(
            SidePanel(
                name=side_label(view, side, names),
                score=(score or view).scores[side],
                bags=count((score or view).bags[side], "bag"),
                need=_need(view, side),
                points=score.points[side] if score else 0,
                lines=tuple(("" if i.seat is None else names[i.seat], i) for i in items),
            )
        )
    return tuple(panels)


def _need(view: SeatView, side: int) -> str:
    contract = view.contract(side)
    if view.phase is not Phase.PLAYING or not contract:
        return ""
    short = contract - view.counted(side)
    if view.is_set(side):
        return f"Can’t make {contract}"
    if short > 0:
        return f"Need {short} of {contract}" if short < contract else f"Need {contract}"
    return f"Made {contract}" + (f" +{-short}" if short else "")


def _result(view: SeatView, names: Sequence[str]) -> str:
    winner = view.score.winner if view.score else None
    if winner is None:
        return ""
    if winner == view.side:
        return "You win the game!"
    return "They win the game." if view.rules.partnerships else f"{names[winner]} wins the game."


def _played(view: SeatView, trick: Trick, names: Sequence[str]) -> tuple[PlayedCard, ...]:
    winner = trick.winner if trick.complete else None
    wins = "win" if winner == view.seat else "wins"
    return tuple(
        PlayedCard(
            code=card.code,
            place=place(view.rules, view.seat, seat),
            name=names[seat],
            face=card_face(card, view.rules.pack.spoken(card)),
            led=seat == trick.leader,
            won=f"{names[seat]} {wins}" if seat == winner else "",
        )
        for seat, card in trick.plays
    )


def _hand(
    view: SeatView, legal: Collection[Move], marked: Collection[Move], dimmed: bool
) -> SafeString:
    if not view.looked:
        return mark_safe(f'<span class="slot">{card_face(None)}</span>' * view.rules.tricks)
    pack = view.rules.pack
    buttons = (
        _card_button(pack, card, card in legal, dimmed and card not in legal, card in marked)
        for card in view.hand
    )
    return mark_safe("".join(buttons))


@cache
def _card_button(pack: Pack, card: Card, legal: bool, dimmed: bool, marked: bool) -> SafeString:
    # Cached here, not looped in the template: the hand is most of every update.
    return format_html(
        '<button id="hand-{0}" class="slot{1}{2}" name="move" value="{0}" data-card="{0}" '
        'data-suit="{3}" aria-label="{4}{5}"{6}>{7}</button>',
        card.code,
        " dimmed" if dimmed else "",
        " marked" if marked else "",
        pack.suit(card).value,
        pack.spoken(card),
        ", highlighted" if marked else "",
        mark_safe("" if legal else ' aria-disabled="true"'),
        card_face(card),
    )
