"""The layouts of a hand to master, from the swaps that its author wrote."""

from dataclasses import replace

from engine.cards import Card
from engine.exercise import Layouts
from engine.exercise.layouts import LAYOUT_AIMS
from engine.public import Phase
from engine.round import Round
from engine.rules import FailedNil, Renege
from engine.seats import seat_name
from lessons.core.errors import StepError
from lessons.core.schema import Play
from lessons.core.staging import stage
from lessons.core.values import YOU


def layouts_of(step: Play) -> Layouts | None:
    """None for any other step. Raises `StepError` if these layouts can't be played."""
    if step.to_master is None:
        return None
    start = stage(step, step.game_rules).start
    _require_fit(step, start)
    rounds = [start]
    for number, layout in enumerate(step.to_master.layouts, 2):
        try:
            rounds.append(_swapped(start, layout.swap))
        except StepError as error:
            raise StepError(f"Layout {number}: {error}") from None
    return Layouts(tuple(rounds), step.goal, step.to_master.plan)


def holder(state: Round, card: Card) -> int:
    """The seat that a card was dealt to."""
    return next(seat for seat, hand in enumerate(state.dealt) if card in hand)


def _require_fit(step: Play, start: Round) -> None:
    rules = start.rules
    plain = rules.renege is Renege.BLOCKED and rules.failed_nil is FailedNil.HELPS
    if not (rules.partnerships and plain):
        raise StepError(
            "A hand to master needs rules with partners and no reneging, "
            "in which a failed Nil's tricks help the contract."
        )
    if step.decisions or step.script or step.narrate or start.phase is Phase.BIDDING:
        raise StepError(
            "In a hand to master every bid is given, and the learner plays freely. "
            "Take out the right answers, the recording after the learner's turn, and the narration."
        )
    if not step.goal or any(goal.aim not in LAYOUT_AIMS for goal in step.goal):
        raise StepError(
            "The goal of a hand to master is to make the bid, to set them, "
            "or to make, cover or break a Nil."
        )


def _swapped(start: Round, cards: tuple[Card, ...]) -> Round:
    view = start.view(YOU)
    if not cards or len(cards) % 2 or len(set(cards)) < len(cards):
        raise StepError("name different cards in pairs. Each pair changes places.")
    if known := [card for card in cards if card not in view.unseen]:
        raise StepError(f"the {known[0].symbol} isn't in a hidden hand, so it can't move.")
    pairs = dict(zip(cards[::2], cards[1::2], strict=True))
    pairs |= {other: card for card, other in pairs.items()}
    for card, other in pairs.items():
        seat = holder(start, other)
        name = seat_name(start.rules, YOU, seat)
        if seat == holder(start, card):
            raise StepError(f"{name} holds both the {card.symbol} and the {other.symbol}.")
        if card not in view.may_hold(seat):
            raise StepError(f"the play so far shows that {name} can't hold the {card.symbol}.")
    hands = (start.rules.pack.sorted(pairs.get(c, c) for c in hand) for hand in start.dealt)
    return replace(start, dealt=tuple(hands))
