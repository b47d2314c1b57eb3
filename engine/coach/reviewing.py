"""Reviewing a round: grades from the seat's view alone, then hindsight kept apart."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from engine import ai
from engine.ai.estimates import Estimate, Evaluation
from engine.coach.advice import Mark
from engine.coach.costs import near_the_end
from engine.coach.hints import grade
from engine.coach.phrases import about_points, label, sentences, the
from engine.coach.review import BIDDING, BidResult, Chance, Decision, Hindsight, Luck, Review
from engine.coach.search import evaluation_of, is_equal
from engine.errors import ImpossibleError
from engine.events import NilBroken, events_of
from engine.history import before, step_of, steps
from engine.moves import LOOK, Bid, Move, Offer, Play, named
from engine.round import Round
from engine.rules import Bidding
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count, listed, signed

#: A swing smaller than this, in points, isn't worth a note of hindsight.
NOTABLE = 15


@dataclass(frozen=True, slots=True)
class _Turn:
    decision: Decision
    best: Estimate
    chosen: Estimate  #: the best again, for a renege


def review_round(
    played: Round,
    seat: int,
    *,
    progress: Callable[[int, int], object] | None = None,
    seed: int = 0,
    effort: float = 1.0,
) -> Review:
    """Review one seat's round, finished or not.

    `progress(done, total)` is called after each decision; it may raise to abandon the review.
    """
    if seat not in played.rules.seats:
        raise ImpossibleError(f"There is no seat {seat} at this table.")
    own = [(s, made.move) for s, made in steps(played) if made.seat == seat == s.turn]
    turns = []
    for done, (state, move) in enumerate(own, 1):
        turns.append(_judge(state.view(seat), step_of(state), move, seed, effort))
        if progress:
            progress(done, len(own))
    finished = played.score is not None
    return Review(
        seat,
        tuple(turn.decision for turn in turns),
        _chances(played, seat, turns),
        _luck(played, seat, turns) if finished else None,
        _bid_result(played, seat, turns) if finished else None,
    )


def cost_of(view: SeatView, move: Move) -> float:
    """Return the points that a review would charge for an honest move, without wording a grade."""
    found = evaluation_of(view, including=move)
    chosen = found.of(move)
    return _cost(view, found.best, chosen, round(abs(chosen.points), 1))


def _judge(view: SeatView, step: int, move: Move, seed: int, effort: float) -> _Turn:
    found = evaluation_of(view, seed, effort, including=move)
    graded = grade(view, move, seed=seed, evaluation=found)
    chosen = next((option for option in found.options if option.move == move), None)
    decision = Decision(
        step=step,
        trick=len(view.tricks) + 1 if isinstance(move, Play) else 0,
        label=label(view, move),
        better_label="" if graded.better is None else label(view, graded.better),
        grade=graded,
        cost=_cost(view, found.best, chosen, graded.loss),
        stake=_stake(found) if graded.mark is Mark.BEST else 0.0,
    )
    return _Turn(decision, found.best, chosen or found.best)


def _cost(view: SeatView, best: Estimate, chosen: Estimate | None, loss: float) -> float:
    """The points of this hand given up. Near the end of a game, `loss` prices the game instead."""
    if chosen is None:  # a renege
        return loss
    if is_equal(chosen):
        return 0.0
    if near_the_end(view):
        return round(min(loss, max(0.0, best.margin - chosen.margin)), 1)
    return loss


def _stake(found: Evaluation) -> float:
    return next((round(-o.points, 1) for o in found.options if not is_equal(o)), 0.0)


def _chances(played: Round, seat: int, turns: list[_Turn]) -> tuple[Chance, ...]:
    rules, side = played.rules, played.rules.side_of(seat)
    start = ai.win_chance(rules, played.scores, played.bags, side, played.sets, played.hand_number)
    points = [Chance(0, "Deal", round(start, 3))]
    for turn in turns:
        made = turn.decision
        if made.move != LOOK:
            name = "Bid" if made.stage == BIDDING else made.stage
            points.append(Chance(made.step + 1, name, round(turn.chosen.win, 3)))
    if score := played.score:
        win = float(score.winner == side)
        if score.winner is None:
            win = ai.win_chance(
                rules, score.scores, score.bags, side, score.sets, played.hand_number + 1
            )
        # The last card decides nothing, so the result takes its place.
        points[-1] = Chance(step_of(played), "Result", round(win, 3))
    return tuple(points)


def _luck(played: Round, seat: int, turns: list[_Turn]) -> Luck:
    assert played.score is not None
    points, side = played.score.points, played.rules.side_of(seat)
    result = round(points[side] - (sum(points) - points[side]) / (len(points) - 1))
    first = next(turn for turn in turns if turn.decision.move != LOOK)
    deal, skill = round(first.best.margin), -round(sum(turn.decision.cost for turn in turns))
    luck = result - deal - skill
    rest = f"The other {signed(luck)} was luck: how the cards lay, and what the others did"
    text = sentences(
        f"Against the opponents, this hand came to {signed(result)} points",
        f"When you first saw it, it promised {signed(deal)}",
        f"Your decisions cost {about_points(skill)}" if skill else "Your decisions cost nothing",
        rest if luck else "",
    )
    after = [turn.best.margin for turn in turns[1:]] + [result]
    swings = [
        (turn.decision.trick, round(later - turn.chosen.margin))
        for turn, later in zip(turns, after, strict=True)
        if turn.decision.trick and turn.chosen.move == turn.decision.move
    ]
    swings = sorted(swings, key=lambda swing: -abs(swing[1]))[:3]
    notes = [
        _hindsight(played, seat, *swing) for swing in sorted(swings) if abs(swing[1]) >= NOTABLE
    ]
    return Luck(result, deal, skill, luck, text, tuple(notes))


def _hindsight(played: Round, seat: int, number: int, points: int) -> Hindsight:
    rules, trick = played.rules, played.tricks[number - 1]
    card = trick.winning_card
    assert card is not None
    name = "you" if trick.winner == seat else seat_name(rules, seat, trick.winner)
    verb = "won" if rules.pack.suit(card) is trick.led_suit else "trumped"
    event = f"{name} {verb} trick {number} with {the(card)}"
    end = step_of(played) - len(played.plays) + number * rules.players
    if NilBroken(trick.winner) in events_of(before(played, end), from_trick=number):
        event += ", which broke the Nil"
    following = played.tricks[number].plays if number < rules.tricks else ()
    seen = [
        f"{seat_name(rules, seat, other)}'s {shown.symbol}"
        for other, shown in takewhile(lambda play: play[0] != seat, following)
    ]
    text = sentences(
        f"In hindsight: {event}",
        f"Next came {listed(seen)}" if seen else "",
        f"That moved the hand {about_points(points)} {'your way' if points > 0 else 'against you'}",
    )
    return Hindsight(number, points, text)


def _bid_result(played: Round, seat: int, turns: list[_Turn]) -> BidResult | None:
    turn = next((t for t in turns if isinstance(named(t.decision.move), Bid | Offer)), None)
    if turn is None:
        return None
    rules, side = played.rules, played.rules.side_of(seat)
    expected = sum(tricks * chance for tricks, chance in enumerate(turn.chosen.my_tricks))
    if rules.bidding is Bidding.TEAM:
        bid, taken = played.contract(side), played.counted(side)
        text = sentences(f"Your side bid {bid} and took {count(taken, 'trick')}")
    else:
        bid, taken = played.bids[seat] or 0, played.taken[seat]
        text = sentences(
            f"You bid {turn.decision.label} and took {count(taken, 'trick')}",
            f"After that bid the coach expected {expected:.1f}",
        )
    return BidResult(bid, rules.is_nil(bid), taken, round(expected, 2), turn.best.move, text)
