"""From a hand's count to a number bid, naming each step on the way."""

import math

from engine.cards import Card
from engine.coach import claims, handcount
from engine.coach.bidding.choice import Choice, Step, mean_tricks
from engine.coach.bidding.score import is_for_the_game
from engine.coach.claims import forecast
from engine.coach.concepts import Concept
from engine.coach.handcount import Cause
from engine.coach.known import Known
from engine.coach.phrases import in_halves, named
from engine.coach.stakes import bags_hurt, contract_worth, penalty_in_reach, tricks_count
from engine.coach.words import bids as words
from engine.coach.words.saying import Said, say
from engine.rules import Bidding
from engine.scoring import TEN_BID

#: An uncounted card that wins this often is a real chance, and a counted one below the second is
#: a doubt.
REAL_CHANCE, DOUBTFUL = 0.25, 0.68


def adjusted(choice: Choice) -> tuple[float, Said]:
    """Return the count after each adjustment that the bid bears out. A Nil gets a word anyway."""
    view, known = choice.view, Known(choice.view)
    total, said = handcount.counted(view).tricks, Said()
    heard = tuple(seat for seat in view.bidding_order if view.bids[seat])
    bids = claims.Bids(heard, sum(view.bids[seat] or 0 for seat in heard))
    for cause, size in handcount.adjustments(view).items():
        seats = [view.partner] if cause is Cause.PARTNERS_NIL else view.opponents
        nil = next(filter(None, map(known.nil, seats)), None)
        after = math.floor(total + size)
        helps = after <= choice.bid if size > 0 else after >= choice.bid
        if helps or cause is Cause.PARTNERS_OFFER:
            total += size
            slots = {"nil": nil, "bids": bids if heard else None, "size": in_halves(abs(size))}
            said += say(view, words.ADJUSTED[cause], total=in_halves(total), **slots)
        elif cause in words.NOT_ADJUSTED:
            said += say(view, words.NOT_ADJUSTED[cause], nil=nil)
    return total, said


def level_with(choice: Choice, total: float) -> int | None:
    """Return the neighbouring bid that the count points to, if it is as good as the advised one."""
    near = {math.floor(total), math.ceil(total)} & {choice.bid - 1, choice.bid + 1}
    return next((bid for bid in near if bid in choice.numbers and choice.is_level(bid)), None)


def last_step(choice: Choice, total: float) -> Step:
    """Name whatever still lies between the adjusted count and the bid."""
    view, bid, usual = choice.view, choice.bid, math.floor(total)
    level = level_with(choice, total)
    if usual == bid and bid - 1 in choice.numbers and is_for_the_game(choice, bid - 1):
        return Step(say(view, words.SCORE_CALLS, bid=bid), Concept.LAST_HAND)
    if usual == bid:
        return Step(say(view, words.ROUND_DOWN) if total > usual and level is None else Said())
    if by_rule := _by_rule(choice, usual):
        return by_rule
    if level is not None:
        between = abs(total - bid) < 1
        return Step(Said() if between else _toss_up(choice, level))
    if is_for_the_game(choice, usual):
        sentence = words.STRETCH_FOR_THE_GAME if bid > usual else words.SAFE_FOR_THE_GAME
        return Step(say(view, sentence, bid=bid), Concept.LAST_HAND)
    if bid > usual:
        bags = penalty_in_reach(view, view.side)
        return Step(say(view, words.BAGS_NEAR, bags=bags, bid=bid)) if bags else _stretch(choice)
    return _feed_bags(choice, usual) or _reserve(choice, usual)


def drawback(choice: Choice, rival: int) -> Said:
    """Say what is wrong with another number."""
    view, ours, theirs = choice.view, choice.estimate(choice.bid), choice.estimate(rival)
    slots = {"bid": choice.bid, "rival": named(view, rival)}
    if rival > choice.bid:
        change = ours and theirs and forecast("made", theirs.made[view.side], ours.made[view.side])
        return say(view, words.TOO_HIGH, change=change, **slots)
    worth, less = (contract_worth(view.rules, choice.contract(n)) for n in (choice.bid, rival))
    bags = bags_hurt(view.rules) or None
    return say(view, words.TOO_LOW, less=worth - less if worth > less else None, bags=bags, **slots)


def _by_rule(choice: Choice, usual: int) -> Step | None:
    view, rules, bid = choice.view, choice.view.rules, choice.bid
    contract = choice.contract(bid)
    if usual < bid == min(choice.numbers):
        if contract == rules.board:
            return Step(say(view, words.BOARD, board=rules.board, bid=bid), Concept.BOARD)
        return Step(say(view, words.AT_LEAST, bid=bid))
    if usual > bid == max(choice.numbers):
        return Step(say(view, words.CAP, bid=bid))
    if rules.ten_for_200 and contract == (TEN_BID if bid > usual else TEN_BID - 1):
        sentence = words.TEN_BID if bid > usual else words.NOT_TEN
        said = say(view, sentence, bid=bid, worth=rules.ten_made, cost=rules.ten_set)
        return Step(said, Concept.TEN_BID)
    return None


