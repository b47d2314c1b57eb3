"""Which puzzles test a lesson: those with its themes, and those in the situation it teaches."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.coach import Concept
from engine.view import SeatView
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.collection.themes import Theme
from lessons.puzzles.picking import puzzles_on

#: A hand with this many cards or fewer is an ending.
ENDING = 4
_SIDE_SUITS = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_COUNTS = (Concept.COUNT_TRICKS, Concept.TABLE_TOTAL)
_NILS = (Concept.BID_NIL, Concept.RISKY_NIL)
_RUFFS = (Concept.RUFF, Concept.RUFF_LOW, Concept.RUFF_HIGH, Concept.SAVE_TRUMPS)
_NIL_PLAYS = (Concept.DUCK_UNDER_NIL, Concept.KEEP_NIL, Concept.COVER_NIL)
_BAGS = (Concept.AVOID_BAGS, Concept.FEED_BAGS, Concept.SHED_WINNERS)
_KEEPS = (Concept.DISCARD_A_LOSER, Concept.KEEP_A_GUARD, Concept.SHED_WINNERS)


@dataclass(frozen=True)
class Topic:
    themes: Collection[Concept]
    fits: Callable[[SeatView], bool] = lambda view: True


def _partners_bid(view: SeatView) -> int | None:
    return None if view.partner is None else view.bids[view.partner]


def _side_lengths(view: SeatView) -> list[int]:
    return [len(view.holding(suit)) for suit in _SIDE_SUITS]


def _has_a_long_king(view: SeatView) -> bool:
    return any(len(view.holding(s)) >= 5 and Card(f"K{s.value}") in view.hand for s in _SIDE_SUITS)


def _is_void(view: SeatView) -> bool:
    return view.led_suit is not None and not view.holding(view.led_suit)


def _may_over_ruff(view: SeatView) -> bool:
    ruffed = any(map(view.rules.pack.is_trump, view.trick.cards))
    return _is_void(view) and ruffed and any(map(view.would_overtake, view.hand))


def _a_contract_is_settled(view: SeatView) -> bool:
    return any(view.is_set(side) or not view.needed(side) for side in view.rules.sides)


def _may_win_a_needed_trick(view: SeatView) -> bool:
    playable = view.holding(view.led_suit) or view.hand
    return 0 < view.needed(view.side) <= len(view.hand) and any(map(view.would_overtake, playable))


#: By the slug that the lesson was shipped with.
TOPICS = {
    "long-suits": Topic(_COUNTS, _has_a_long_king),
    "valuing-spades": Topic(_COUNTS, lambda view: len(view.holding(Suit.SPADES)) >= 4),
    "your-seat": Topic(_COUNTS, lambda view: view.seat == view.dealer),
    "voids-and-singletons": Topic(_COUNTS, lambda view: min(_side_lengths(view)) <= 1),
    "opposite-a-nil": Topic((*_COUNTS, Concept.LAST_HAND), lambda view: _partners_bid(view) == 0),
    "against-a-nil": Topic(_COUNTS, lambda view: any(view.bids[o] == 0 for o in view.opponents)),
    "close-nils": Topic(_NILS, lambda view: bool(_partners_bid(view))),
    "bidding-with-bags": Topic(_COUNTS, lambda view: view.bags[view.side] >= 7),
    "ahead-and-behind": Topic([Concept.LAST_HAND], lambda view: not view.plays),
    "a-plan": Topic((Concept.TAKE_THE_TRICK, *_NIL_PLAYS), lambda view: not view.tricks),
    "forcing": Topic([Concept.FORCE_A_TRUMP]),
    "over-ruffs": Topic(_RUFFS, _may_over_ruff),
    "changing-plan": Topic((Concept.SET_THEM, Concept.AVOID_BAGS), _a_contract_is_settled),
    "what-a-card-says": Topic([Concept.AVOID_A_RUFF, Concept.GIVE_A_RUFF]),
    "exit-cards": Topic(_BAGS, lambda view: len(view.hand) <= ENDING and not view.trick.cards),
    "the-last-discards": Topic(_KEEPS, lambda view: len(view.hand) <= ENDING and _is_void(view)),
    "bid-or-nil": Topic([Concept.DUCK_UNDER_NIL], _may_win_a_needed_trick),
}


def puzzles_for(slug: str) -> list[Puzzle]:
    """The puzzles that test the lesson shipped as `slug`, the easiest first."""
    topic = TOPICS.get(slug, Topic(()))
    found = [
        puzzle
        for puzzle in shipped().values()
        if puzzle.theme.lesson == slug or (puzzle.theme in topic.themes and topic.fits(puzzle.view))
    ]
    if slug == Theme.SETTING.lesson:  # The coach names most setting plays by their technique.
        sets = (puzzle for puzzle in puzzles_on(Theme.SETTING) if isinstance(puzzle, Puzzle))
        found += [puzzle for puzzle in sets if puzzle.theme.lesson != slug]
    return sorted(found, key=lambda puzzle: puzzle.rating)
