"""The rules and scores that training hands are played under."""

from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from engine.ai import encoding
from engine.ai.expert import NEAR_THE_END, has_usual_stakes
from engine.pack import Deck
from engine.rules import CLASSIC, PRESETS, Bidding, FailedNil, FirstTrick, LeadSpades, Rules
from training.desk import GAME

SHARES: dict[Rules, float] = {
    CLASSIC: 68,
    **{PRESETS[name]: 3 for name in ("jja", "jjdd", "whiz", "mirror", "suicide", "cookout")},
    PRESETS["tournament"]: 1,
    Rules(bidding=Bidding.PAIRED_NIL): 0.5,
    Rules(bidding=Bidding.SUICIDE): 0.5,
    Rules(nil=False): 1,
    Rules(board=4): 1,
    Rules(failed_nil=FailedNil.BAGS): 1.5,
    Rules(failed_nil=FailedNil.IGNORED): 1.5,
    Rules(lead_spades=LeadSpades.ANYTIME): 1.5,
    Rules(first_trick=FirstTrick.NO_TRUMPING): 0.5,
    Rules(bag_limit=0): 2,
    Rules(nil_pass=2): 1,
    Rules(nil_points=50): 1,
    Rules(set_penalty=False): 1,
}
_FOR_PARTNERS = (Bidding.SUICIDE, Bidding.PAIRED_NIL, Bidding.TEAM)
SHARES_FOR_THREE: dict[Rules, float] = {
    replace(rules, players=3): share
    for rules, share in {**SHARES, Rules(deck=Deck.JJDD, nil=False): 4}.items()
    if not (rules.board or rules.nil_pass or rules.bidding in _FOR_PARTNERS)
}
#: The shares of hands that open a game, and that could end one. The rest lie between.
OPENING, CLOSING = 0.3, 0.2
#: The standard deviation of a score about the leader's, in a game that is under way.
SCATTER = 90


@cache
def _menu(players: int) -> tuple[Any, Any]:
    shares = SHARES if players == 4 else SHARES_FOR_THREE
    menu = np.zeros(len(shares), GAME)
    menu["table"] = [encoding.standing(rules, (), ()) for rules in shares]
    menu["familiar"] = [has_usual_stakes(rules) for rules in shares]
    return menu, np.array(list(shares.values())) / sum(shares.values())


def draw_games(players: int, count: int, rng: np.random.Generator) -> Any:
    """Tables before the deal, each with its own rules, scores, bags and seed."""
    menu, odds = _menu(players)
    games = menu[rng.choice(len(menu), count, p=odds)]
    tables = games["table"]
    stage = rng.random(count)
    closing, under_way = stage < CLOSING, stage < 1 - OPENING
    room = np.where(
        closing,
        rng.integers(1, NEAR_THE_END + 1, count),
        rng.integers(NEAR_THE_END + 1, tables["target"]),
    )
    behind = abs(rng.normal(0, SCATTER, (count, 4))).astype(int)
    behind[np.arange(count), rng.integers(tables["sides"])] = 0
    tables["scores"] = ((tables["target"] - room)[:, None] - behind) * under_way[:, None]
    tables["bags"] = rng.random((count, 4)) * (tables["bag_limit"] * under_way)[:, None]
    tables["random"] = rng.integers(2**62, size=count)
    games["familiar"] &= ~closing
    return games
