"""A draft's position as a real round: who holds what, what was played, and each decision."""

from contextlib import suppress
from dataclasses import replace

from engine.cards import Card
from engine.moves import Move
from engine.round import Round
from lessons.core import judge
from lessons.core import values as v
from lessons.core.errors import StepError
from lessons.core.files import parse_step
from lessons.core.runner import Run
from lessons.core.schema import Play
from lessons.core.staging import USUAL_BID, Stage, played, stage
from lessons.core.validator import main_line
from lessons.core.values import YOU, Seat
from lessons.studio.editor.draft import Draft, Turn


def _probe(draft: Draft) -> Play:
    """A step that is dealt exactly as the draft will be, however unfinished its words are."""
    step = parse_step(
        {
            **draft.table.to_json(),
            "key": "probe",
            "kind": "play",
            "text": "…",
            "rules": draft.rules or draft.lesson_rules,
            "teaches": "rule",
            "script": draft.script,
            "decisions": [{"accept": turn.rule or turn.accept} for turn in draft.turns],
            "goal": "finish",
        }
    )
    assert isinstance(step, Play)
    return step


def staged(draft: Draft) -> Stage:
    """Raises `StepError` if no round could reach the position."""
    return stage(_probe(draft), draft.game_rules)


def learner_bids(draft: Draft) -> bool:
    if draft.turns and draft.turns[0].rule is None:
        return not isinstance(draft.turns[0].accept[0], Card)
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


def answers(turn: Turn, run: Run) -> tuple[Move, ...]:
    return judge.move_set(turn.rule, run.view) if turn.rule else turn.accept


def bidding_turns(draft: Draft) -> int:
    """How many decisions come before the first card: a bid, and perhaps a look before it."""
    if not learner_bids(draft):
        return 0
    if any(turn.rule for turn in draft.turns[:2]):
        return sum(None in run.view.bids for run in runs(draft))
    return sum(not isinstance(turn.accept[0], Card) for turn in draft.turns[:2])


def own_cards(draft: Draft) -> list[Card]:
    """The learner's recorded cards from where they come in: one for each turn."""
    return [card for card in draft.script if draft.holder(card) is Seat.YOU]


def settle(draft: Draft) -> None:
    """Write down what the position only implies, so that an edit can't change it by accident."""
    with suppress(StepError):
        made = staged(draft)
        start = made.before
        hands = {
            seat: tuple(card for card in start.hand(number) if card in made.named)
            for number, seat in enumerate(draft.seats)
        }
        draft.place(hands={seat: hand for seat, hand in hands.items() if hand})
        if not any(draft.table.taken.values()):
            draft.place(dealer=draft.seats[start.dealer])
        if start.bids[YOU] is not None:
            draft.place(leader=draft.seats[start.trick.leader])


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
