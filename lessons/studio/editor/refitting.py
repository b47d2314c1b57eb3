"""After a change to the deal or the rules: keep what is still legal, and say what isn't."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.cards import Card
from engine.legal import objection
from engine.moves import Move
from engine.notation import cards_text, move_text
from engine.trick import Trick
from engine.words import count, listed
from lessons.core.runner import Run
from lessons.core.values import YOU, Seat
from lessons.studio.editor import recording
from lessons.studio.editor.bidding import match_spades
from lessons.studio.editor.draft import Draft, Turn

Queues = Mapping[Seat, Sequence[Card]]


@dataclass(frozen=True)
class Take:
    """A recording as it stood before a change."""

    line: tuple[Card, ...]
    queues: Queues  #: each seat's cards, in the order that it played them
    watched: int  #: the learner's own cards played before they come in
    bids: int  #: decisions before the first card

    @staticmethod
    def of(draft: Draft) -> "Take":
        """The draft must be settled, so that each recorded card is in a hand."""
        queues = {seat: [c for c in draft.line if draft.holder(c) is seat] for seat in Seat}
        watched = sum(card in draft.table.played for card in queues[Seat.YOU])
        return Take(draft.line, queues, watched, recording.bidding_turns(draft))


def refit(draft: Draft, take: Take, swaps: Mapping[Card, Card] | None = None) -> list[str]:
    """Play each seat's recorded cards again, `swaps` exchanged, for as long as they are legal."""
    swaps, notes = swaps or {}, match_spades(draft)
    queues = {seat: [swaps.get(c, c) for c in cards] for seat, cards in take.queues.items()}
    line, cause = _replayed(draft, queues)
    turns, draft.turns = draft.turns, draft.turns[: take.bids]

    def fails(length: int) -> bool:
        _record(draft, line[:length], take.watched)
        return not recording.is_playable(draft)

    # With no card playable the position itself is at fault, and the author will mend that.
    if fails(len(line)) and not fails(0):
        length = bisect_left(range(len(line)), True, key=fails) - 1
        line, cause = line[:length], f"the {line[length].symbol} can't be played there now"
    _record(draft, line, take.watched)
    draft.turns = turns
    if dropped := [c for old in take.line if (c := swaps.get(old, old)) not in line]:
        reached = len(recording.own_cards(draft)) + _stops_at_you(draft)
        draft.turns = turns[: take.bids + reached]
        notes.append(
            f"Kept {count(len(line), 'recorded card')} and dropped {len(dropped)}, "
            f"because {cause}: {cards_text(dropped)}."
        )
    notes += _mend_turns(draft)
    if lost := list(range(len(draft.turns) + 1, len(turns) + 1)):
        which = "decisions" if len(lost) > 1 else "decision"
        notes.append(f"Dropped {which} {listed(lost)}.")
    return notes


def _leader(draft: Draft) -> int:
    rules, table = draft.game_rules, draft.table
    if table.leader:
        return table.leader.number(rules)
    return rules.left_of(table.dealer.number(rules)) if table.dealer else YOU


def _replayed(draft: Draft, queues: Queues) -> tuple[list[Card], str]:
    """As many cards as the named hands allow, and why there are no more."""
    rules = draft.game_rules
    trick, line = Trick(rules, _leader(draft)), list[Card]()
    while True:
        seat = draft.seats[trick.waiting[0]]
        name = "you" if seat is Seat.YOU else seat.title()
        card = next((card for card in queues[seat] if card not in line), None)
        hand = [held for held in draft.hand(seat) if held not in line]
        if card is None:
            return line, f"no card is recorded for {name} at that point"
        if card not in hand:
            return line, f"the {card.symbol} is no longer held by {name}"
        followers = rules.pack.holding(hand, trick.led_suit)
        if followers and card not in followers and rules.renege == "blocked":
            return line, f"{name} must now follow suit with the {cards_text(followers, 'or')}"
        line.append(card)
        trick = trick.with_card(card)
        trick = Trick(rules, trick.winner) if trick.complete else trick


def _record(draft: Draft, line: Sequence[Card], watched: int) -> None:
    own = [place for place, card in enumerate(line) if draft.holder(card) is Seat.YOU]
    start = own[watched] if watched < len(own) and draft.kind == "play" else len(line)
    start = 0 if recording.learner_bids(draft) else start
    draft.place(played=tuple(line[:start]))
    draft.script = tuple(line[start:])


def _stops_at_you(draft: Draft) -> bool:
    trick = Trick(draft.game_rules, _leader(draft))
    for card in draft.line:
        trick = trick.with_card(card)
        trick = Trick(trick.rules, trick.winner) if trick.complete else trick
    return trick.waiting[0] == YOU


def _mend_turns(draft: Draft) -> list[str]:
    """Take out the answers and replies that can no longer be tried."""
    notes = []
    for index, turn in enumerate(draft.turns):
        # An accepted card that isn't held would be dealt back to the learner.
        held = (m for m in turn.accept if not isinstance(m, Card) or draft.holder(m) is Seat.YOU)
        notes += _keep_answers(draft, index, tuple(held))
        if index >= len(draft.turns):
            break
    if not recording.is_playable(draft):
        return notes
    index = 0
    while index < len(draft.turns) and index < len(runs := recording.runs(draft)):
        turn, run = draft.turns[index], runs[index]
        legal = [move for move in recording.answers(turn, run) if not objection(run.view, move)]
        if isinstance(run.scripted, Card) and run.scripted not in legal:
            turn.rule, legal = None, [run.scripted, *legal]
        notes += _mend_replies(turn, run, index) + _keep_answers(draft, index, tuple(legal))
        index += 1
    return notes


def _keep_answers(draft: Draft, index: int, kept: tuple[Move, ...]) -> list[str]:
    turn = draft.turns[index]
    lost = [move_text(draft.game_rules, move) for move in turn.accept if move not in kept]
    if turn.rule:
        return []
    own = recording.own_cards(draft)[max(0, index - recording.bidding_turns(draft)) :]
    if not kept and own and isinstance(turn.accept[0], Card):
        kept = (own[0],)
    if not kept:
        del draft.turns[index:]
        return []
    turn.accept = kept
    return [f"Decision {index + 1} no longer accepts {listed(lost, 'or')}."] if lost else []


def _mend_replies(turn: Turn, run: Run, index: int) -> list[str]:
    moves = [recording.move_of(key) for key, reply in turn.replies.items() if reply.strip()]
    gone = [move for move in moves if isinstance(move, Card) and move not in run.view.hand]
    turn.replies = {key: reply for key, reply in turn.replies.items() if key not in gone}
    notes = [f"Dropped decision {index + 1}'s reply to the {cards_text(gone)}."] if gone else []
    try:
        run.state.play(*(turn.watch if None not in run.view.bids else turn.watch[:1]))
    except ValueError:
        turn.watch = ()
        notes.append(f"Decision {index + 1}'s mistake can no longer be watched.")
    return notes
