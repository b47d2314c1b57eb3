"""What a learner can be asked to achieve against the bots, and whether they have."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.public import Phase, PublicRound
from engine.scoring import RoundScore
from engine.view import SeatView
from engine.words import count

#: True or False once the outcome is certain, None until then.
Verdict = bool | None
#: Takes the learner's view and the goal's number.
Test = Callable[[SeatView, int], Verdict]


def _scored(test: Callable[[RoundScore, int, int], bool]) -> Test:
    """A goal that only the hand's score settles. `test` takes it, our side and the number."""
    return lambda view, number: test(view.score, view.side, number) if view.score else None


def _reach(have: int, want: int, view: SeatView) -> Verdict:
    if have >= want:
        return True
    return False if have + view.tricks_left < want else None


def _unless(spoiled: bool, view: SeatView) -> Verdict:
    """A goal that is lost once spoiled, and won only when the hand is over."""
    if spoiled:
        return False
    return True if view.score else None


def _any_fails(verdicts: Iterable[Verdict]) -> Verdict:
    """True once any of these is lost, False once all are won, and None until then."""
    found = list(verdicts)
    if False in found:
        return True
    return None if None in found else False


def _made(view: SeatView, side: int) -> Verdict:
    if view.score:
        return view.score.sides[side].made
    if view.rules.renege != "blocked":  # a renege can still change the count
        return None
    return _reach(view.counted(side), view.contract(side), view)


def _set(view: SeatView, seats: Iterable[int]) -> Verdict:
    return _any_fails(_made(view, view.rules.side_of(seat % view.rules.players)) for seat in seats)


def _nil(view: SeatView, seat: int | None) -> Verdict:
    return _unless(not view.nil_alive(seat), view)


def _break_nil(view: SeatView, _: int) -> Verdict:
    return _any_fails(_nil(view, s) for s in view.opponents if view.rules.is_nil(view.bids[s]))


def _bags(view: SeatView, most: int) -> Verdict:
    if view.score:
        return view.score.sides[view.side].new_bags <= most
    return _unless(view.counted(view.side) - view.contract(view.side) > most, view)


def _fed(score: RoundScore, us: int, least: int) -> bool:
    return any(side.new_bags >= least for index, side in enumerate(score.sides) if index != us)


def _team_tricks(view: SeatView, want: int) -> Verdict:
    return _reach(sum(view.taken[seat] for seat in view.rules.seats_of(view.side)), want, view)


def _no_renege(view: SeatView, _: int) -> Verdict:
    return _unless(any(renege.seat == view.seat for renege in view.reneges), view)


@dataclass(frozen=True, slots=True)
class Aim:
    """A kind of goal. Those that take a number have `{n}` or `{tricks}` or `{bags}` in `label`."""

    label: str
    verdict: Test

    @property
    def takes_number(self) -> bool:
        return "{" in self.label


AIMS = {
    "make": Aim("make your side's bid", lambda v, _: _made(v, v.side)),
    "set": Aim("set them", lambda v, _: _set(v, v.opponents)),
    "set-west": Aim("set West", lambda v, _: _set(v, [v.seat + 1])),
    "set-east": Aim("set East", lambda v, _: _set(v, [v.seat - 1])),
    "nil": Aim("make your Nil", lambda v, _: _nil(v, v.seat)),
    "cover": Aim("keep partner's Nil alive", lambda v, _: _nil(v, v.partner)),
    "break-nil": Aim("break their Nil", _break_nil),
    "no-bags": Aim("take no bag", _bags),
    "bags": Aim("take at most {bags}", _bags),
    "feed": Aim("give them at least {bags}", _scored(_fed)),
    "tricks": Aim("win {tricks} yourself", lambda v, n: _reach(v.taken[v.seat], n, v)),
    "team-tricks": Aim("win {tricks} as a team", _team_tricks),
    "boston": Aim("take every trick", lambda v, _: _team_tricks(v, v.rules.tricks)),
    "points": Aim("score at least {n}", _scored(lambda s, us, n: s.points[us] >= n)),
    "win-game": Aim("win the game", _scored(lambda s, us, _: s.winner == us)),
    "survive": Aim("don't lose the game", _scored(lambda s, us, _: s.winner in (us, None))),
    "no-renege": Aim("don't renege", _no_renege),
    "finish": Aim("play out the hand", _scored(lambda *_: True)),
}


@dataclass(frozen=True, slots=True)
class Goal:
    aim: str  #: a key of `AIMS`
    number: int = 0

    def __str__(self) -> str:
        return f"{self.aim} {self.number}" if AIMS[self.aim].takes_number else self.aim

    @property
    def label(self) -> str:
        n = self.number
        return AIMS[self.aim].label.format(n=n, tricks=count(n, "trick"), bags=count(n, "bag"))


def verdict(goals: Iterable[Goal], state: PublicRound, seat: int = 0) -> Verdict:
    """Whether this seat has met every goal, or None while that still depends on the play."""
    if state.phase in (Phase.BIDDING, Phase.PASSING):
        return None
    view = SeatView.of(state, seat, ())
    failed = _any_fails(AIMS[goal.aim].verdict(view, goal.number) for goal in goals)
    return None if failed is None else not failed
