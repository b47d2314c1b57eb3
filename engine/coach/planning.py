"""The plan for this hand: where the tricks come from, the danger, and what to play for.

It needs no search, so it can be shown after every move.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from engine.cards import Card, Suit
from engine.coach import claims
from engine.coach.advice import Reason
from engine.coach.claims import Claim
from engine.coach.concepts import Concept
from engine.coach.handcount import SIDE_SUITS, usual_length
from engine.coach.known import Known
from engine.coach.phrases import sentences
from engine.coach.stakes import bags_hurt, is_open, needs, penalty_in_reach, set_by, spare
from engine.coach.words import plans as words
from engine.coach.words.saying import Said, say
from engine.public import Phase
from engine.seats import seat_name
from engine.view import SeatView

#: With this many tricks to spare or fewer (12 or more bid of 13), a set is worth playing for.
TIGHT = 1


class Goal(StrEnum):
    BID = "bid"
    KEEP_NIL = "keep-nil"
    COVER = "cover"
    BREAK_NIL = "break-nil"
    MAKE = "make"
    SET = "set"
    DUCK = "duck"
    TAKE = "take"
    DONE = "done"


_SERVED_BY = {
    Goal.COVER: (Concept.COVER_NIL, Concept.SAVE_COVER, Concept.COVER_LEAD),
    Goal.BREAK_NIL: (Concept.DUCK_UNDER_NIL, Concept.LEAD_AT_NIL, Concept.KEEP_LOW_CARDS),
    Goal.SET: (Concept.SET_THEM,),
    Goal.DUCK: (Concept.AVOID_BAGS, Concept.SHED_WINNERS, Concept.FEED_BAGS),
}


@dataclass(frozen=True, slots=True)
class Aim:
    goal: Goal
    title: str
    text: str
    concept: Concept
    claims: tuple[Claim, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True, slots=True)
class Plan(Aim):
    """The first aim, and any others in order of weight."""

    also: tuple[Aim, ...] = ()


@lru_cache(maxsize=256)
def plan(view: SeatView) -> Plan:
    """Return what to play for. It works at any point of a round, whoever's turn it is."""
    first, *others = _aims(view)
    return Plan(
        first.goal, first.title, first.text, first.concept, tuple(others), claims=first.claims
    )


def plan_change(before: SeatView, after: SeatView) -> str:
    """Return the new plan, to be said aloud, or "" if the first aim is what it was."""
    old, new = plan(before), plan(after)
    if after.phase is not Phase.PLAYING or old.title == new.title:
        return ""
    opening = "The plan" if before.phase is not Phase.PLAYING else "Change of plan"
    return sentences(f"{opening}: {new.title[0].lower()}{new.title[1:]}", new.text)


def aim_behind(view: SeatView, reason: Reason) -> Aim:
    """Return the part of the plan that a hint serves, which may be a set that it hadn't seen."""
    whole = plan(view)
    for aim in (whole, *whole.also):
        if reason.concept in _SERVED_BY.get(aim.goal, ()):
            return aim
    if whole.goal is Goal.DUCK:
        for claim in reason.claims:
            if isinstance(claim, claims.Needs) and claim.side != view.side and claim.tricks:
                return _set(view, claim.side)
    return whole


def reminder(aim: Aim, reason: Reason) -> str:
    """Return the aim as a few words to go before a nudge, or "" if the hint departs from it."""
    ducks = reason.concept in _SERVED_BY[Goal.DUCK]
    taking = aim.goal in (Goal.MAKE, Goal.SET) and not ducks
    plain = reason.concept not in (Concept.NUMBERS, Concept.ONLY_CHOICE, Concept.LAST_HAND)
    serves = plain and (taking or (aim.goal is Goal.DUCK and ducks))
    return f"Your plan is to {aim.title.lower()}" if serves else ""


def _aim(goal: Goal, title: str, concept: Concept, said: Said) -> Aim:
    return Aim(goal, title, said.text, concept, claims=said.claims)


