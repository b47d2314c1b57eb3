"""The page of a "who holds it?" puzzle: the bids, every trick so far, and three seats to choose."""

from typing import Any

from django.http import HttpRequest

from engine.coach.phrases import the
from engine.notation import call_text
from engine.seats import seat_name
from lessons.puzzles.collection.clues import others
from lessons.puzzles.collection.reading import Reading
from lessons.puzzles.models import Outcome
from lessons.puzzles.quick.question import Question
from lessons.puzzles.views import screens


def ask(request: HttpRequest, reading: Reading) -> tuple[Outcome | None, dict[str, Any]]:
    """The outcome if this request answers the puzzle, and what puzzles/reading.html needs."""
    view = reading.view
    names = {seat: seat_name(view.rules, view.seat, seat) for seat in (*others(view), view.seat)}
    question = Question(
        prompt=f"Who {'holds' if reading.certain else 'very probably holds'} {the(reading.card)}?",
        scenes=(view,),
        choices={seat: names[seat] for seat in others(view)},
        answer=reading.holder,
        explanation="\n".join(reading.solution),
    )
    outcome, context = screens.ask(request, question, reading.kind.lesson)
    clues = [card for clue in reading.clues.values() for card in clue.cards]
    return outcome, context | {
        "columns": [(name, call_text(view, seat)) for seat, name in names.items()],
        "rows": [
            [(trick.card_of(seat), seat == trick.leader, seat == trick.winner) for seat in names]
            for trick in view.tricks
        ],
        "telling": clues if outcome else [],
    }
