"""A Play step made from a moment in a reviewed hand."""

from engine.errors import ImpossibleError
from engine.history import step_of, steps
from engine.moves import LOOK, Move
from engine.public import Phase
from engine.round import Round
from lessons.core import values as v
from lessons.core.schema import Position
from lessons.studio.editor import opinion
from lessons.studio.editor.draft import Draft, accepting, grouped, new_draft
from lessons.studio.editor.fields import stored_rules
from lessons.studio.editor.seating import side_names


def moment(played: Round, seat: int, step: int) -> tuple[Round, Move]:
    """The seat's first turn from `step` on, or else its last, with the move that it made."""
    turns = [(s, made.move) for s, made in steps(played) if made.seat == seat and made.move != LOOK]
    if not turns:
        raise ImpossibleError("That seat has made no move in this hand.")
    return next((turn for turn in turns if step_of(turn[0]) >= step), turns[-1])


def draft_from(played: Round, seat: int, step: int) -> Draft:
    """The reviewed seat becomes the learner's. The coach's choice is the right answer."""
    state, made = moment(played, seat, step)
    bidding = state.phase is Phase.BIDDING
    draft = new_draft("play", stored_rules(played.rules))
    looks = bidding and state.may_bid_blind(seat) and state.looked[seat]
    draft.change(
        **dict(_position(draft, played, state, seat)),
        text="What do you bid?" if bidding else "Your play.",
        decisions=(accepting(LOOK), accepting(made)) if looks else (accepting(made),),
    )
    coach = opinion.opinions(draft)[-1]
    best = tuple(o.move for o in coach.figures.options if coach.is_best(o.move))
    draft.change_decision(-1, accept=best)
    coach = opinion.opinions(draft)[-1]
    right, hint = coach.praise()
    draft.change_decision(-1, right=right, help=hint, wrong=grouped({made: coach.reply(made)}))
    return draft


def _position(draft: Draft, played: Round, state: Round, seat: int) -> Position:
    rules, bidding = played.rules, state.phase is Phase.BIDDING
    names = {rules.left_of(seat, number): name for number, name in enumerate(draft.seats)}
    sides = {rules.side_of(rules.left_of(seat, n)): x for n, x in enumerate(side_names(draft))}
    bids = {name: played.bids[s] for s, name in names.items() if not (bidding and s == seat)}
    return Position.model_validate(
        {
            "dealer": names[played.dealer],
            "scores": {name: played.scores[s] for s, name in sides.items() if played.scores[s]},
            "bags": {name: played.bags[s] for s, name in sides.items() if played.bags[s]},
            "bids": {name: bid for name, bid in bids.items() if bid is not None},
            "blind": [name for s, name in names.items() if played.blind[s] and name in bids],
            "hands": {name: played.dealt[s] for s, name in names.items()},
            "leader": None if bidding else names[rules.left_of(played.dealer)],
            "played": v.spaced(state.plays),
        }
    )
