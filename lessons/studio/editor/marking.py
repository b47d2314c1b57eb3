"""A decision's right answers, and its replies to the wrong ones."""

from engine.cards import Card
from engine.legal import objection
from engine.notation import move_text
from engine.words import count
from lessons.core import judge
from lessons.core.schema import MoveSet
from lessons.studio.editor import recording
from lessons.studio.editor.draft import Draft, EditError, grouped, toggled
from lessons.studio.editor.ending import goals
from lessons.studio.editor.recording import move_of
from lessons.studio.editor.refitting import Recording, refit


def accept(draft: Draft, number: str, text: str) -> None:
    """Mark a move right, or no longer right."""
    index, move = int(number), move_of(text)
    recording.pin(draft)
    if found := objection(recording.run_at(draft, index).view, move):
        raise EditError(found.message)
    if not (answers := toggled(recording.answers(draft, index), move)):
        raise EditError("A decision needs a right answer. Mark the new one first.")
    set_answers(draft, index, answers)


def set_rule(draft: Draft, index: int, name: str) -> None:
    """Let the engine find the right answers, or with no name go back to marking them."""
    recording.pin(draft)
    set_answers(draft, index, MoveSet(name) if name else recording.answers(draft, index))


def set_answers(draft: Draft, index: int, accept: object) -> None:
    """Set a decision's `accept`, and keep its replies and the recorded play in step."""
    run, held_back = recording.run_at(draft, index), draft.desk.held_back
    were = recording.answers(draft, index)
    draft.change_decision(index, accept=accept)
    decision = draft.decisions[index]
    if not (answers := judge.listed_answers(decision, run.view)):
        raise EditError("No legal move fits that description here.")
    replies = {move: held_back.pop(f"{index}:{move}", "") for move in were} | decision.replies
    held_back |= {f"{index}:{move}": replies.pop(move) for move in answers if move in replies}
    watch = () if set(decision.watch[:1]) & set(answers) else decision.watch
    draft.change_decision(index, wrong=grouped(replies), watch=watch)

    old, new = run.scripted, answers[0]
    if old in answers or not (isinstance(old, Card) and isinstance(new, Card)):
        return
    recorded = Recording.of(draft)
    for later, decision in enumerate(draft.decisions):
        if later > index and new in decision.marked:
            marked = tuple(old if move == new else move for move in decision.marked)
            draft.change_decision(later, accept=marked)
    draft.say(f"The recording now goes on with the {new.symbol}.")
    refit(draft, recorded, {old: new, new: old})


def set_reply(draft: Draft, index: int, move: str, reply: str) -> None:
    replies = draft.decisions[index].replies | {move_of(move): reply}
    draft.change_decision(index, wrong=grouped(replies))


def watch(draft: Draft, number: str, text: str) -> None:
    """Choose the mistake that the learner may watch played out, or stop offering it."""
    index, move = int(number), move_of(text)
    if draft.decisions[index].watch[:1] == (move,):
        draft.change_decision(index, watch=())
        return
    draft.change_decision(index, watch=(move,))
    draft.say(f"A learner who tries {move_text(draft.game_rules, move)} can watch what it costs.")


def stop_asking(draft: Draft, number: str) -> None:
    """Drop this decision and the later ones. With a goal, the learner then plays freely."""
    recording.settle(draft)
    if int(number) < recording.bidding_turns(draft) and not goals(draft):
        raise EditError("Set a goal first, or give the learner a bid under Deal.")
    draft.say(f"Dropped {count(len(draft.decisions[int(number) :]), 'decision')}.")
    draft.keep_decisions(int(number))
