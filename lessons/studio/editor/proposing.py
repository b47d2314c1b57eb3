"""The coach's answers and replies for a decision, for the author to accept or change."""

from contextlib import suppress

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


def keep_up(draft: Draft, before: Draft) -> None:
    """After any change: redo a proposal that the author hasn't touched, if its position moved."""
    if not draft.desk.proposal or not draft.decisions:
        draft.desk.proposal = {}
        return
    index = len(draft.decisions) - 1
    if recording.position(draft) == recording.position(before):
        if draft.decisions[index].to_json() != draft.desk.proposal:
            draft.desk.proposal = {}
    elif index < len(recording.runs(draft)):
        _redo(draft)


def resume(draft: Draft) -> None:
    """On opening a saved step: if its last decision is still all the coach's, follow the deal."""
    if draft.decisions and draft.decisions[-1].right:
        fresh = draft.model_copy(deep=True)
        with suppress(EditError):
            _redo(fresh)
            if fresh.decisions[-1].to_json() == draft.decisions[-1].to_json():
                follow_the_deal(draft)


def _redo(draft: Draft) -> None:
    draft.change_decision(-1, right="", help="", wrong={})
    fill_in(draft, len(draft.decisions) - 1)
    follow_the_deal(draft)
