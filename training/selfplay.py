"""Self-play, and what each hand teaches the policy and the critic.

The critic learns by TD(lambda). At each decision the policy tries every plausible move to the end
of the trick and asks the critic, so it learns about the moves that it didn't make. What really
followed corrects the critic's bias.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.ai.kernels.bits import copy, random_below, random_bits, random_fraction
from engine.ai.kernels.counting import counted_tricks
from engine.ai.kernels.critic import (
    FORECAST,
    MADE,
    NEW_BAGS,
    NIL_MADE,
    TRICKS,
    forecast,
    forecast_margin,
)
from engine.ai.kernels.habits import usual_move
from engine.ai.kernels.jit import entry, kernel
from engine.ai.kernels.layout import (
    BIDS,
    CRITIC,
    MOST_MOVES,
    NO_BID,
    WORK,
    Floats,
    Net,
    Table,
    Tables,
    record,
)
from engine.ai.kernels.network import MOVE_LAYERS
from engine.ai.kernels.policy import make_move, policy_move, rate_moves, softmax
from engine.ai.kernels.table import deal_afresh, is_bidding, left_of
from engine.ai.kernels.vectors import store, zeros
from training.gradients import from_cards, from_outputs

LAMBDA = 0.7
#: How much of the critic's error is passed on. All of it would be unbiased, but far noisier.
CARD_CORRECTION, BID_CORRECTION = 0.12, 0.4
#: The share of hands in which some seats play by rules of thumb.
MIXED_HANDS = 0.06
#: The share of deals with one very strong hand, which fair deals bring too seldom to learn from.
GIANT_HANDS, GIANT_TRICKS = 0.015, 7.0
LEAST_WEIGHT = 0.12
ODD_BIDS, ODD_TEMPERATURE = 0.04, 12.0

SETTINGS = np.dtype(
    # `temperature`: points for one logit. `habit_seats`: as bits, those that play by rote.
    record("f8", "temperature")
    + record("i8", "habit_seats")
    + record("i8", "moves on_policy", 60)
    + record("f8", "forecasts returns", 20, FORECAST)
    + record("f8", "values weights", MOST_MOVES),
    align=True,
)
Lesson: TypeAlias = Annotated[Any, SETTINGS, 0]
Works: TypeAlias = Annotated[Any, WORK, 1]
#: `tables` holds the position before each move, and two spares. `works` holds three.
TABLES, PLAYING, TRYING = 62, 60, 61


@kernel
def _next_move(net: Net, works: Works, lesson: Lesson, table: Table) -> int:
    if lesson.habit_seats >> table.turn & 1:
        return usual_move(table, False, 0.0)
    return policy_move(net, works[2], table, 1.0)


@kernel
def _deal(table: Table) -> None:
    deal_afresh(table)
    if random_fraction(table) < GIANT_HANDS:
        seat, wanted = random_below(table, table.players), GIANT_TRICKS * table.tricks / 13
        while counted_tricks(table, table.hands[seat]) < wanted:
            deal_afresh(table)


@kernel
def _play_hand(net: Net, works: Works, lesson: Lesson, tables: Tables) -> int:
    table, count = tables[PLAYING], 0
    while table.left:
        copy(tables[count], table)
        move = _next_move(net, works, lesson, table)
        lesson.on_policy[count] = 1
        if is_bidding(table) and random_fraction(table) < ODD_BIDS:
            # Searches and people make bids that the policy wouldn't, and it must play those too.
            move, lesson.on_policy[count] = policy_move(net, works[2], table, ODD_TEMPERATURE), 0
            if random_bits(table) & 3 == 0:
                move = usual_move(table, False, -0.3)
        lesson.moves[count] = move
        make_move(table, move)
        count += 1
    return count


@kernel
def _teach_critic(net: Net, grad: Net, works: Works, lesson: Lesson, tables: Tables) -> None:
    end, work, back = tables[PLAYING], works[0], works[1]
    # The last trick is forced, so it needs no forecast.
    for trick in range(end.tricks - 1, end.tricks + 1):
        forecast(net, work, end, lesson.forecasts[trick])
        forecast(net, work, end, lesson.returns[trick])
    for trick in range(end.tricks - 2, -1, -1):
        table, found = tables[end.players * (trick + 1)], lesson.forecasts[trick]
        target = lesson.returns[trick]
        forecast(net, work, table, found)
        for index in range(FORECAST):
            guess = lesson.forecasts[trick + 1, index]
            target[index] = guess + LAMBDA * (lesson.returns[trick + 1, index] - guess)
        store(back.layers, MOVE_LAYERS + 1, zeros())
        slopes = back.layers[MOVE_LAYERS + 1]
        for step in range(table.players):
            seat = left_of(table, table.turn, step)
            slopes[NIL_MADE + step] = target[NIL_MADE + seat] - found[NIL_MADE + seat]
            slopes[TRICKS + step] = 0.08 * (target[TRICKS + seat] - found[TRICKS + seat])
            if step < table.sides:
                slopes[MADE + step] = target[MADE + seat] - found[MADE + seat]
                slopes[NEW_BAGS + step] = 0.25 * (target[NEW_BAGS + seat] - found[NEW_BAGS + seat])
        from_outputs(net, grad, work, back, CRITIC)


@kernel
def _try(net: Net, works: Works, lesson: Lesson, table: Table, move: int) -> float:
    """The critic's margin for the mover, once the auction or the trick is over."""
    seat, found = table.turn, lesson.forecasts[19]
    make_move(table, move)
    while table.place or is_bidding(table) or table.left == 1:
        make_move(table, _next_move(net, works, lesson, table))
    forecast(net, works[2], table, found)
    return forecast_margin(table, found, seat)


