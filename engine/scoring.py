"""The one scorer. Every score is a list of items, each able to explain itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.errors import ImpossibleError
from engine.rules import MOST_POINTS, FailedNil, Renege, Rules
from engine.words import count

POINTS_A_TRICK = 10
TEN_BID, TEN_BID_POINTS = 10, 200
RENEGE_TRICKS = 3


class Kind(StrEnum):
    CONTRACT = "contract"
    SET = "set"
    BLIND_BID = "blind-bid"
    NIL = "nil"
    FAILED_NIL = "failed-nil"
    BAGS = "bags"
    BAG_PENALTY = "bag-penalty"
    BOSTON = "boston"
    RENEGE = "renege"


@dataclass(frozen=True, slots=True)
class Item:
    """One line of a score. `seat` is set where the line belongs to one bidder."""

    kind: Kind
    points: int
    label: str
    detail: str
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Ruling:
    """What called reneges do to one side: tricks moved, or the contract's fate decided."""

    tricks: int = 0
    made: bool | None = None


@dataclass(frozen=True, slots=True)
class SideScore:
    items: tuple[Item, ...]
    contract: int
    counted: int  #: tricks that counted toward the contract
    made: bool
    new_bags: int
    bags: int  #: carried into the next hand

    @property
    def points(self) -> int:
        return sum(item.points for item in self.items)


@dataclass(frozen=True, slots=True)
class RoundScore:
    sides: tuple[SideScore, ...]
    scores: tuple[int, ...]
    winner: int | None

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(side.points for side in self.sides)

    @property
    def bags(self) -> tuple[int, ...]:
        return tuple(side.bags for side in self.sides)


NO_RULING = Ruling()


def counted_tricks(rules: Rules, bids: Sequence[int | None], tricks: Sequence[int]) -> int:
    """How many of one side's tricks count toward its contract."""
    helps = rules.failed_nil is FailedNil.HELPS
    return sum(t for bid, t in zip(bids, tricks, strict=True) if helps or not rules.is_nil(bid))


def score_side(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[int],
    bags: int = 0,
    blind: Sequence[bool] | None = None,
    *,
    seats: Sequence[int] | None = None,
    ruling: Ruling = NO_RULING,
) -> SideScore:
    """Score one side from its own seats' bids and tricks. `score_round` checks its input."""
    blind = blind or [False] * len(bids)
    seats = seats or range(len(bids))
    contract = sum(bids)
    counted = max(0, counted_tricks(rules, bids, tricks) + ruling.tricks)
    made = counted >= contract if ruling.made is None else ruling.made
    new_bags = max(0, counted - contract) if made else 0
    if rules.failed_nil is FailedNil.BAGS:
        new_bags += sum(tricks) - counted_tricks(rules, bids, tricks)

    items = [*_ruling_items(ruling), *_contract_items(rules, contract, counted, made, ruling)]
    for seat, bid, taken, unseen in zip(seats, bids, tricks, blind, strict=True):
        if rules.is_nil(bid):
            items.append(_nil_item(rules, seat, taken, unseen))
        elif unseen and (made or rules.set_penalty):
            points = POINTS_A_TRICK * bid * (1 if made else -1)
            detail = "Each trick bid blind counts double."
            items.append(Item(Kind.BLIND_BID, points, f"Blind {bid}", detail, seat))
    if new_bags:
        detail = "Each extra trick is a bag, worth 1 point."
        items.append(Item(Kind.BAGS, new_bags, count(new_bags, "bag"), detail))
    penalties, carried = _carry(rules, bags + new_bags)
    if penalties and rules.bag_penalty:
        detail = (
            f"That makes {count(bags + new_bags, 'bag')}. The penalty is {rules.bag_penalty} "
            f"for every {count(rules.bag_limit, 'bag')}; the count goes on from {carried}."
        )
        items.append(Item(Kind.BAG_PENALTY, -rules.bag_penalty * penalties, "Bag penalty", detail))
    reneged = ruling.made is False or ruling.tricks < 0
    if rules.boston and sum(tricks) == rules.tricks and not reneged:
        items.append(Item(Kind.BOSTON, rules.boston, "Boston", "One side took every trick."))
    return SideScore(tuple(items), contract, counted, made, new_bags, carried)


