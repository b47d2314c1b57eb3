"""What the coach's panel shows one seat: the context of play/coach.html."""

from typing import Any, NamedTuple

from engine import coach
from engine.cards import Card
from engine.legal import honest_moves
from engine.moves import LOOK, Move, Offer, Pass
from engine.notation import move_text
from engine.public import Phase
from engine.view import SeatView
from play.live.coaching import Advice, Aid, Coaching, HintStep
from play.tables.state import TableState

# Given as None, because a template is slow to find that a name is missing.
_NO_AIDS = dict.fromkeys(
    ("rival", "askable", "grade", "plan_news", "plan", "standing_plan", "counter", "holdings")
)


class Askable(NamedTuple):
    move: Move
    label: str


def panel(state: TableState, view: SeatView, coaching: Coaching) -> dict[str, Any]:
    table, advice = state.table, coaching.advice(state)
    if not table.hints:
        return {"advice": advice, **_NO_AIDS}
    playing = view.phase is Phase.PLAYING
    taught = None if coaching.uses(Aid.TERMS, table) else coaching.taught
    return {
        "advice": advice,
        "brief": coaching.brief,
        # Other remarks keep to `taught`: one whose words changed would be announced again.
        "taught": taught,
        "before_hint": None if taught is None else taught | advice.explained,
        "after_hint": None if taught is None else taught | coaching.explained(advice),
        "hint_text": advice.hint_text(coaching.brief),
        "rival": _rival(advice),
        "askable": _askable(view) if view.turn == view.seat else (),
        "grade": coaching.grade if coaching.uses(Aid.GRADE, table) else None,
        "graded": coaching.graded,
        "plan_news": coaching.plan_news(view),
        "standing_plan": coaching.standing_plan if playing else "",
        "plan": coach.plan(view) if playing and coaching.uses(Aid.PLAN, table) else None,
        "counter": coach.counter(view) if playing and coaching.uses(Aid.COUNTER, table) else None,
        "holdings": coaching.holdings(state) if coaching.uses(Aid.HOLDINGS, table) else (),
    }


def advised_moves(advice: Advice) -> tuple[Move, ...]:
    """The hint's one move; beside the comparison, the moves that are as good too."""
    if advice.hint is None or advice.step < HintStep.MOVE:
        return ()
    # Several passes or offers, marked at once, would read as one.
    if advice.step == HintStep.MOVE or isinstance(advice.hint.move, Pass | Offer):
        return (advice.hint.move,)
    return tuple(o.move for o in advice.hint.options if o.equal and not o.unclear)


def _rival(advice: Advice) -> Card | None:
    """The card for "Show me": the one the player tried or asked about, or the hint's rival."""
    if grade := advice.warning or (advice.why_not and advice.why_not.grade):
        return grade.move if isinstance(grade.move, Card) and grade.better else None
    hint = advice.hint
    if hint is None or advice.step < HintStep.MOVE:
        return None
    worse = [o.move for o in hint.options if o.unclear or not o.equal]
    cards = [move for move in worse if isinstance(move, Card)]
    mentioned = [card for card in cards if card.symbol in hint.figures + hint.reason]
    return next(iter(mentioned + cards), None)


def _askable(view: SeatView) -> list[Askable]:
    """The moves that "Why not…?" offers: every held card, legal or not, or every legal bid."""
    if view.phase is Phase.PASSING:
        return []
    moves = view.hand if view.phase is Phase.PLAYING else honest_moves(view)
    return [Askable(move, move_text(view.rules, move)) for move in moves if move != LOOK]
