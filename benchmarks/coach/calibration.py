"""Whether the chances that the coach quotes come true, in whole games between strong bots."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

from benchmarks.coach.games import game, until_stopped
from benchmarks.coach.plot import Bin, plot
from engine import coach
from engine.ai import Level
from engine.coach.reasons import is_forced
from engine.game import SeatMove
from engine.history import step_of, steps
from engine.round import Round
from engine.rules import Rules

UNIT = "games"
SIZE = 300
BOT_EFFORT = 0.1  #: less search, for more hands
ASKED_A_HAND, BINS = 4, 5
KINDS = ("Make your bid", "Set them", "A Nil succeeds", "Win the game")


@dataclass(frozen=True, slots=True)
class Quote:
    chance: float
    happened: float
    event: int  #: quotes about one hand, or one game, share their luck


def run(games: int, seed: int, rules: Sequence[Rules], plot_to: str | None = None) -> None:
    rng, quotes, hands = random.Random(seed), defaultdict(list), 0
    for number, each in until_stopped(zip(range(games), cycle(rules)), games, "games"):
        rounds = list(game(each, rng, [Level.STRONG] * each.players, BOT_EFFORT))
        winner = score.winner if (score := rounds[-1].score) else None
        for played in rounds:
            hands += 1
            for state, made in _asked(played, rng):
                for kind, chance, happened in _quoted(played, state, made, winner):
                    quotes[kind].append(
                        Quote(chance, happened, number if kind == KINDS[-1] else hands)
                    )
    print(f"{hands} hands")
    curves = {kind: list(_bins(quotes[kind])) for kind in KINDS if quotes[kind]}
    for kind, bins in curves.items():
        mean = fmean([abs(b.gap) for b in bins], [b.size for b in bins])
        print(f"{kind}: mean gap {100 * mean:.1f} points")
        for b in bins:
            print(f"  quoted {b.quoted:.1%}, happened {b.happened:.1%} ± {b.margin:.1%} ({b.size})")
    if plot_to:
        Path(plot_to).write_text(plot(curves), encoding="utf-8")


def _asked(played: Round, rng: random.Random) -> list[tuple[Round, SeatMove]]:
    """A few of a hand's real decisions, each with the same chance of being picked."""
    picked = sorted(rng.sample(range(step_of(played)), ASKED_A_HAND))
    moves = (pair for step, pair in enumerate(steps(played)) if step in picked)
    return [(s, m) for s, m in islice(moves, ASKED_A_HAND) if not is_forced(s.view(m.seat))]


def _quoted(
    played: Round, state: Round, made: SeatMove, winner: int | None
) -> Iterator[tuple[str, float, float]]:
    """Each chance in the comparison's row for the move that was made, and what came of it."""
    view, rules = state.view(made.seat), played.rules
    row = next(o for o in coach.hint(view).options if o.move == made.move)
    after = state.after(made.seat, made.move)
    if row.make is not None:
        yield KINDS[0], row.make, not played.needed(view.side)
    if row.set_them is not None:
        bidders = [s for s in view.opponents if view.bids[s] != 0]
        yield KINDS[1], row.set_them, fmean(played.needed(rules.side_of(s)) > 0 for s in bidders)
    if row.nil is not None:
        going = view.nil_alive(view.seat) or after.nil_alive(view.seat)
        yield KINDS[2], row.nil, played.nil_alive(view.seat if going else view.partner)
    if row.their_nil is not None:
        alive = filter(view.nil_alive, view.opponents)
        yield KINDS[2], row.their_nil, fmean(map(played.nil_alive, alive))
    if winner is not None:
        yield KINDS[3], row.win, winner == view.side


def _bins(quotes: Sequence[Quote]) -> Iterator[Bin]:
    for index in range(BINS):
        inside = [q for q in quotes if min(int(BINS * q.chance), BINS - 1) == index]
        if not inside:
            continue
        quoted, happened = fmean(q.chance for q in inside), fmean(q.happened for q in inside)
        surprises: dict[int, float] = defaultdict(float)
        for quote in inside:
            surprises[quote.event] += quote.happened - quote.chance - (happened - quoted)
        error = sum(surprise**2 for surprise in surprises.values()) ** 0.5 / len(inside)
        yield Bin(quoted, happened, 1.96 * error, len(inside))
