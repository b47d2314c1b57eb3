"""The arithmetic of a hand that can end the game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from engine import scoring
from engine.ai.estimates import Estimate
from engine.cards import Card
from engine.coach.claims import Beats, FinishesOn, LastHand, Loses, OneSetFromLosing, Result, Score
from engine.coach.claims.base import owner
from engine.coach.costs import near_the_end
from engine.coach.stakes import (
    Kind,
    Stake,
    contract_worth,
    is_open,
    needs,
    penalty_in_reach,
    set_by,
    stakes_of,
)
from engine.coach.words import situations as words
from engine.coach.words.saying import Said, say
from engine.public import Phase
from engine.scoring import RoundScore, score_round
from engine.view import SeatView

_BEST_LAST = (Result.LOSE, Result.BAGS, Result.ON, Result.WIN)
#: A lead of this size changes what risks are worth taking, even far from the end.
LOPSIDED = 150
CLOSE = 100


@dataclass(frozen=True)
class Ending:
    """One way to share out the tricks that are left."""

    bids: tuple[int, ...]
    tricks: tuple[int, ...]
    score: RoundScore

    def made(self, side: int) -> bool:
        return self.score.sides[side].made

    def penalised(self, side: int) -> bool:
        return any(item.kind is scoring.Kind.BAG_PENALTY for item in self.score.sides[side].items)


def standing(view: SeatView) -> Score:
    scores = list(view.scores)
    return Score(scores.pop(view.side), max(scores))


def in_sight(view: SeatView) -> bool:
    """Return whether this hand may end the game, allowing for any Nil that has been bid."""
    rules = view.rules
    nils = [sum(view.nil_alive(seat) for seat in rules.seats_of(side)) for side in rules.sides]
    reach = (
        view.scores[s] + contract_worth(rules, view.contract(s)) + rules.nil_points * nils[s]
        for s in rules.sides
    )
    return near_the_end(view) or max(reach) + view.tricks_left >= rules.target


def special_ending(view: SeatView) -> Said:
    """Say so if a limit of hands or of sets may end the game now."""
    sides = sorted(view.rules.sides, key=lambda side: side != view.side)
    at_risk = [OneSetFromLosing(side) for side in sides if view.one_set_from_losing(side)]
    first = LastHand() if view.last_hand else next(iter(at_risk), None)
    return say(view, words.SPECIAL_ENDING, ending=first)


def changes_the_odds(view: SeatView, better: Estimate, worse: Estimate) -> bool:
    """Return whether the score is why a move is better: at the usual prices it hardly would be."""
    score = standing(view)
    if not in_sight(view) and abs(score.ours - score.theirs) < LOPSIDED:
        return False

    def worth(stakes: Iterable[Stake]) -> float:
        return sum(each.price(view) * (each.figure(better) - each.figure(worse)) for each in stakes)

    if view.phase is Phase.PLAYING:
        usual = worth(stakes_of(view))
    else:
        bags = (Stake(Kind.BAGS, side) for side in view.rules.sides)
        usual = better.margin - worse.margin + worth(bags)
    gap = better.points - worse.points
    return gap >= 1 and usual < gap / 3 and better.win >= worse.win


def if_close(view: SeatView) -> Said:
    """Give the score where a side is a hand or two from the target, since that colours any play."""
    close = max(view.scores) + CLOSE >= view.rules.target and any(view.scores)
    return say(view, words.SCORE, score=standing(view) if close else None)


def for_the_game(view: SeatView) -> Said:
    score = standing(view)
    return say(view, words.AHEAD if score.ours > score.theirs else words.BEHIND, score=score)


def endings(view: SeatView, broken_nil: int | None = None) -> list[Ending]:
    """Return an ending for each number of tricks that this side may yet take, the fewest first.

    Every live Nil succeeds but that of `broken_nil`. It is empty unless there are two sides.
    """
    rules, found = view.rules, list[Ending]()
    takers = [
        next((s for s in rules.seats_of(side) if not view.nil_alive(s)), None)
        for side in (view.side, 1 - view.side)
    ]
    if len(rules.sides) != 2 or view.reneges or takers[0] is None or takers[1] is None:
        return found
    taken, left = list(view.taken), view.tricks_left
    if broken_nil is not None:
        taken[broken_nil], left = 1, left - 1
    bids = tuple(bid or 0 for bid in view.bids)
    for ours in range(left + 1):
        tricks = taken.copy()
        tricks[takers[0]] += ours
        tricks[takers[1]] += left - ours
        score = score_round(
            rules,
            bids,
            tricks,
            view.scores,
            view.bags,
            view.blind,
            sets=view.sets,
            hand_number=view.hand_number,
        )
        found.append(Ending(bids, tuple(tricks), score))
    return found


def _prefer(some: Sequence[Ending], *wishes: Callable[[Ending], bool]) -> Sequence[Ending]:
    """Narrow the endings by each wish in turn, passing over one that none of them meets."""
    for wish in wishes:
        some = [ending for ending in some if wish(ending)] or some
    return some


def _as_bid(view: SeatView, some: Sequence[Ending]) -> Sequence[Ending]:
    us, them = view.side, 1 - view.side
    return _prefer(
        some,
        lambda ending: ending.made(us),
        lambda ending: ending.made(them),
        lambda ending: not ending.penalised(us),
        lambda ending: not ending.penalised(them),
    )


def _finish(view: SeatView, some: Sequence[Ending]) -> FinishesOn | None:
    if not some:
        return None
    results = {None: Result.ON, view.side: Result.WIN, 1 - view.side: Result.LOSE}
    winners = {ending.score.winner for ending in some}
    result = results[winners.pop()] if len(winners) == 1 else Result.BAGS
    fewest, most = some[0], some[-1]
    ours, theirs = fewest.score.scores[view.side], most.score.scores[1 - view.side]
    return FinishesOn(ours, theirs, result, fewest.bids, (fewest.tricks, most.tricks))


def if_bids_are_made(view: SeatView) -> FinishesOn | None:
    """Say how the hand ends if every bid is made, or None if they can't all be."""
    some = _as_bid(view, endings(view))
    return _finish(view, some) if some and all(map(some[0].made, view.rules.sides)) else None