def _carry(rules: Rules, bags: int) -> tuple[int, int]:
    """How many penalties these bags bring, and how many bags are left."""
    if not rules.bag_limit or bags < rules.bag_limit:
        return 0, bags
    penalties, left = divmod(bags, rules.bag_limit)
    return penalties, left if rules.bag_carry else 0


def _contract_items(
    rules: Rules, contract: int, counted: int, made: bool, ruling: Ruling
) -> Iterator[Item]:
    if not contract:
        return
    ten_bid = rules.ten_for_200 and contract >= TEN_BID
    worth = TEN_BID_POINTS if ten_bid else POINTS_A_TRICK * contract
    rate = "a bid of 10 or more is worth 200" if ten_bid else "10 points for each trick bid"
    facts = f"Bid {contract}, took {counted}" if ruling.made is None else "Decided by the renege"
    if made:
        yield Item(Kind.CONTRACT, worth, f"Made {contract}", f"{facts}: {rate}.")
    elif rules.set_penalty:
        yield Item(Kind.SET, -worth, f"Set in {contract}", f"{facts}: {rate}, taken off.")
    else:
        yield Item(Kind.SET, 0, f"Set in {contract}", f"{facts}: a set contract scores nothing.")


def _nil_item(rules: Rules, seat: int, taken: int, blind: bool) -> Item:
    name, worth = ("Blind Nil", 2 * rules.nil_points) if blind else ("Nil", rules.nil_points)
    if taken:
        detail = f"The bidder took {count(taken, 'trick')}."
        return Item(Kind.FAILED_NIL, -worth, f"{name} failed", detail, seat)
    return Item(Kind.NIL, worth, f"{name} made", "The bidder took no trick.", seat)


def _ruling_items(ruling: Ruling) -> Iterator[Item]:
    if ruling.made is False:
        yield Item(Kind.RENEGE, 0, "Renege", "This side reneged, so it is set.")
    elif ruling.made:
        yield Item(Kind.RENEGE, 0, "Renege called", "An opponent reneged: the contract is made.")
    elif ruling.tricks < 0:
        detail = f"This side reneged and hands over {count(-ruling.tricks, 'trick')}."
        yield Item(Kind.RENEGE, 0, "Renege", detail)
    elif ruling.tricks:
        detail = f"The opponents reneged and hand over {count(ruling.tricks, 'trick')}."
        yield Item(Kind.RENEGE, 0, "Renege called", detail)


def rulings(rules: Rules, tricks: Sequence[int], reneges: Sequence[int]) -> tuple[Ruling, ...]:
    """Each side's ruling, from each seat's tricks and number of called reneges.

    A side can't hand over more tricks than it took, and Nils are judged on the real tricks.
    """
    faults = [sum(reneges[seat] for seat in rules.seats_of(side)) for side in rules.sides]
    if not any(faults):
        return (NO_RULING,) * len(rules.sides)
    if rules.renege is Renege.FORFEIT:
        return tuple(Ruling(made=not fault) for fault in faults)
    payer = 0 if faults[0] > faults[1] else 1
    owned = sum(tricks[seat] for seat in rules.seats_of(payer))
    moved = min(owned, RENEGE_TRICKS * abs(faults[0] - faults[1]))
    return tuple(Ruling(tricks=-moved if side == payer else moved) for side in rules.sides)


def game_winner(rules: Rules, scores: Sequence[int]) -> int | None:
    """The side that has won after a hand, or None if the game goes on."""
    best = max(scores)
    ended = best >= rules.target or (rules.floor is not None and min(scores) <= rules.floor)
    return scores.index(best) if ended and scores.count(best) == 1 else None