@kernel
def _teach_policy(
    net: Net, grad: Net, works: Works, lesson: Lesson, tables: Tables, number: int
) -> None:
    table, work, back = tables[number], works[0], works[1]
    count, bidding = rate_moves(net, work, table), is_bidding(table)
    if count == 1:
        return
    trick, end = number // table.players, tables[PLAYING]
    expected = forecast_margin(end, lesson.forecasts[trick], table.turn)
    surprise = forecast_margin(end, lesson.returns[trick], table.turn) - expected
    surprise *= lesson.on_policy[number] * (BID_CORRECTION if bidding else CARD_CORRECTION)

    # Unlikely moves keep some weight, so that their logits stay meaningful and can recover.
    softmax(work, count, 8.0 if bidding else 4.0)
    for index in range(count):
        lesson.weights[index] = work.chances[index] * (0.5 if bidding else 0.2)
    softmax(work, count, 1.0)
    mean = total = 0.0
    for index in range(count):
        move, weight = work.moves[index], lesson.weights[index] + 0.8 * work.chances[index]
        value = expected
        if bidding and move == 0:
            # Early on every Nil fails, and a policy that stops trying it never finds out better.
            weight = max(weight, 0.008)
        if move != lesson.moves[number]:
            # Try an unlikely move only now and then, and count it for more when it is tried.
            least = LEAST_WEIGHT * (0.2 if bidding else 1.0)
            weight = max(weight, least) * (random_fraction(end) * least < weight)
            if weight:
                copy(tables[TRYING], table)
                random_bits(tables[TRYING])
                value = _try(net, works, lesson, tables[TRYING], move)
        lesson.values[index] = value - lesson.temperature * work.logits[index]
        lesson.weights[index] = weight
        mean += weight * lesson.values[index]
        total += weight

    store(back.layers, MOVE_LAYERS + 1, zeros())
    for index in range(count):
        move, slope = work.moves[index], 0.0
        if lesson.weights[index]:
            slope = lesson.weights[index] * (lesson.values[index] - mean / total)
            slope += surprise * ((move == lesson.moves[number]) - work.chances[index])
        back.logits[index] = 0.1 * slope
        if bidding:
            back.layers[MOVE_LAYERS + 1, move] = 0.1 * slope
    if bidding:
        from_outputs(net, grad, work, back, BIDS)
    else:
        from_cards(net, grad, work, back, count)


@entry
def learn(net: Net, grad: Net, works: Works, lesson: Lesson, tables: Tables, games: Tables) -> None:
    """Play a hand at each of `games`, adding to `grad` the direction that improves the weights."""
    table = tables[PLAYING]
    for game in range(len(games)):
        copy(table, games[game])
        _deal(table)
        mixed = random_fraction(table) < MIXED_HANDS
        lesson.habit_seats = random_bits(table) & 15 if mixed else 0
        count = _play_hand(net, works, lesson, tables)
        _teach_critic(net, grad, works, lesson, tables)
        for number in range(count):
            if not lesson.habit_seats >> tables[number].turn & 1:
                _teach_policy(net, grad, works, lesson, tables, number)


@entry
def duel(net: Net, rival: Net, works: Works, table: Table, habits: bool, found: Floats) -> float:
    """One duplicate deal between bare policies, or against the rules of thumb: the margin."""
    margin, seed = 0.0, random_bits(table)
    for side in range(table.sides):
        table.random = seed
        deal_afresh(table)
        for seat in range(4):
            table.bids[seat] = NO_BID
        while table.left:
            if table.turn % table.sides == side:
                move = policy_move(net, works[0], table, 0.0)
            elif habits:
                move = usual_move(table, False, 0.0)
            else:
                move = policy_move(rival, works[0], table, 0.0)
            make_move(table, move)
        forecast(net, works[0], table, found)
        margin += forecast_margin(table, found, side) / table.sides
    return margin
