"""The one way to count a hand, as the lessons teach it: the cards, then the table.

The values were fitted to the engine's bids in halves of a trick. See docs/coach.md.
"""

import math
from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card, Suit
from engine.coach.advice import SuitCount
from engine.coach.claims import Counted
from engine.coach.phrases import halves, sentences, the
from engine.notation import cards_text
from engine.view import SeatView
from engine.words import count

SIDE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
HALF = 0.5
#: What to allow for each player who has still to bid, when adding up the table.
USUAL_BID = 2


class Cause(StrEnum):
    PARTNERS_OFFER = "partners-offer"
    PARTNERS_NIL = "partners-nil"
    THEIR_NIL = "their-nil"
    CROWDED = "crowded"
    ROOMY = "roomy"


@dataclass(frozen=True, slots=True)
class _Part:
    tricks: float
    text: str
    cards: tuple[Card, ...] = ()  #: none for length or for trumping


def count_hand(view: SeatView) -> tuple[SuitCount, ...]:
    """Count each suit, spades first. No spade counts twice: for rank, length or trumping."""
    return tuple(_tell(view, suit, parts) for suit, parts in _parts(view).items())


def counted(view: SeatView) -> Counted:
    """Return the same count as one claim."""
    by_suit = _parts(view)
    parts = [(suit, part) for suit in Suit for part in by_suit[suit] if part.tricks]
    named = [(card, part.tricks / len(part.cards)) for _, part in parts for card in part.cards]
    unnamed = [(suit, part.tricks) for suit, part in parts if not part.cards]
    return Counted(
        tricks=sum(part.tricks for _, part in parts),
        whole=tuple(card for card, worth in named if worth == 1),
        half=tuple(card for card, worth in named if worth == HALF),
        long=int(sum(worth for suit, worth in unnamed if suit is Suit.SPADES)),
        short=tuple((suit, worth) for suit, worth in unnamed if suit is not Suit.SPADES),
    )


def adjustments(view: SeatView) -> dict[Cause, float]:
    """Return what the bids so far add to the count, or take from it."""
    rules, found = view.rules, dict[Cause, float]()
    if view.partner_nil_alive:
        found[Cause.PARTNERS_NIL] = 1
    if any(map(view.nil_alive, view.opponents)):
        found[Cause.THEIR_NIL] = HALF
    heard = [bid for bid in view.bids if bid is not None]
    nils = bool(found)
    if view.partner is not None and (offer := view.offers[view.partner]):
        found[Cause.PARTNERS_OFFER] = offer.tricks + (HALF if offer.possible else 0)
    if any(heard) and not nils and not rules.bids_count_spades:
        to_come = rules.players - 1 - len(heard)
        ours = counted(view).tricks + sum(found.values())
        room = rules.tricks - sum(heard) - USUAL_BID * to_come - ours
        if room <= 0:
            found[Cause.CROWDED] = -1
        elif room >= 4 and not to_come:
            found[Cause.ROOMY] = 1
    return found


def counted_bid(view: SeatView) -> int:
    """Return the bid that the count and its adjustments come to, with a half rounded down."""
    return max(1, math.floor(counted(view).tricks + sum(adjustments(view).values())))


def depth(view: SeatView, card: Card) -> int:
    """Return how many cards of the pack's suit rank above this one."""
    pack = view.rules.pack
    return pack.suits[pack.suit(card)].index(card)


def is_low(view: SeatView, card: Card) -> bool:
    """Return whether a card has so many above it that it is no danger to a Nil."""
    return depth(view, card) >= 8


def usual_length(view: SeatView) -> int:
    """Return a seat's share of a suit, rounded down."""
    return 3 if view.rules.players == 4 else 4


def _parts(view: SeatView) -> dict[Suit, list[_Part]]:
    parts = {Suit.SPADES: _spades(view)}
    spare = len(view.holding(Suit.SPADES)) - math.ceil(sum(p.tricks for p in parts[Suit.SPADES]))
    for suit in sorted(SIDE_SUITS, key=lambda suit: len(view.holding(suit))):
        ruffs = _ruffs(view, suit) if spare > 0 else []
        spare -= len(ruffs)
        parts[suit] = _honours(view, suit) + ruffs
    return {suit: parts[suit] for suit in Suit}


def _tell(view: SeatView, suit: Suit, parts: list[_Part]) -> SuitCount:
    held, tricks = view.holding(suit), sum(part.tricks for part in parts)
    nothing = f"nothing above {the(held[0])}" if held else "you have none"
    notes = [part.text for part in parts] or [nothing]
    text = sentences(f"{suit.plural.title()}: {halves(tricks)}", *notes)
    return SuitCount(suit, held, float(tricks), text)


def _spades(view: SeatView) -> list[_Part]:
    held, parts = view.holding(Suit.SPADES), list[_Part]()
    tops = tuple(card for index, card in enumerate(held) if depth(view, card) == index)
    if tops:
        parts.append(_Part(len(tops), f"nothing beats the {cards_text(tops)}", tops))
    for index, card in enumerate(held):
        if card in tops or depth(view, card) > 2:
            continue
        # One guard for each higher spade that somebody else holds.
        if len(held) - index - 1 >= depth(view, card) - index:
            parts.append(_Part(1, f"{the(card)} is guarded", (card,)))
        else:
            parts.append(_Part(0, f"{the(card)} has too few guards to count"))
    usual = usual_length(view) + (len(view.rules.pack.suits[Suit.SPADES]) > 14)
    long = min(len(held) - usual, len(held) - int(sum(part.tricks for part in parts)))
    if long > 0:
        parts.append(_Part(long, f"with {count(len(held), 'spade')}, count {long} for length"))
    return parts


def _honours(view: SeatView, suit: Suit) -> list[_Part]:
    held, parts = view.holding(suit), list[_Part]()
    too_long = len(held) > usual_length(view) + 1
    trumped = f"with {count(len(held), suit.singular)}, {{}} may well be trumped"
    for index, card in enumerate(held[:3]):
        rank, name = depth(view, card), the(card)
        if rank == 0:
            parts.append(_Part(1, f"{name} should win", (card,)))
        elif rank > 2:
            break
        elif len(held) <= rank:
            parts.append(_Part(0, f"{name} has too few guards to count"))
        elif rank == 1 and too_long:
            parts.append(_Part(HALF, f"{trumped.format(name)}, so count a half", (card,)))
        elif rank == 1:
            parts.append(_Part(1, f"{name} is guarded", (card,)))
        elif too_long:
            parts.append(_Part(0, trumped.format(name)))
        elif index or view.rules.players == 3:
            parts.append(_Part(HALF, f"{name} may win the third round, so count a half", (card,)))
        else:
            parts.append(_Part(0, f"{name} has both the ace and the king against it"))
    return parts


def _ruffs(view: SeatView, suit: Suit) -> list[_Part]:
    held = len(view.holding(suit))
    if not held:
        return [_Part(1, "you have none, so a spare spade can trump the first round")]
    if held < usual_length(view) - 1:
        text = f"with only {count(held, suit.singular)}, a spare spade may soon trump: count a half"
        return [_Part(HALF, text)]
    return []
