"""A table's stored rows, and the rounds that replaying them gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.game import SeatMove
from engine.moves import LOOK, Bid, Offer, move_from_json
from engine.public import Phase
from engine.round import Round
from engine.rules import Rules
from engine.view import SeatView
from play.models import Move


@dataclass(frozen=True)
class RoundLog:
    """One round: how it began, the moves that stand, and where they lead."""

    start: Round
    moves: tuple[SeatMove, ...]
    state: Round
    undone_by: int | None = None  #: who asked, if the last change was an undo
    _views: dict[int, SeatView] = field(default_factory=dict, init=False, compare=False, repr=False)

    @staticmethod
    def of(start: Round) -> "RoundLog":
        return RoundLog(start, (), start)

    def after(self, seat: int, move: object) -> "RoundLog":
        made = SeatMove(seat, move_from_json(move))
        return RoundLog(self.start, (*self.moves, made), self.state.after(seat, made.move))

    def view(self, seat: int) -> SeatView:
        """The same object each time, so that what one frame works out serves the next."""
        if seat not in self._views:
            self._views[seat] = self.state.view(seat)
        return self._views[seat]

    def follows(self, earlier: "RoundLog") -> bool:
        """Whether this is the same deal, with all of `earlier`'s moves standing."""
        same_deal = self.start.dealt == earlier.start.dealt
        return same_deal and self.moves[: len(earlier.moves)] == earlier.moves

    def undo_point(self, seat: int) -> int | None:
        """How many moves would stand if this seat took back its last bid, pass or card."""
        for index in reversed(range(len(self.moves))) if self.state.turn is not None else ():
            if self.moves[index].seat == seat and self.moves[index].move != LOOK:
                return index
        return None

    def blind_bids_lost(self, seat: int) -> list[int]:
        """The seats whose blind bid would go for good with an undo by this seat."""
        keep = self.undo_point(seat)
        dropped = () if keep is None else self.moves[keep:]
        callers = [made.seat for made in dropped if isinstance(made.move, Bid | Offer)]
        return [each for each in callers if self.state.blind[each] and self.state.looked[each]]

    def undone(self, keep: int, have_seen: Sequence[int], asker: int | None) -> "RoundLog":
        """The first `keep` moves. Cards can't be unseen, so those seats can't now bid blind."""
        log = RoundLog.of(self.start)
        for made in self.moves[:keep]:
            log = log.after(made.seat, made.move)
        for seat in have_seen:
            if not log.state.looked[seat]:
                log = log.after(seat, LOOK)
        return RoundLog(log.start, log.moves, log.state, undone_by=asker)


def deal_data(start: Round) -> dict[str, Any]:
    """A deal carries the standing, so a round replays without the rounds before it."""
    hands = [" ".join(hand) for hand in start.dealt]
    data = {"dealer": start.dealer, "hands": hands, "scores": start.scores, "bags": start.bags}
    if start.rules.sets_to_lose or start.rules.counts_hands:
        return data | {"sets": start.sets, "hand_number": start.hand_number}
    return data


def replay(rules: Rules, rows: Iterable[Move]) -> list[RoundLog]:
    """Every round in these rows, which begin with a deal, but those that were dealt again."""
    rounds: list[RoundLog] = []
    for row in rows:
        data = row.data
        if row.kind == Move.Kind.DEAL:
            hands = [hand.split() for hand in data["hands"]]
            standing = data["scores"], data["bags"], data.get("sets"), data.get("hand_number", 1)
            if rounds and rounds[-1].state.phase is Phase.THROWN_IN:
                rounds.pop()
            rounds.append(RoundLog.of(Round.start(rules, hands, data["dealer"], *standing)))
        elif row.kind == Move.Kind.UNDO:
            rounds[-1] = rounds[-1].undone(data["keep"], data["seen"], row.seat)
        else:
            assert row.seat is not None
            rounds[-1] = rounds[-1].after(row.seat, data["move"])
    return rounds
