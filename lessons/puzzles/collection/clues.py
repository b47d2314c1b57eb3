"""Why a seat can't have a card, or is very unlikely to, from the bids and the finished tricks.

The clues assume Classic rules: partners, no pass and no renege.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from engine.cards import Card, Suit
from engine.coach.claims.base import name, owner
from engine.coach.phrases import sentences, the
from engine.view import SeatView
from engine.words import count, listed


class Kind(Enum):
    """Each has the slug of the lesson that teaches it, and what it adds to a first rating."""

    VOID = "counting", 0
    COUNT = "counting-a-hand", 400
    BID = "what-a-bid-says", 150
    LET_IT_GO = "what-a-card-says", 300
    NO_COVER = "reading-a-nil", 300
    NIL_DUCKED = "reading-a-nil", 350

    def __init__(self, lesson: str, difficulty: int) -> None:
        self.lesson, self.difficulty = lesson, difficulty


@dataclass(frozen=True)
class Clue:
    kind: Kind
    text: str
    cards: tuple[Card, ...] = ()  #: the plays that it rests on

    @property
    def certain(self) -> bool:
        return self.kind in (Kind.VOID, Kind.COUNT)


def against(view: SeatView, card: Card, seat: int) -> Clue | None:
    """The plainest clue that an unseen card isn't with this seat, certain ones first."""
    ways = (_void, _no_room, _all_with_another, _bid, _played)
    return next((clue for way in ways for clue in way(view, card, seat)), None)


def others(view: SeatView) -> list[int]:
    """The other seats, clockwise."""
    return [view.rules.left_of(view.seat, step) for step in view.rules.seats[1:]]


def _shown_out(view: SeatView, seat: int) -> dict[Suit, tuple[int, Card]]:
    """For each suit that the seat has failed to follow, the first such trick's number and card."""
    found: dict[Suit, tuple[int, Card]] = {}
    for number, trick in enumerate(view.tricks, 1):
        played, led = trick.card_of(seat), trick.led_suit
        if played and led and view.rules.pack.suit(played) is not led:
            found.setdefault(led, (number, played))
    return found


def _void(view: SeatView, card: Card, seat: int) -> Iterator[Clue]:
    suit = view.rules.pack.suit(card)
    if shown := _shown_out(view, seat).get(suit):
        number, played = shown
        who = name(view, seat)
        text = f"{who} played {the(played)} on a {suit.singular} lead in trick {number}"
        yield Clue(Kind.VOID, sentences(f"{text}, and so has no {suit.plural}"), (played,))


def _no_room(view: SeatView, card: Card, seat: int) -> Iterator[Clue]:
    """The suits that only this seat can have fill its hand."""
    rest = [other for other in others(view) if other != seat]
    shown = [_shown_out(view, other) for other in rest]
    suits = [s for s in Suit if view.outstanding(s) and all(s in voids for voids in shown)]
    cards, who = [each for suit in suits for each in view.outstanding(suit)], name(view, seat)
    if len(cards) == view.cards_held(seat) and card not in cards:
        text = sentences(
            f"{listed(name(view, other) for other in rest)} have both shown out of "
            f"{listed(suit.plural for suit in suits)}, so {who} has {_still_out(view, suits)}",
            f"{who} holds only {len(cards)} cards, which leaves no room for {the(card)}",
        )
        yield Clue(Kind.COUNT, text, tuple(voids[s][1] for voids in shown for s in suits))


def _all_with_another(view: SeatView, card: Card, seat: int) -> Iterator[Clue]:
    """Another seat is out of so much that it must have all the rest, this card among them."""
    for other in others(view):
        shown = {s: at for s, at in _shown_out(view, other).items() if view.outstanding(s)}
        suits = [suit for suit in Suit if view.outstanding(suit) and suit not in shown]
        cards, who = [each for s in suits for each in view.outstanding(s)], name(view, other)
        if other != seat and len(cards) == view.cards_held(other) and card in cards:
            voids = listed(f"{s.plural} (trick {number})" for s, (number, _) in shown.items())
            text = sentences(
                f"{who} has shown out of {voids}, and still holds {len(cards)} cards",
                f"All that they can be is {_still_out(view, suits)}",
            )
            yield Clue(Kind.COUNT, text, tuple(played for _, played in shown.values()))


