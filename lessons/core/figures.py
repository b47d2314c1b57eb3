"""The pictures of Explain and Ask steps, worked out by the engine."""

from dataclasses import dataclass

from engine.bidding import bid_objection
from engine.cards import Card
from engine.round import check_cards
from engine.rules import Rules
from engine.scoring import SideScore, check_standing, score_round, score_side
from engine.trick import Trick
from lessons.core.errors import StepError
from lessons.core.schema import Figure, Illustrated, Result
from lessons.core.staging import standing
from lessons.core.values import YOU, seats_at


@dataclass(frozen=True)
class ScoredSide:
    side: int
    seats: tuple[tuple[int, int, int, bool], ...]  #: seat, bid, tricks, whether it bid blind
    before: int
    bags_before: int
    score: SideScore

    @property
    def total(self) -> int:
        return self.before + self.score.points


def trick_of(figure: Figure, rules: Rules) -> Trick:
    """Without a leader, a whole trick is led by West and a part of one stops at you."""
    if len(figure.trick) > rules.players:
        raise StepError(f"A trick has at most {rules.players} cards, not {len(figure.trick)}.")
    last_is_you = rules.left_of(YOU, -min(len(figure.trick), rules.players - 1))
    return Trick(rules, figure.leader.number(rules) if figure.leader else last_is_you, figure.trick)


def scored(result: Result, rules: Rules) -> list[ScoredSide]:
    """The score of each side whose seats are given."""
    if set(result.bids) != set(result.tricks) or not result.bids:
        raise StepError("A score needs bids and tricks for the same seats.")
    given = {seat.number(rules) for seat in result.bids}
    sides = sorted({rules.side_of(seat) for seat in given})
    if any(seat not in given for side in sides for seat in rules.seats_of(side)):
        raise StepError("A score needs the bids and tricks of both partners.")
    names = seats_at(rules)
    bids = [result.bids.get(seat, 0) for seat in names]
    tricks = [result.tricks.get(seat, 0) for seat in names]
    blind = [seat in result.blind for seat in names]
    scores, bags = standing(rules, result.scores), standing(rules, result.bags)
    check_standing(rules, scores, bags)
    if len(given) == rules.players:
        reneges = [int(seat in result.reneged) for seat in names]
        results = list(score_round(rules, bids, tricks, scores, bags, blind, reneges).sides)
    elif result.reneged or sum(tricks) > rules.tricks:
        raise StepError("Give every seat's bid and tricks, adding up to a whole hand.")
    else:
        results = [_one_side(rules, side, bids, tricks, bags[side], blind) for side in sides]
    return [
        ScoredSide(
            side,
            tuple((seat, bids[seat], tricks[seat], blind[seat]) for seat in rules.seats_of(side)),
            scores[side],
            bags[side],
            score,
        )
        for side, score in zip(sides, results, strict=True)
    ]


def _one_side(
    rules: Rules, side: int, bids: list[int], tricks: list[int], bags: int, blind: list[bool]
) -> SideScore:
    seats = rules.seats_of(side)
    for seat in seats:
        partner = rules.partner_of(seat)
        other = None if partner is None else bids[partner]
        if found := bid_objection(rules, bids[seat], other, None, blind[seat]):
            raise StepError(f"The score has a bid that the rules forbid. {found.message}")
    return score_side(
        rules,
        [bids[seat] for seat in seats],
        [tricks[seat] for seat in seats],
        bags,
        [blind[seat] for seat in seats],
        seats=seats,
    )


def check_figure(figure: Figure, rules: Rules) -> None:
    """Raises a `ValueError` if the picture shows what no game under these rules could."""
    # A plain row may show cards that the deck leaves out, to say that it does.
    check_cards(rules, figure.hand + figure.trick)
    if len(figure.hand) > rules.tricks:
        raise StepError(f"A hand has at most {rules.tricks} cards, not {len(figure.hand)}.")
    for card in set(figure.mark) - set(figure.shown):
        raise StepError(f"mark names the {card.symbol}, which isn't in that picture.")
    trick_of(figure, rules)
    if figure.score:
        scored(figure.score, rules)


def shown_trick(step: Illustrated) -> Trick | None:
    """The last trick pictured: the one that a question or a placeholder is about."""
    tricks = [trick_of(figure, step.game_rules) for figure in step.show if figure.trick]
    return tricks[-1] if tricks else None


def shown_hand(step: Illustrated) -> tuple[Card, ...]:
    hands = [step.game_rules.pack.sorted(figure.hand) for figure in step.show if figure.hand]
    return hands[-1] if hands else ()


def shown_score(step: Illustrated) -> list[ScoredSide]:
    results = [figure.score for figure in step.show if figure.score]
    return scored(results[-1], step.game_rules) if results else []
