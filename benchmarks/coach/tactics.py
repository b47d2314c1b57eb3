"""How often the hint finds a clear tactic."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from tqdm import tqdm

from benchmarks.coach.clear_tactics import clear_tactic
from benchmarks.coach.games import MIXED, game, share, until_stopped
from engine import coach
from engine.history import steps
from engine.position import position_from_json, position_to_json
from engine.round import Round
from engine.rules import Bidding, Rules
from engine.view import SeatView

SIZE = 5000
#: Some kinds come up far more often than others, so each stops here.
MOST_OF_A_KIND = 500
MOST_RAISED = 3  #: tricks


def run(hands: int, seed: int, rules: Sequence[Rules]) -> None:
    met, right = Counter[str](), Counter[str]()
    for played in until_stopped(islice(_first_hands(rules, seed), hands), hands, "hands"):
        for view in _last_to_play(played):
            name, cards = clear_tactic(view) or ("", ())
            if not name or met[name] == MOST_OF_A_KIND:
                continue
            hint = coach.hint(view)
            met[name] += 1
            right[name] += hint.move in cards
            if hint.move not in cards:
                tqdm.write(f"Missed ({name}): {position_to_json(view)}\n  {hint.reason}")
    for name in sorted(met):
        print(f"{name}: {share(right[name], met[name])}")
    print(f"All: {share(right.total(), met.total())}")


def _first_hands(rules: Sequence[Rules], seed: int) -> Iterator[Round]:
    """Later in a game, the score can make it right to give up a Nil, so no tactic is clear."""
    rng = random.Random(seed)
    return (next(game(each, rng, MIXED, effort=0)) for each in cycle(rules))


def _last_to_play(played: Round) -> Iterator[SeatView]:
    for state, made in steps(played):
        if len(state.trick.waiting) == 1:
            yield _overbid(state.view(made.seat))


def _overbid(view: SeatView) -> SeatView:
    """The view with an opponent's bid raised until it needs every trick, if a little will do.

    Bots bid so safely that only one hand in 250 has a setting trick to take.
    """
    holder = view.winning_seat
    if holder not in view.opponents or 0 in view.bids or view.rules.bidding is not Bidding.FREE:
        return view
    needed = view.needed(view.rules.side_of(holder))
    if not 0 < needed < view.tricks_left <= needed + MOST_RAISED:
        return view
    position = position_to_json(view)
    position["bids"][holder] += view.tricks_left - needed
    return position_from_json(position)
