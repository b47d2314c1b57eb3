"""A hand to master: several deals that look alike to the learner, who sits in seat 0.

The other seats play by `habits`. Where the deals give different replies to a card, the table goes
on with one in which the goal can't be reached any more, if there is one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card
from engine.errors import ImpossibleError
from engine.exercise.bitboards import ABOVE, SPADES, Table, bitboard, bottom, numbers, top
from engine.exercise.goals import Goal
from engine.exercise.habits import usual_card
from engine.moves import Move
from engine.round import Round

#: The goals that the search knows. Bags and the score play no part in them.
LAYOUT_AIMS = ("make", "set", "nil", "cover", "break-nil")
#: One `Layouts` may try this many of the learner's cards, counted once in each deal.
MOST_TRIES = 100_000

#: Each seat's cards as dealt.
Deal = tuple[int, ...]
Deals = tuple[Deal, ...]


class _TooWideError(Exception):
    pass


@dataclass(frozen=True)
class _Target:
    """Goals, as a number of tricks for our side and the Nils to keep and to break."""

    tricks: int
    keep: int
    spoil: int

    @staticmethod
    def of(goals: Iterable[Goal], state: Round, table: Table) -> "_Target":
        aims = {goal.aim for goal in goals}
        make = state.contract(0) if "make" in aims else 0
        to_set = state.rules.tricks + 1 - state.contract(1) if "set" in aims else 0
        keep = (0b0001 if "nil" in aims else 0) | (0b0100 if "cover" in aims else 0)
        return _Target(max(make, to_set), keep, table.nils & 0b1010 if "break-nil" in aims else 0)

    def verdict(self, table: Table) -> bool | None:
        """As `goals.verdict`, which is asked only between tricks."""
        if table.place:
            return None
        if self.keep & ~table.nils or table.ours + table.left < self.tricks:
            return False
        spoiled = not self.spoil or bool(self.spoil & ~table.nils)
        if not table.left:
            return spoiled
        return True if spoiled and not self.keep and table.ours >= self.tricks else None


class _Search:
    """Tries every card of the learner's, who can tell deals apart only by the cards played."""

    def __init__(self, target: _Target) -> None:
        self.target, self.tries = target, 0
        self.known: dict[tuple[Table, Deals], bool] = {}

    def replies(self, table: Table, deals: Deals) -> dict[tuple[int, ...], tuple[Table, Deals]]:
        """Each way that the others can play on to the learner's turn, and the deals behind it."""
        ends, behind = {}, defaultdict(list)
        for deal in deals:
            now, cards = table, []
            while now.turn and self.target.verdict(now) is None:
                cards.append(usual_card(now, deal[now.turn] & now.live))
                now = now.after(cards[-1])
            ends[tuple(cards)] = now
            behind[tuple(cards)].append(deal)
        return {cards: (end, tuple(behind[cards])) for cards, end in ends.items()}

    def wins(self, table: Table, deals: Deals) -> bool | None:
        """Whether some way of playing reaches the goal in all of them. None if it can't tell."""
        try:
            return self._wins(table, deals)
        except _TooWideError:
            return None

    def _wins(self, table: Table, deals: Deals) -> bool:
        self.tries += len(deals)
        if self.tries > MOST_TRIES:
            raise _TooWideError
        return all(self._turn(*reached) for reached in self.replies(table, deals).values())

    def _turn(self, table: Table, deals: Deals) -> bool:
        if (settled := self.target.verdict(table)) is not None:
            return settled
        if (table, deals) not in self.known:
            cards = () if self._hopeless(table, deals) else _choices(table, deals[0][0])
            self.known[table, deals] = any(self._wins(table.after(c), deals) for c in cards)
        return self.known[table, deals]

    def _hopeless(self, table: Table, deals: Deals) -> bool:
        """Whether one opponent's spades alone must win more than we can spare."""
        spare = table.ours + table.left - self.target.tricks
        spades = (table.live | (1 << table.best if table.place else 0)) & SPADES
        held = (deal[seat] & table.live & SPADES for deal in deals for seat in (1, 3))
        return any(own.bit_count() > spare and _sure(own, spades ^ own) > spare for own in held)


