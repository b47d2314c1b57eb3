"""What a learner can be asked to achieve against the bots, and whether they have."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.errors import quoted
from engine.public import PublicRound
from engine.scoring import RoundScore
from engine.words import count
from lessons.core.values import YOU, joined, number

US = 0

#: True or False once the outcome is certain, None until then.
Verdict = bool | None


def _scored(test: Callable[[RoundScore, int], bool]) -> Callable[[PublicRound, int], Verdict]:
    """A goal that only the hand's score settles."""
    return lambda state, number: test(state.score, number) if state.score else None


def _rivals(state: PublicRound) -> range:
    return state.rules.sides[1:]


def _reach(have: int, want: int, state: PublicRound) -> Verdict:
    return True if have >= want else False if have + state.tricks_left < want else None


def _made(state: PublicRound, side: int) -> Verdict:
    if state.score:
        return state.score.sides[side].made
    if state.rules.renege != "blocked":  # a renege can still change the count
        return None
    return _reach(state.counted(side), state.contract(side), state)


def _nil(state: PublicRound, seat: int | None) -> Verdict:
    return False if not state.nil_alive(seat) else True if state.score else None


def _any_fails(verdicts: Iterable[Verdict]) -> Verdict:
    found = list(verdicts)
    return True if False in found else None if None in found else False


def _break_nil(state: PublicRound, _: int) -> Verdict:
    rules = state.rules
    bidders = [s for s in rules.seats if rules.side_of(s) != US and rules.is_nil(state.bids[s])]
    return _any_fails(_nil(state, seat) for seat in bidders)


def _bags(state: PublicRound, most: int) -> Verdict:
    if state.score:
        return state.score.sides[US].new_bags <= most
    return False if state.counted(US) - state.contract(US) > most else None


def _fed(score: RoundScore, least: int) -> bool:
    return any(side.new_bags >= least for side in score.sides[1:])


def _our_tricks(state: PublicRound) -> int:
    return sum(state.taken[seat] for seat in state.rules.seats_of(US))


def _no_renege(state: PublicRound, _: int) -> Verdict:
    return False if any(r.seat == YOU for r in state.reneges) else True if state.score else None


@dataclass(frozen=True, slots=True)
class Aim:
    """A kind of goal. Those that take a number have `{n}` or `{tricks}` or `{bags}` in `label`."""

    label: str
    verdict: Callable[[PublicRound, int], Verdict]

    @property
    def takes_number(self) -> bool:
        return "{" in self.label


AIMS = {
    "make": Aim("make your side's bid", lambda s, _: _made(s, US)),
    "set": Aim("set them", lambda s, _: _any_fails(_made(s, side) for side in _rivals(s))),
    "set-west": Aim("set West", lambda s, _: _any_fails([_made(s, 1)])),
    "set-east": Aim("set East", lambda s, _: _any_fails([_made(s, s.rules.sides[-1])])),
    "nil": Aim("make your Nil", lambda s, _: _nil(s, YOU)),
    "cover": Aim("keep partner's Nil alive", lambda s, _: _nil(s, s.rules.partner_of(YOU))),
    "break-nil": Aim("break their Nil", _break_nil),
    "no-bags": Aim("take no bag", _bags),
    "bags": Aim("take at most {bags}", _bags),
    "feed": Aim("give them at least {bags}", _scored(_fed)),
    "tricks": Aim("win {tricks} yourself", lambda s, n: _reach(s.taken[YOU], n, s)),
    "team-tricks": Aim("win {tricks} as a team", lambda s, n: _reach(_our_tricks(s), n, s)),
    "boston": Aim("take every trick", lambda s, _: _reach(_our_tricks(s), s.rules.tricks, s)),
    "points": Aim("score at least {n}", _scored(lambda s, n: s.points[US] >= n)),
    "win-game": Aim("win the game", _scored(lambda s, _: s.winner == US)),
    "survive": Aim("don't lose the game", _scored(lambda s, _: s.winner in (US, None))),
    "no-renege": Aim("don't renege", _no_renege),
    "finish": Aim("play out the hand", _scored(lambda s, _: True)),
}


@dataclass(frozen=True, slots=True)
class Goal:
    aim: str
    number: int = 0

    def __str__(self) -> str:
        return f"{self.aim} {self.number}" if AIMS[self.aim].takes_number else self.aim

    @property
    def label(self) -> str:
        n = self.number
        return AIMS[self.aim].label.format(n=n, tricks=count(n, "trick"), bags=count(n, "bag"))


def verdict(goals: Iterable[Goal], state: PublicRound) -> Verdict:
    """Whether every goal is met, or None while that still depends on the play."""
    if None in state.bids:
        return None
    failed = _any_fails(AIMS[goal.aim].verdict(state, goal.number) for goal in goals)
    return None if failed is None else not failed


def read_goals(value: object) -> tuple[Goal, ...]:
    """Read "make, bags 1", or a list of the same."""
    if isinstance(value, list | tuple):
        value = [str(part) if isinstance(part, Goal) else part for part in value]
    goals = []
    for part in filter(str.strip, joined(value).lower().split(",")):
        name, *rest = part.split()
        if name not in AIMS:
            raise ValueError(f"{quoted(name)} is not a goal. Goals: {', '.join(AIMS)}.")
        if len(rest) != AIMS[name].takes_number:
            needs = "one number" if AIMS[name].takes_number else "no number"
            raise ValueError(f"the goal {name} takes {needs}. Part several goals with commas.")
        goals.append(Goal(name, *map(number, rest)))
    return tuple(dict.fromkeys(goals))
