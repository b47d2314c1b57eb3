"""Clicks in the deal editor."""

import random
from collections.abc import Mapping
from typing import Any

from django.utils.text import capfirst

from engine.cards import Card, Suit
from engine.moves import LOOK
from engine.notation import cards_text
from lessons.core.schema import Play
from lessons.core.staging import USUAL_BID
from lessons.core.values import YOU, Seat
from lessons.studio.editor import proposing, recording
from lessons.studio.editor.draft import GONE, Draft, EditError, accepting, grouped, toggled
from lessons.studio.editor.refitting import Recording, refit


def brush(draft: Draft, target: str) -> None:
    draft.desk.brush = "gone" if target == GONE else Seat(target)


def give(draft: Draft, code: str) -> None:
    """A click in the pack: the card goes to the chosen hand, or leaves it."""
    card, target = Card(code), draft.desk.brush
    if draft.desk.lifted:
        lift(draft, code)
        return
    recorded = Recording.of(draft)
    if _place_of(draft, card) == target:
        take_out(draft, code)
    elif target != "gone" and len(draft.hand(target)) >= draft.hand_size:
        draft.desk.lifted = card
        draft.say(
            f"{capfirst(draft.whose(target))} hand is full, so one of its cards must make way."
        )
    else:
        _move(draft, card, target)
        refit(draft, recorded)


def take_out(draft: Draft, code: str) -> None:
    recorded, draft.desk.lifted = Recording.of(draft), None
    _move(draft, Card(code), None)
    refit(draft, recorded)


def lift(draft: Draft, code: str) -> None:
    """Pick a card up; the next card clicked changes places with it."""
    card, other = Card(code), draft.desk.lifted
    draft.desk.lifted = None if other else card
    if not isinstance(other, Card) or other == card:
        return
    recorded, swaps = Recording.of(draft), {card: other, other: card}
    here, there = _place_of(draft, card), _place_of(draft, other)
    if here == there:
        draft.desk.lifted = card
        return
    _move(draft, card, there)
    _move(draft, other, here)
    _swap_in_decisions(draft, swaps)
    draft.say(f"Swapped the {other.symbol} and the {card.symbol}.")
    refit(draft, recorded, swaps)
    if any(each.symbol in draft.model_dump_json() for each in swaps):
        draft.say("Your words mention one of them, so check that they still fit.")


def set_hand(draft: Draft, seat: Seat, cards: tuple[Card, ...]) -> None:
    """Give a seat exactly these cards. Raises `ValueError` if it can't hold them."""
    if len(cards) > draft.hand_size:
        raise ValueError(f"That is {len(cards)} cards, and a hand has {draft.hand_size}.")
    if strays := [card for card in cards if card not in draft.game_rules.pack]:
        raise ValueError(f"This game is played without the {cards_text(strays)}.")
    recorded = Recording.of(draft)
    if taken := [card for card in cards if _place_of(draft, card) not in (seat, None)]:
        draft.say(f"Moved the {cards_text(taken)} to {draft.whose(seat)} hand.")
    for card in {*draft.hand(seat), *cards}:
        _move(draft, card, seat if card in cards else None)
    refit(draft, recorded)
    if any(each.right or each.wrong for each in draft.decisions) and not draft.desk.proposal:
        draft.say("Check that your replies still fit this hand.")


def _place_of(draft: Draft, card: Card) -> str | None:
    return GONE if card in draft.table.gone else draft.holder(card)


def _move(draft: Draft, card: Card, target: str | None) -> None:
    """Move a card to a seat, to the earlier tricks, or with no target back to the pack."""
    if card not in draft.game_rules.pack:
        raise EditError(f"The {card.symbol} is not in this game's pack.")
    hands = {seat: [c for c in draft.hand(seat) if c != card] for seat in draft.seats}
    gone = [c for c in draft.table.gone if c != card]
    if target:
        (gone if target == GONE else hands[Seat(target)]).append(card)
    sort = draft.game_rules.pack.sorted
    draft.place(hands={seat: sort(hand) for seat, hand in hands.items() if hand}, gone=sort(gone))


def _swap_in_decisions(draft: Draft, swaps: Mapping[Any, Card]) -> None:
    for index, old in enumerate(draft.decisions):
        draft.change_decision(
            index,
            accept=old.rule or tuple(swaps.get(move, move) for move in old.marked),
            watch=tuple(swaps.get(move, move) for move in old.watch),
            wrong=grouped({swaps.get(move, move): reply for move, reply in old.replies.items()}),
        )


def fill(draft: Draft) -> None:
    """Deal the unplaced cards at random, so that they fit the bids and the recorded play."""
    recorded = Recording.of(draft)
    if all(len(draft.hand(seat)) >= draft.hand_size for seat in draft.seats):
        raise EditError("Every hand is full. Empty one first, to deal it again.")
    draft.place(seed=random.randrange(1_000_000))
    recording.pin(draft)
    draft.say("Dealt the rest at random.")
    refit(draft, recorded)


def empty(draft: Draft, name: str) -> None:
    """Empty a hand of all but the cards that the recording needs."""
    seat, recorded = Seat(name), Recording.of(draft)
    needed = {*draft.line, *(move for decision in draft.decisions for move in decision.marked)}
    for card in set(draft.hand(seat)) - needed:
        _move(draft, card, None)
    kept = ", but for the cards in the recording" if draft.hand(seat) else ""
    draft.say(f"Emptied {draft.whose(seat)} hand{kept}.")
    refit(draft, recorded)


def void(draft: Draft, name: str, code: str) -> None:
    seat, voids = Seat(name), draft.table.voids
    chosen = toggled(voids.get(seat, ()), Suit(code))
    voids = {**voids, seat: tuple(suit for suit in Suit if suit in chosen)}
    draft.place(voids={each: suits for each, suits in voids.items() if suits})


def blind(draft: Draft, name: str) -> None:
    chosen = toggled(draft.table.blind, Seat(name))
    draft.place(blind=tuple(seat for seat in Seat if seat in chosen))


def ask_bid(draft: Draft) -> None:
    """Switch between the learner making their own bid and being given one."""
    recorded = Recording.of(draft)
    if recording.learner_bids(draft):
        _give_bid(draft, recorded.bids)
        return
    if any(draft.table.taken.values()) or recorded.watched:
        raise EditError("To bid, the learner must start before the first trick.")
    if draft.line and not isinstance(draft.step, Play):
        raise EditError("Take back the played cards first.")
    bids = {seat: draft.table.bids.get(seat, USUAL_BID) for seat in draft.seats}
    draft.change(script=draft.line, decisions=(accepting(bids.pop(Seat.YOU)), *draft.decisions))
    draft.place(bids=bids, leader=None, played=(), taken={})
    only_a_bid = len(draft.decisions) == 1
    if recording.is_playable(draft) and not recording.staged(draft).start.looked[YOU]:
        draft.change(decisions=(accepting(LOOK), *draft.decisions))
    if only_a_bid:  # Otherwise the later answers were written for the bid that was given.
        proposing.take_over(draft)


def _give_bid(draft: Draft, turns: int) -> None:
    """The first right bid of the learner's bidding turns becomes theirs."""
    right = [move for each in draft.decisions[:turns] for move in each.marked if move != LOOK]
    leader = draft.seats[recording.staged(draft).before.trick.leader]
    draft.place(bids={**draft.table.bids, Seat.YOU: (*right, USUAL_BID)[0]}, leader=leader)
    draft.change(decisions=draft.decisions[turns:])
    refit(draft, Recording.of(draft))
