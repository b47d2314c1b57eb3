"""Facts about the cards: what is left in a suit, and how the trick on the table stands."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.coach.claims.base import Claim, name, owner
from engine.coach.phrases import the
from engine.notation import cards_text
from engine.round import Round
from engine.view import SeatView
from engine.words import count, listed


def _elsewhere(deal: Round, seat: int, suit: Suit) -> list[Card]:
    others = (card for other in deal.rules.seats if other != seat for card in deal.hand(other))
    return list(deal.rules.pack.holding(others, suit))


def _higher(deal: Round, seat: int, card: Card) -> list[Card]:
    pack = deal.rules.pack
    return [other for other in _elsewhere(deal, seat, pack.suit(card)) if pack.beats(other, card)]


def _top(view: SeatView) -> str:
    assert view.winning_card is not None
    return f"{owner(view, view.trick.winner)} {view.winning_card.symbol}"


@dataclass(frozen=True)
class Void(Claim):
    kind = "void"
    seat: int
    suit: Suit

    def words(self, view: SeatView) -> str:
        if self.seat == view.seat:
            return f"you have no {self.suit.plural}"
        return f"{name(view, self.seat)} is out of {self.suit.plural}"

    def holds(self, deal: Round, seat: int) -> bool:
        return not deal.rules.pack.holding(deal.hand(self.seat), self.suit)


@dataclass(frozen=True)
class ShownOut(Claim):
    """All that can be said of a void at a table where a player may renege."""

    kind = "shown-out"
    seat: int
    suit: Suit

    def words(self, view: SeatView) -> str:
        return f"{name(view, self.seat)} has shown out of {self.suit.plural}"

    def holds(self, deal: Round, seat: int) -> bool:
        return self.suit in deal.voids[self.seat]


@dataclass(frozen=True)
class Master(Claim):
    kind = "master"
    card: Card

    def words(self, view: SeatView) -> str:
        suit = view.rules.pack.suit(self.card)
        return f"nobody has a {suit.singular} to beat {the(self.card)}"

    def holds(self, deal: Round, seat: int) -> bool:
        return not _higher(deal, seat, self.card)


@dataclass(frozen=True)
class Above(Claim):
    """The cards of its suit, in other hands, that beat this one."""

    kind = "above"
    card: Card
    higher: tuple[Card, ...]

    def words(self, view: SeatView) -> str:
        suit = view.rules.pack.suit(self.card)
        if len(self.higher) > 2:
            return f"{len(self.higher)} {suit.plural} still out can beat {the(self.card)}"
        verb = "are" if self.higher[1:] else "is"
        return f"the {cards_text(self.higher)} {verb} still out above {the(self.card)}"

    def holds(self, deal: Round, seat: int) -> bool:
        return set(self.higher) == set(_higher(deal, seat, self.card))


@dataclass(frozen=True)
class Between(Claim):
    """The cards in other hands that beat the lower of two of yours, but not the higher."""

    kind = "between"
    low: Card
    high: Card
    cards: tuple[Card, ...]

    def words(self, view: SeatView) -> str:
        some = f"the {cards_text(self.cards, 'or')}"
        if len(self.cards) > 3:
            some = count(len(self.cards), f"more {view.rules.pack.suit(self.low).singular}")
        return f"{some} would beat {the(self.low)} but not {the(self.high)}"

    def holds(self, deal: Round, seat: int) -> bool:
        low, high = (set(_higher(deal, seat, card)) for card in (self.low, self.high))
        return set(self.cards) == low - high


@dataclass(frozen=True)
class Below(Claim):
    """How many of the suit's `out` cards in other hands are lower than this one."""

    kind = "below"
    card: Card
    lower: int
    out: int

    def words(self, view: SeatView) -> str:
        card, suit = the(self.card), view.rules.pack.suit(self.card)
        if self.lower:
            verb = "is" if self.lower == 1 else "are"
            return (
                f"only {self.lower} of the {self.out} {suit.plural} still out {verb} below {card}"
            )
        every = {1: f"the one {suit.singular}", 2: f"both {suit.plural}"}
        return f"{card} is lower than {every.get(self.out, f'every {suit.singular}')} still out"

    def holds(self, deal: Round, seat: int) -> bool:
        out = _elsewhere(deal, seat, deal.rules.pack.suit(self.card))
        lower = len(out) - len(_higher(deal, seat, self.card))
        return (self.lower, self.out) == (lower, len(out))


@dataclass(frozen=True)
class Out(Claim):
    kind = "out"
    suit: Suit
    count: int

    def words(self, view: SeatView) -> str:
        if not self.count:
            return f"nobody else has any {self.suit.plural}"
        only = "only " if self.count <= 5 else ""
        verb = "is" if self.count == 1 else "are"
        return f"{only}{count(self.count, self.suit.singular)} {verb} still out"

    def holds(self, deal: Round, seat: int) -> bool:
        return self.count == len(_elsewhere(deal, seat, self.suit))