def game_at_stake(view: SeatView, stake: Stake | None) -> Said:
    """Say how the game stands to end, with the hand as bid and with this stake lost."""
    every = endings(view)
    if not every:
        return special_ending(view) + say(view, words.SCORE, score=standing(view))
    usual = _as_bid(view, every)
    upset, other = _upset(view, stake, every, usual[0])
    first, second = _finish(view, usual), _finish(view, other)
    assert first is not None
    if second and stake and not _bears_out(view, stake, usual[0], first, second):
        second = None
    if first.result is Result.LOSE and second is None:
        upset, second = _way_out(view, every, usual[0])
    if first.result is Result.ON and second is None:
        return Said()
    if first.result is Result.WIN and second and second.result is Result.ON:
        second = None  # that much goes without saying
    slots = {"if": _condition(view, usual[0], every), "finish": first, "upset": upset}
    return special_ending(view) + say(view, words.GAME, other=second, **slots)


def turns_on_a_nil(view: SeatView, said: Said) -> bool:
    """Return whether `game_at_stake` gave a finish on condition that a Nil holds, or fails."""
    finishes = [claim for claim in said.claims if isinstance(claim, FinishesOn)]
    nils = list(filter(view.nil_alive, view.rules.seats))
    if not (finishes and nils):
        return False
    broken = any(finish.tricks[0][seat] for finish in finishes for seat in nils)
    # "If every bid is made" takes in the Nils without a word about them.
    return broken or if_bids_are_made(view) is None


def _way_out(
    view: SeatView, every: Sequence[Ending], usual: Ending
) -> tuple[str, FinishesOn | None]:
    """Return the first thing going wrong for them that would save a game lost as bid."""
    for stake in stakes_of(view):
        if not stake.is_ours(view):
            upset, other = _upset(view, stake, every, usual)
            finish = _finish(view, other)
            if finish and finish.result is not Result.LOSE:
                return upset, finish
    return "", None


def _bears_out(
    view: SeatView, stake: Stake, usual: Ending, first: FinishesOn, second: FinishesOn
) -> bool:
    """Return whether losing our stake makes the result worse, or their losing theirs better."""
    change = _BEST_LAST.index(second.result) - _BEST_LAST.index(first.result)
    ours = stake.is_ours(view) or (stake.kind is Kind.CONTRACT and not usual.made(stake.owner))
    return change < 0 if ours else change > 0


def _condition(view: SeatView, usual: Ending, every: Sequence[Ending]) -> str:
    us, them = view.side, 1 - view.side
    nils = any(map(view.nil_alive, view.rules.seats))
    if usual.made(us) and usual.made(them):
        undecided = nils or is_open(view, us) or is_open(view, them)
        condition = words.ALL_MADE if undecided else words.AS_IT_STANDS
    elif usual.made(us) and is_open(view, us):
        condition = words.OURS_MADE + (words.NILS_HOLD if nils else "")
    elif usual.made(them) and is_open(view, them):
        condition = words.THEIRS_MADE + (words.NILS_HOLD if nils else "")
    else:
        condition = words.NILS_MADE if nils else words.AS_IT_STANDS
    alike = [e for e in every if all(e.made(side) == usual.made(side) for side in (us, them))]
    risk = any(e.penalised(side) != usual.penalised(side) for e in alike for side in (us, them))
    return condition + (words.NO_PENALTY if risk else "")


def _upset(
    view: SeatView, stake: Stake | None, every: Sequence[Ending], usual: Ending
) -> tuple[str, Sequence[Ending]]:
    """Return, in words and as endings, what happens if the stake goes the other way."""
    if stake is None:
        return "", ()
    side, ours = stake.owner, stake.is_ours(view)
    if stake.kind is Kind.NIL:
        return words.NIL_FAILS.format(whose=owner(view, side)), _as_bid(
            view, endings(view, stake.owner)
        )
    if stake.kind is Kind.BAGS:
        changed = [e for e in every if e.penalised(side) and not usual.penalised(side)]
        return words.WE_BAG_OUT if ours else words.THEY_BAG_OUT, _as_bid(view, changed)
    if not usual.made(side):
        # The two contracts can't both be made, so the upset is that ours is the one set.
        side, ours = view.side, True
    changed = [ending for ending in every if not ending.made(side)]
    return words.WE_ARE_SET if ours else words.THEY_ARE_SET, _as_bid(view, changed)


def settled(view: SeatView, card: Card, rival: Card, won: bool) -> Said:
    """Say that a card wins the game for certain, or that its rival loses it for certain."""
    takes, rival_takes = view.would_overtake(card), view.would_overtake(rival)
    following = bool(view.trick.cards) and takes != rival_takes
    how = (Beats((card,)) if takes else Loses((card,))) if following else None
    theirs = [s for s in view.rules.sides if s != view.side and is_open(view, s)]
    side = theirs[0] if theirs and takes and not is_open(view, view.side) else view.side
    sets = None if side == view.side else set_by(view, side)
    said = say(view, words.SETTLED, score=standing(view), needs=needs(view, side), set_by=sets)
    bags = penalty_in_reach(view, view.side, view.tricks_left) if following and not takes else None
    sentence = words.WINS_THE_GAME if won else words.SAVES_THE_GAME
    return said + say(view, sentence, words.BAG_RISK, how=how, card=card, rival=rival, bags=bags)
