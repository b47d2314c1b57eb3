"""A board as a link: the entry form's fields, then the place on the board."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from django.urls import reverse

from engine.errors import MalformedError, quoted
from engine.notation import parse_move
from engine.partial.lines import write_lines
from engine.partial.notes import Notes, seat_parts
from engine.partial.round import UNSEEN_PASS, PartialRound
from engine.record_values import read_seat
from play.analysis.board import Board
from play.rules_form import rules_data

VERSION = "1"
LONGEST_LINK = 8000


def fields_of(notes: Notes) -> dict[str, str]:
    return {**rules_data(notes.rules), **notes.parts}


def query_of(board: Board) -> dict[str, str]:
    query = fields_of(Notes.of(board.entered)) | {
        "at": str(board.step),
        "try": "/".join(map(str, board.tried)),
        "seat": seat_parts(board.entered.rules)[board.seat] if board.seat else "",
        "hands": "up" if board.face_up else "",
        "coach": "on" if board.advice else "",
        "v": VERSION,  # Last, so that a link which was cut short doesn't pass for another hand.
    }
    return {name: value for name, value in query.items() if value}


def link_to(board: Board) -> str:
    return f"{reverse('analysis:board')}?{urlencode(query_of(board), safe='/')}"


def edit_link(entered: PartialRound) -> str:
    fields = fields_of(Notes.of(entered)) | {"tricks": write_lines(entered, readable=True)}
    if not entered.moves and entered.turn == 0:
        # It was only assumed, and the bids about to be added may say otherwise.
        del fields["first"]
    return reverse("analysis:edit", query=fields)


def check_version(query: Mapping[str, str]) -> None:
    """Raise `MalformedError` unless this release reads the link."""
    version = query.get("v", "").rstrip(".,;:!?)>")  # A link often ends a sentence.
    if not version:
        raise MalformedError("This link may have been cut short. Check the hand below.")
    if version != VERSION:
        raise MalformedError(
            f"This link is version {quoted(version)}, and this site reads version {VERSION}. "
            "Check the hand below."
        )


def board_at(entered: PartialRound, query: Mapping[str, str]) -> Board:
    """Raises `SpadesError` if the link's step, seat or tries don't belong to its hand."""
    board = Board.opened(entered)
    if "at" in query:
        board = board.go(read_step(query["at"]))
    board = replace(
        board,
        seat=read_seat(entered.rules, query.get("seat") or "south"),
        face_up=query.get("hands") == "up",
        advice=query.get("coach") == "on",
    )
    tried = filter(None, query.get("try", "").split("/"))
    return board.trying(*(UNSEEN_PASS if t == UNSEEN_PASS else parse_move(t) for t in tried))


def read_step(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 7):
        raise MalformedError(f"{quoted(text)} is not a step of the hand.")
    return int(text)
