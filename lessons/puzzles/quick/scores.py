"""Score this hand. The wrong answers on offer are the slips that people make."""

import random
from collections.abc import Iterator
from dataclasses import replace

from engine.coach.phrases import sentences
from engine.legal import legal_moves
from engine.moves import NIL, Bid
from engine.round import Round
from engine.rules import Rules
from engine.scoring import POINTS_A_TRICK, Kind, SideScore
from engine.view import SeatView
from engine.words import count, signed
from lessons.puzzles.quick.question import NOT_ASKED, SEAT, Question, fresh_deal, random_play
from play.display.presenter import TableView

CHOICES = 5
#: How far a bid is from the tricks taken. Repeats make a gap likelier.
_MISJUDGED_BY = (-2, -1, -1, -1, 0, 0, 0, 1, 1)
_NIL_CHANCES = {0: 0.9, 1: 0.4, 2: 0.1}
_FORGOTTEN = {
    Kind.BAGS: "That leaves out the bags.",
    Kind.BAG_PENALTY: "That leaves out the bag penalty.",
    Kind.NIL: "That leaves out the Nil.",
    Kind.FAILED_NIL: "That leaves out the failed Nil.",
    Kind.SET: "A set contract loses its points.",
}


def ask(rules: Rules, rng: random.Random) -> Question:
    dealt = fresh_deal(rules, rng)
    *_, played = random_play(dealt, rng)
    # Only tricks and bids are shown, so the cards are played first and the bids made to fit.
    bags = tuple(max(rng.randrange(rules.bag_limit) for _ in range(2)) for _ in rules.sides)
    scores = tuple(POINTS_A_TRICK * rng.randrange(5, 20) + held for held in bags)
    bids = _bids(dealt, played.taken, rng)
    view = replace(played, bids=bids, bags=bags, scores=scores).view(SEAT)
    assert view.score is not None
    ours = view.score.sides[view.side]

    slips = {points: reply for points, reply in _slips(ours) if points != ours.points}
    wrong = rng.sample(sorted(slips), min(len(slips), CHOICES - 2))
    near = {
        points + step
        for points in (ours.points, *wrong)
        for step in (-POINTS_A_TRICK, 1, POINTS_A_TRICK)
    }
    wrong += rng.sample(sorted(near - {ours.points, *wrong}), CHOICES - 1 - len(wrong))
    who = "your side" if rules.partnerships else "you"
    lines = (f"{signed(item.points)}: {item.label}. {item.detail}" for item in ours.items)
    # Tables differ on this, so the question must say.
    helps = rules.partnerships and any(item.kind is Kind.FAILED_NIL for item in ours.items)
    return Question(
        prompt=sentences(
            f"{who} came into this hand with {count(bags[view.side], 'bag')}",
            "A Nil bidder's tricks count toward the contract" if helps else "",
        ),
        scenes=(view,),
        choices={points: signed(points) for points in sorted([ours.points, *wrong])},
        answer=ours.points,
        explanation="\n".join(lines),
        replies={points: slips[points] for points in wrong if points in slips},
        conceal=_conceal,
    )


def _conceal(table: TableView, view: SeatView, answered: bool) -> TableView:
    hear = {**dict.fromkeys(table.hear, NOT_ASKED), "bids": table.hear["bids"]}
    return replace(table, sides=(), trick=(), last_trick=(), events=(), hear=hear, result="")


def _bids(state: Round, taken: tuple[int, ...], rng: random.Random) -> tuple[int | None, ...]:
    for seat in state.bidding_order:
        nil = state.rules.nil and rng.random() < _NIL_CHANCES.get(taken[seat], 0)
        wish = NIL if nil else max(1, taken[seat] + rng.choice(_MISJUDGED_BY))
        legal = [bid for bid in legal_moves(state.view(seat)) if isinstance(bid, Bid)]
        state = state.play(min((abs(bid - wish), bid) for bid in legal)[1])
    return state.bids


def _slips(score: SideScore) -> Iterator[tuple[int, str]]:
    """Wrong totals, each with what it overlooks."""
    for item in score.items:
        rest = score.points - item.points
        if item.kind in _FORGOTTEN:
            yield rest, _FORGOTTEN[item.kind]
        if item.kind is Kind.BAGS:
            yield rest + POINTS_A_TRICK * item.points, "A bag is worth 1 point, not 10."
        elif item.kind is Kind.SET:
            short = score.contract - score.counted
            yield (
                rest - POINTS_A_TRICK * short,
                "A set loses the whole bid, however close.",
            )
            yield rest + POINTS_A_TRICK * score.counted, "Tricks short of the bid earn nothing."
        elif item.kind is Kind.CONTRACT:
            yield rest - item.points, "The contract was made."
        elif item.kind is Kind.FAILED_NIL:
            yield rest - item.points, "One trick is enough to break a Nil."
