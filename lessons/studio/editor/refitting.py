"""After a change to the deal or the rules: keep what is still legal, and say what isn't."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.legal import objection
from engine.moves import Move
from engine.notation import cards_text, move_text
from engine.public import Phase
from engine.rules import Bidding
from engine.trick import Trick
from engine.words import count, listed
from lessons.core import judge
from lessons.core.runner import Run
from lessons.core.schema import Play
from lessons.core.values import YOU, Seat
from lessons.studio.editor import recording
from lessons.studio.editor.draft import Draft, grouped

Queues = Mapping[Seat, Sequence[Card]]


@dataclass(frozen=True)
class Recording:
    """The recorded play as it stood before a change."""

    line: tuple[Card, ...]
    queues: Queues  #: each seat's cards, in the order that it played them
    watched: int  #: the learner's own cards played before they come in
    bids: int  #: decisions before the first card

    @staticmethod
    def of(draft: Draft) -> "Recording":
        """This settles the draft, so that each recorded card is in a hand."""
        recording.settle(draft)
        queues = {seat: [c for c in draft.line if draft.holder(c) is seat] for seat in Seat}
        watched = sum(card in draft.table.played for card in queues[Seat.YOU])
        return Recording(draft.line, queues, watched, recording.bidding_turns(draft))


def refit(draft: Draft, before: Recording, swaps: Mapping[Card, Card] | None = None) -> None:
    """Play each seat's recorded cards again, `swaps` exchanged, for as long as they are legal."""
    swaps, decisions = swaps or {}, draft.decisions
    _match_spades(draft)
    queues = {seat: [swaps.get(c, c) for c in cards] for seat, cards in before.queues.items()}
    line, cause = _replayed(draft, queues)
    draft.keep_decisions(before.bids)

    def fails(length: int) -> bool:
        _record(draft, line[:length], before.watched)
        return not recording.is_playable(draft)

    # With no card playable the position itself is at fault, and the author will mend that.
    if fails(len(line)) and not fails(0):
        length = bisect_left(range(len(line)), True, key=fails) - 1
        line, cause = line[:length], f"the {line[length].symbol} can't be played there now"
    _record(draft, line, before.watched)
    draft.change(decisions=decisions)
    if dropped := [c for old in before.line if (c := swaps.get(old, old)) not in line]:
        yours_next = _trick_after(draft, line).waiting[0] == YOU
        draft.keep_decisions(before.bids + len(recording.own_cards(draft)) + yours_next)
        draft.say(
            f"Kept {count(len(line), 'recorded card')} and dropped {len(dropped)}, "
            f"because {cause}: {cards_text(dropped)}."
        )
    _mend_decisions(draft)
    if lost := range(len(draft.decisions) + 1, len(decisions) + 1):
        draft.say(f"Dropped {'decisions' if len(lost) > 1 else 'decision'} {listed(lost)}.")


def _match_spades(draft: Draft) -> None:
    """In Whiz and Mirror, change the bids as little as it takes to match the spades dealt."""
    rules, given = draft.game_rules, draft.table.bids
    if not rules.bids_count_spades or draft.table.taken:
        return
    least, most, spades = {}, {}, {}
    for seat in draft.seats:
        least[seat] = len(rules.pack.holding(draft.hand(seat), Suit.SPADES))
        most[seat] = least[seat] + draft.hand_size - len(draft.hand(seat))
        spades[seat] = max(least[seat], min(given.get(seat, 0), most[seat]))
    bound = [s for s in given if given[s] or rules.bidding is Bidding.MIRROR]
    # Seats whose bid says nothing about their spades take up the slack first, and yours last.
    for seat in sorted(draft.seats, key=lambda seat: (seat in bound, seat is Seat.YOU)):
        spare = len(rules.pack.suits[Suit.SPADES]) - sum(spades.values())
        spades[seat] = max(least[seat], min(spades[seat] + spare, most[seat]))
    draft.place(bids=given | {seat: spades[seat] for seat in bound})
    if draft.table.bids != given:
        draft.say("The bids changed, to match the spades in each hand.")


def _trick_after(draft: Draft, line: Sequence[Card]) -> Trick:
    """The trick under way after these cards, even if no deal would allow them."""
    rules, table = draft.game_rules, draft.table
    first = rules.left_of(table.dealer.number(rules)) if table.dealer else YOU
    trick = Trick(rules, table.leader.number(rules) if table.leader else first)
    for card in line:
        trick = trick.with_card(card)
        trick = Trick(rules, trick.winner) if trick.complete else trick
    return trick


def _replayed(draft: Draft, queues: Queues) -> tuple[list[Card], str]:
    """As many cards as the named hands allow, and why there are no more."""
    rules, line = draft.game_rules, list[Card]()
    while True:
        trick = _trick_after(draft, line)
        seat = draft.seats[trick.waiting[0]]
        name = "you" if seat is Seat.YOU else draft.name(seat)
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


def _record(draft: Draft, line: Sequence[Card], watched: int) -> None:
    own = [place for place, card in enumerate(line) if draft.holder(card) is Seat.YOU]
    start = own[watched] if watched < len(own) and isinstance(draft.step, Play) else len(line)
    start = 0 if recording.learner_bids(draft) else start
    draft.place(played=tuple(line[:start]))
    draft.change(script=tuple(line[start:]))


def _mend_decisions(draft: Draft) -> None:
    """Take out the answers and replies that can no longer be tried."""
    # An accepted card that isn't held would be dealt back to the learner.
    for index, decision in enumerate(draft.decisions):
        moves = decision.marked
        held = [m for m in moves if not isinstance(m, Card) or draft.holder(m) is Seat.YOU]
        if moves and index < len(draft.decisions):
            _keep_answers(draft, index, held)
    if not recording.is_playable(draft):
        return
    index = 0
    while index < len(draft.decisions) and index < len(runs := recording.runs(draft)):
        decision, run = draft.decisions[index], runs[index]
        legal = [m for m in judge.listed_answers(decision, run.view) if not objection(run.view, m)]
        _mend_replies(draft, index, run)
        if isinstance(run.scripted, Card) and run.scripted not in legal:
            _keep_answers(draft, index, [run.scripted, *legal])
        elif decision.marked:
            _keep_answers(draft, index, legal)
        index += 1


def _keep_answers(draft: Draft, index: int, kept: Sequence[Move]) -> None:
    """With none left, a recorded card becomes the answer; failing that, the decision goes."""
    were = draft.decisions[index].marked
    if not kept and isinstance(were[0], Card):
        kept = recording.own_cards(draft)[max(0, index - recording.bidding_turns(draft)) :][:1]
    if not kept:
        draft.keep_decisions(index)
        return
    draft.change_decision(index, accept=tuple(kept))
    if lost := [move_text(draft.game_rules, move) for move in were if move not in kept]:
        draft.say(f"Decision {index + 1} no longer accepts {listed(lost, 'or')}.")


def _mend_replies(draft: Draft, index: int, run: Run) -> None:
    replies, watch = draft.decisions[index].replies, draft.decisions[index].watch
    if gone := [move for move in replies if isinstance(move, Card) and move not in run.view.hand]:
        draft.change_decision(index, wrong=grouped(replies | dict.fromkeys(gone, "")))
        draft.say(f"Dropped decision {index + 1}'s reply to the {cards_text(gone)}.")
    try:
        run.state.play(*(watch[:1] if run.view.phase is Phase.BIDDING else watch))
    except ValueError:
        draft.change_decision(index, watch=())
        draft.say(f"Decision {index + 1}'s mistake can no longer be watched.")
