"""Placeholders: the numbers in a lesson's text, computed from what the learner can see."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.cards import Card, Suit
from engine.exercise.bots import valuation
from engine.notation import parse_bid, parse_move
from engine.rules import Rules
from engine.scoring import SideScore, score_side
from engine.seats import place, seat_name
from engine.trick import Trick
from engine.view import SeatView
from lessons.core import figures
from lessons.core.errors import StepError
from lessons.core.schema import Illustrated
from lessons.core.staging import stage
from lessons.core.values import YOU, number

PLACEHOLDER = re.compile(r"\{([a-z][a-z_]*)((?: +[^{}\s]+){0,3})\}")
RULE_FACTS = ("nil_points", "bag_limit", "bag_penalty", "target", "board", "boston")
ESTIMATES = ("cost", "make_chance", "set_chance", "nil_chance", "win_chance")

Values = dict[str, int | str]


@dataclass(frozen=True)
class Facts:
    """The values that one piece of text may use. Estimates need the `view` of a decision."""

    rules: Rules
    values: Values = field(default_factory=dict)
    view: SeatView | None = None

    def fill(self, text: str) -> str:
        """Raises `StepError` for a placeholder that means nothing here."""
        return PLACEHOLDER.sub(lambda found: _written(self.value(found[0][1:-1])), text)

    def value(self, placeholder: str) -> int | str:
        name, *given = placeholder.split()
        try:
            if name == "score" and given:
                return _score(self.rules, *given).points
            if name in ESTIMATES and len(given) == 1 and self.view:
                return _estimate(name, self.view, given[0])
        except (ValueError, TypeError, KeyError):
            raise StepError(
                f"{{{placeholder}}} can't be computed. Write it like {{score 4 6}}, "
                "{score nil+4 0+5 8} or {cost KH}, with a move that is legal here."
            ) from None
        known = _rule_values(self.rules) | self.values
        if given or name not in known:
            raise StepError(f"{{{placeholder}}} means nothing here. Known: {', '.join(known)}.")
        return known[name]


def _written(value: int | str) -> str:
    return value if isinstance(value, str) else str(value).replace("-", "−")


def _score(rules: Rules, bids: str, tricks: str, bags: str = "0") -> SideScore:
    parts = bids.split("+")
    blind = [part.startswith("blind-") for part in parts]
    numbers = [parse_bid(part.removeprefix("blind-")) for part in parts]
    return score_side(rules, numbers, [number(t) for t in tricks.split("+")], number(bags), blind)


def _estimate(name: str, view: SeatView, move: str) -> int | str:
    option = valuation(view).of(parse_move(move))
    if name == "cost":
        return round(-option.points)
    chances = {
        "make_chance": [option.made[0]],
        "set_chance": [1 - option.made[1]],
        "nil_chance": [chance for chance in option.nil_made if chance is not None],
        "win_chance": [option.win],
    }[name]
    if not chances:
        raise ValueError(name)
    return f"{5 * round(20 * chances[0])}%"


def _rule_values(rules: Rules) -> Values:
    values: Values = {name: getattr(rules, name) for name in RULE_FACTS}
    values["blind_nil_points"] = 2 * rules.nil_points
    values["hand_size"] = rules.tricks
    values["trumps"] = len(rules.pack.suits[Suit.SPADES])
    return values


def _prefix(rules: Rules, side: int) -> str:
    if side == 0:
        return ""
    return "their_" if rules.partnerships else f"{place(rules, YOU, side)}_"


def _trick_values(trick: Trick) -> Values:
    if not (trick.winning_card and trick.led_suit):
        return {}
    return {
        "winner": seat_name(trick.rules, YOU, trick.winner),
        "winning_card": trick.winning_card.symbol,
        "led_suit": trick.led_suit.plural,
    }


def _hand_values(rules: Rules, hand: Iterable[Card]) -> Values:
    return {f"my_{suit.plural}": len(rules.pack.holding(hand, suit)) for suit in Suit}


def _score_values(prefix: str, score: SideScore, total: int) -> Values:
    values = {
        "points": score.points,
        "total": total,
        "contract": score.contract,
        "new_bags": score.new_bags,
        "bags_after": score.bags,
    }
    return {prefix + name: value for name, value in values.items()}


def view_facts(view: SeatView) -> Facts:
    rules = view.rules
    values: Values = {
        "total_bid": sum(bid or 0 for bid in view.bids),
        "spare_tricks": rules.tricks - sum(bid or 0 for bid in view.bids),
        "tricks_left": view.tricks_left,
        "my_tricks": view.taken[YOU],
        **_hand_values(rules, view.hand),
        **_trick_values(view.tricks[-1] if view.tricks and not view.trick.cards else view.trick),
    }
    if (bid := view.bids[YOU]) is not None:
        values["my_bid"] = "Nil" if rules.is_nil(bid) else bid
    for suit in Suit:
        values[f"{suit.plural}_out"] = len(view.outstanding(suit))
        values[f"{suit.plural}_played"] = len(rules.pack.holding(view.plays, suit))
    for side in rules.sides:
        prefix = _prefix(rules, side)
        values[f"{prefix}contract"] = view.contract(side)
        values[f"{prefix}tricks"] = sum(view.taken[seat] for seat in rules.seats_of(side))
        values[f"{prefix}needed"] = view.needed(side)
        values[f"{prefix}score"] = view.scores[side]
        values[f"{prefix}to_win"] = rules.target - view.scores[side]
        values[f"{prefix}bags"] = view.bags[side]
        if view.score:
            values |= _score_values(prefix, view.score.sides[side], view.score.scores[side])
    return Facts(rules, values, view if view.turn == YOU else None)


def shown_facts(step: Illustrated) -> Facts:
    """The facts of an Explain or Ask step: its table's, then its last pictures'."""
    rules = step.game_rules
    facts = view_facts(stage(step.table, rules).start.view(YOU)) if step.table else Facts(rules)
    values = dict(facts.values)
    if trick := figures.shown_trick(step):
        values |= _trick_values(trick)
    if hand := figures.shown_hand(step):
        values |= _hand_values(rules, hand)
    for side in figures.shown_score(step):
        prefix = _prefix(rules, side.side)
        values |= _score_values(prefix, side.score, side.total)
        values[f"{prefix}tricks"] = sum(tricks for _, _, tricks, _ in side.seats)
        values[f"{prefix}score"] = side.before
        values[f"{prefix}bags"] = side.bags_before
    return Facts(rules, values, facts.view)
