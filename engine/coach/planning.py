"""The plan for this hand, from the bids and the tricks so far. No search."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from engine.coach.concepts import Concept
from engine.coach.phrases import sentences
from engine.coach.stakes import bags_hurt
from engine.rules import FailedNil
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count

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


@dataclass(frozen=True, slots=True)
class Aim:
    goal: Goal
    title: str
    text: str
    concept: Concept


@dataclass(frozen=True, slots=True)
class Plan(Aim):
    """The first aim, and any others in order of weight."""

    also: tuple[Aim, ...] = ()


def plan(view: SeatView) -> Plan:
    """What to play for. It works at any point of a round, whoever's turn it is."""
    first, *others = _aims(view)
    return Plan(first.goal, first.title, first.text, first.concept, tuple(others))


def needs(view: SeatView, side: int) -> str:
    """Where a side stands: "you need 2 more tricks", "they have made their bid"."""
    if side == view.side:
        who, own, plural = ("your side", "its", False) if view.partner is not None else _YOU
    elif view.rules.partnerships:
        who, own, plural = "they", "their", True
    else:
        who, own, plural = seat_name(view.rules, view.seat, side), "their", False
    needed, has = view.needed(side), "have" if plural else "has"
    if not view.contract(side):
        return f"{who} {has} no tricks to make"
    if not needed:
        return f"{who} {has} made {own} bid of {view.contract(side)}"
    if needed > view.tricks_left:
        return f"{who} can no longer make {own} bid of {view.contract(side)}"
    noun = "more trick" if view.counted(side) else "trick"
    return f"{who} {'need' if plural else 'needs'} {count(needed, noun)}"


_YOU = ("you", "your", True)


def is_open(view: SeatView, side: int) -> bool:
    """Whether a side's contract can still go either way."""
    return 0 < view.needed(side) <= view.tricks_left


def tricks_count(view: SeatView, seat: int | None) -> bool:
    """Whether a seat wants tricks, and they count toward its side's contract."""
    if seat is None or view.nil_alive(seat):
        return False
    return view.rules.failed_nil is FailedNil.HELPS or not view.rules.is_nil(view.bids[seat])


def spare_tricks(view: SeatView) -> int:
    """The tricks left that no open contract needs. Below 0, somebody must be set."""
    wanted = sum(view.needed(side) for side in view.rules.sides if is_open(view, side))
    return view.tricks_left - wanted


def bags_held(view: SeatView, side: int) -> int:
    """A side's bags, with this hand's overtricks so far."""
    return view.bags[side] + max(0, view.counted(side) - view.contract(side))


def bag_risk(view: SeatView) -> str:
    rules, held = view.rules, bags_held(view, view.side)
    cost = f"every {count(rules.bag_limit, 'bag')} cost{'s' * (rules.bag_limit == 1)}"
    cost += f" {count(rules.bag_penalty, 'point')}"
    return f"you have {count(held, 'bag')}, and {cost}" if held else cost


def _aims(view: SeatView) -> Iterator[Aim]:
    if view.turn is None:
        text = sentences(needs(view, view.side).replace("can no longer make", "missed"))
        yield Aim(Goal.DONE, "Hand over", text, Concept.MAKE_CONTRACT)
    elif None in view.bids:
        yield _bidding(view)
    else:
        yield from _nils(view)
        yield from _contracts(view)


def _bidding(view: SeatView) -> Aim:
    total = sum(bid or 0 for bid in view.bids)
    so_far = f"The bids so far add up to {total} of {view.rules.tricks} tricks" if total else ""
    if view.bids[view.seat] is not None:
        text = sentences(so_far, "The plan depends on the bids to come")
        return Aim(Goal.BID, "Listen to the bids", text, Concept.TABLE_TOTAL)
    if not view.looked:
        text = sentences("You may bid blind for double stakes, or look at your cards", so_far)
        return Aim(Goal.BID, "Look, or bid blind", text, Concept.BLIND_BID)
    if view.rules.bids_count_spades:
        text = sentences("Your bid goes by the number of spades that you hold", so_far)
        return Aim(Goal.BID, "Count your spades", text, Concept.SPADE_COUNT_BID)
    text = sentences("Count aces, guarded kings, and high or long spades", so_far)
    return Aim(Goal.BID, "Count your tricks", text, Concept.COUNT_TRICKS)


def _nils(view: SeatView) -> Iterator[Aim]:
    if view.nil_alive(view.seat):
        text = "You bid Nil. Lose every trick, with the highest card that is sure to lose."
        yield Aim(Goal.KEEP_NIL, "Keep your Nil", text, Concept.KEEP_NIL)
    elif view.partner_nil_alive:
        text = "Partner bid Nil. Lead high, and overtake whenever Partner is winning."
        yield Aim(Goal.COVER, "Cover Partner", text, Concept.COVER_NIL)
    for seat in filter(view.nil_alive, view.opponents):
        name = seat_name(view.rules, view.seat, seat)
        text = f"{name} bid Nil. Lead low, and stay under {name}'s card."
        yield Aim(Goal.BREAK_NIL, f"Break {name}'s Nil", text, Concept.DUCK_UNDER_NIL)


def _contracts(view: SeatView) -> Iterator[Aim]:
    rules, ours = view.rules, needs(view, view.side)
    if view.nil_alive(view.seat):
        return
    left, spare = f"with {count(view.tricks_left, 'trick')} left", spare_tricks(view)
    targets = [side for side in rules.sides if side != view.side and is_open(view, side)]
    attack = bool(targets) and (spare <= TIGHT or not bags_hurt(rules))
    if is_open(view, view.side):
        after = ""
        if bags_hurt(rules) and not attack and spare > TIGHT + 1:
            after = f"{count(spare, 'trick')} will be left over, so watch for bags"
        text = sentences(f"{ours}, {left}", after)
        yield Aim(Goal.MAKE, "Make your bid", text, Concept.MAKE_CONTRACT)
    if attack:
        target = max(targets, key=view.needed)
        must_lose = view.tricks_left - view.needed(target) + 1
        they = "they lose" if rules.partnerships else f"{seat_name(rules, view.seat, target)} loses"
        text = sentences(f"{needs(view, target)}, {left}", f"If {they} {must_lose}, that is a set")
        yield Aim(Goal.SET, "Set them", text, Concept.SET_THEM)
    elif is_open(view, view.side):
        return
    elif view.needed(view.side):
        more = "Give them the rest as bags" if bags_hurt(rules) else "Take what you can"
        goal, title = (Goal.DUCK, "Feed them bags") if bags_hurt(rules) else (Goal.TAKE, "Play on")
        concept = Concept.FEED_BAGS if bags_hurt(rules) else Concept.TAKE_THE_TRICK
        yield Aim(goal, title, sentences(ours, more), concept)
    elif bags_hurt(rules):
        text = sentences(f"{ours}, so each extra trick is a bag", bag_risk(view))
        yield Aim(Goal.DUCK, "Duck", text, Concept.AVOID_BAGS)
    else:
        text = sentences(ours, "Extra tricks do no harm under these rules, and score a point each")
        yield Aim(Goal.TAKE, "Take what you can", text, Concept.TAKE_THE_TRICK)
