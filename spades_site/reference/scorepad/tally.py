"""A scorepad's hands, scored in order from the start."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.endings import Ending
from engine.errors import ImpossibleError
from engine.scoring import Kind, RoundScore, score_round
from engine.words import count, listed
from spades_site.reference.entries import side_bid_text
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
    ending: str  #: why the game ended with this hand; empty if it didn't, or on points

    @property
    def cells(self) -> list[tuple[Sheet, str]]:
        """Each side's sheet, and its summary with anything unusual that happened."""
        return [
            (sheet, ". ".join((summary, *_notes(sheet))))
            for sheet, summary in zip(self.sheets, self.summaries, strict=True)
        ]


def _notes(sheet: Sheet) -> Iterator[str]:
    for item in sheet.score.items:
        if item.kind is Kind.SET:
            yield "Set"
        elif item.kind not in (Kind.CONTRACT, Kind.BAGS, Kind.BLIND_BID, Kind.TRICKS):
            yield item.label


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
    score, over = None, False
    for number, hand in enumerate(hands, 1):
        if not hand.tricks:
            return Tally(rows, hand)
        try:
            score = _score(pad, hand, number, score)
        except ImpossibleError as error:
            raise ImpossibleError(f"Hand {number} doesn't fit these rules. {error}") from None
        sides = sheets(pad.rules, score, pad.seat_names, pad.side_names)
        summaries = [_summary(pad, hand, number, side) for side in pad.rules.sides]
        rows.append(Row(number, hand, sides, summaries, over, _ending(pad, hand, score)))
        over = over or score.winner is not None
    return Tally(rows, None)


def _after_the_bell(pad: Scorepad, hand: ScorepadHand) -> bool:
    return bool(pad.rings_at and hand.scored_at and hand.scored_at >= pad.rings_at)


def _score(pad: Scorepad, hand: ScorepadHand, number: int, last: RoundScore | None) -> RoundScore:
    rules = replace(pad.rules, hand_limit=1) if _after_the_bell(pad, hand) else pad.rules
    if not hand.bids and not rules.bids_itself(number):
        raise ImpossibleError("It bid itself, so it has no bids.")
    scores, bags, sets = (last.scores, last.bags, last.sets) if last else (None, None, None)
    return score_round(
        rules, hand.bids, hand.tricks, scores, bags, hand.blind, hand.reneges, sets, number
    )


def _ending(pad: Scorepad, hand: ScorepadHand, score: RoundScore) -> str:
    limit = pad.rules.sets_to_lose
    match score.ending:
        case Ending.BOSTON:
            return "A Boston wins at once."
        case Ending.SETS:
            out = [name for name, n in zip(pad.side_names, score.sets, strict=True) if n >= limit]
            return f"{listed(out)} reached {count(limit, 'set')}."
        case Ending.HAND_LIMIT:
            return "Time ran out." if _after_the_bell(pad, hand) else "It was the last hand."
    return ""


def _summary(pad: Scorepad, hand: ScorepadHand, number: int, side: int) -> str:
    took = sum(hand.tricks[seat] for seat in pad.rules.seats_of(side))
    if pad.rules.bids_itself(number):
        return f"Took {took}"
    return f"Bid {side_bid_text(pad.rules, side, hand.bids, hand.blind)}, took {took}"
