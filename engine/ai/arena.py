"""`spades arena`: duplicate matches between bot levels."""

import argparse
import json
import statistics
import sys
from collections.abc import Sequence
from typing import Any

from tqdm import tqdm

from engine import ai
from engine.ai.levels import Level
from engine.ai.matches import Interval, Match, Team
from engine.errors import SpadesError, quoted
from engine.rules import PRESETS, Rules

MOST_ROUNDS = 1_000_000
_COLUMNS = {
    "bid": ("bid", "{:.2f}"),
    "set": ("set", "{:.1%}"),
    "bags": ("bags", "{:.2f}"),
    "nils": ("Nils", "{:.2f}"),
    "nils_made": ("Nils made", "{:.0%}"),
    "ms_median": ("ms median", "{:.1f}"),
    "ms_p99": ("ms p99", "{:.1f}"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if not options.rules.partnerships and len(options.team) + len(options.rivals) > 2:
        alone = "three players" if options.rules.players == 3 else "Solo players"
        parser.error(f"{alone} have no partners: give each team one level")
    team, rivals = Team(options.team, options.effort), Team(options.rivals, options.rival_effort)
    match = Match(options.rules, team, rivals, options.seed)
    unit, play = ("game", match.game) if options.games else ("deal", match.deal)
    if not ai.is_compiled():
        print("Compiling the bots. This happens once, and takes about a minute.", file=sys.stderr)
    results: list[float] = []
    wanted = options.games or options.deals
    try:
        ai.warm_up()
        for number in tqdm(range(wanted), unit=unit, leave=False, disable=None):
            results.append(play(number))
    except KeyboardInterrupt:
        print(f"Stopped after {len(results)} of {wanted} {unit}s.", file=sys.stderr)
    if len(results) > 1:
        found = summary(match, unit, results)
        print(json.dumps(found) if options.json else report(found))
    return 0 if len(results) == wanted else 130


def summary(match: Match, unit: str, results: Sequence[float]) -> dict[str, Any]:
    interval = Interval.of(results)
    return {
        f"{unit}s": len(results),
        "win_rate" if unit == "game" else "margin": interval.mean,
        "ci95": interval.reach,
        "team": _habits(match.team),
        "rivals": _habits(match.rivals),
    }


def _habits(team: Team) -> dict[str, Any]:
    centiles = statistics.quantiles(team.seconds, n=100, method="inclusive")
    return {
        "levels": str(team),
        **{name: team.rate(name, "hands") for name in ("bid", "set", "bags", "nils")},
        "nils_made": team.rate("nils_made", "nils"),
        "ms_median": 1000 * centiles[49],
        "ms_p99": 1000 * centiles[98],
    }


def report(found: dict[str, Any]) -> str:
    teams = found["team"], found["rivals"]
    if "games" in found:
        result = f"wins {found['win_rate']:.1%} ± {found['ci95']:.1%} of games"
        size = f"{found['games']:,} duplicate games"
    else:
        result = f"{found['margin']:+.1f} ± {found['ci95']:.1f} points a hand"
        size = f"{found['deals']:,} duplicate deals"
    lines = [f"{teams[0]['levels']} against {teams[1]['levels']}: {result} (95%, {size})", ""]
    lines.append(f"{'':<18}" + "".join(f"{title:>11}" for title, _ in _COLUMNS.values()))
    for team in teams:
        cells = ("-" if team[k] is None else f.format(team[k]) for k, (_, f) in _COLUMNS.items())
        lines.append(f"{team['levels']:<18}" + "".join(f"{cell:>11}" for cell in cells))
    return "\n".join(lines)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spades arena",
        description="Play a duplicate match: the teams swap seats and play the same cards again.",
        epilog=f"Levels: {', '.join(Level)}. Join two partners with +, as in expert+casual.",
    )
    parser.add_argument("team", type=_levels, help="the level to measure")
    parser.add_argument("rivals", type=_levels, help="its opponents' level")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--deals", type=_count, default=200, help="single hands (default 200)")
    size.add_argument("--games", type=_count, help="whole games, in place of single hands")
    parser.add_argument(
        "--rules",
        type=_rules,
        default="classic",
        help=f"{', '.join(PRESETS)}, or options as JSON (default classic)",
    )
    parser.add_argument("--seed", type=int, default=0, help="the same seed repeats the match")
    for flag, whose in (("--effort", "the team's"), ("--rival-effort", "the rivals'")):
        parser.add_argument(
            flag, type=_effort, default=1.0, help=f"scales {whose} search; 0: least"
        )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def _levels(text: str) -> tuple[Level, ...]:
    names = text.lower().split("+")
    if len(names) > 2 or not set(names) <= set(Level):
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a team. Give one of {', '.join(Level)}, or two joined by +."
        )
    return tuple(map(Level, names))


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 2 <= int(text) <= MOST_ROUNDS):
        raise argparse.ArgumentTypeError(f"must be from 2 to {MOST_ROUNDS}, not {quoted(text)}")
    return int(text)


def _effort(text: str) -> float:
    try:
        if 0 <= float(text) <= ai.MOST_EFFORT:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be from 0 to {ai.MOST_EFFORT}, not {quoted(text)}")


def _rules(text: str) -> Rules:
    try:
        return Rules.from_json(json.loads(text) if text.lstrip().startswith("{") else text)
    except SpadesError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    except (ValueError, RecursionError) as error:
        raise argparse.ArgumentTypeError(f"the options are not valid JSON: {error}") from None
