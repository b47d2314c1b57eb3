"""One seat's whole picture of a table, as HTML. It is built from that seat's view alone."""

import json
import time
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from engine.ai.levels import Level
from engine.describe import differences_in_words
from engine.notation import call_text
from engine.public import Phase, PublicRound
from engine.rules import Renege
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import listed
from play.display.bots import introductions
from play.display.names import seat_names
from play.display.presenter import present
from play.display.speech import Speech
from play.live.coaching import Coaching
from play.live.panel import advised_moves, panel
from play.live.schedule import Duty, level_of, next_step
from play.models import Table
from play.tables.state import TableState


class Buttons(NamedTuple):
    """The usual row under the coach: the context of play/buttons.html."""

    held: bool
    hint: str  #: the words on its button, if there are hints
    my_turn: bool
    undoing: bool
    has_undo: bool
    may_undo: bool


def screen(
    state: TableState,
    seat: int,
    coaching: Coaching,
    notice: str = "",
    opened: float = 0,
    shown: TableState | None = None,
) -> SafeString:
    """The lobby or the table. `shown` is the state that this page was last sent."""
    step = None if state.solitary else next_step(state, opened)
    timed = step is not None and step.duty is not Duty.BOT_MOVE
    context = {
        "game": state.table,
        "notice": notice,
        "seconds_left": max(0, round(step.due - time.time())) if step and timed else None,
    }
    if state.log is None:
        return render_to_string("play/lobby.html", context | lobby(state, seat))
    since = shown.log.view(seat) if shown and shown.log and state.log.follows(shown.log) else None
    return render_to_string("play/live.html", context | _in_play(state, seat, coaching, since))


def lobby(state: TableState, seat: int | None) -> dict[str, Any]:
    """The context of play/seats.html, for the person in `seat` or for a visitor."""
    rules, names = state.rules, state.names
    seats = []
    for index in rules.seats:
        notes = {
            "you": index == seat,
            "host": index == state.host and state.table.kind == Table.Kind.PRIVATE,
            "away": index in state.people and state.people[index].away,
        }
        true_notes = [note for note, applies in notes.items() if applies]
        seats.append({"index": index, "name": names.get(index), "notes": true_notes})
    return {
        "sides": [[seats[index] for index in rules.seats_of(side)] for side in rules.sides],
        "partnerships": rules.partnerships,
        "is_host": seat == state.host,
        "host": None if state.host is None else names[state.host],
        "seated": listed(names.values()),
        "contested": len({rules.side_of(index) for index in names}) == len(rules.sides),
        "free": rules.players - len(names),
        "differences": differences_in_words(rules),
    }


def bots_introduced(state: TableState, seat: int) -> list[str]:
    """Who the bots are and how they play, as told to the person in `seat`."""
    return introductions(state.rules, _bots(state), seat)


def _bots(state: TableState) -> dict[int, Level]:
    return {seat: level_of(state, seat) for seat in state.rules.seats if seat not in state.people}


