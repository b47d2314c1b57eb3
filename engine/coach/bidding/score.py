"""What the score means for a bid, near the end of a game."""

from engine.coach import endings, handcount
from engine.coach.bidding.choice import Choice
from engine.coach.claims import FinishesOn, Reaches, Result, ToGo
from engine.coach.phrases import label
from engine.coach.stakes import contract_worth
from engine.coach.words import bids as words
from engine.coach.words.saying import Said, say
from engine.legal import honest_moves
from engine.scoring import POINTS_A_TRICK
from engine.view import SeatView

#: A side that needs a contract of no more than this to reach the target is about to go out.
WITHIN_A_BID = 8


def is_for_the_game(choice: Choice, other: int) -> bool:
    """Return whether it is the score, and not the points, that makes this bid the better."""
    ours, theirs = choice.estimate(choice.bid), choice.estimate(other)
    off_the_count = choice.bid != handcount.counted_bid(choice.view)
    if off_the_count and ours and theirs and endings.changes_the_odds(choice.view, ours, theirs):
        return True
    safer = choice.bid < other
    finish, other_finish = _finish(choice, choice.bid), _finish(choice, other)
    if finish and other_finish:
        if finish.result is Result.WIN:
            return safer or other_finish.result is not Result.WIN
        return other_finish.result is Result.LOSE and finish.result is not Result.LOSE
    return bool(_reaches(choice, choice.bid)) and (safer or not _reaches(choice, other))


def game_first(choice: Choice, other: int) -> Said:
    """Give the arithmetic, where this hand can end the game or the score has changed the bid."""
    view, changed = choice.view, is_for_the_game(choice, other)
    if not (endings.in_sight(view) or changed):
        return _gamble(choice)
    finish, short = _finish(choice, choice.bid), _finish(choice, other)
    differs = finish and short and finish.result is not short.result
    decisive = finish and (differs or finish.result is not Result.ON)
    said = say(
        view,
        words.GAME,
        score=endings.standing(view),
        bid=label(view, choice.bid),
        other=label(view, other),
        finish=finish if decisive else None,
        short=short if differs else None,
        lost=(finish and finish.result is Result.LOSE) or None,
        reaches=_reaches(choice, choice.bid),
        to_go=None if finish else _to_go(view),
    )
    said = said or (endings.for_the_game(view) if changed else _gamble(choice))
    return endings.special_ending(view) + (said or endings.if_close(view))


def _gamble(choice: Choice) -> Said:
    """Say so where a side that is far behind takes a risk that it usually wouldn't."""
    view, estimate, score = choice.view, choice.estimate(choice.bid), endings.standing(choice.view)
    if estimate is None or score.theirs - score.ours < endings.LOPSIDED:
        return Said()
    nil = estimate.nil_made[view.seat]
    risky = estimate.made[view.side] < 0.65 if nil is None else nil < 0.6
    return say(view, words.GAMBLE, score=score) if risky else Said()


def _finish(choice: Choice, bid: int) -> FinishesOn | None:
    view = choice.view
    if view.bids.count(None) != 1 or bid not in honest_moves(view):
        return None
    return endings.if_bids_are_made(view.with_bid(view.seat, bid))


def _reaches(choice: Choice, bid: int) -> Reaches | None:
    """Say what making this bid brings, if it completes the contract and that is the target."""
    view, rules = choice.view, choice.view.rules
    if choice.partner_is_to_bid or any(view.blind):
        return None
    nils = rules.is_nil(bid) + view.partner_nil_alive
    points = nils * rules.nil_points + contract_worth(rules, choice.contract(bid))
    score = view.scores[view.side] + points
    return Reaches(bid, score) if score >= rules.target else None


def _to_go(view: SeatView) -> ToGo | None:
    """Say how small a contract would take the leading side to the target."""
    side = max(view.rules.sides, key=lambda side: view.scores[side])
    contract = -((view.scores[side] - view.rules.target) // POINTS_A_TRICK)
    return ToGo(side, contract) if 0 < contract <= WITHIN_A_BID else None
