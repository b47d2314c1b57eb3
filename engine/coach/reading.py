"""Reading the table: who is out of what, who probably holds the high cards, and why."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.coach.claims import Claim, Clue, Likely, LikelyVoid
from engine.coach.claims.chances import PROBABLY
from engine.coach.handcount import depth
from engine.coach.known import Known
from engine.coach.phrases import sentences
from engine.seats import seat_name
from engine.view import SeatView

#: A bid or a play is the reason for an inference if it raises the chance this much.
TELLING = 0.06
#: How many of each suit's top unseen cards are worth placing.
TOP = 2
HONOURS = 5  #: from the ace down to the 10


@dataclass(frozen=True, slots=True)
class Honour:
    card: Card
    chance: float
    why: str


@dataclass(frozen=True, slots=True)
class Holding:
    """What one seat is known, and likely, to hold."""

    seat: int
    name: str
    voids: tuple[Suit, ...]
    likely_voids: tuple[tuple[Suit, float], ...]
    honours: tuple[Honour, ...]
    text: str
    claims: tuple[Claim, ...]


def chances_of(view: SeatView, seed: int = 0) -> dict[Card, tuple[float, ...]]:
    """Return, for each unseen card, the chance that each seat holds it."""
    from engine.ai.beliefs import beliefs

    holders = beliefs(view, seed).holders
    return {card: tuple(round(chance, 4) for chance in row) for card, row in holders.items()}


def likely(view: SeatView, card: Card, seat: int, seed: int = 0) -> Likely:
    """Say how likely a seat is to hold a card, with the bid or play that points to it."""
    from engine.ai.beliefs import beliefs

    read = beliefs(view, seed)
    chance, clue = read.holders[card][seat], read.why(card, seat)
    because: Clue | None = None
    if clue and chance - clue.without >= TELLING:
        because = Clue(clue.seat)
        if clue.trick is not None:
            played, pack = Card(clue.move), view.rules.pack
            led = (*view.tricks, view.trick)[clue.trick].led_suit
            # A card of some other suit may move the chance, but no player could see why.
            plain = pack.suit(card) in (pack.suit(played), led)
            because = Clue(clue.seat, played, clue.trick + 1) if plain else None
    return Likely(card, seat, round(chance, 3), because)


def who_holds_what(view: SeatView, *, seed: int = 0) -> tuple[Holding, ...]:
    """Return a picture of each other seat's hand, clockwise. It works whoever's turn it is."""
    if view.turn is None or not view.looked:
        return ()
    others = (view.rules.left_of(view.seat, step) for step in view.rules.seats[1:])
    return tuple(_holding(view, seat, seed) for seat in others)


def _holding(view: SeatView, seat: int, seed: int) -> Holding:
    from engine.ai.beliefs import beliefs

    read, known = beliefs(view, seed), Known(view)
    voids = {suit: void for suit in Suit if (void := known.void(seat, suit))}
    short = [
        LikelyVoid(seat, suit, round(chance, 3))
        for suit, chance in read.voids[seat].items()
        if chance >= PROBABLY and suit not in voids and view.outstanding(suit)
    ]
    placed = [
        likely(view, card, seat, seed)
        for suit in Suit
        for card in view.outstanding(suit)[:TOP]
        if read.holders[card][seat] >= PROBABLY and _can_matter(known, card)
    ]
    honours = tuple(Honour(each.card, each.chance, _why(view, each)) for each in placed)
    facts = (*voids.values(), *short)
    text = sentences(*(fact.words(view) for fact in facts), *(honour.why for honour in honours))
    return Holding(
        seat,
        seat_name(view.rules, view.seat, seat),
        tuple(voids),
        tuple((each.suit, each.chance) for each in short),
        honours,
        text or "Nothing is known yet.",
        (*facts, *placed),
    )


def _can_matter(known: Known, card: Card) -> bool:
    """An unseen card is worth placing if it is high, a trump, or above one of yours."""
    beats_mine = any(known.is_higher(card, mine) for mine in known.view.hand)
    return beats_mine or known.is_trump(card) or depth(known.view, card) < HONOURS


def _why(view: SeatView, placed: Likely) -> str:
    """Word an inference. With no bid or play to thank, it rests on who is out of the suit."""
    known, suit = Known(view), view.rules.pack.suit(placed.card)
    others = (seat for seat in view.rules.seats if seat != view.seat)
    voids = [void.words(view) for seat in others if (void := known.void(seat, suit))]
    if placed.because or not voids:
        return sentences(placed.words(view))
    return sentences(f"{' and '.join(voids)}, so {placed.words(view)}")