def _in_play(
    state: TableState, seat: int, coaching: Coaching, since: PublicRound | None
) -> dict[str, Any]:
    assert state.log is not None
    table, view, advice = state.table, state.log.view(seat), coaching.advice(state)
    names = seat_names(view, state.names)
    me, bots = state.people[seat], _bots(state)
    blocked = view.rules.renege is Renege.BLOCKED
    reneges = () if blocked else view.reneges
    starting = not view.tricks if view.bids_itself else view.phase is Phase.BIDDING
    first_bids = table.round == 1 and starting
    undo = _undo_request(state, view, names)
    undo_warning = _undo_cost(state, view, seat) if coaching.undo_warned else ""
    warned = bool(advice.warning or undo_warning)
    questioned = me.away or warned or (undo and not me.ready)
    usual = Buttons(
        held=state.held_for_next,
        hint=advice.next_step if table.hints else "",
        my_turn=view.turn == seat and not table.paused,
        undoing=bool(undo),
        has_undo=table.allows_undo,
        may_undo=table.allows_undo and state.log.undo_point(seat) is not None,
    )
    watched = table.kind == Table.Kind.TEACHING
    return {
        "table": present(
            view,
            seq=table.seq,
            active=not table.paused,
            marked=advised_moves(advice),
            show_legal=blocked,
            sweep=table.released_seq == table.seq,
            names=state.names,
            since=since,
            bots=bots,
            notes={
                **{index: f"{level} bot" for index, level in bots.items()},
                **{index: _note(state, view, index) for index in state.people},
            },
        ),
        "view": view,
        "me": me,
        "status": _status(state, view, names),
        "reneges": [Speech(view, names).renege(called.seat) for called in reneges],
        "differences": " ".join(differences_in_words(view.rules)) if first_bids else "",
        "introductions": bots_introduced(state, seat) if first_bids else (),
        **panel(state, view, coaching),
        "options": json.dumps({"pace": table.pace, **coaching.options}),
        "undo": undo,
        "undo_warning": undo_warning,
        "asking": warned or bool(undo),
        "buttons": None if questioned or view.turn is None else usual,
        # Whether play/notices.html has anything to say. It seldom has, and is slow to find out.
        "news": any((table.paused, table.ranked, watched, me.away, undo, undo_warning, reneges)),
        "paused": not state.present,
        "rematch": _rematch(state, me.player_id) if view.phase is Phase.OVER else None,
    }


def _undo_request(state: TableState, view: SeatView, names: list[str]) -> dict[str, str] | None:
    asker = state.table.undo_seat
    if asker is None:
        return None
    return {"asker": names[asker], "cost": _undo_cost(state, view, asker)}


def _undo_cost(state: TableState, view: SeatView, asker: int) -> str:
    """The warning for a viewer whose blind bid would go with the asker's undo."""
    if state.log is None or view.seat not in state.log.blind_bids_lost(asker):
        return ""
    bid = call_text(view, view.seat)
    return f"The undo erases your {bid}. You have seen your cards, so you can't bid blind again."


def _rematch(state: TableState, player_id: int) -> dict[str, str]:
    """The `label` of the button after a game, and any `news` of a rematch."""
    private, again = state.table.kind == Table.Kind.PRIVATE, state.rematch
    if again is None:
        return {"label": "Rematch" if private else "Play again"}
    if again.started_without(player_id):
        return {"label": "New table", "news": "The rematch has started without you."}
    if again.started:
        return {"label": "Resume", "news": "You have a rematch in play."}
    return {"label": "Rematch", "news": "A rematch is waiting for you."}


def _note(state: TableState, view: SeatView, index: int) -> str:
    if state.people[index].away:
        return "away"
    return seat_name(view.rules, view.seat, index).lower() if index == view.partner else ""


def _status(state: TableState, view: SeatView, names: list[str]) -> str:
    if view.phase is Phase.OVER:
        return "The game is over."
    if state.table.paused:
        return ""  # A notice says it.
    if not state.present:
        return "The game is paused."
    if view.turn is None:
        late = [names[seat.index] for seat in state.present if not seat.ready]
        ready = state.people[view.seat].ready
        if ready:
            return f"Waiting for {listed(late)}."
        return f"Hand {state.table.round} is {'scored' if view.score else 'thrown in'}."
    won = ""
    if state.trick_just_ended and view.tricks:
        won = f"{names[view.tricks[-1].winner]} won the trick. "
    if view.turn == view.seat:
        return won + Speech(view, names).prompt()
    return f"{won}{names[view.turn]} to {_duty(view, view.turn)}."


def _duty(view: SeatView, seat: int) -> str:
    if view.phase is Phase.BIDDING:
        return "offer" if view.must_offer(seat) else "bid"
    if view.phase is Phase.PASSING:
        return "pass"
    return "play" if view.trick.cards else "lead"
