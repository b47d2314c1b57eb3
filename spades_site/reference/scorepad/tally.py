"""A scorepad's hands, scored in order from the start."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.errors import ImpossibleError
from engine.notation import bid_text
from engine.scoring import score_round
from spades_site.reference.models import Scorepad, ScorepadHand
from spades_site.reference.sheets import Sheet, sheets


@dataclass(frozen=True)
class Row:
    """One scored hand. It is `late` if a correction shows that the game had already ended."""

    number: int
    hand: ScorepadHand
    sheets: list[Sheet]
    summaries: list[str]  #: by side: "Bid 4 + Nil, took 5"
    late: bool

    @property
    def cells(self) -> list[tuple[Sheet, str]]:
        return list(zip(self.sheets, self.summaries, strict=True))


@dataclass(frozen=True)
class Tally:
    rows: list[Row]
    in_play: ScorepadHand | None  #: a hand with bids and no tricks yet

    @property
    def standing(self) -> Row | None:
        """The last hand that counts."""
        return next((row for row in reversed(self.rows) if not row.late), None)

    @property
    def winner(self) -> Sheet | None:
        sides = self.standing.sheets if self.standing else []
        return next((sheet for sheet in sides if sheet.won), None)

    @property
    def next_number(self) -> int:
        return len(self.rows) + 1


def tally(pad: Scorepad, hands: Iterable[ScorepadHand]) -> Tally:
    """Raises `ImpossibleError`, naming the hand, if one doesn't fit the pad's rules."""
    rows: list[Row] = []
    scores = bags = None
    over = False
    for number, hand in enumerate(hands, 1):
        if not hand.tricks:
            return Tally(rows, hand)
        try:
            score = score_round(
                pad.rules, hand.bids, hand.tricks, scores, bags, hand.blind, hand.reneges
            )
        except ImpossibleError as error:
            raise ImpossibleError(f"Hand {number} doesn't fit these rules. {error}") from None
        summaries = [_summary(pad, hand, side) for side in pad.rules.sides]
        rows.append(
            Row(number, hand, sheets(score, pad.seat_names, pad.side_names), summaries, over)
        )
        scores, bags, over = score.scores, score.bags, over or score.winner is not None
    return Tally(rows, None)


def _summary(pad: Scorepad, hand: ScorepadHand, side: int) -> str:
    seats = pad.rules.seats_of(side)
    bids = " + ".join(bid_text(pad.rules, hand.bids[seat], hand.blind[seat]) for seat in seats)
    return f"Bid {bids}, took {sum(hand.tricks[seat] for seat in seats)}"
