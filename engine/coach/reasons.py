"""Choosing the reason: one that is true here, tells two moves apart, and fits the figures."""

from dataclasses import dataclass, replace

from engine.ai.estimates import Estimate, Evaluation
from engine.cards import Card
from engine.coach.advice import Reason
from engine.coach.bids import COUNT_NUDGE, bid_reason, forced_bid
from engine.coach.concepts import Concept
from engine.coach.handcount import count_hand
from engine.coach.phrases import label, named, sentences, the
from engine.coach.planning import Goal, plan
from engine.coach.plays import card_reason
from engine.coach.plays.scene import Idea
from engine.coach.search import is_equal, same_as
from engine.coach.stakes import Stake, drivers, in_words, moved
from engine.legal import honest_moves
from engine.moves import NIL, Move
from engine.notation import cards_text
from engine.view import SeatView

#: A decision matters when this many points ride on it.
MATTERS = 3
_TACTICS = (Concept.KEEP_NIL, Concept.COVER_NIL, Concept.DUCK_UNDER_NIL, Concept.SET_THEM)
_NO_IDEA = "No rule of thumb settles this one."
_STAKES = {
    Goal.KEEP_NIL: Stake.MY_NIL,
    Goal.COVER: Stake.PARTNER_NIL,
    Goal.BREAK_NIL: Stake.THEIR_NIL,
    Goal.DUCK: Stake.BAGS,
}


@dataclass(frozen=True, slots=True)
class _Case:
    """An idea that tells the advised card from one rival, and that the figures bear out."""

    rival: Estimate
    stake: Stake
    idea: Idea


def is_forced(view: SeatView) -> bool:
    """Whether there is only one move, or only cards that do the same job."""
    first, *others = honest_moves(view)
    return set(others) <= set(same_as(view, first))


def best_reason(view: SeatView, found: Evaluation, advised: Estimate) -> Reason:
    """Why a move is right: by the idea that accounts for most of the worse moves."""
    if is_forced(view):
        return _no_choice(view, advised.move)
    same = same_as(view, advised.move)
    rivals = [o for o in found.options if o.move not in same]
    worse = [o for o in rivals if not is_equal(o) and o.points < advised.points]
    if not isinstance(advised.move, Card):
        return contrast(view, advised, _rival_bid(view, advised, rivals, worse))
    if not worse:
        return _close_call(view, advised, rivals)
    return _widest(view, advised, worse) or contrast(view, advised, _nearest(advised, worse))


def contrast(view: SeatView, advised: Estimate, other: Estimate) -> Reason:
    """Why one move is better than another. Without an idea that fits, it gives the numbers."""
    move, rival = advised.move, other.move
    if isinstance(move, Card) and rival in view.equals(move):
        return _no_choice(view, move)
    if case := _case(view, advised, other):
        return _told(view, advised, case)
    figures = in_words(view, advised, other)
    if not isinstance(move, Card) and advised.points >= other.points:
        tricks = sum(taken * chance for taken, chance in enumerate(advised.my_tricks))
        if reason := bid_reason(view, move, rival, advised.margin < other.margin, tricks):
            return replace(reason, instead_of=rival, figures=figures)
    return Reason(Concept.NUMBERS, f"{_NO_IDEA} {figures}", _nudge(view), rival)


def sure_tactic(view: SeatView, advised: Estimate, other: Estimate) -> Reason | None:
    """A Nil or a set that this last card of the trick settles, though the figures are close."""
    card, rival = advised.move, other.move
    if not isinstance(card, Card) or not isinstance(rival, Card) or view.trick.waiting[1:]:
        return None
    if view.would_overtake(card) == view.would_overtake(rival):
        return None
    for stake in Stake:
        idea = card_reason(view, stake, card, rival)
        if idea and idea.concept in _TACTICS:
            close = "Even so, the coach's estimates for the whole hand are close"
            figures = moved(view, advised, other, stake)
            return Reason(idea.concept, sentences(idea.text, close), idea.nudge, rival, figures)
    return None


def unsearched_reason(view: SeatView, move: Move, instead_of: Move | None) -> Reason:
    """A reason from the facts alone, for a move that the caller knows to be good."""
    same = same_as(view, move)
    if is_forced(view) or (instead_of != move and instead_of in same):
        return _no_choice(view, move)
    rivals = [m for m in honest_moves(view) if m not in same and instead_of in (None, move, m)]
    if isinstance(move, Card):
        for stake in [*_aims(view), Stake.BAGS]:
            if reason := _by_habit(view, stake, move, rivals):
                return reason
    else:
        for rival in sorted(rivals, key=lambda rival: _distance(move, rival)):
            if reason := bid_reason(view, move, rival):
                return replace(reason, instead_of=rival)
    text = sentences(f"No rule of thumb picks out {named(view, move)} here")
    return Reason(Concept.NUMBERS, text, _nudge(view), instead_of)


def _aims(view: SeatView) -> list[Stake]:
    aims = plan(view)
    return [_STAKES.get(aim.goal, Stake.TRICKS) for aim in (aims, *aims.also)]


def _distance(bid: Move, rival: Move) -> float:
    """How far apart two bids are. The next one up is the likeliest temptation."""
    return abs(rival - bid - 0.25) if isinstance(bid, int) and isinstance(rival, int) else 0


