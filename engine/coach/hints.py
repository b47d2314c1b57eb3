"""Hints, grades and "why not?": the search picks the move, and a reason explains it.

Each function takes an `evaluation` of the position that you already have, in place of a search.
"""

from engine.ai.estimates import Evaluation
from engine.cards import Card
from engine.coach.advice import Grade, Hint, Mark, Reason, WhyNot
from engine.coach.bids import bid_advice
from engine.coach.concepts import Concept
from engine.coach.phrases import about_points, command, label, named, sentences
from engine.coach.plays import nil_neglected, winner_passed_over
from engine.coach.reasons import best_reason, contrast, is_forced, sure_tactic, unsearched_reason
from engine.coach.reneges import grade_renege
from engine.coach.search import evaluation_of, is_equal, mark_of
from engine.coach.stakes import option_of
from engine.legal import failure_to_follow, honest_moves, objection
from engine.moves import Move
from engine.objections import ObjectionError, Rule
from engine.rules import Bidding
from engine.view import SeatView
from engine.words import listed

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
    view: SeatView, *, seed: int = 0, effort: float = 1.0, evaluation: Evaluation | None = None
) -> Hint:
    """The coach's advice to the seat whose turn it is. The same arguments give the same hint."""
    found = evaluation or evaluation_of(view, seed, effort)
    move, reason = found.best.move, best_reason(view, found, found.best)
    counted = None in view.bids and view.looked
    return Hint(
        move=move,
        label=label(view, move),
        nudge=reason.nudge,
        reason=sentences(command(view, move), reason.text, _aside(view, found, reason)),
        concept=reason.concept,
        figures=reason.figures,
        options=tuple(option_of(view, option) for option in found.options),
        bid=bid_advice(view, found) if counted else None,
        samples=found.samples,
    )


def _aside(view: SeatView, found: Evaluation, reason: Reason) -> str:
    """What a learner would ask next: about a bid as good, or a Nil or a trick that is let go."""
    if None not in view.bids:
        card, cheaply = found.best.move, reason.concept is Concept.LOSE_CHEAPLY
        return nil_neglected(view, card) or (winner_passed_over(view, card) if cheaply else "")
    equal = [named(view, o.move) for o in found.options[1:] if mark_of(o) is Mark.BEST]
    return f"Still, {listed(equal[:2], 'or')} is about as good" if equal else ""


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
    found = evaluation or evaluation_of(view, seed, effort)
    if move not in honest_moves(view):
        return grade_renege(view, Card(move), found.best)
    best, chosen = found.best, found.of(move)
    mark, loss, error = mark_of(chosen), round(abs(chosen.points), 1), round(chosen.error, 2)
    if is_equal(chosen) and (tactic := sure_tactic(view, best, chosen)):
        text = sentences(f"{named(view, best.move)} is the natural card", tactic.text)
        return Grade(move, Mark.GOOD, loss, error, best.move, text, tactic.concept, tactic.figures)
    if mark is Mark.BEST:
        reason, forced = best_reason(view, found, chosen), is_forced(view)
        verdict = "is the coach's choice too"
        if chosen is not best:
            verdict = f"is as good as the coach's choice, {named(view, best.move)}"
        text = sentences("" if forced else f"{named(view, move)} {verdict}", reason.text)
        return Grade(move, mark, loss, error, None, text, reason.concept, reason.figures, forced)
    reason = contrast(view, best, chosen)
    better, warning = named(view, best.move), ""
    if is_equal(chosen):
        verdict = f"{better} may be better, but the gap is too uncertain to count"
    elif mark is Mark.GOOD:
        verdict = f"{named(view, move)} is fine, and {better} is a little better"
    else:
        verdict = f"{better} is better"
        warning = sentences(f"{named(view, move)} may cost you {about_points(loss)}", reason.nudge)
    text, figures = sentences(verdict, reason.text, nil_neglected(view, best.move)), reason.figures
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

    With `search=False` the caller vouches for the move, and the reason rests on facts alone.
    Raises `ObjectionError` for an illegal move or a renege.
    """
    for checked in (move, instead_of):
        if checked is not None:
            _check_honest(view, checked)
    if evaluation is None and not search:
        return unsearched_reason(view, move, instead_of)
    found = evaluation or evaluation_of(view, seed, effort)
    if instead_of is None or instead_of == move:
        return best_reason(view, found, found.of(move))
    return contrast(view, found.of(move), found.of(instead_of))


def _check_honest(view: SeatView, move: Move) -> None:
    refusal = objection(view, move)
    if refusal is None and isinstance(move, Card):
        refusal = failure_to_follow(view, move)
    if refusal:
        raise ObjectionError(refusal)
