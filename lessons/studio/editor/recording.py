"""A draft's position as a real round: who holds what, what was played, and each decision."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from engine.cards import Card
from engine.exercise import Goal
from engine.moves import Move
from engine.public import Phase
from engine.round import Round
from lessons.core import judge
from lessons.core import values as v
from lessons.core.errors import StepError
from lessons.core.runner import Run
from lessons.core.schema import Decision, Play, Position, Teaches
from lessons.core.staging import USUAL_BID, Stage, played, stage
from lessons.core.validator import main_line
from lessons.core.values import YOU, Seat
from lessons.studio.editor.draft import Draft, EditError


def _probe(draft: Draft) -> Play:
    """A step that is dealt exactly as the draft will be, with no words and no early ending."""
    return Play.model_construct(
        **{name: getattr(draft.table, name) for name in Position.model_fields},
        rules=draft.step.rules or draft.lesson_rules,
        teaches=Teaches.RULE,
        script=draft.script,
        decisions=tuple(Decision(accept=each.accept) for each in draft.decisions),
        goal=(Goal("finish"),),
        key="probe",
        kind="play",
        text="",
    )


def staged(draft: Draft) -> Stage:
    """Raises `StepError` if no round could reach the position."""
    return stage(_probe(draft), draft.game_rules)


def learner_bids(draft: Draft) -> bool:
    if draft.decisions and draft.decisions[0].marked:
        return not isinstance(draft.decisions[0].marked[0], Card)
    table = draft.table
    return Seat.YOU not in table.bids and not (table.played or table.taken or table.leader)


def opening(draft: Draft) -> Round:
    """The round before the first recorded card. Bids still to come don't change what is legal."""
    made = staged(draft)
    state = made.before
    for seat in state.bidding_order:
        if state.bids[seat] is None:
            bid = made.bids[seat]
            state = state.with_bid(seat, USUAL_BID if bid is None else bid)
    return replace(state, looked=(True,) * state.rules.players)


def now(draft: Draft) -> Round:
    """The round after every recorded card. Raises `StepError`."""
    return played(opening(draft), draft.line)


def is_playable(draft: Draft) -> bool:
    try:
        now(draft)
    except StepError:
        return False
    return True


def runs(draft: Draft) -> list[Run]:
    """The learner's place at each decision, as far as the right answers lead."""
    found: list[Run] = []
    with suppress(StepError, IndexError):
        for run in main_line(_probe(draft)):
            if run.progress.decided < len(found):  # The right answer is illegal.
                break
            found.append(run)
    return found


def run_at(draft: Draft, index: int) -> Run:
    found = runs(draft)
    if index >= len(found):
        raise EditError("The play doesn't reach that decision. Mend the earlier ones first.")
    return found[index]


def answers(draft: Draft, index: int) -> tuple[Move, ...]:
    """A decision's right answers, whether marked or worked out."""
    return judge.listed_answers(draft.decisions[index], run_at(draft, index).view)


def bidding_turns(draft: Draft) -> int:
    """How many decisions come before the first card: a bid, and perhaps a look before it."""
    if not learner_bids(draft):
        return 0
    if any(decision.rule for decision in draft.decisions[:2]):
        return sum(run.view.phase is Phase.BIDDING for run in runs(draft))
    return sum(not isinstance(decision.marked[0], Card) for decision in draft.decisions[:2])


def turns_recorded(draft: Draft) -> int:
    """How many of the learner's turns the recording covers, the bidding included."""
    return bidding_turns(draft) + len(own_cards(draft))


def own_cards(draft: Draft) -> list[Card]:
    """The learner's recorded cards from where they come in: one for each turn."""
    return [card for card in draft.script if draft.holder(card) is Seat.YOU]


def settle(draft: Draft, also: Collection[Card] = ()) -> None:
    """Write down what the position only implies, so that an edit can't change it by accident.

    The cards in `also` are written into the hands that they happen to be dealt to.
    """
    with suppress(StepError):
        made = staged(draft)
        start = made.before
        hands = {
            seat: tuple(card for card in start.hand(number) if card in made.named or card in also)
            for number, seat in enumerate(draft.seats)
        }
        draft.place(hands={seat: hand for seat, hand in hands.items() if hand})
        if not any(draft.table.taken.values()):
            draft.place(dealer=draft.seats[start.dealer])
        if start.bids[YOU] is not None:
            draft.place(leader=draft.seats[start.trick.leader])


def settled(draft: Draft, also: Collection[Card] = ()) -> Draft:
    """A copy of the draft after `settle`."""
    copy = draft.model_copy()
    settle(copy, also)
    return copy


def pin(draft: Draft) -> None:
    """Name every card as it now lies. Otherwise naming one more would deal the rest again."""
    settle(draft)
    start, loose = staged(draft).before, draft.table.hands
    dealt = {seat: start.hand(number) for number, seat in enumerate(draft.seats)}
    # In mid-hand, earlier tricks must be found for just these cards, and that can fail.
    for hands in (dealt, {**loose, Seat.YOU: dealt[Seat.YOU]}, loose):
        draft.place(hands=hands)
        if is_playable(draft):
            return


def move_of(text: str) -> Move:
    (move,) = v.move_list(text)
    return move
