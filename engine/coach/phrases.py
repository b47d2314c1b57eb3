"""Moves, points and chances as the coach says them."""

from engine.cards import Card
from engine.moves import Bid, Look, Misdeal, Move, Offer, Pass, Play
from engine.moves import named as kind_of
from engine.notation import bid_text, cards_text, move_text, offer_text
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
    """Return a move for a button or a row: "K♥", "3", "Blind Nil"."""
    match kind_of(move):
        case Bid(tricks):
            return bid_text(view.rules, tricks, blind=not view.looked)
        case Offer() as offer:
            return offer_text(offer, blind=not view.looked)
    return move_text(view.rules, move)


def named(view: SeatView, move: Move) -> str:
    """Return a move for use in a sentence: "the K♥", "a bid of 3", "Nil", "looking first"."""
    match kind_of(move):
        case Play(card):
            return the(card)
        case Bid():
            text = label(view, move)
            return f"a bid of {text}" if text.isdigit() else text
        case Offer():
            return f"an offer of {label(view, move)}"
        case Pass(cards=cards):
            return f"passing the {cards_text(cards)}"
        case Look():
            return "looking first"
        case Misdeal():
            return "throwing the hand in"


def command(view: SeatView, move: Move) -> str:
    """Return a move as advice: "Lead the K♥.", "Bid 3."."""
    match kind_of(move):
        case Play(card):
            return f"{'Play' if view.trick.cards else 'Lead'} {the(card)}."
        case Bid():
            return f"Bid {label(view, move)}."
        case Offer():
            return f"Offer {label(view, move)}."
    return f"{label(view, move)}."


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


def in_halves(tricks: float) -> str:
    """`in_halves(2.5)` is "2½"."""
    if tricks == int(tricks):
        return str(int(tricks))
    return f"{int(tricks) or ''}½"


def score(points: int) -> str:
    return str(points).replace("-", "−")


_ODDS = ((1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10))
RARE, NEARLY_SURE = 0.05, 0.95


def _nearest_odds(chance: float) -> tuple[int, int]:
    return min(_ODDS, key=lambda odds: abs(odds[0] / odds[1] - chance))


def in_odds(chance: float) -> str:
    """Return a chance as a player would quote it: "4 in 5"."""
    return "{} in {}".format(*_nearest_odds(chance))


def how_often(chance: float) -> str:
    """Return a chance as it ends a clause: "4 times in 5", "almost never"."""
    if not RARE <= chance <= NEARLY_SURE:
        return "almost never" if chance < RARE else "almost every time"
    times, out_of = _nearest_odds(chance)
    return "half the time" if out_of == 2 else f"{count(times, 'time')} in {out_of}"


def one_against_another(chance: float, otherwise: float) -> str:
    """Return two chances as they end a clause: "4 times in 5, against 3 in 5"."""
    if abs(chance - otherwise) < 0.15:
        return f"{_sampled_percent(chance)} of the time, against {_sampled_percent(otherwise)}"
    usual = all(RARE <= each <= NEARLY_SURE for each in (chance, otherwise))
    return f"{how_often(chance)}, against {in_odds(otherwise) if usual else how_often(otherwise)}"


def _sampled_percent(chance: float) -> str:
    """Samples that all agree don't prove a thing, so this stops short of 0% and 100%."""
    return percent(min(max(chance, 0.01), 0.99))
