"""The coach's answers and replies for a decision, for the author to accept or change."""

from contextlib import suppress

from engine.view import SeatView
from lessons.core.schema import Play, Teaches
from lessons.studio.editor import marking, playing, recording
from lessons.studio.editor.draft import Draft, EditError, grouped
from lessons.studio.editor.opinion import Opinion

#: Replies are drafted for this many mistakes, the most tempting first. The coach gives the rest.
MOST_REPLIES = 3


def propose(draft: Draft, number: str = "0") -> None:
    """With no decision yet, bots first play on to the learner's turn."""
    if not draft.decisions and (recording.learner_bids(draft) or recording.own_cards(draft)):
        playing.ask_next(draft)
    while not draft.decisions:
        playing.play(draft, str(playing.coachs_move(recording.now(draft))))
    index = int(number)
    unwritten = set(draft.decisions[index].to_json()) == {"accept"}
    if not recording.learner_bids(draft):
        recording.pin(draft)
    coach = fill_in(draft, index)
    draft.desk.tab, draft.desk.decision = "answers", index
    if unwritten and index == len(draft.decisions) - 1:
        follow_the_deal(draft)
    draft.say("The coach marked its answer and drafted the empty replies. Change any of them.")
    if all(coach.is_best(option.move) for option in coach.figures.options):
        draft.say("It finds every move as good here, so there is nothing to get wrong.")


def fill_in(draft: Draft, index: int) -> Opinion:
    """Mark the coach's answer, and draft the words that the author hasn't written."""
    run = recording.run_at(draft, index)
    coach = Opinion.of(draft.decisions[index], run)
    best = tuple(option.move for option in coach.figures.options if coach.is_best(option.move))
    # Judgement accepts a move as good by itself, and the praise is true only of the best one.
    judged = isinstance(draft.step, Play) and draft.step.teaches is Teaches.JUDGEMENT
    marking.set_answers(draft, index, best[:1] if judged else best)
    decision = draft.decisions[index]
    coach = Opinion.of(decision, run)
    mistakes = [option.move for option in coach.figures.options if option.move not in best]
    replies = {move: coach.reply(move) for move in mistakes[:MOST_REPLIES]} | decision.replies
    praise, nudge = coach.praise()
    draft.change_decision(
        index, right=decision.right or praise, help=decision.help or nudge, wrong=grouped(replies)
    )
    return coach


def follow_the_deal(draft: Draft) -> None:
    """The last decision is all the coach's, so redo it as the deal changes, until it is edited."""
    draft.desk.proposal = draft.decisions[-1].to_json()


def take_over(draft: Draft) -> None:
    """Make the last decision the coach's: now, or as soon as the deal can be played."""
    draft.change_decision(-1, right="", help="", wrong={})
    with suppress(EditError):
        fill_in(draft, len(draft.decisions) - 1)
    follow_the_deal(draft)


def keep_up(draft: Draft, before: Draft) -> None:
    """After any change: redo the proposal if the learner sees something else, or drop it."""
    if not draft.desk.proposal or draft.desk.proposal != before.desk.proposal:
        return
    if len(draft.decisions) != len(before.decisions):
        draft.desk.proposal = {}
    elif _last_view(draft) != _last_view(before):
        take_over(draft)
    elif draft.decisions[-1].to_json() != draft.desk.proposal:
        draft.desk.proposal = {}


def _last_view(draft: Draft) -> SeatView | None:
    runs = recording.runs(draft)
    return runs[-1].view if len(runs) == len(draft.decisions) else None


def resume(draft: Draft) -> None:
    """On opening a saved step: if its last decision is still all the coach's, follow the deal."""
    if draft.decisions and draft.decisions[-1].right:
        fresh = draft.model_copy(deep=True)
        take_over(fresh)
        if fresh.desk.proposal == draft.decisions[-1].to_json():
            follow_the_deal(draft)
