"""The one scorer. Every score is a list of items, each able to explain itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.endings import Ending, outcome
from engine.rules import BlindLoss, FailedNil, Renege, Rules
from engine.score_checks import check_result
from engine.score_checks import check_standing as check_standing
from engine.words import count

POINTS_A_TRICK = 10
TEN_BID, TEN_BID_POINTS = 10, 200
RENEGE_TRICKS = 3
_BAG_WORTH = {1: "worth 1 point", 0: "worth nothing", -1: "and costs 1 point"}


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
    TRICKS = "tricks"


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
    def was_set(self) -> bool:
        """Whether the side had a contract and missed it. A failed Nil is no set."""
        return self.contract > 0 and not self.made

    @property
    def boston(self) -> bool:
        """Whether the side scored a Boston."""
        return any(item.kind is Kind.BOSTON for item in self.items)

    @property
    def points(self) -> int:
        return sum(item.points for item in self.items)


@dataclass(frozen=True, slots=True)
class RoundScore:
    sides: tuple[SideScore, ...]
    scores: tuple[int, ...]
    winner: int | None
    sets: tuple[int, ...] = ()  #: by side, carried into the next hand
    ending: Ending | None = None  #: what decided the game, if there is a winner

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
        elif unseen and bid:
            items += _blind_items(rules, seat, bid, made)
    if new_bags:
        points = new_bags * rules.overtrick_points
        detail = f"Each extra trick is a bag, {_BAG_WORTH[rules.overtrick_points]}."
        items.append(Item(Kind.BAGS, points, count(new_bags, "bag"), detail))
    penalties, carried = _carry(rules, bags + new_bags)
    if penalties and rules.bag_penalty:
        detail = (
            f"That makes {count(bags + new_bags, 'bag')}. The penalty is {rules.bag_penalty} "
            f"for every {count(rules.bag_limit, 'bag')}; the count goes on from {carried}."
        )
        items.append(Item(Kind.BAG_PENALTY, -rules.bag_penalty * penalties, "Bag penalty", detail))
    items += _boston_items(rules, contract, sum(tricks), ruling)
    return SideScore(tuple(items), contract, counted, made, new_bags, carried)


def _score_unbid_side(rules: Rules, taken: int, bags: int, ruling: Ruling) -> SideScore:
    """Score one side in a hand that bids itself. A side that forfeits scores nothing."""
    counted = 0 if ruling.made is False else taken + ruling.tricks
    detail = f"The first hand bids itself: {POINTS_A_TRICK} points for each trick taken."
    items = (
        *_ruling_items(ruling),
        Item(Kind.TRICKS, POINTS_A_TRICK * counted, count(counted, "trick"), detail),
        *_boston_items(rules, 0, taken, ruling),
    )
    return SideScore(items, contract=0, counted=counted, made=True, new_bags=0, bags=bags)


def _blind_items(rules: Rules, seat: int, bid: int, made: bool) -> Iterator[Item]:
    if made or (rules.set_penalty and rules.blind_loss is BlindLoss.DOUBLE):
        points = POINTS_A_TRICK * bid * (1 if made else -1)
        detail = "Each trick bid blind counts double."
        yield Item(Kind.BLIND_BID, points, f"Blind {bid}", detail, seat)


def _boston_items(rules: Rules, contract: int, taken: int, ruling: Ruling) -> Iterator[Item]:
    reneged = ruling.made is False or ruling.tricks < 0
    if taken < rules.tricks or reneged or (rules.boston_bid and contract < rules.tricks):
        return
    if rules.boston_wins:
        yield Item(Kind.BOSTON, rules.boston, "Boston", "Taking every trick wins the game.")
    elif rules.boston:
        yield Item(Kind.BOSTON, rules.boston, "Boston", "One side took every trick.")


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
    worth, rate = POINTS_A_TRICK * contract, "10 points for each trick bid"
    if rules.ten_for_200 and contract >= TEN_BID:
        worth = rules.ten_made if made else rules.ten_set
        rate = f"a bid of 10 or more is worth {worth}"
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


def game_winner(
    rules: Rules,
    scores: Sequence[int],
    sets: Sequence[int] | None = None,
    hand_number: int = 1,
    boston: int | None = None,
) -> int | None:
    """The side that has won after a hand, or None if the game goes on. See `endings.outcome`."""
    return outcome(rules, scores, sets or [0] * len(scores), hand_number, boston)[0]


def score_round(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[int],
    scores: Sequence[int] | None = None,
    bags: Sequence[int] | None = None,
    blind: Sequence[bool] | None = None,
    reneges: Sequence[int] | None = None,
    sets: Sequence[int] | None = None,
    hand_number: int = 1,
) -> RoundScore:
    """Score a hand. `scores`, `bags` and `sets` go by side, as the hand began; the rest by seat.

    A team's one bid may stand at either seat, with 0 at the other. If the hand bids itself,
    `bids` and `blind` are ignored.

    Raises `ImpossibleError` for numbers that no hand could give. It doesn't judge whether the
    bids met the board or a bidding style; `bidding.check_auction` does.
    """
    scores = [0] * len(rules.sides) if scores is None else scores
    bags = [0] * len(rules.sides) if bags is None else bags
    blind = [False] * rules.players if blind is None else blind
    reneges = [0] * rules.players if reneges is None else reneges
    sets = [0] * len(rules.sides) if sets is None else sets
    check_standing(rules, scores, bags, sets, hand_number)
    if rules.bids_itself(hand_number):
        bids, blind = [0] * rules.players, [False] * rules.players
    check_result(rules, bids, tricks, blind, reneges)
    sides = []
    for side, ruling in zip(rules.sides, rulings(rules, tricks, reneges), strict=True):
        seats = rules.seats_of(side)
        own_bids, own_tricks = [bids[s] for s in seats], [tricks[s] for s in seats]
        own_blind = [blind[s] for s in seats]
        if rules.bids_itself(hand_number):
            score = _score_unbid_side(rules, sum(own_tricks), bags[side], ruling)
        else:
            score = score_side(
                rules, own_bids, own_tricks, bags[side], own_blind, seats=seats, ruling=ruling
            )
        sides.append(score)
    totals = tuple(before + side.points for before, side in zip(scores, sides, strict=True))
    tally = tuple(_sets_after(rules, n, side) for n, side in zip(sets, sides, strict=True))
    boston = next((side for side in rules.sides if sides[side].boston), None)
    winner, ending = outcome(rules, totals, tally, hand_number, boston)
    return RoundScore(tuple(sides), totals, winner, tally, ending)


def _sets_after(rules: Rules, before: int, side: SideScore) -> int:
    if side.was_set:
        return before + 1
    return 0 if rules.sets_in_a_row and side.contract else before
