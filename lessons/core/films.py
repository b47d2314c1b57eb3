"""A mistake played out to the score, beside the right move on the same cards.

A mistake costs on average, not on every deal. So the cards that the author didn't name and the
learner hasn't seen are moved about until it shows, and the page calls it one way it can go.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.cards import Card, Suit
from engine.coach.search import same_as
from engine.exercise.bots import bot_move
from engine.legal import objection
from engine.moves import Move
from engine.public import Phase
from engine.round import Round
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count, listed, signed
from lessons.core import hindsight
from lessons.core.judge import named
from lessons.core.progress import Progress
from lessons.core.runner import Run, up_to_trick
from lessons.core.values import YOU, seats_at

MOST_LAYOUTS = 12
SHUFFLES = 2
LEAST_COST, CLEAR_COST = 5, 40


@dataclass(frozen=True)
class Film:
    layout: int
    moves: tuple[Move, ...]
    wrong: Round
    right: Round
    plain: bool  #: no bids are shown, so it must cost a trick

    @property
    def cost(self) -> float:
        if self.plain:
            return CLEAR_COST * (_our_tricks(self.right) - _our_tricks(self.wrong))
        return worth(self.right) - worth(self.wrong)


def _our_tricks(end: Round) -> int:
    return sum(end.taken[seat] for seat in end.rules.seats_of(0))


def worth(end: Round) -> float:
    """The learner's lead after the hand, each bag carried counting as its share of a penalty."""
    score, rules = end.score, end.rules
    assert score is not None
    bag = rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0
    totals = [total - bag * bags for total, bags in zip(score.scores, score.bags, strict=True)]
    game = 0 if score.winner is None else 1000 if score.winner == 0 else -1000
    return game + totals[0] - max(totals[1:])


def laid_out(run: Run, layout: int) -> Round:
    """The run's round with unnamed hidden cards exchanged. Layout 0 is the round as it is."""
    state = run.state
    if not layout:
        return state
    rng, rules, pack = random.Random(layout), state.rules, state.rules.pack
    fixed = {*run.stage.named, *state.plays, *state.dealt[YOU], *_watch_line(run)}
    owner = {card: seat for seat, hand in enumerate(state.dealt) for card in hand}
    loose = [card for card in pack.cards if card not in fixed]
    written = [run.step.voids.get(name, ()) for name in seats_at(rules)]

    def may_take(seat: int, card: Card, instead: Card) -> bool:
        suit, lost = pack.suit(card), pack.suit(instead)
        counted = rules.bids_count_spades and Suit.SPADES in (suit, lost)
        return suit is lost or not (counted or suit in {*state.voids[seat], *written[seat]})

    for one in loose * SHUFFLES:
        other = loose[int(rng.random() * len(loose))]
        if may_take(owner[one], other, one) and may_take(owner[other], one, other):
            owner[one], owner[other] = owner[other], owner[one]
    dealt = (pack.sorted(card for card in owner if owner[card] == seat) for seat in rules.seats)
    return replace(state, dealt=tuple(dealt))


def _watch_line(run: Run) -> tuple[Move, ...]:
    return run.decision.watch if run.decision else ()


def watchable(run: Run, move: Move | None) -> bool:
    """Whether the author offers to play out this wrong move: the typical mistake, or its like."""
    line = _watch_line(run)
    if move is None or not line:
        return False
    same_reply = run.decision.replies if run.decision else {}
    alike = move in same_reply and same_reply[move] == same_reply.get(line[0])
    return alike or line[0] in same_as(run.view, move)


def costly(run: Run, mistake: Move) -> Iterator[Film]:
    """The mistake played out, on each layout where it does worse than the model answer."""
    model = run.model_answer
    cards_in = len(run.state.plays) - len(run.stage.start.plays)
    script = [card for _, card in run.stage.script[cards_in:]] if run.scripted == model else []
    for layout in range(MOST_LAYOUTS):
        state = laid_out(run, layout)
        if layout and state == run.state:
            continue
        moves = _played_out(run, state, [mistake, *_watch_line(run)[1:]])
        right = _played_out(run, state, script or [model])
        found = Film(layout, moves, state.play(*moves), state.play(*right), run.plain)
        if found.cost >= LEAST_COST:
            yield found


def film(run: Run, mistake: Move) -> Film | None:
    """The first film in which the cost is clear, or else the costliest."""
    mild = []
    for found in costly(run, mistake):
        if found.cost >= CLEAR_COST:
            return found
        mild.append(found)
    return max(mild, key=lambda each: each.cost, default=None)


def _played_out(run: Run, state: Round, line: Sequence[Move]) -> tuple[Move, ...]:
    """The written bids and the line for as long as it is legal, then the bots' bare policy."""
    moves: list[Move] = []
    waiting = list(line)
    while (turn := state.turn) is not None:
        bidding = state.phase is Phase.BIDDING
        if bidding and turn != YOU:
            move: Move | None = run.stage.bids[turn]
        else:
            move = waiting.pop(0) if waiting else None
        if move is None or objection(state.view(turn), move):
            move = bot_move(state, effort=0)
            waiting = waiting if bidding else []
        moves.append(move)
        state = state.play(move)
    return tuple(moves)


def started(run: Run) -> Progress:
    """The progress at the first trick of a film of the mistake just made."""
    progress, mistake = run.progress, run.progress.mistake
    if mistake is None or not watchable(run, mistake):
        return progress
    found = film(run, mistake)
    if found is None:
        note = "On these cards you would have got away with it. Over many deals it costs."
        return progress.saying(note, mistake=None)
    ending = "\n\n".join(
        f"With {named(run.view, move)}, {_outcome(end, found.plain)}."
        for move, end in ((mistake, found.wrong), (run.model_answer, found.right))
    )
    return progress.saying(ending, film=found.moves, layout=found.layout, frame=0, hint="")


def _outcome(end: Round, plain: bool) -> str:
    if plain:
        who = "your side ends" if end.rules.partnerships else "you end"
        return f"{who} the hand with **{count(_our_tricks(end), 'trick')}**"
    score = end.score
    assert score is not None
    parts = []
    for side, result in enumerate(score.sides):
        who = seat_name(end.rules, YOU, side) + " scores"
        if side == 0 or end.rules.partnerships:
            who = "they score" if side else "you score"
        bags = f" with {count(result.new_bags, 'bag')}" if result.new_bags else ""
        parts.append(f"{who} **{signed(result.points)}**{bags}")
    game = "" if score.winner is None else ": you lose the game"
    return listed(parts) + (": you win the game" if score.winner == 0 else game)


def frame(run: Run) -> SeatView:
    """What the learner sees: a trick of the film, the one that lost the goal, or the step."""
    progress = run.progress
    if progress.turning is not None:
        return hindsight.trick_at(run, progress.turning)
    if not progress.film:
        return run.shown
    end = laid_out(run, progress.layout).play(*progress.film)
    return up_to_trick(end, len(run.state.tricks) + progress.frame + 1).view(YOU)


def wound_on(run: Run, action: str) -> Progress:
    """`next` shows the next trick and `end` the score. Then, or on `retry`, the film stops."""
    progress, last = run.progress, run.state.tricks_left - 1
    if action == "retry" or (action == "next" and progress.frame >= last):
        return progress.saying(film=(), layout=0, frame=0, mistake=None)
    return progress.but(frame={"next": progress.frame + 1, "end": last}.get(action, progress.frame))
