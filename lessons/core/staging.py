"""Turns a written position into a real round, reached by legal moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.moves import LOOK, Move
from engine.objections import ObjectionError
from engine.public import Phase
from engine.round import Round, check_cards
from engine.rules import LeadSpades, Rules
from engine.seats import seat_name
from engine.trick import Trick
from engine.words import count, listed
from lessons.core.errors import StepError
from lessons.core.filler import Filling, Outline, fill
from lessons.core.schema import MoveSet, Play, Position
from lessons.core.values import YOU, Seat, require_table, seats_at, side_number

USUAL_BID = 3
TRICK_AIMS = ("tricks", "team-tricks")


@dataclass(frozen=True)
class Stage:
    """A position made real. It holds every hand, so a page gets only a view of its rounds."""

    before: Round  #: after the filled-in tricks, before the cards in `played`
    start: Round  #: where the learner comes in
    bids: tuple[int | None, ...]  #: as written, those still to come included
    blind: tuple[bool, ...]
    script: tuple[tuple[int, Card], ...]  #: each card with the seat that plays it
    named: frozenset[Card]


class _Request(NamedTuple):
    """All that decides a stage, in a form that can be a cache's key."""

    position: str  #: as JSON
    rules: Rules
    script: tuple[Card, ...]
    answers: tuple[Card, ...]  #: accepted cards, which the learner must therefore hold
    bidding: bool  #: the learner has yet to bid


def stage(position: Position, rules: Rules) -> Stage:
    """Raises `StepError`, with the cause, if no round could reach this position."""
    require_table(rules)
    try:
        return _stage(_request(position, rules))
    except ValueError as error:
        raise StepError(str(error)) from None


def dealing(position: Position, rules: Rules) -> tuple[Filling | None, int]:
    """What `fill` gives for this position. Raises `ValueError` if it contradicts itself."""
    return fill(_outline(_request(position, rules))[0])


def _request(position: Position, rules: Rules) -> _Request:
    fields = position.model_dump_json(include=set(Position.model_fields), exclude_defaults=True)
    bidding = not (position.played or position.taken or position.leader)
    script: tuple[Card, ...] = ()
    answers: list[Move] = []
    if isinstance(position, Play):
        script = position.script
        accepted = [decision.accept for decision in position.decisions]
        answers = [move for moves in accepted if not isinstance(moves, MoveSet) for move in moves]
        if accepted and not isinstance(accepted[0], MoveSet):
            bidding = not isinstance(answers[0], Card)
    held = tuple(move for move in answers if isinstance(move, Card))
    return _Request(fields, rules, script, held, bidding and Seat.YOU not in position.bids)


@lru_cache(maxsize=512)
def _stage(request: _Request) -> Stage:
    position, rules = Position.model_validate_json(request.position), request.rules
    outline, line = _outline(request)
    bids, blind = outline.bids, tuple(seat in position.blind for seat in seats_at(rules))
    filling, _ = fill(outline)
    if filling is None:
        raise StepError(f"No deal fits this position. {_loosen(outline)}")
    state = Round.start(
        rules,
        filling.dealt,
        rules.left_of(filling.first_leader, -1),
        standing(rules, position.scores),
        standing(rules, position.bags),
    )
    while (turn := state.turn) is not None and state.phase is Phase.BIDDING:
        if (bid := bids[turn]) is None:
            if turn != YOU:
                raise StepError(f"{seat_name(rules, YOU, turn)} bids before you: give that bid.")
            break
        if blind[turn] and state.looked[turn]:
            name = seat_name(rules, YOU, turn)
            raise StepError(f"{name} can't bid blind under these rules at this score.")
        state = played(state, [bid] if blind[turn] or state.looked[turn] else [LOOK, bid])
    before = played(state, filling.earlier)
    named = frozenset(card for hand in outline.held for card in hand)
    start = played(before, position.played)
    return Stage(before, start, bids, blind, tuple(line[len(position.played) :]), named)


def is_plain(position: Position, rules: Rules) -> bool:
    """Whether only tricks matter. The bids are then there to make a legal round, and not shown."""
    goal = position.goal if isinstance(position, Play) else ()
    scored = position.bids or position.scores or position.bags
    if scored or any(each.aim not in TRICK_AIMS for each in goal):
        return False
    return stage(position, rules).start.phase is not Phase.BIDDING


def _loosen(outline: Outline) -> str:
    rules, pack = outline.rules, outline.rules.pack
    advice = "Name fewer cards in the other hands, or loosen voids, gone, broken or taken."
    if rules.bids_count_spades:
        return f"Each bid must match the seat's spades. {advice}"
    if not any(outline.taken):
        return advice
    named = [card for hand in outline.held for card in hand]
    left = listed(
        count(len(run) - len(pack.holding(named, suit)), suit.singular)
        for suit, run in pack.suits.items()
    )
    return (
        f"The earlier tricks must come from the {left} left over, with every seat following "
        f"to the suits that it still holds, and somebody void to break spades. {advice}"
    )