def _sure(spades: int, others: int) -> int:
    """How many tricks these must win: a higher spade can beat only one of them."""
    sure = 0
    while spades:
        sure = max(sure, spades.bit_count() - (others & ABOVE[bottom(spades)]).bit_count())
        spades &= spades - 1
    return sure


def _choices(table: Table, dealt: int) -> Iterator[int]:
    """The usual card, and then one from each other run of touching cards."""
    hand = dealt & table.live
    cards, card = table.legal(hand), usual_card(table, hand)
    while cards:
        yield card
        cards &= ~table.touching(hand, card)
        card = bottom(cards) if table.place and not table.nils & 1 else top(cards)


@dataclass(frozen=True)
class Layouts:
    """Rounds in play with partners, alike in all but the cards that seat 0 hasn't seen.

    `moves` are every seat's cards since those rounds, as an `Attempt` holds them. What a search
    finds is remembered and its work is limited, so make a new one for each request.
    """

    rounds: tuple[Round, ...]
    goals: tuple[Goal, ...]  #: from `LAYOUT_AIMS`
    plan: tuple[Card, ...] = ()  #: the learner's cards in turn, as the author would play them

    def round(self, moves: Sequence[Move]) -> Round:
        """The first layout that these moves fit. Raises `ImpossibleError` if there is none."""
        return self.rounds[self._deals.index(self._reached(moves)[1][0])]

    def replies(self, moves: Sequence[Move]) -> tuple[Card, ...]:
        """The others' cards up to the learner's turn, in the layout that is worst for them."""
        search = self._search
        first, *rest = (ways := search.replies(*self._reached(moves)))
        lost = (cards for cards in ways if rest and search.wins(*ways[cards]) is False)
        return tuple(self._cards[card] for card in next(lost, first))

    def winnable(self, moves: Sequence[Move] = ()) -> bool | None:
        """Whether the goal can be reached wherever the cards may still lie.

        Touching cards count as one. None means that there are too many ways to try them all.
        """
        return self._search.wins(*self._reached(moves))

    @property
    def gave_up(self) -> bool:
        """Whether the search has run out of work, so that its later answers may be missing."""
        return self._search.tries > MOST_TRIES

    def way(self, moves: Sequence[Move]) -> Card | None:
        """A card for the learner that keeps the goal in reach: the plan's, if that does."""
        table, deals = self._reached(moves)
        turn = len(self.rounds[0].hand(0)) - (deals[0][0] & table.live).bit_count()
        legal = table.legal(deals[0][0] & table.live)
        planned = [self._numbers[card] for card in self.plan[turn : turn + 1]]
        for card in (*planned, *_choices(table, deals[0][0])):
            if legal >> card & 1 and self._search.wins(table.after(card), deals):
                return self._cards[card]
        return None

    def played_out(self, layout: int) -> tuple[Card, ...]:
        """Every seat's cards when the learner follows `way`, and the cards lie in this layout."""
        table, deal, search = self._start, self._deals[layout], self._search
        moves: list[Card] = []
        while True:
            ((cards, (table, _)),) = search.replies(table, (deal,)).items()
            moves += [self._cards[card] for card in cards]
            if search.target.verdict(table) is not None or not (card := self.way(moves)):
                return tuple(moves)
            moves.append(card)
            table = table.after(self._numbers[card])

    def _reached(self, moves: Sequence[Move]) -> tuple[Table, Deals]:
        table, deals = self._start, self._deals
        for move in moves:
            card, seat = self._numbers.get(Card(move)), table.turn
            if seat:
                deals = tuple(d for d in deals if usual_card(table, d[seat] & table.live) == card)
            if card is None or not deals:
                raise ImpossibleError("No layout of this hand is played like that.")
            table = table.after(card)
        return table, deals

    @cached_property
    def _numbers(self) -> dict[Card, int]:
        return numbers(self.rounds[0].rules.pack)

    @cached_property
    def _cards(self) -> dict[int, Card]:
        return {number: card for card, number in self._numbers.items()}

    @cached_property
    def _start(self) -> Table:
        return Table.of(self.rounds[0])

    @cached_property
    def _deals(self) -> Deals:
        pack = self.rounds[0].rules.pack
        return tuple(tuple(bitboard(pack, hand) for hand in each.dealt) for each in self.rounds)

    @cached_property
    def _search(self) -> _Search:
        return _Search(_Target.of(self.goals, self.rounds[0], self._start))
