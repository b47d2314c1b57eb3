"""Turns one seat's view into what templates/table/table.html draws."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString

from engine.ai.levels import Level
from engine.cards import Card
from engine.legal import legal_moves
from engine.moves import MISDEAL, Move, Offer
from engine.public import Phase, PublicRound
from engine.seats import place
from engine.trick import Trick
from engine.view import SeatView
from play.display import standing
from play.display.choices import BidButton, bid_buttons, bid_question, bids_so_far, hand_buttons
from play.display.markup import pack_face
from play.display.names import names_by_place
from play.display.names import seat_names as seat_names
from play.display.seats import SeatPanel as SeatPanel
from play.display.seats import seat_panel
from play.display.speech import Line, Speech
from play.display.standing import SidePanel
from play.display.standing import side_label as side_label


@dataclass(frozen=True, slots=True)
class PlayedCard:
    code: str
    place: str
    name: str
    face: SafeString
    led: bool
    won: str  #: "West wins", on the card that took a finished trick


@dataclass(slots=True)
class TableView:
    seq: int
    phase: str
    players: int
    my_turn: bool
    seats: tuple[SeatPanel, ...]
    sides: tuple[SidePanel, ...]
    scored_sides: tuple[SidePanel, ...]  #: the same once the hand is scored, and else none
    trick: tuple[PlayedCard, ...]
    last_trick: tuple[PlayedCard, ...]
    hand: SafeString
    hand_size: int
    question: str  #: the heading of the choices on the felt
    bids_so_far: str
    bids: tuple[BidButton, ...]
    may_look: bool
    may_throw_in: bool
    may_add_possible: bool
    possible_marked: bool
    pass_size: int  #: how many cards the viewer must pass now, if any
    exchange: str  #: the cards that the viewer has passed and been passed
    stakes: str
    result: str  #: who won the game, once it is over
    ending: str  #: why, if the totals don't show it; or that the hand was thrown in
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
    since: PublicRound | None = None,
    bots: Mapping[int, Level] | None = None,
) -> TableView:
    """What a seat sees.

    `active=False` offers no move. `marked` moves are highlighted. `show_legal=False` doesn't dim
    the cards that can't be played. A finished trick stays until the next lead, unless `sweep`.
    `names` and `notes` label seats. `open_hands` are drawn face up, so pass only what may be seen.
    `since` is an earlier point of this round that the page has been told of, which saves work.
    `bots` gives the seats that are a bot's their own names and faces.
    """
    rules = view.rules
    called = seat_names(view, names or {})
    speech = Speech(view, called)
    my_turn = active and view.turn == view.seat
    pass_size = view.pass_size if my_turn else 0
    legal = legal_moves(view) if my_turn and not pass_size else ()
    last = view.tricks[-1] if view.tricks else None
    shown = last if last and not view.trick.cards and not sweep else view.trick
    sides, stakes = standing.side_panels(view, called), standing.stakes(view, called)
    result, ending = standing.result(view, called), standing.ending(view, called)
    scores = " ".join(side.spoken for side in sides)
    events = speech.lines(since)
    if view.score:
        events.append(Line("score", "score", f"The hand is over. {scores} {result} {ending}"))
    elif my_turn:
        key = f"turn-{view.bids}-{view.passes_made}-{len(view.plays)}-{view.looked}"
        events.append(Line(key, "turn", speech.prompt()))
    dimmed = my_turn and show_legal and view.phase is Phase.PLAYING
    notes, bots, open_hands = notes or {}, bots or {}, {**(open_hands or {}), view.seat: ()}
    return TableView(
        seq=seq,
        phase=Phase.SCORED.value if view.phase is Phase.THROWN_IN else view.phase.value,
        players=rules.players,
        my_turn=my_turn,
        seats=tuple(
            seat_panel(
                view,
                seat,
                called[seat],
                notes.get(seat, ""),
                bots.get(seat),
                open_hands.get(seat, ()),
            )
            for seat in (rules.left_of(view.seat, step + 1) for step in rules.seats)
        ),
        sides=sides,
        scored_sides=sides if view.score else (),
        trick=played_cards(view, shown, called),
        last_trick=played_cards(view, last, called) if last else (),
        hand=hand_buttons(view, legal, marked, dimmed, passing=bool(pass_size)),
        hand_size=view.cards_held(view.seat),
        question=speech.prompt() if pass_size else bid_question(view, called),
        bids_so_far=bids_so_far(view, called),
        bids=bid_buttons(view, legal, marked),
        may_look=active and not view.looked and view.turn is not None,
        may_throw_in=MISDEAL in legal,
        may_add_possible=any(map(_has_a_possible, legal)),
        possible_marked=any(map(_has_a_possible, marked)),
        pass_size=pass_size,
        exchange=speech.exchange(),
        stakes=stakes,
        result=result,
        ending=ending,
        events=tuple(events),
        past=speech.moves_made(),
        names=names_by_place(view, called),
        hear={
            "trick": speech.trick(),
            "last": speech.last_trick(),
            "bids": speech.bids(),
            "score": f"{scores} {stakes}".strip(),
        },
    )


def _has_a_possible(move: Move) -> bool:
    return isinstance(move, Offer) and move.possible


def played_cards(view: SeatView, trick: Trick, names: Sequence[str]) -> tuple[PlayedCard, ...]:
    winner = trick.winner if trick.complete else None
    wins = "win" if winner == view.seat else "wins"
    return tuple(
        PlayedCard(
            code=card.code,
            place=place(view.rules, view.seat, seat),
            name=names[seat],
            face=pack_face(view.rules.pack, card),
            led=seat == trick.leader,
            won=f"{names[seat]} {wins}" if seat == winner else "",
        )
        for seat, card in trick.plays
    )
