"""Turns a written decision into the exercise's judge."""

from collections.abc import Sequence
from functools import partial

from engine.cards import Card
from engine.coach.phrases import named
from engine.exercise import Author, as_good
from engine.legal import honest_moves
from engine.moves import LOOK, Move
from engine.view import SeatView
from lessons.core.schema import Decision, MoveSet, Teaches

__all__ = ["accepts", "as_good", "author", "listed_answers", "move_set", "named"]


def author(decision: Decision, teaches: Teaches) -> Author:
    """The judge of one decision. The mistake to watch is wrong even if it has no reply."""
    return Author(
        answers=partial(listed_answers, decision),
        replies=dict.fromkeys(decision.watch[:1], "") | decision.replies,
        right=decision.right,
        otherwise=decision.otherwise,
        help=decision.help,
        lenient=teaches is Teaches.JUDGEMENT,
        strict=teaches is Teaches.RULE,
    )


def accepts(decision: Decision, teaches: Teaches, view: SeatView, move: Move) -> bool:
    return author(decision, teaches).rule(view, move).right


def move_set(name: MoveSet, view: SeatView) -> tuple[Move, ...]:
    """The moves that a word such as `legal` stands for. Cards that touch count alike."""
    legal = honest_moves(view)
    pack = view.rules.pack
    cards = [move for move in legal if isinstance(move, Card)]
    cards.sort(key=lambda card: (pack.is_trump(card), pack.strength(card)))
    winning = [card for card in cards if view.would_overtake(card)]
    rising: Sequence[Move] = cards or [move for move in legal if move != LOOK]
    match name:
        case MoveSet.LEGAL:
            return legal
        case MoveSet.WINNING:
            return tuple(winning)
        case MoveSet.LOSING:
            return tuple(card for card in cards if card not in winning)
        case MoveSet.CHEAPEST:
            return view.equals(winning[0])[::-1] if winning else ()
        case MoveSet.LOWEST:
            return tuple(rising[:1])
        case MoveSet.HIGHEST:
            return tuple(rising[-1:])


def listed_answers(decision: Decision, view: SeatView) -> tuple[Move, ...]:
    """The author's right answers, the model answer first."""
    if isinstance(decision.accept, MoveSet):
        return move_set(decision.accept, view)
    return decision.accept