def _aims(view: SeatView) -> Iterator[Aim]:
    if view.phase is Phase.THROWN_IN:
        yield Aim(Goal.DONE, "Hand over", "The hand was thrown in.", Concept.VALUE_SPADES)
    elif view.turn is None:
        text = sentences(needs(view, view.side).words(view).replace("can no longer make", "missed"))
        yield Aim(Goal.DONE, "Hand over", text, Concept.MAKE_CONTRACT)
    elif view.phase is Phase.BIDDING:
        yield _bidding(view)
    elif view.bids_itself:
        said = say(view, *words.UNBID, winners=_winners(view) or None)
        yield _aim(Goal.TAKE, "Take what you can", Concept.TAKE_THE_TRICK, said)
    else:
        yield from _nils(view)
        if not view.nil_alive(view.seat):
            yield from _contracts(view)


def _bidding(view: SeatView) -> Aim:
    total = sum(bid or 0 for bid in view.bids)
    heard = say(view, words.BIDS_SO_FAR, total=total or None, tricks=view.rules.tricks)
    if view.bids[view.seat] is not None:
        return _aim(
            Goal.BID, "Listen to the bids", Concept.TABLE_TOTAL, heard + say(view, words.WAIT)
        )
    if not view.looked:
        return _aim(
            Goal.BID, "Look, or bid blind", Concept.BLIND_BID, say(view, words.LOOK) + heard
        )
    if view.rules.bids_count_spades:
        said = say(view, words.COUNT_SPADES) + heard
        return _aim(Goal.BID, "Count your spades", Concept.SPADE_COUNT_BID, said)
    return _aim(Goal.BID, "Count your tricks", Concept.COUNT_TRICKS, say(view, words.COUNT) + heard)


def _nils(view: SeatView) -> Iterator[Aim]:
    known = Known(view)
    held = [view.holding(suit) for suit in Suit if view.holding(suit) and view.outstanding(suit)]
    if view.nil_alive(view.seat):
        danger = max(view.hand, key=lambda card: _nil_risk(known, card), default=None)
        said = say(view, *words.KEEP_NIL, nil=known.nil(view.seat), danger=danger)
        yield _aim(Goal.KEEP_NIL, "Keep your Nil", Concept.KEEP_NIL, said)
    elif view.partner is not None and view.partner_nil_alive:
        exposed = [c[0] for c in held if not known.void(view.partner, known.suit(c[0]))]
        weak = min(exposed, key=known.height, default=None)
        weak = weak if weak and known.height(weak) < 0.6 else None
        slots = {"weak": weak, "suit": weak and known.suit(weak)}
        said = say(view, *words.COVER, nil=known.nil(view.partner), **slots)
        yield _aim(Goal.COVER, "Cover Partner", Concept.COVER_NIL, said)
    for seat in filter(view.nil_alive, view.opponents):
        lows = [c[-1] for c in held if known.low(c[-1]) and not known.void(seat, known.suit(c[-1]))]
        said = say(
            view, *words.BREAK_NIL, nil=known.nil(seat), bidder=seat, lows=tuple(lows) or None
        )
        title = f"Break {seat_name(view.rules, view.seat, seat)}'s Nil"
        yield _aim(Goal.BREAK_NIL, title, Concept.DUCK_UNDER_NIL, said)


def _nil_risk(known: Known, card: Card) -> float:
    """A high card is dangerous by how few of its suit lie beneath it, and a spade the more so."""
    suit = known.view.holding(known.suit(card))
    if not known.view.outstanding(known.suit(card)) and not known.is_trump(card):
        return -1
    beneath = len(suit) - 1 - suit.index(card)
    return known.height(card) + (0.3 if known.is_trump(card) else -0.2 * beneath)