def score_round(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[int],
    scores: Sequence[int] | None = None,
    bags: Sequence[int] | None = None,
    blind: Sequence[bool] | None = None,
    reneges: Sequence[int] | None = None,
) -> RoundScore:
    """Score a hand. `scores` and `bags` go by side, the rest by seat.

    Raises `ImpossibleError` for numbers that no hand could give. It doesn't judge whether the
    bids met the board or a bidding style; `bidding.check_auction` does.
    """
    scores = [0] * len(rules.sides) if scores is None else scores
    bags = [0] * len(rules.sides) if bags is None else bags
    blind = [False] * rules.players if blind is None else blind
    reneges = [0] * rules.players if reneges is None else reneges
    check_standing(rules, scores, bags)
    _check_result(rules, bids, tricks, blind, reneges)
    sides = []
    for side, ruling in zip(rules.sides, rulings(rules, tricks, reneges), strict=True):
        seats = rules.seats_of(side)
        own_bids, own_tricks = [bids[s] for s in seats], [tricks[s] for s in seats]
        own_blind = [blind[s] for s in seats]
        sides.append(
            score_side(
                rules, own_bids, own_tricks, bags[side], own_blind, seats=seats, ruling=ruling
            )
        )
    totals = tuple(before + side.points for before, side in zip(scores, sides, strict=True))
    return RoundScore(tuple(sides), totals, game_winner(rules, totals))


def check_standing(rules: Rules, scores: Sequence[int], bags: Sequence[int]) -> None:
    """Raise `ImpossibleError` unless a hand could start from these scores and bags."""
    for name, values in (("scores", scores), ("bags", bags)):
        if len(values) != len(rules.sides):
            raise ImpossibleError(
                f"{name} needs one number for each of {len(rules.sides)} sides, not {len(values)}."
            )
    if any(abs(number) > 1000 * MOST_POINTS for number in (*scores, *bags)):
        raise ImpossibleError(f"Scores and bags can't pass {1000 * MOST_POINTS:,}.")
    for held in bags:
        if held < 0:
            raise ImpossibleError(f"A side can't have {held} bags.")
        if rules.bag_limit and held >= rules.bag_limit:
            raise ImpossibleError(
                f"A side can't carry {held} bags: the count starts again at {rules.bag_limit}."
            )


def _check_result(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[int],
    blind: Sequence[bool],
    reneges: Sequence[int],
) -> None:
    by_seat = {"bids": bids, "tricks": tricks, "blind": blind, "reneges": reneges}
    for name, values in by_seat.items():
        if len(values) != rules.players:
            raise ImpossibleError(
                f"{name} needs one entry for each of {rules.players} seats, not {len(values)}."
            )
        for value in values:
            if not 0 <= value <= rules.tricks:
                raise ImpossibleError(
                    f"Each of the {name} must be from 0 to {rules.tricks}, not {value}."
                )
    if sum(tricks) != rules.tricks:
        raise ImpossibleError(
            f"The tricks add up to {sum(tricks)}, but a hand has {rules.tricks} tricks."
        )
    for side in rules.sides:
        contract = sum(bids[seat] for seat in rules.seats_of(side))
        if contract > rules.tricks and not rules.bids_count_spades:
            raise ImpossibleError(
                f"Partners' bids add up to {contract}, but a hand has only {rules.tricks} tricks."
            )
    for bid, unseen in zip(bids, blind, strict=True):
        if unseen and bid == 0 and not rules.nil:
            raise ImpossibleError("There is no Nil under these rules, so 0 can't be bid blind.")
        if unseen and bid == 0 and not rules.blind_nil:
            raise ImpossibleError("Blind Nil isn't played under these rules (blind_nil is off).")
        if unseen and bid > 0 and not rules.blind_bid:
            raise ImpossibleError("Blind bids aren't played under these rules (blind_bid is off).")
    if any(reneges) and rules.renege is Renege.BLOCKED:
        raise ImpossibleError("Nobody can renege under these rules (renege is blocked).")