def _rival_bid(
    view: SeatView, advised: Estimate, rivals: list[Estimate], worse: list[Estimate]
) -> Estimate:
    """The bid that a player would most likely make instead."""
    bid = advised.move
    if not isinstance(bid, int) or not view.looked or view.rules.is_nil(bid):
        return rivals[0]
    # Somebody who has counted their hand is tempted by what it came to.
    counted = sum(suit.tricks for suit in count_hand(view))
    if abs(counted - bid) > 0.5:
        towards = bid + (1 if counted > bid else -1)
        if tempting := next((o for o in rivals if o.move == towards), None):
            return tempting
    near = (o for o in (*worse, *rivals) if _distance(bid, o.move) < 1.5)
    likely = (o for o in worse[:1] if o.move == NIL)
    return next(likely, None) or next(near, rivals[0])


def _case(view: SeatView, advised: Estimate, other: Estimate) -> _Case | None:
    card, rival = advised.move, other.move
    if isinstance(card, Card) and isinstance(rival, Card) and advised.points >= other.points:
        for stake in drivers(view, advised, other):
            if idea := card_reason(view, stake, card, rival):
                return _Case(other, stake, idea)
    return None


def _told(view: SeatView, advised: Estimate, case: _Case, more: str = "") -> Reason:
    figures = "" if is_equal(case.rival) else in_words(view, advised, case.rival, case.stake)
    idea = case.idea
    return Reason(idea.concept, sentences(idea.text, more), idea.nudge, case.rival.move, figures)


def _nearest(advised: Estimate, rivals: list[Estimate]) -> Estimate:
    """The runner-up, passing over those too close to be worth a lesson if there are others."""
    return next((o for o in rivals if advised.points - o.points >= MATTERS), rivals[-1])


def _widest(view: SeatView, advised: Estimate, rivals: list[Estimate]) -> Reason | None:
    """The idea behind the most points, and a word on the runner-up if that needs another."""
    groups: dict[Concept, list[_Case]] = {}
    seen: set[Move] = set()
    for rival in rivals:
        if rival.move not in seen and (case := _case(view, advised, rival)):
            groups.setdefault(case.idea.concept, []).append(case)
        seen.update(same_as(view, rival.move))
    if not groups:
        return None

    def gap(case: _Case) -> float:
        return advised.points - case.rival.points

    def weight(group: list[_Case]) -> float:
        return sum(map(gap, group)) * (2 if group[0].idea.concept in _TACTICS else 1)

    widest = max(groups.values(), key=weight)
    main = next((case for case in widest if gap(case) >= MATTERS), widest[-1])
    others = [case for group in groups.values() if group is not widest for case in group]
    closer = [c for c in others if MATTERS <= gap(c) < gap(main) and not is_equal(c.rival)]
    # A second point adds something only if it is about a card that the first didn't name.
    closer = [c for c in closer if label(view, c.rival.move) not in main.idea.text]
    return _told(view, advised, main, min(closer, key=gap).idea.point if closer else "")


def _by_habit(view: SeatView, stake: Stake, card: Card, rivals: list[Move]) -> Reason | None:
    """The idea that sets a card apart from the most rivals, with no figures to go on."""
    found = [(idea, r) for r in rivals if (idea := card_reason(view, stake, card, Card(r)))]
    if not found:
        return None
    concepts = [idea.concept for idea, _ in found]
    idea, rival = max(found, key=lambda f: (f[0].concept in _TACTICS, concepts.count(f[0].concept)))
    return Reason(idea.concept, idea.text, idea.nudge, rival)


def _close_call(view: SeatView, advised: Estimate, rivals: list[Estimate]) -> Reason:
    """No card is clearly worse, so an idea is offered only as a tie-break."""
    if tactic := next(filter(None, (sure_tactic(view, advised, o) for o in rivals)), None):
        return tactic
    behind = [o for o in rivals if advised.points - o.points > max(0.1, o.error)]
    if behind and (reason := _widest(view, advised, behind)):
        return replace(reason, text=f"{reason.text} It is a close call, though.")
    moves = [rival.move for rival in rivals]
    habits = (_by_habit(view, stake, Card(advised.move), moves) for stake in _aims(view))
    if reason := next(filter(None, habits), None):
        return replace(reason, text=f"{reason.text} A good habit, though a close call here.")
    nudge = "No card stands out here. Trust your judgement."
    level = "It is too close to call: the coach's estimates can't separate your choices."
    return Reason(Concept.NUMBERS, level, nudge)


def _nudge(view: SeatView) -> str:
    if None in view.bids:
        return COUNT_NUDGE if view.looked else "Look at the score before you look at your cards."
    return "No simple rule decides this one. What does each side still need, and what is still out?"


def _no_choice(view: SeatView, move: Move) -> Reason:
    if not isinstance(move, Card):
        return forced_bid(view, move)
    same, suit = view.equals(move), view.rules.pack.suit(move)
    if len(view.hand) == 1:
        text = f"{the(move)} is your last card"
    elif len(same) > 1:
        text = f"the {cards_text(same)} are equals: no card that still matters ranks between them"
    elif view.trick.cards:
        text = f"you must follow suit, and {the(move)} is your only {suit.singular}"
    else:
        text = f"spades aren't broken, and {the(move)} is your only other card"
    nudge = "There is nothing to decide here. Which cards may you play?"
    return Reason(Concept.ONLY_CHOICE, sentences(text), nudge)
