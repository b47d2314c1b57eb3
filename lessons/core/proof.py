"""Proves a hand to master: its plan succeeds in every layout, and its traps lose."""

from collections.abc import Iterator

from engine.ai import Level, choose
from engine.cards import Card
from engine.exercise import Layouts, verdict
from engine.legal import objection
from engine.moves import Move
from engine.notation import bid_text
from engine.round import Round
from engine.seats import seat_name
from lessons.core.errors import StepError
from lessons.core.facts import view_facts
from lessons.core.layouts import layouts_of
from lessons.core.schema import Play, Trap
from lessons.core.values import YOU

_TOO_WIDE = (
    "There are too many ways to play this hand for the checker to try them all. "
    "Tighten the bids, or let the learner come in after the first tricks."
)


def prove(step: Play) -> None:
    """Raises `StepError`, with the cause, for a hand that doesn't do what its author says."""
    layouts = layouts_of(step)
    assert layouts is not None
    assert step.to_master is not None
    require_winnable(layouts)
    _prove_plan(layouts)
    for number, start in enumerate(layouts.rounds):
        # The readable rules and goals confirm what the search found.
        if not verdict(step.goal, start.play(*layouts.played_out(number))):
            missed = f"The plan misses the goal in layout {number + 1}."
            raise StepError(_TOO_WIDE if layouts.gave_up else missed)
    for trap in step.to_master.traps:
        _prove_trap(layouts, trap)


def require_winnable(layouts: Layouts) -> None:
    """Raises `StepError` unless one way of playing reaches the goal in every layout."""
    if not (winnable := layouts.winnable()):
        raise StepError(_TOO_WIDE if winnable is None else _why_not(layouts))


def _why_not(layouts: Layouts) -> str:
    for number, alone in enumerate(layouts.rounds, 1):
        if Layouts((alone,), layouts.goals).winnable() is False:
            where = f" in layout {number}" if len(layouts.rounds) > 1 else ""
            return f"No way of playing reaches the goal{where}."
    return "Each layout can be won, but no one plan wins them all: the learner would have to guess."


def _prove_plan(layouts: Layouts) -> None:
    moves: tuple[Move, ...] = layouts.replies(())
    for card in layouts.plan:
        state = layouts.round(moves).play(*moves)
        where = f"The plan's {card.symbol}, at trick {len(state.tricks) + 1},"
        if verdict(layouts.goals, state) is not None and not state.trick.cards:
            raise StepError(f"{where} comes after the goal is reached. Take it out.")
        if _keeps_goal(layouts, moves, card, where) is False:
            raise StepError(f"{where} loses the goal.")
        moves = (*moves, card)
        moves += layouts.replies(moves)


def _prove_trap(layouts: Layouts, trap: Trap) -> None:
    if not (trap.cards and trap.why):
        raise StepError(
            f"Give the cards of the mistake at trick {trap.trick}, and say why it fails."
        )
    if (moves := plan_before(layouts, trap.trick)) is None:
        raise StepError(f"A mistake is set at trick {trap.trick}, where the learner doesn't play.")
    view_facts(layouts.round(moves).play(*moves).view(YOU)).fill(trap.why)
    for card in trap.cards:
        where = f"The {card.symbol}, the mistake at trick {trap.trick},"
        if _keeps_goal(layouts, moves, card, where):
            raise StepError(
                f"{where} isn't punished: the goal can still be reached after it. "
                "Add a layout in which it fails."
            )


def _keeps_goal(layouts: Layouts, moves: tuple[Move, ...], card: Card, where: str) -> bool:
    if found := objection(layouts.round(moves).play(*moves).view(YOU), card):
        raise StepError(f"{where} can't be played. {found.message}")
    if (winnable := layouts.winnable((*moves, card))) is None:
        raise StepError(_TOO_WIDE)
    return winnable


def plan_before(layouts: Layouts, trick: int) -> tuple[Move, ...] | None:
    """Every seat's cards, on the plan, up to the learner's turn in this trick, counted from 1."""
    line, start = layouts.played_out(0), layouts.rounds[0]
    own = [place for place, card in enumerate(line) if card in start.dealt[YOU]]
    turn = trick - 1 - len(start.played_by(YOU))
    return line[: own[turn]] if 0 <= turn < len(own) else None


def doubts(step: Play) -> Iterator[str]:
    """What would make a proved hand a poor one."""
    layouts = layouts_of(step)
    assert layouts is not None
    assert step.to_master is not None
    if not step.to_master.traps:
        yield "No tempting mistake is named, so nothing shows that a wrong plan fails."
    if not step.success:
        yield "The plan isn't explained at the end."
    for number, start in enumerate(layouts.rounds, 1):
        for seat in start.rules.seats[1:]:
            bid, usual = start.bids[seat] or 0, _usual_bid(start, seat)
            if abs(bid - usual) > 1 + start.rules.is_nil(bid):
                name, rules = seat_name(start.rules, YOU, seat), start.rules
                yield (
                    f"In layout {number}, {name} bid {bid_text(rules, bid)} on a hand that "
                    f"counts as {bid_text(rules, usual)}. The learner would be misled."
                )


def _usual_bid(start: Round, seat: int) -> int:
    first = Round.start(start.rules, start.dealt, start.rules.left_of(seat, -1))
    looked = first if first.looked[seat] else first.play("look")
    bid = choose(looked.view(seat), Level.CASUAL, seed=0)
    return bid if isinstance(bid, int) else 0


def proved(step: Play) -> str:
    """What `prove` established, in a sentence or two."""
    assert step.to_master is not None
    layouts, traps = len(step.to_master.layouts) + 1, step.to_master.traps
    where = f"in all {layouts} layouts" if layouts > 1 else "in this one layout"
    lost = " After each named mistake, no way of playing does." if traps else ""
    return f"One plan reaches the goal {where}.{lost}"