def standing(rules: Rules, given: dict[str, int]) -> list[int]:
    """Scores or bags by side."""
    by_side = {side_number(rules, name): value for name, value in given.items()}
    return [by_side.get(side, 0) for side in rules.sides]


def played(state: Round, moves: Sequence[Move]) -> Round:
    """The round after written moves. Raises `StepError`, saying whose move is illegal."""
    for move in moves:
        try:
            state = state.play(move)
        except ObjectionError as error:
            who = "Nobody" if state.turn is None else seat_name(state.rules, YOU, state.turn)
            what = f"play the {move.symbol}" if isinstance(move, Card) else f"bid {move}"
            raise StepError(f'{who} can\'t {what} here: "{error}"') from None
    return state


def _leaders(position: Position, rules: Rules, bidding: bool) -> tuple[int | None, int]:
    """Who led the first trick, if that is settled, and who leads the first written one."""
    first = rules.left_of(position.dealer.number(rules)) if position.dealer else None
    leader = position.leader.number(rules) if position.leader else None
    midway = any(position.taken.values())
    if first is not None and not midway:
        if leader not in (None, first):
            raise StepError("The seat left of the dealer leads first: change dealer or leader.")
        return first, first
    if leader is None and bidding:
        leader = YOU
        while seats_at(rules)[rules.left_of(leader, -1)] in position.bids:
            leader = rules.left_of(leader, -1)
    if leader is None:
        if len(position.played) >= rules.players:
            raise StepError("Say who led the first card in played, with leader.")
        leader = rules.left_of(YOU, -len(position.played))
    if midway and not position.taken.get(seats_at(rules)[leader]):
        raise StepError(
            f"The lead is with {seats_at(rules)[leader]}, who must have won the trick before. "
            "Give that seat a trick in taken, or change the leader."
        )
    return first, leader


def _outline(request: _Request) -> tuple[Outline, list[tuple[int, Card]]]:
    """What the filler must respect, and each written card with the seat that plays it."""
    position, rules = Position.model_validate_json(request.position), request.rules
    for name in (*position.bids, *position.hands, *position.voids, *position.taken):
        name.number(rules)  # Raises for a seat that this table lacks.
    seats, pack, cards = seats_at(rules), rules.pack, position.played + request.script
    check_cards(rules, cards)
    bids = tuple(position.bids.get(seat, None if request.bidding else USUAL_BID) for seat in seats)
    taken = tuple(position.taken.get(seat, 0) for seat in seats)
    if sum(taken) >= rules.tricks:
        raise StepError(f"taken adds up to {sum(taken)}, which leaves no trick to play.")
    if not any(taken) and (position.gone or position.broken):
        raise StepError("gone and broken describe earlier tricks: give those with taken.")
    first, leader = _leaders(position, rules, bids[YOU] is None)
    held = [list(position.hands.get(seat, ())) for seat in seats]
    check_cards(rules, [*(card for hand in held for card in hand), *position.gone])
    voids = tuple(position.voids.get(seat, ()) for seat in seats)
    closed = [set(suits) for suits in voids]
    broken, spade_seen = position.broken, rules.lead_spades is LeadSpades.ANYTIME
    trick, line = Trick(rules, leader), []
    for card in cards:
        seat = trick.waiting[0]
        _give(held, seat, card, rules)
        line.append((seat, card))
        if trick.led_suit and pack.suit(card) is not trick.led_suit:
            closed[seat].add(trick.led_suit)
        if pack.is_trump(card) and not trick.cards and not spade_seen:
            if any(taken) and broken is not False:
                broken = True
            else:
                closed[seat] |= set(Suit) - {Suit.SPADES}
        spade_seen = spade_seen or pack.is_trump(card)
        trick = trick.with_card(card)
        trick = Trick(rules, trick.winner) if trick.complete else trick
    for card in request.answers:
        _give(held, YOU, card, rules)
    check_cards(rules, [*(card for hand in held for card in hand), *position.gone])
    size = rules.tricks - sum(taken)
    for name, hand, suits in zip(seats, held, voids, strict=True):
        if len(hand) > size:
            raise StepError(
                f"The hand of {name} has {len(hand)} cards, counting those in played, script and "
                f"accept, but after {count(sum(taken), 'trick')} a hand has {size}."
            )
        for card in hand:
            if pack.suit(card) in suits:
                raise StepError(f"voids says {name} has no {pack.suit(card).plural}: see {card}.")
    by_seat = tuple(map(tuple, held)), tuple(map(frozenset, closed)), voids, taken
    return Outline(rules, bids, *by_seat, position.gone, broken, first, leader, position.seed), line


def _give(held: list[list[Card]], seat: int, card: Card, rules: Rules) -> None:
    for owner, hand in enumerate(held):
        if card in hand and owner != seat:
            seats = seats_at(rules)
            raise StepError(
                f"The {card.symbol} is in the hand of {seats[owner]}, but it falls to "
                f"{seats[seat]} to play it. Check the leader and the order of the cards."
            )
    if card not in held[seat]:
        held[seat].append(card)