@dataclass(frozen=True)
class Holds(Claim):
    kind = "holds"
    suit: Suit
    count: int

    def words(self, view: SeatView) -> str:
        if self.count == len(view.hand):
            return f"you hold nothing but {self.suit.plural}"
        only = "only " if self.count <= 2 else ""
        return f"you hold {only}{count(self.count, self.suit.singular)}"

    def holds(self, deal: Round, seat: int) -> bool:
        return self.count == len(deal.rules.pack.holding(deal.hand(seat), self.suit))


@dataclass(frozen=True)
class Equals(Claim):
    kind = "equals"
    cards: tuple[Card, ...]

    def words(self, view: SeatView) -> str:
        return f"the {cards_text(self.cards)} are equals"

    def holds(self, deal: Round, seat: int) -> bool:
        return len({frozenset(_higher(deal, seat, card)) for card in self.cards}) == 1


@dataclass(frozen=True)
class SureTricks(Claim):
    """Spades that nobody can beat, so that each wins a trick whenever it is played."""

    kind = "sure-tricks"
    cards: tuple[Card, ...]

    def words(self, view: SeatView) -> str:
        if len(self.cards) > 3:
            return f"your top {len(self.cards)} spades are sure tricks"
        tricks = "are sure tricks" if self.cards[1:] else "is a sure trick"
        return f"your {cards_text(self.cards)} {tricks}"

    def holds(self, deal: Round, seat: int) -> bool:
        trumps = deal.rules.pack.holding(deal.hand(seat), Suit.SPADES)
        return all(card in trumps and not _higher(deal, seat, card) for card in self.cards)


@dataclass(frozen=True)
class Winning(Claim):
    kind = "winning"
    seat: int
    card: Card

    def words(self, view: SeatView) -> str:
        return f"{_top(view)} is winning"

    def holds(self, deal: Round, seat: int) -> bool:
        return (deal.winning_seat, deal.winning_card) == (self.seat, self.card)


@dataclass(frozen=True)
class Beats(Claim):
    """Each of these cards would take over the trick."""

    kind = "beats"
    cards: tuple[Card, ...]

    def words(self, view: SeatView) -> str:
        if self.cards[1:]:
            return f"both the {cards_text(self.cards)} beat {_top(view)}"
        return f"{the(self.cards[0])} beats {_top(view)}"

    def holds(self, deal: Round, seat: int) -> bool:
        return all(deal.trick.with_card(card).winner == seat for card in self.cards)


@dataclass(frozen=True)
class Loses(Claim):
    """None of these cards would take over the trick."""

    kind = "loses"
    cards: tuple[Card, ...]

    def words(self, view: SeatView) -> str:
        if self.cards[1:]:
            return f"neither {listed(map(the, self.cards), 'nor')} beats {_top(view)}"
        if view.rules.pack.suit(self.cards[0]) not in (view.led_suit, Suit.SPADES):
            return f"{the(self.cards[0])} can't win this trick"
        return f"{the(self.cards[0])} loses to {_top(view)}"

    def holds(self, deal: Round, seat: int) -> bool:
        return all(deal.trick.with_card(card).winner != seat for card in self.cards)


@dataclass(frozen=True)
class Unbeatable(Claim):
    """No opponent who is still to play to this trick can beat the card."""

    kind = "unbeatable"
    card: Card

    def words(self, view: SeatView) -> str:
        return "no opponent can beat it"

    def holds(self, deal: Round, seat: int) -> bool:
        rules = deal.rules
        later = [s for s in deal.trick.waiting if rules.side_of(s) != rules.side_of(seat)]
        return not any(rules.pack.beats(card, self.card) for s in later for card in deal.hand(s))


@dataclass(frozen=True)
class HasDucked(Claim):
    """A Nil bidder has played to this trick, and isn't winning it."""

    kind = "has-ducked"
    seat: int

    def words(self, view: SeatView) -> str:
        return f"{owner(view, self.seat)} Nil is already safe on this trick"

    def holds(self, deal: Round, seat: int) -> bool:
        return deal.trick.card_of(self.seat) is not None and deal.winning_seat != self.seat


@dataclass(frozen=True)
class ToPlay(Claim):
    """These seats play to the trick after you. With none, you play last."""

    kind = "to-play"
    seats: tuple[int, ...]

    def words(self, view: SeatView) -> str:
        if not self.seats:
            return "you play last"
        verb = "play" if self.seats[1:] else "plays"
        return f"{listed(name(view, seat) for seat in self.seats)} {verb} after you"

    def holds(self, deal: Round, seat: int) -> bool:
        later = set(deal.trick.waiting[1:])
        return set(self.seats) <= later and bool(self.seats) == bool(later)