def _contracts(view: SeatView) -> Iterator[Aim]:
    rules, ours, left_over = view.rules, needs(view, view.side), spare(view)
    targets = [side for side in rules.sides if side != view.side and is_open(view, side)]
    attack = bool(targets) and (left_over.tricks <= TIGHT or not bags_hurt(rules))
    if is_open(view, view.side):
        then = (
            words.THEN_SET if attack else words.THEN_DUCK if bags_hurt(rules) else words.THEN_TAKE
        )
        said = _sources(view) + _danger(view) + say(view, then, spare=left_over)
        yield _aim(Goal.MAKE, "Make your bid", Concept.MAKE_CONTRACT, said)
    if attack:
        yield _set(view, max(targets, key=view.needed))
    elif is_open(view, view.side):
        return
    elif not bags_hurt(rules):
        said = say(view, words.TAKE, needs=ours)
        yield _aim(Goal.TAKE, "Take what you can", Concept.TAKE_THE_TRICK, said)
    elif view.needed(view.side):
        yield _aim(
            Goal.DUCK, "Feed them bags", Concept.FEED_BAGS, say(view, words.FEED, needs=ours)
        )
    else:
        bags, winners = penalty_in_reach(view, view.side), _winners(view)
        sheddable = tuple(card for card in winners if not rules.pack.is_trump(card))
        said = say(view, *words.DUCK, needs=ours, bags=bags, winners=sheddable or None)
        yield _aim(Goal.DUCK, "Duck", Concept.AVOID_BAGS, said)


def _set(view: SeatView, side: int) -> Aim:
    slots = {"theirs": needs(view, side), "set_by": set_by(view, side)}
    said = say(view, *words.SET, winners=_winners(view) or None, **slots)
    return _aim(Goal.SET, "Set them", Concept.SET_THEM, said)


def _trumper(known: Known, suit: Suit) -> int | None:
    """Return an opponent who is known to be out of a suit, and may hold a spade."""
    view = known.view
    if suit is Suit.SPADES or not view.outstanding(Suit.SPADES):
        return None
    able = (s for s in view.opponents if known.void(s, suit) and not known.void(s, Suit.SPADES))
    return next((seat for seat in able if not view.nil_alive(seat)), None)


def _winners(view: SeatView) -> tuple[Card, ...]:
    """Return the cards that should win: masters, and guarded cards with one above them."""
    known, found = Known(view), []
    for suit in Suit:
        held, out = view.holding(suit), len(view.outstanding(suit))
        rounds = len(held)
        if suit is not Suit.SPADES and view.outstanding(Suit.SPADES):
            rounds = (
                0 if _trumper(known, suit) is not None else out // view.rules.players + (out > 2)
            )
        for index, card in enumerate(held):
            higher = len(known.above(card))
            if higher <= 1 and index + higher < min(len(held), rounds):
                found.append(card)
    return tuple(found)


def _sources(view: SeatView) -> Said:
    known, winners, partner = Known(view), _winners(view), view.partner
    small = [card for card in view.holding(Suit.SPADES) if card not in winners]
    short = [s for s in SIDE_SUITS if len(view.holding(s)) < 2 and len(view.outstanding(s)) > 3]
    extra = None
    if small and short:
        extra = f"trumping {short[0].plural}"
    elif small and len(view.holding(Suit.SPADES)) > len(view.outstanding(Suit.SPADES)) / 3 + 0.5:
        extra = "your long spades"
    said = say(
        view, words.SOURCES, needs=needs(view, view.side), winners=winners or None, extra=extra
    )
    if partner is not None and not view.tricks and view.bids[partner] and not known.nil(partner):
        said += say(
            view, words.PARTNERS_SHARE, bids=claims.Bids((partner,), view.bids[partner] or 0)
        )
    return said


def _danger(view: SeatView) -> Said:
    known = Known(view)
    masters = [c for c in known.tops if known.master(c) and not known.is_trump(c)]
    for card in masters:
        if (foe := _trumper(known, known.suit(card))) is not None:
            return say(
                view, words.WILL_BE_TRUMPED, void=known.void(foe, known.suit(card)), card=card
            )
    for card in _winners(view):
        suit = known.suit(card)
        if not known.is_trump(card) and len(view.holding(suit)) > usual_length(view) + 1:
            return say(view, words.MAY_BE_TRUMPED, holds=known.holds(suit), card=card)
    for card in _winners(view):
        if outranked := known.outranked(card):
            return say(view, words.MAY_BE_CAUGHT, outranked=outranked, suit=known.suit(card))
    return say(view, words.BAGS_NEAR, bags=penalty_in_reach(view, view.side))
