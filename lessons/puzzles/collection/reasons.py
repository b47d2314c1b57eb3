"""Whether the coach's reason for an answer is the one that decides it."""

from engine import coach
from engine.ai import Evaluation
from engine.cards import Card
from engine.coach import Concept, Reason
from engine.coach.claims import SureTricks
from engine.coach.stakes import Kind, Stake, stakes_of
from engine.view import SeatView
from lessons.puzzles.collection.puzzle import distinct_options
from lessons.puzzles.collection.themes import Theme, theme_of

#: What the coach falls back on when it has measured a difference and can't say how it arises.
VAGUE = (
    "is worth more later than on this trick",
    "What changes most is",
    "will do more good later than here",
    "the next lead does more good from your hand",
    "which leaves your side's better placed",
    "has better chances",
    "catches only small cards",
    "so keep it to get the lead back",
    "is likelier to win a trick that you don't want",
    "whatever follows",
    "theirs win fewer tricks when they must follow",
)
#: A set is the point when the answer brings it this often, and adds this much to its chance.
LIKELY_SET, SET_GAINED = 0.6, 0.4


def stake_of(view: SeatView, found: Evaluation) -> Stake:
    """What most separates the best card from the second best."""
    other = distinct_options(view, found)[1]
    return max(
        stakes_of(view),
        key=lambda each: each.price(view) * (each.figure(found.best) - each.figure(other)),
    )


def is_about(theme: Theme | None, view: SeatView, stake: Stake) -> bool:
    """Whether a theme of card play is a way to gain this stake."""
    match theme:
        case Theme.OWN_NIL:
            return stake == Stake(Kind.NIL, view.seat)
        case Theme.COVERING:
            return stake.kind is Kind.NIL and stake.owner == view.partner
        case Theme.BREAKING_A_NIL:
            return stake.kind is Kind.NIL and not stake.is_ours(view)
        case Theme.DUCKING | Theme.SHEDDING:
            return stake.kind is Kind.BAGS
        case Theme.SETTING:
            return stake.kind is Kind.CONTRACT and not stake.is_ours(view)
    return stake.kind is Kind.CONTRACT


def deciding_idea(view: SeatView, found: Evaluation) -> Concept | None:
    """The concept of the coach's reason, or None if that reason is vague or beside the point."""
    reason = coach.reason_for(view, found.best.move, evaluation=found)
    if (theme := theme_of(reason.concept)) is None or _is_unsound(view, reason):
        return None
    # The second-best card is the one that is hard to rule out, so the reason must cover it too.
    if isinstance(found.best.move, Card) and not is_about(theme, view, stake_of(view, found)):
        return None
    return reason.concept


def is_for_a_set(view: SeatView, found: Evaluation) -> bool:
    """Whether the best card makes a set likely, and no other comes near."""
    best, *rivals = distinct_options(view, found)
    if not isinstance(best.move, Card):
        return False
    stake = stake_of(view, found)
    made, otherwise = stake.figure(best), min(map(stake.figure, rivals))
    likely = 1 - made >= LIKELY_SET and otherwise - made >= SET_GAINED
    return likely and is_about(Theme.SETTING, view, stake)


def _is_unsound(view: SeatView, reason: Reason) -> bool:
    """Whether it is vague, or counts as a sure trick a spade that is beaten already."""
    sure = (card for each in reason.claims if isinstance(each, SureTricks) for card in each.cards)
    return any(words in reason.text for words in VAGUE) or not all(map(view.would_overtake, sure))
