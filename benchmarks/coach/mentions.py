"""Whether the reason speaks of the game when the score changes the move, and of a Nil likewise."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tqdm import tqdm

from benchmarks.coach.games import decisions, mover, share
from engine import coach
from engine.coach.search import evaluation_of
from engine.rules import Rules
from engine.view import SeatView

UNIT, SIZE = "size", 2000


def run(size: int, seed: int, rules: Sequence[Rules]) -> None:
    changed, mentioned = Counter[str](), Counter[str]()
    for state in decisions(rules, seed, size, rate=0.1):
        view = mover(state)
        for word, plain in (("game", _at_nothing_all(view)), ("Nil", _without_nils(view))):
            if plain == view:
                continue
            # It changes the decision if the best move without it is an error with it.
            usual = evaluation_of(plain).best.move
            grade = coach.why_not(view, usual).grade
            if grade and grade.mark.is_error:
                reason = coach.hint(view).reason
                changed[word] += 1
                mentioned[word] += word in reason
                if word not in reason:
                    tqdm.write(f"No {word} at {view.scores}, for {usual}: {reason}")
    for word in changed:
        print(f"The reason says {word!r} in {share(mentioned[word], changed[word])}")


def _at_nothing_all(view: SeatView) -> SeatView:
    return replace(view, scores=(0,) * len(view.scores))


def _without_nils(view: SeatView) -> SeatView:
    bids = (1 if view.nil_alive(seat) else bid for seat, bid in enumerate(view.bids))
    return replace(view, bids=tuple(bids))
