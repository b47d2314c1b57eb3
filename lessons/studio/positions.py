"""Play steps made from real positions: a moment in a reviewed hand, or a mined puzzle."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from engine.cards import Card
from engine.errors import ImpossibleError
from engine.history import step_of, steps
from engine.moves import LOOK, Move
from engine.public import Phase, PublicRound
from engine.round import Round
from engine.view import SeatView
from lessons.core import values as v
from lessons.core.schema import Position, Step
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.studio.editor import playing, proposing
from lessons.studio.editor.draft import Draft, EditError, accepting, grouped, new_draft
from lessons.studio.editor.fields import stored_rules
from lessons.studio.editor.opinion import opinions
from lessons.studio.editor.seating import side_names

#: An idea is offered once this many puzzles show it, so that asking again gives another deal.
LEAST_PUZZLES = 5
#: Puzzles to try for one that can open in mid-hand and still shows its idea.
MOST_TRIES = 6


def moment(played: Round, seat: int, step: int) -> tuple[Round, Move]:
    """The seat's first turn from `step` on, or else its last, with the move that it made."""
    turns = [(s, made.move) for s, made in steps(played) if made.seat == seat and made.move != LOOK]
    if not turns:
        raise ImpossibleError("That seat has made no move in this hand.")
    return next((turn for turn in turns if step_of(turn[0]) >= step), turns[-1])


def draft_from(played: Round, seat: int, step: int) -> Draft:
    """The reviewed seat becomes the learner's. The coach's choice is the right answer."""
    state, made = moment(played, seat, step)
    draft = new_draft("play", stored_rules(played.rules))
    v.require_table(played.rules)
    _set_up(draft, state.view(seat), dict(enumerate(played.dealt)), played, [made])
    coach = proposing.fill_in(draft, len(draft.decisions) - 1)
    if reply := coach.reply(made):
        draft.change_decision(-1, wrong=grouped(draft.decisions[-1].replies | {made: reply}))
    return draft


@cache
def ideas(bidding: bool) -> dict[str, str]:
    """The label of each idea that there are deals for, by its concept's value."""
    found = Counter(each.theme for each in shipped().values() if each.is_bid == bidding)
    offered = [theme for theme, puzzles in found.items() if puzzles >= LEAST_PUZZLES]
    return {theme.value: theme.label for theme in sorted(offered, key=lambda theme: theme.label)}


def deal_idea(draft: Draft) -> None:
    """Replace the deal and its decisions with a mined position that shows the chosen idea."""
    fitting = [each for each in shipped().values() if each.theme == draft.desk.idea]
    if not fitting:
        raise EditError("Choose an idea first.")
    if draft.game_rules != fitting[0].view.rules:
        draft.say("These deals are Classic, so this step now uses those rules.")
    tried = []
    for puzzle in random.sample(fitting, min(MOST_TRIES, len(fitting))):
        tried.append(_opened_at(draft, puzzle))
        if tried[-1].shows_idea:
            break
    best = max(tried, key=lambda deal: (deal.shows_idea, deal.is_short))
    draft.step = best.step
    draft.say(f"Dealt a position for “{puzzle.theme.label}”, with the coach's answer and replies.")
    if not best.shows_idea:
        draft.say("The coach gives another reason for this answer, so check its words.")
    proposing.take_over(draft)
    draft.desk.decision, draft.desk.lifted, draft.desk.held_back = 0, None, {}


class _Deal(NamedTuple):
    step: Step
    is_short: bool  #: the learner has no earlier tricks to watch
    shows_idea: bool  #: and the coach's reason is the puzzle's theme


def _opened_at(draft: Draft, puzzle: Puzzle) -> _Deal:
    """The draft's step at a puzzle's position, in mid-hand if that keeps the puzzle's answer."""
    draft, view = draft.model_copy(deep=True), puzzle.view
    if draft.game_rules != view.rules:
        draft.change(rules=stored_rules(view.rules))
    hands = {view.seat: (*view.hand, *view.played_by(view.seat))}
    _set_up(draft, view, hands, view, puzzle.answers)
    from_the_start = draft.step
    with suppress(EditError):
        if view.tricks:
            playing.skip_tricks(draft)
        # The engine makes up other earlier tricks, which may tell the coach something else.
        for coach in opinions(draft):
            if coach.figures.best.move in puzzle.answers:
                return _Deal(draft.step, True, coach.shows(puzzle.theme))
    return _Deal(from_the_start, False, False)


def _set_up(
    draft: Draft,
    view: SeatView,
    hands: Mapping[int, tuple[Card, ...]],
    bidding: PublicRound,
    answers: Sequence[Move],
) -> None:
    """Put the learner in the view's seat. `bidding` has the bids, those still to come included."""
    rules, seat, bids_now = view.rules, view.seat, view.phase is Phase.BIDDING
    names = {rules.left_of(seat, number): name for number, name in enumerate(draft.seats)}
    sides = {rules.side_of(rules.left_of(seat, n)): x for n, x in enumerate(side_names(draft))}
    bidders = [s for s in names if bidding.bids[s] is not None and not (bids_now and s == seat)]
    position = Position.model_validate(
        {
            "dealer": names[view.dealer],
            "scores": {name: view.scores[s] for s, name in sides.items() if view.scores[s]},
            "bags": {name: view.bags[s] for s, name in sides.items() if view.bags[s]},
            "bids": {names[s]: bidding.bids[s] for s in bidders},
            "blind": [names[s] for s in bidders if bidding.blind[s]],
            "hands": {names[s]: hand for s, hand in hands.items()},
            "leader": None if bids_now else names[rules.left_of(view.dealer)],
            "played": view.plays,
        }
    )
    looks = bids_now and view.may_bid_blind(seat) and view.looked
    text = "What do you bid?" if bids_now else "Your play."
    draft.change(
        **dict(position),
        text=draft.step.text or text,
        script=(),
        decisions=(accepting(LOOK), accepting(*answers)) if looks else (accepting(*answers),),
    )