def _still_out(view: SeatView, suits: list[Suit]) -> str:
    counts = listed(count(len(view.outstanding(suit)), suit.singular) for suit in suits)
    return f"the {counts} still out"


def _bid(view: SeatView, card: Card, seat: int) -> Iterator[Clue]:
    who, top = name(view, seat), view.rules.pack.suits[Suit.SPADES][:2]
    aces = [played for played in view.played_by(seat) if played.code.startswith("A")]
    if view.rules.is_nil(view.bids[seat]) and card in top:
        chance = "always" if card == top[0] else "nearly always"
        yield Clue(Kind.BID, sentences(f"{who} bid Nil, and {the(card)} {chance} wins a trick"))
    elif view.bids[seat] == 1 and aces and card == top[0]:
        text = sentences(
            f"{who} bid only 1, and has shown {the(aces[0])}",
            f"With {the(card)} as well, that would be a bid of 2 or more",
        )
        yield Clue(Kind.BID, text, (aces[0],))


def _played(view: SeatView, card: Card, seat: int) -> Iterator[Clue]:
    """The seat followed suit with a lower card, where this one was plainly better."""
    pack = view.rules.pack
    for number, trick in enumerate(view.tricks):
        played = trick.card_of(seat)
        followed = played and trick.led_suit is pack.suit(played) and seat != trick.leader
        if played and followed and pack.suit(card) is trick.led_suit and pack.beats(card, played):
            so_far = replace(trick, cards=trick.cards[: trick.cards.index(played)])
            then = replace(view, tricks=view.tricks[:number], trick=so_far)
            chose = not then.would_overtake(played) and _apart(view, then, card, seat, played)
            if chose and (clue := _held_back(then, card, seat, played)):
                yield clue


def _apart(view: SeatView, then: SeatView, card: Card, seat: int, played: Card) -> bool:
    """Whether the two cards are known not to have been equals, where either would have done."""
    pack = view.rules.pack
    elsewhere = {*view.hand, *view.plays[len(then.plays) :], then.winning_card}
    elsewhere -= set(view.played_by(seat))
    return any(c and pack.beats(card, c) and pack.beats(c, played) for c in elsewhere)


def _held_back(then: SeatView, card: Card, seat: int, played: Card) -> Clue | None:
    """What it says that the seat played a losing card. `then` is the table at its turn."""
    rules, who, winner = then.rules, name(then, seat), then.trick.winner
    assert then.winning_card is not None
    winning = f"{owner(then, winner)} {then.winning_card.symbol}"
    when, wins = f"In trick {len(then.tricks) + 1}", then.would_overtake(card)
    if then.nil_alive(seat):
        text = sentences(
            f"{when} {who}, who bid Nil, played {the(played)} under {winning}",
            f"A Nil sheds its highest safe card, and {the(card)} would have been safe",
        )
        return None if wins else Clue(Kind.NIL_DUCKED, text, (played,))
    if not wins:
        return None
    if winner == rules.partner_of(seat) and then.nil_alive(winner):
        text = sentences(
            f"{when} {winning} was winning, which put that Nil in danger",
            f"{who} played only {the(played)}, and would have covered with {the(card)}",
        )
        return Clue(Kind.NO_COVER, text, (played,))
    side, last = rules.side_of(seat), len(then.trick.waiting) == 1
    # Against a Nil, or with the bid made, there are good reasons to duck.
    wanted = then.needed(side) and not any(map(then.nil_alive, rules.seats))
    if wanted and rules.side_of(winner) != side and len(then.trick.cards) > 1:
        needs = f"{'your' if side == then.side else 'their'} side still needed tricks"
        text = sentences(
            f"{when} {who} was {'last' if last else 'third'} to play, and put {the(played)} "
            f"under {winning} while {needs}",
            f"With {the(card)}, {who} would have {'won it' if last else 'gone up'}",
        )
        return Clue(Kind.LET_IT_GO, text, (played,))
    return None
