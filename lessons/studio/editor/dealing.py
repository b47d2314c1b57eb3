"""Clicks in the deal editor."""

import random
from collections.abc import Mapping

from engine.cards import Card, Suit
from engine.coach.phrases import opening
from engine.moves import LOOK
from lessons.core.staging import USUAL_BID
from lessons.core.values import YOU, Seat
from lessons.studio.editor import recording
from lessons.studio.editor.draft import GONE, Draft, EditError, Turn
from lessons.studio.editor.refitting import Take, refit


def whose(seat: Seat) -> str:
    return "your" if seat is Seat.YOU else f"{seat.title()}'s"


def brush(draft: Draft, target: str) -> list[str]:
    draft.desk.brush = "gone" if target == GONE else Seat(target)
    return []


def give(draft: Draft, code: str) -> list[str]:
    """A click in the pack: the card goes to the chosen hand, or leaves it."""
    card, target = Card(code), draft.desk.brush
    if draft.desk.lifted:
        return lift(draft, code)
    recording.settle(draft)
    if card in (draft.table.gone if target == "gone" else draft.hand(target)):
        return take_out(draft, code)
    if target != "gone" and len(draft.hand(target)) >= draft.hand_size:
        draft.desk.lifted = card
        return [f"{opening(whose(target))} hand is full, so one of its cards must make way."]
    take = Take.of(draft)
    _move(draft, card, target)
    return refit(draft, take)


def take_out(draft: Draft, code: str) -> list[str]:
    recording.settle(draft)
    take, draft.desk.lifted = Take.of(draft), None
    _move(draft, Card(code), None)
    return refit(draft, take)


def lift(draft: Draft, code: str) -> list[str]:
    """Pick a card up; the next card clicked changes places with it."""
    card, other = Card(code), draft.desk.lifted
    draft.desk.lifted = None if other else card
    if not isinstance(other, Card) or other == card:
        return []
    recording.settle(draft)
    places = [GONE if c in draft.table.gone else draft.holder(c) for c in (card, other)]
    if places[0] == places[1]:
        draft.desk.lifted = card
        return []
    take, swaps = Take.of(draft), {card: other, other: card}
    _move(draft, card, places[1])
    _move(draft, other, places[0])
    for turn in draft.turns:
        _rename(turn, swaps)
    notes = [f"Swapped the {other.symbol} and the {card.symbol}.", *refit(draft, take, swaps)]
    if any(each.symbol in draft.model_dump_json() for each in swaps):
        notes.append("Your words mention one of them, so check that they still fit.")
    return notes


def _move(draft: Draft, card: Card, target: str | None) -> None:
    if card not in draft.game_rules.pack:
        raise EditError(f"The {card.symbol} is not in this game's pack.")
    hands = {seat: [c for c in draft.hand(seat) if c != card] for seat in draft.seats}
    gone = [c for c in draft.table.gone if c != card]
    if target:
        (gone if target == GONE else hands[Seat(target)]).append(card)
    sort = draft.game_rules.pack.sorted
    draft.place(hands={seat: sort(hand) for seat, hand in hands.items() if hand}, gone=sort(gone))


def _rename(turn: Turn, swaps: Mapping[Card, Card]) -> None:
    turn.accept = tuple(swaps.get(m, m) if isinstance(m, Card) else m for m in turn.accept)
    turn.watch = tuple(swaps.get(m, m) if isinstance(m, Card) else m for m in turn.watch)
    names = {old.code: new.code for old, new in swaps.items()}
    turn.replies = {names.get(key, key): reply for key, reply in turn.replies.items()}


def fill(draft: Draft) -> list[str]:
    """Deal the unplaced cards at random, so that they fit the bids and the recorded play."""
    recording.settle(draft)
    if all(len(draft.hand(seat)) >= draft.hand_size for seat in draft.seats):
        raise EditError("Every hand is full. Empty one first, to deal it again.")
    take = Take.of(draft)
    draft.place(seed=random.randrange(1_000_000))
    recording.pin(draft)
    return ["Dealt the rest at random.", *refit(draft, take)]


def empty(draft: Draft, name: str) -> list[str]:
    """Empty a hand of all but the cards that the recording needs."""
    recording.settle(draft)
    seat, take = Seat(name), Take.of(draft)
    needed = {*draft.line, *(move for turn in draft.turns for move in turn.accept)}
    for card in set(draft.hand(seat)) - needed:
        _move(draft, card, None)
    kept = ", but for the cards in the recording" if draft.hand(seat) else ""
    return [f"Emptied {whose(seat)} hand{kept}.", *refit(draft, take)]


def void(draft: Draft, name: str, code: str) -> list[str]:
    seat, voids = Seat(name), draft.table.voids
    suits = set(voids.get(seat, ())) ^ {Suit(code)}
    voids = {**voids, seat: tuple(suit for suit in Suit if suit in suits)}
    draft.place(voids={each: suits for each, suits in voids.items() if suits})
    return []


def blind(draft: Draft, name: str) -> list[str]:
    seats = set(draft.table.blind) ^ {Seat(name)}
    draft.place(blind=tuple(seat for seat in Seat if seat in seats))
    return []


def ask_bid(draft: Draft) -> list[str]:
    """Switch between the learner making their own bid and being given one."""
    recording.settle(draft)
    bids, take = dict(draft.table.bids), Take.of(draft)
    if recording.learner_bids(draft):
        asked = [m for turn in draft.turns[: take.bids] for m in turn.accept if isinstance(m, int)]
        leader = draft.seats[recording.staged(draft).before.trick.leader]
        draft.place(bids={**bids, Seat.YOU: (*asked, USUAL_BID)[0]}, leader=leader)
        del draft.turns[: take.bids]
        return refit(draft, Take.of(draft))
    if any(draft.table.taken.values()) or take.watched:
        raise EditError("To bid, the learner must start before the first trick.")
    turns = [Turn(accept=(bids.pop(Seat.YOU, USUAL_BID),))] if draft.kind == "play" else []
    if draft.kind != "play" and draft.line:
        raise EditError("Take back the played cards first.")
    others = {seat: bids.get(seat, USUAL_BID) for seat in draft.seats[1:]}
    draft.script = draft.line
    draft.place(bids=others, leader=None, played=(), taken={})
    draft.turns[:0] = turns
    if turns and recording.is_playable(draft) and not recording.staged(draft).start.looked[YOU]:
        draft.turns.insert(0, Turn(accept=(LOOK,)))
    return []
