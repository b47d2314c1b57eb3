"""Winning more tricks later, through what the advised card leaves in the hand."""

from collections.abc import Iterator

from engine.cards import Suit
from engine.coach.claims import forecast
from engine.coach.evidence import Evidence
from engine.coach.handcount import SIDE_SUITS
from engine.coach.words import tricks as say
from engine.coach.words.saying import Point

LAST_RESORT = 0.045


def points(e: Evidence) -> Iterator[Point]:
    yield from _helps_a_card(e)
    if e.same_suit or e.is_trump(e.card):
        return
    if e.is_trump(e.rival):
        yield from _save_a_trump(e)
        return
    yield from _make_a_void(e)
    if not e.leading:
        yield from _keep_a_guard(e)


def _more_ruffs(e: Evidence, suit: Suit) -> float:
    return e.good.ruffs(e.view.seat, suit) - e.bad.ruffs(e.view.seat, suit)


def _make_a_void(e: Evidence) -> Iterator[Point]:
    suit, seat = e.suit(e.card), e.view.seat
    held, gained = len(e.view.holding(suit)), _more_ruffs(e, suit)
    spare = held == 1 or (held <= 3 and e.height(e.card) < 0.75)
    if spare and gained > 0.08:
        yield say.MAKE_A_VOID(
            max(LAST_RESORT, min(e.suit_gain(Suit.SPADES), gained)),
            verb="Lead" if e.leading else "Discard",
            holds=e.holds(suit),
            change=forecast("ruffs", e.good.ruffs(seat, suit), e.bad.ruffs(seat, suit)),
        )


def _keep_a_guard(e: Evidence) -> Iterator[Point]:
    for honour in e.others_in(e.suit(e.rival)):
        if e.is_higher(honour, e.rival) and 0 < len(e.above(honour)) <= 3:
            gain = e.gain(honour)
            outranked = e.outranked(honour)
            yield say.KEEP_A_GUARD(
                gain.tricks, honour=honour, change=gain.change, outranked=outranked
            )


def _save_a_trump(e: Evidence) -> Iterator[Point]:
    if e.rival_overtakes and not e.leading:
        return
    seat, verb = e.view.seat, "lead" if e.leading else "throw"
    weight, suit = e.suit_gain(Suit.SPADES), max(SIDE_SUITS, key=lambda s: _more_ruffs(e, s))
    top = e.view.holding(Suit.SPADES)[0]
    slots: dict[str, object] = {"verb": verb, "change": e.gain(e.rival).change}
    if e.leading and len(e.above(top)) <= 2 and e.gain(top).tricks > 0.05:
        slots["outranked"] = e.outranked(top)
    if _more_ruffs(e, suit) > 0.15:
        ruffs = forecast("ruffs", e.good.ruffs(seat, suit), e.bad.ruffs(seat, suit))
        slots |= {"suit": suit, "change": ruffs}
    if len(slots) > 2 or e.gain(e.rival).tricks > 0.05:
        yield say.SAVE_A_TRUMP(weight, **slots)


def _helps_a_card(e: Evidence) -> Iterator[Point]:
    """Where no idea fits, name the card whose fate changes most. Any real idea outweighs this."""
    compared = e.view.equals(e.card) + e.view.equals(e.rival)
    winner = max(
        (c for c in e.tops if c not in compared), key=lambda c: e.gain(c).tricks, default=None
    )
    if winner and e.gain(winner).tricks > 0.1:
        verb = "Lead" if e.leading else "Play"
        yield say.HELPS_A_CARD(LAST_RESORT, verb=verb, winner=winner, change=e.gain(winner).change)
