"""Whether the reason speaks of the game when the score changes the move, and of a Nil likewise."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tqdm import tqdm

from benchmarks.coach.games import decisions, mover, share
from engine import coach
from engine.coach.search import evaluation_of, mark_of
from engine.rules import Rules
from engine.view import SeatView

UNIT, SIZE = "size", 2000


def run(size: int, seed: int, rules: Sequence[Rules]) -> None:
    changed, mentioned = Counter[str](), Counter[str]()
    for state in decisions(rules, seed, size, rate=0.1):
        view = mover(state)
        for word, plain in (("game", _at_nothing_all(view)), ("Nil", _without_nils(view))):
            # Early in a game the score changes too little to be worth a search.
            if plain == view or (word == "game" and max(view.scores) < view.rules.target / 2):
                continue
            # A second seed has to agree, or noise would pass for a change.
            if all(_changes(view, plain, each) for each in (0, 1)):
                reason = coach.hint(view).reason
                changed[word] += 1
                mentioned[word] += word in reason
                if word not in reason:
                    tqdm.write(f"No {word} at {view.scores}: {reason}")
    for word in changed:
        print(f"The reason says {word!r} in {share(mentioned[word], changed[word])}")


def _changes(view: SeatView, plain: SeatView, seed: int) -> bool:
    """Return whether the best move in the plainer position is an error in the real one."""
    usual, found = evaluation_of(plain, seed).best.move, evaluation_of(view, seed)
    return any(option.move == usual and mark_of(option).is_error for option in found.options)


def _at_nothing_all(view: SeatView) -> SeatView:
    return replace(view, scores=(0,) * len(view.scores))


def _without_nils(view: SeatView) -> SeatView:
    bids = (1 if view.nil_alive(seat) else bid for seat, bid in enumerate(view.bids))
    return replace(view, bids=tuple(bids))