def _feed_bags(choice: Choice, usual: int) -> Step | None:
    view, ours, other = choice.view, choice.estimate(choice.bid), choice.estimate(usual)
    if not (ours and other and bags_hurt(view.rules)):
        return None
    for side in view.rules.sides:
        near = side != view.side and 2 * view.bags[side] >= view.rules.bag_limit > 0
        if near and ours.new_bags[side] > other.new_bags[side] + 0.6:
            said = say(
                view, words.FEED_BAGS, bags=claims.Bags(side, view.bags[side]), bid=choice.bid
            )
            return Step(said, Concept.FEED_BAGS)
    return None


def _mean(choice: Choice, bid: int) -> float | None:
    """Return the tricks that the hand takes with a bid, where that bid is for this hand alone."""
    estimate = choice.estimate(bid)
    alone = choice.view.rules.bidding is not Bidding.TEAM
    return mean_tricks(estimate) if estimate and alone else None


def _extra_chances(choice: Choice) -> dict[Card, float]:
    """Return the cards, left out of the count, that win most often, the best first."""
    view, known = choice.view, Known(choice.view)
    counted, future = handcount.counted(view), choice.future(choice.bid)
    small_spades_counted = bool(counted.long or counted.short)
    wins = {
        card: future.wins(view.equals(card), view.equals(card).index(card) + 1)
        for card in view.hand
        if card not in (*counted.whole, *counted.half)
        and not (small_spades_counted and known.is_trump(card))
    }
    best = sorted(wins, key=lambda card: -wins[card])[:3]
    return {card: wins[card] for card in best if wins[card] >= REAL_CHANCE}


def _doubts(choice: Choice, usual: int) -> dict[Card, float]:
    """Return the counted cards that win least, even when the hand is bid and played for them."""
    view, future = choice.view, choice.future(usual)
    wins = {
        card: future.wins(view.equals(card), view.equals(card).index(card) + 1)
        for card in handcount.counted(view).whole
    }
    return {
        card: wins[card] for card in sorted(wins, key=wins.__getitem__) if wins[card] < DOUBTFUL
    }


def _toss_up(choice: Choice, other: int) -> Said:
    extras = list(_extra_chances(choice)) if choice.bid > other else []
    doubts = list(_doubts(choice, other)) if choice.bid < other else []
    return say(
        choice.view,
        words.LEVEL,
        cards=choice.view.rules.pack.sorted(extras) if extras[1:] else None,
        card=next(iter(extras), None),
        doubt=next(iter(doubts), None),
        bid=choice.bid,
        other=other,
    )


def _stretch(choice: Choice) -> Step:
    view, known, wins = choice.view, Known(choice.view), _extra_chances(choice)
    best = list(wins)
    mean = _mean(choice, choice.bid)
    said = say(
        view,
        words.STRETCH,
        bid=choice.bid,
        cards=view.rules.pack.sorted(best) if best[1:] else None,
        card=best[0] if best else None,
        odds=forecast("wins", wins[best[0]]) if best else None,
        mean=f"{mean:.1f}" if mean and abs(mean - choice.bid) < 0.55 else None,
        partner=tricks_count(view, view.partner) or None,
    )
    in_spades = bool(best) and known.is_trump(best[0])
    return Step(said, Concept.VALUE_SPADES if in_spades else Concept.COUNT_TRICKS)


def _reserve(choice: Choice, usual: int) -> Step:
    view, known, usual = choice.view, Known(choice.view), min(usual, max(choice.numbers))
    counted, wins = handcount.counted(view), _doubts(choice, usual)
    doubtful = list(wins)
    worst = doubtful[0] if doubtful else None
    long = worst and not known.is_trump(worst) and len(view.holding(known.suit(worst))) > 4
    sure = known.sure_tricks()
    all_sure = sure is not None and len(sure.cards) >= usual
    mean, safer, bolder = _mean(choice, usual), choice.estimate(choice.bid), choice.estimate(usual)
    said = say(
        view,
        words.DOUBTS,
        card=worst,
        odds=worst and forecast("wins", wins[worst]),
        cards=view.rules.pack.sorted(doubtful[:3]) if doubtful[1:] else None,
        holds=known.holds(known.suit(worst)) if worst and long else None,
        spades=(bool(counted.long or counted.short) and not all_sure) or None,
    )
    said += say(
        view,
        words.RESERVE,
        bid=choice.bid,
        mean=f"{mean:.1f}" if mean and mean < usual - 0.15 else None,
        partner=(choice.partner_is_to_bid and usual > 7) or None,
        made=safer and bolder and forecast("made", safer.made[view.side], bolder.made[view.side]),
        usual=usual,
    )
    return Step(said, Concept.LONG_SUIT if long else Concept.COUNT_TRICKS)
