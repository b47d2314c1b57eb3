"""A board as templates/analysis/table.html draws it."""

from dataclasses import replace
from typing import Any

from engine.cards import Card, Suit
from engine.errors import SpadesError
from engine.moves import Bid, Move, Offer
from engine.partial.round import PartialRound
from engine.public import Phase
from engine.record import SEATS
from engine.view import SeatView
from play import stepping
from play.analysis import links
from play.analysis.board import Board
from play.analysis.coaching import Advice
from play.display.choices import bid_buttons
from play.display.names import seat_names
from play.display.presenter import TableView, present


def context(board: Board, advice: Advice, seq: int, came_from: int) -> dict[str, Any]:
    state, rules = board.state, board.state.rules
    view = replace(state, looked=(True,) * rules.players).view(board.seat)
    # From another chair, "West" and "Partner" would mean other people than in the form.
    names = dict(enumerate(SEATS[rules.players])) if board.seat else {}
    called = seat_names(view, names)
    verdict = advice.verdict
    better = verdict.grade.better if verdict else None
    advised = advice.hint.move if advice.hint else better
    table = present(
        view,
        seq=seq,
        active=state.knows(board.seat),
        marked=[] if advised is None else [advised],
        names=names,
        open_hands={seat: state.hand(seat) for seat in rules.seats} if board.face_up else None,
    )
    entering = board.at_the_end and not board.may_play_on and state.phase is Phase.PLAYING
    jumped = board.here and came_from not in (board.here, board.here - 1)
    table = stepping.saying_only(table, seq, stepping.recap(table, view) if jumped else "")
    return {
        "board": board,
        "view": view,
        "table": table,
        "advice": advice,
        "unfolded": verdict and verdict.just_made and (verdict.grade.mark.is_error or not entering),
        "entering": entering,
        "face_up": board.face_up,
        "others_known": any(board.line.dealt[seat] for seat in rules.seats if seat != board.seat),
        "missing": state.cards_held(board.seat) - len(view.hand),
        "fields": {k: v for k, v in links.query_of(board).items() if k != "hands"},
        "edit_url": links.edit_link(board.entered),
        "buttons": stepping.step_buttons(board.here, _stops(board)),
        **_caption(board, called),
        **({} if table.my_turn else _asking(board, view, table, called)),
    }


def _stops(board: Board) -> list[int]:
    """Past the end of the line there is one more, if the coach can play on to it."""
    stops, state = [*stepping.stops_of(board.line), len(board.line.moves)], board.state
    if board.at_the_end and board.may_play_on:
        playing = state.phase is Phase.PLAYING
        stops.append(board.here + (len(state.trick.waiting) if playing else 1))
    return stops


def _caption(board: Board, called: list[str]) -> dict[str, str]:
    if not board.here:
        return {}
    earlier = board.line.at(board.here - 1)
    told = stepping.captions(earlier, board.state, board.seat, called, board.face_up)
    return {"stage": stepping.stage_of(earlier), "caption": " ".join(told)}


def _asking(board: Board, view: SeatView, table: TableView, called: list[str]) -> dict[str, Any]:
    """The way to enter the next move, where it isn't one from the viewer's own whole hand."""
    state, seat = board.state, board.state.turn
    if seat is None:
        return {}
    who = "you" if seat == board.seat else called[seat]
    asking: dict[str, Any] = {"mover": who, "mover_seat": SEATS[state.rules.players][seat].lower()}
    if state.phase is not Phase.BIDDING:
        return asking | {"pack": _candidates(board, view, seat)}
    if not board.at_the_end:
        return asking
    calls = _calls(state, seat)
    question = f"What did {who} {'offer' if state.must_offer(seat) else 'bid'}?"
    pad = replace(
        table,
        bids=bid_buttons(state.view(seat), calls, ()),
        question=question,
        may_add_possible=state.must_offer(seat),
    )
    return asking | {"table": pad, "question": question}


def _calls(state: PartialRound, seat: int) -> list[Move]:
    kind = Offer if state.must_offer(seat) else Bid
    return [kind(n) for n in range(state.rules.tricks + 1) if _may(state, seat, kind(n))]


def _may(state: PartialRound, seat: int, move: Move) -> bool:
    try:
        state.after(seat, move)
    except SpadesError:
        return False
    return True


def _candidates(board: Board, view: SeatView, seat: int) -> list[tuple[Card, ...]]:
    """The cards that the seat may hold, the suit led first. Face down, it gives away no more."""
    state, pack = board.state, board.state.rules.pack
    if board.face_up or seat == board.seat:
        unknown = () if state.knows(seat) else set(state.unplaced) - state.ruled_out(seat)
        cards = pack.sorted({*state.hand(seat), *unknown})
    else:
        cards = pack.sorted(view.may_hold(seat))
    suits = sorted(Suit, key=lambda suit: suit is not state.led_suit)
    return [holding for suit in suits if (holding := pack.holding(cards, suit))]
