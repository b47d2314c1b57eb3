"""Hints, grades and "why not?": the search picks the move, and a reason explains it.

Each function takes an `evaluation` of the position that you already have, in place of a search.
"""

from engine.ai.estimates import Evaluation
from engine.cards import Card
from engine.coach.advice import Grade, Hint, Mark, Reason, WhyNot
from engine.coach.bidding import bid_advice
from engine.coach.endings import in_sight
from engine.coach.phrases import about_points, command, label, named, sentences
from engine.coach.planning import aim_behind, reminder
from engine.coach.reading import chances_of
from engine.coach.reasons import explain, is_forced, passes_over_a_tactic
from engine.coach.reneges import grade_renege
from engine.coach.search import evaluation_of, is_equal, mark_of
from engine.coach.stakes import option_of
from engine.legal import failure_to_follow, honest_moves, objection
from engine.moves import Move
from engine.objections import ObjectionError, Rule
from engine.public import Phase
from engine.rules import Bidding
from engine.view import SeatView

_RULE_LESSONS = {
    Rule.FOLLOW_SUIT: "following-suit",
    Rule.BREAK_SPADES: "breaking-spades",
    Rule.BID_RANGE: "first-bid",
    Rule.CONTRACT_CAP: "the-contract",
    Rule.BOARD: "books-cuts-and-board",
    Rule.BIDDING_STYLE: "whiz-and-mirror",
    Rule.BLIND: "blind-bids",
}


def hint(
    view: SeatView,
    *,
    seed: int = 0,
    effort: float = 1.0,
    evaluation: Evaluation | None = None,
    beliefs: bool = False,
) -> Hint:
    """Return the advice for the seat whose turn it is. The same arguments give the same hint.

    Its `beliefs` take a fifth as long again, so they are worked out only if asked for.
    """
    found = evaluation or evaluation_of(view, seed, effort)
    move = found.best.move
    reason, bidding = explain(view, move, None, found, seed), view.phase is Phase.BIDDING
    aim = aim_behind(view, reason)
    return Hint(
        move=move,
        label=label(view, move),
        nudge=sentences(reminder(aim, reason), reason.nudge),
        reason=_advised(view, move, reason, reason.text),
        concept=reason.concept,
        figures=reason.figures,
        options=tuple(option_of(view, option) for option in found.options),
        bid=bid_advice(view, found) if bidding and view.looked else None,
        samples=found.samples,
        brief=_advised(view, move, reason, reason.brief or reason.text),
        plan=sentences(aim.title, aim.text),
        claims=reason.claims,
        beliefs=chances_of(view, seed) if beliefs and isinstance(move, Card) else {},
    )


def _advised(view: SeatView, move: Move, reason: Reason, text: str) -> str:
    """Put the advice in front of its reason."""
    if reason.advice == text:
        return text
    if not isinstance(move, Card) and reason.advice:
        # A claim is worded for the middle of a sentence, so any capital that it has is a name's.
        named_first = text.startswith(("Nil", *(claim.words(view) for claim in reason.claims)))
        return f"{reason.advice}: {text if named_first else text[0].lower() + text[1:]}"
    return sentences(reason.advice or command(view, move), text)


def grade(
    view: SeatView,
    move: Move,
    *,
    seed: int = 0,
    effort: float = 1.0,
    evaluation: Evaluation | None = None,
) -> Grade:
    """Judge a move on what this seat knows. Raises `ObjectionError` for an illegal one."""
    if refusal := objection(view, move):
        raise ObjectionError(refusal)
    found = evaluation or evaluation_of(view, seed, effort, including=move)
    if move not in honest_moves(view):
        return grade_renege(view, Card(move), found.best)
    best, chosen = found.best, found.of(move)
    mark, loss, error = mark_of(chosen), round(abs(chosen.points), 1), round(chosen.error, 2)
    better, yours = named(view, best.move), named(view, move)
    missed_a_tactic = is_equal(chosen) and passes_over_a_tactic(view, best.move, move)
    if mark is Mark.BEST and not missed_a_tactic:
        forced = is_forced(view)
        verdict = "is the coach's choice too"
        if chosen is not best:
            verdict = f"is as good as the coach's choice, {better}"
        reason = explain(view, move, None, found, seed)
        why = "" if reason.advice == reason.text else reason.text
        text = sentences("" if forced else f"{yours} {verdict}", why)
        return Grade(move, mark, loss, error, None, text, reason.concept, reason.figures, forced)
    reason, warning = explain(view, best.move, move, found, seed), ""
    if missed_a_tactic:
        mark, verdict = Mark.GOOD, f"{better} is the natural card, though {yours} costs little"
    elif is_equal(chosen):
        verdict = f"{better} may be better than {yours}, but the gap is too uncertain to count"
    elif mark is Mark.GOOD:
        verdict = f"{yours} is fine, and {better} is a little better"
    else:
        verdict = f"{better} is better than {yours}"
        cost = "the game" if in_sight(view) and best.win - chosen.win > 0.02 else about_points(loss)
        warning = sentences(f"{yours} may cost you {cost}", reason.nudge)
    text, figures = sentences(verdict, reason.text), reason.figures
    return Grade(move, mark, loss, error, best.move, text, reason.concept, figures, False, warning)


def why_not(
    view: SeatView,
    move: Move,
    *,
    seed: int = 0,
    effort: float = 1.0,
    evaluation: Evaluation | None = None,
) -> WhyNot:
    """What is wrong with any card or bid, if anything. An illegal one gets the rule it breaks."""
    if refusal := objection(view, move):
        lesson = _RULE_LESSONS.get(refusal.rule)
        between_partners = view.rules.bidding in (Bidding.SUICIDE, Bidding.PAIRED_NIL)
        if refusal.rule is Rule.BIDDING_STYLE and between_partners:
            lesson = "suicide"
        return WhyNot(move, refusal.message, lesson)
    if view.turn != view.seat:
        return WhyNot(move, "It isn't your turn yet.", None)
    graded = grade(view, move, seed=seed, effort=effort, evaluation=evaluation)
    return WhyNot(move, sentences(graded.reason, graded.figures), graded.concept.lesson, graded)


def reason_for(
    view: SeatView,
    move: Move,
    instead_of: Move | None = None,
    *,
    evaluation: Evaluation | None = None,
    search: bool = True,
    seed: int = 0,
    effort: float = 1.0,
) -> Reason:
    """Why a good move is good, set against `instead_of` or else the most telling alternative.

    With `search=False` the caller vouches for the move, and only a few deals are played out.
    Raises `ObjectionError` for an illegal move or a renege.
    """
    for checked in (move, instead_of):
        if checked is not None:
            _check_honest(view, checked)
    found = evaluation or (evaluation_of(view, seed, effort, instead_of) if search else None)
    return explain(view, move, None if instead_of == move else instead_of, found, seed)


def _check_honest(view: SeatView, move: Move) -> None:
    refusal = objection(view, move)
    if refusal is None and isinstance(move, Card):
        refusal = failure_to_follow(view, move)
    if refusal:
        raise ObjectionError(refusal)
