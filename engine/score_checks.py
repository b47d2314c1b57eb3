"""Refusing the numbers that no hand or game could give, before they are scored."""

from collections.abc import Sequence

from engine.errors import ImpossibleError
from engine.rules import MOST_POINTS, Bidding, Renege, Rules


def check_standing(
    rules: Rules,
    scores: Sequence[int],
    bags: Sequence[int],
    sets: Sequence[int] | None = None,
    hand_number: int = 1,
) -> None:
    """Raise `ImpossibleError` unless a hand could start from this point of a game."""
    sets = [0] * len(rules.sides) if sets is None else sets
    for name, values in (("scores", scores), ("bags", bags), ("sets", sets)):
        if len(values) != len(rules.sides):
            raise ImpossibleError(
                f"{name} needs one number for each of {len(rules.sides)} sides, not {len(values)}."
            )
    if any(abs(number) > 1000 * MOST_POINTS for number in (*scores, *bags)):
        raise ImpossibleError(f"Scores and bags can't pass {1000 * MOST_POINTS:,}.")
    if min(sets) < 0:
        raise ImpossibleError(f"A side can't have {min(sets)} sets.")
    if hand_number < 1:
        raise ImpossibleError(f"Hands are numbered from 1, so there is no hand {hand_number}.")
    for held in bags:
        if held < 0:
            raise ImpossibleError(f"A side can't have {held} bags.")
        if rules.bag_limit and held >= rules.bag_limit:
            raise ImpossibleError(
                f"A side can't carry {held} bags: the count starts again at {rules.bag_limit}."
            )


def check_result(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[int],
    blind: Sequence[bool],
    reneges: Sequence[int],
) -> None:
    """Raise `ImpossibleError` unless some hand could end with these numbers, each by seat."""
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
        _check_blind(rules, [bids[seat] for seat in rules.seats_of(side) if blind[seat]])
    if any(reneges) and rules.renege is Renege.BLOCKED:
        raise ImpossibleError("Nobody can renege under these rules (renege is blocked).")


def _check_blind(rules: Rules, bids: Sequence[int]) -> None:
    """Check the bids that one side made blind."""
    if rules.bidding is Bidding.TEAM:
        bids = [sum(bids)] if any(bids) else []
    for bid in bids:
        if bid == 0 and not rules.nil:
            raise ImpossibleError("There is no Nil under these rules, so 0 can't be bid blind.")
        if bid == 0 and not rules.blind_nil:
            raise ImpossibleError("Blind Nil isn't played under these rules (blind_nil is off).")
        if bid > 0 and not rules.blind_bid:
            raise ImpossibleError("Blind bids aren't played under these rules (blind_bid is off).")
        if 0 < bid < rules.blind_minimum:
            raise ImpossibleError(f"A blind bid is at least {rules.blind_minimum}, not {bid}.")
