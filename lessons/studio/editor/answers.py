"""The editor's list of decisions and answers, ready to draw."""

from dataclasses import dataclass
from typing import Any

from engine.cards import Card
from engine.coach.phrases import label
from engine.exercise import AIMS
from engine.legal import failure_to_follow, legal_moves, objection
from engine.moves import Move
from engine.public import Phase
from engine.view import SeatView
from engine.words import signed
from lessons.core.facts import Facts, view_facts
from lessons.core.schema import Play, Teaches
from lessons.studio.editor import recording
from lessons.studio.editor.draft import Draft
from lessons.studio.editor.opinion import Opinion, doubts, opinions
from lessons.studio.editor.tables import plays
from lessons.studio.positions import ideas

Context = dict[str, Any]


@dataclass(frozen=True)
class Answer:
    """One move that the learner could try."""

    key: str
    card: Card | None
    name: str
    right: bool
    watched: bool
    watchable: bool
    worth: str  #: the coach's valuation; empty for an illegal move
    best: bool
    hint: str  #: shown in its empty reply field
    wording: str  #: the coach's suggested reply


def decisions(draft: Draft, step: Play) -> Context:
    """Each decision's name, the chosen one in full, and the ending."""
    found, asked = opinions(draft), len(step.decisions)
    index = max(0, min(draft.desk.decision, asked - 1))
    unasked = recording.turns_recorded(draft) > asked
    context: Context = {
        "decisions": [_name(each.view) for each in found] + ["Not reached"] * (asked - len(found)),
        "index": index,
        "ideas": ideas(recording.learner_bids(draft)),
        "may_ask": unasked or (recording.learner_bids(draft) and not asked),
        "doubts": doubts(step, found),
        "closing_facts": Facts(draft.game_rules),
        "goals": [AIMS[goal.aim].takes_number for goal in step.goal],
    }
    if draft.desk.tab == "answers" and index < len(found):
        context |= _decision(found[index], step.teaches)
    return context


def _name(view: SeatView) -> str:
    return "Bid" if view.phase is Phase.BIDDING else f"Trick {len(view.tricks) + 1}"


def _decision(opinion: Opinion, teaches: Teaches) -> Context:
    view, bidding = opinion.view, opinion.view.phase is Phase.BIDDING
    moves = [*(legal_moves(view) if bidding else view.hand), *opinion.decision.replies]
    answers = [_answer(opinion, teaches, move) for move in dict.fromkeys(moves)]
    praise, nudge = opinion.praise()
    return {
        "turn": opinion.decision,
        "turn_facts": view_facts(view),
        "bidding": bidding,
        "on_table": plays(view.trick),
        "held": view.hand,
        "legal": [answer for answer in answers if answer.worth],
        "illegal": [answer for answer in answers if not answer.worth],
        "turn_doubts": list(opinion.doubts(teaches)),
        "praise": praise,
        "nudge": nudge,
    }


def _answer(opinion: Opinion, teaches: Teaches, move: Move) -> Answer:
    right, replied = move in opinion.answers, move in opinion.decision.replies
    watched = opinion.decision.watch[:1] == (move,)
    as_good = teaches is Teaches.JUDGEMENT and not replied and opinion.as_good(move)
    return Answer(
        key=str(move),
        card=move if isinstance(move, Card) else None,
        name=move.name if isinstance(move, Card) else label(opinion.view, move),
        right=right,
        watched=watched,
        watchable=watched or (replied and opinion.estimate(move) is not None),
        worth=_worth(opinion, move),
        best=opinion.is_best(move),
        hint="Accepted too unless you write a reply" if as_good else "Your reply to this move",
        wording="" if right else opinion.reply(move),
    )


def _worth(opinion: Opinion, move: Move) -> str:
    view, estimate = opinion.view, opinion.estimate(move)
    if estimate is None:
        reneges = isinstance(move, Card) and failure_to_follow(view, move)
        return "A renege" if reneges and not objection(view, move) else ""
    if estimate is opinion.figures.best:
        return "Best"
    return "As good" if opinion.is_best(move) else f"{signed(round(estimate.points))} points"
