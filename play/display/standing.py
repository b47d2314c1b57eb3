"""How the game stands, in words: each side's panel, what is at stake, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.endings import Ending
from engine.public import Phase
from engine.scoring import Item
from engine.view import SeatView
from engine.words import count, listed


@dataclass(frozen=True, slots=True)
class SidePanel:
    name: str
    score: int
    bags: str
    sets: str  #: empty unless it has one, and sets can lose the game
    need: str
    points: int  #: this hand's, once it is scored
    lines: tuple[tuple[str, Item], ...]  #: each item of that score, with whose it is

    @property
    def spoken(self) -> str:
        counts = ", ".join(filter(None, (count(self.score, "point"), self.bags, self.sets)))
        return f"{self.name}: {counts}. {self.need}." if self.need else f"{self.name}: {counts}."


def side_label(view: SeatView, side: int, names: Sequence[str]) -> str:
    if not view.rules.partnerships:
        return names[side]
    return "Us" if side == view.side else "Them"


def side_panels(view: SeatView, names: Sequence[str]) -> tuple[SidePanel, ...]:
    """The viewer's side first."""
    rules, score = view.rules, view.score
    latest = score or view
    panels = []
    for side in sorted(rules.sides, key=lambda side: (side - view.side) % len(rules.sides)):
        items = score.sides[side].items if score else ()
        show_sets = rules.sets_to_lose and latest.sets[side]
        panels.append(
            SidePanel(
                name=side_label(view, side, names),
                score=latest.scores[side],
                bags=count(latest.bags[side], "bag"),
                sets=count(latest.sets[side], "set") if show_sets else "",
                need=_need(view, side),
                points=score.points[side] if score else 0,
                lines=tuple(("" if i.seat is None else names[i.seat], i) for i in items),
            )
        )
    return tuple(panels)


def _need(view: SeatView, side: int) -> str:
    contract = view.contract(side)
    if view.phase not in (Phase.PASSING, Phase.PLAYING) or not contract:
        return ""
    short = contract - view.counted(side)
    if view.is_set(side):
        return f"Can’t make {contract}"
    if short > 0:
        return f"Need {short} of {contract}" if short < contract else f"Need {contract}"
    return f"Made {contract}" + (f" +{-short}" if short else "")


def stakes(view: SeatView, names: Sequence[str]) -> str:
    """What makes this hand unlike others: no bids, a limit of hands, one set left. Often ""."""
    if view.turn is None:
        return ""
    lines, limit = [], view.rules.hand_limit
    if view.bids_itself:
        lines.append("Nobody bids on this hand: each trick scores 10.")
    if limit and view.hand_number > limit:
        lines.append("This extra hand is to break the tie.")
    elif limit:
        last = ", the last" if view.last_hand else ""
        lines.append(f"Hand {view.hand_number} of {limit}{last}.")
    if at_risk := [side for side in view.rules.sides if view.one_set_from_losing(side)]:
        lines.append(f"A set now loses the game for {_named(view, at_risk, names)}.")
    return " ".join(lines)


def result(view: SeatView, names: Sequence[str]) -> str:
    """Who has won the game; "" until it is over."""
    winner = view.score.winner if view.score else None
    if winner is None:
        return ""
    if winner == view.side:
        return "You win the game!"
    return "They win the game." if view.rules.partnerships else f"{names[winner]} wins the game."


def ending(view: SeatView, names: Sequence[str]) -> str:
    """Why the hand or the game has ended, where the totals don't show it."""
    rules, score = view.rules, view.score
    if view.thrown_in is not None:
        return f"{names[view.thrown_in]} had no spade, and threw the hand in."
    match score and score.ending:
        case Ending.BOSTON:
            return "A Boston, every trick of a hand, wins at once."
        case Ending.SETS if score:
            out = [side for side in rules.sides if score.sets[side] >= rules.sets_to_lose]
            sets = count(rules.sets_to_lose, "set")
            return f"That is {sets} for {_named(view, out, names)}, which ends the game."
        case Ending.HAND_LIMIT:
            return f"The limit of {count(rules.hand_limit, 'hand')} has been reached."
    return ""


def _named(view: SeatView, sides: Sequence[int], names: Sequence[str]) -> str:
    def name(side: int) -> str:
        if side == view.side:
            return "you"
        return "them" if view.rules.partnerships else names[side]

    return listed(map(name, sides))
