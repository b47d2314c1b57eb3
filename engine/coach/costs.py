"""What a move gave up, in the currency that matters: points, or near the end the game itself."""

from engine.coach.advice import Option
from engine.public import PublicRound
from engine.words import count

#: About the most that one good or bad hand moves a score: a Nil and a small contract.
ONE_HAND = 130


def near_the_end(state: PublicRound) -> bool:
    """Whether this hand may well end the game, so that points no longer measure a move."""
    rules = state.rules
    if state.last_hand or any(map(state.one_set_from_losing, rules.sides)):
        return True
    near_floor = rules.floor is not None and min(state.scores) - ONE_HAND <= rules.floor
    return max(state.scores) + ONE_HAND >= rules.target or near_floor


def chance_text(win: float) -> str:
    """A whole percentage: 0% or 100% only for a game that is settled."""
    whole = round(100 * win)
    return f"{whole if win in (0, 1) else min(max(whole, 1), 99)}%"


def cost_in_words(state: PublicRound, best: Option, chosen: Option) -> str:
    """What `chosen` gives up, to follow "which" or "would". Empty if it is as good as `best`."""
    if chosen.equal:
        return ""
    if not near_the_end(state):
        points = round(-chosen.points)
        return f"cost about {count(points, 'point')}" if points else ""
    before, after = chance_text(best.win), chance_text(chosen.win)
    if chosen.win >= best.win or before == after:
        return "cost less than 1% in winning chances"
    return f"cut your chance of winning from {before} to {after}"
