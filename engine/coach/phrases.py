"""Moves, points and chances as the coach says them."""

from engine.cards import Card
from engine.moves import Move
from engine.notation import bid_text, move_text
from engine.view import SeatView
from engine.words import count


def the(card: Card) -> str:
    return f"the {card.symbol}"


def opening(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    """Join those parts that aren't empty, each with its capital and its stop."""
    return " ".join(opening(p) + ("" if p[-1] in ".?!" else ".") for p in parts if p)


def label(view: SeatView, move: Move) -> str:
    """For a button or a row: "K♥", "3", "Blind Nil"."""
    if isinstance(move, int):
        return bid_text(view.rules, move, blind=not view.looked)
    return move_text(view.rules, move)


def named(view: SeatView, move: Move) -> str:
    """Within a sentence: "the K♥", "a bid of 3", "Nil", "looking first"."""
    if isinstance(move, Card):
        return the(move)
    if not isinstance(move, int):
        return "looking first"
    text = label(view, move)
    return f"a bid of {text}" if text.isdigit() else text


def command(view: SeatView, move: Move) -> str:
    """As advice: "Lead the K♥.", "Bid 3."."""
    if isinstance(move, Card):
        return f"{'Play' if view.trick.cards else 'Lead'} {the(move)}."
    return f"Bid {label(view, move)}." if isinstance(move, int) else "Look at your cards."


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def about_points(points: float) -> str:
    size = abs(points)
    return "less than a point" if size < 1 else f"about {count(round(size), 'point')}"


def halves(tricks: float) -> str:
    """`halves(2.5)` is "2½ tricks"."""
    if tricks == int(tricks):
        return count(int(tricks), "trick") if tricks else "no tricks"
    return f"{int(tricks)}½ tricks" if tricks > 1 else "half a trick"
