"""The reasons, plans, inferences and demonstrations for positions whose point is known."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from engine import coach
from engine.cards import Card
from engine.coach import Goal, handcount
from engine.coach.terms import MEANINGS, SWAPS
from engine.coach.words import bags, bids, nils, plans, situations, tricks
from engine.errors import MalformedError
from engine.objections import ObjectionError
from engine.position import position_from_json
from engine.round import Round
from engine.rules import CLASSIC, PRESETS
from tests.engine.coach.positions import loose_states, position
from tests.engine.coach.truth import assert_facts_hold

CASES = [
    json.loads(line)
    for line in (Path(__file__).parent / "points.jsonl").read_text("utf-8").splitlines()
]
QUICK = 0.05


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["point"])
def test_the_reason_gives_the_point_of_the_position(case):
    """Where two cards are nearly level, a `seed` picks a search that advises the one meant."""
    reason = coach.hint(position_from_json(case["position"]), seed=case.get("seed", 0)).reason
    for phrase in case["says"]:
        assert re.search(phrase, reason), reason
    for phrase in case.get("never", ()):
        assert not re.search(phrase, reason), reason


def test_a_spade_that_ducks_this_trick_is_not_called_a_sure_trick():
    plays = (
        "JC 7C AC 2C 9C QC KH 8C TD 8D AD 4D 2D KD TS 7D 7H 2H 8S 4H 4S AS JS 9S "
        "6C 3C 3D TC QD 5D 5C JH 5S 7S QS 6S 3H 8H JD 5H 3S"
    )
    known = {"seat": 2, "dealer": 0, "hand": ["KS", "2S", "4C"], "bids": [4, 0, 4, 3]}
    score = {"rules": "classic", "scores": [220, 283], "bags": [0, 3]}
    view = position_from_json(known | score | {"plays": plays.split()})
    reason = coach.reason_for(view, Card("2S"), Card("KS"), search=False)
    assert "2♠ loses" in reason.text
    assert not any("2S" in claim.cards for claim in reason.claims if claim.kind == "sure-tricks")


@pytest.mark.parametrize(
    ("hand", "bids", "count", "bid"),
    [
        ("JS 9S 7S 3S AH 8H 4H KC 7C 6C 9D 7D 2D", (None,) * 4, 3, 3),
        ("8S 6S 2S KH 7H 3H KC KD 9D 8D 5D 4D 2D", (None,) * 4, 2, 2),
        ("AS KS QS 9H 7H 6H 4H 3H TC 8C 6C 5C 2C", (None,) * 4, 3, 3),
        ("AS 7S 5S 4S AH 9H 7H 4H TC 8C 6C 5C 2C", (None,) * 4, 4, 4),
        ("AS 8S 4S KH 7H 3H KC 9C 5C QD JD 6D 2D", (None, 4, 3, 3), 3, 2),
        ("AS 8S 4S KH 7H 3H KC 9C 5C QD JD 6D 2D", (None, 2, 2, 2), 3, 4),
        ("AS 8S 4S KH 7H 3H KC 9C 5C QD JD 6D 2D", (None, 4, 0, 4), 3, 4),
    ],
)
def test_a_hand_counts_as_the_lessons_teach(hand, bids, count, bid):
    view = position(hand, bids=bids, leader=1 if bids[1] else 0)
    assert sum(suit.tricks for suit in coach.count_hand(view)) == count
    assert handcount.counted(view).tricks == count
    assert handcount.counted_bid(view) == bid


MINE = "AS 5S 4S AH 6H 3H KC 6C 3C 8D 5D 4D 2D"


def test_the_plan_names_the_tricks_the_danger_and_what_to_do_after():
    loose, tight = (coach.plan(position(MINE, bids=(3, 2, 2, n))) for n in (2, 6))
    assert "look for yours from the A♠, A♥ and K♣" in loose.text
    assert "the A♣ is still out above the K♣" in loose.text
    assert "duck once your bid is safe" in loose.text
    assert "a set is on" in tight.text
    assert [aim.goal for aim in tight.also] == [Goal.SET]


def test_a_hint_refers_to_the_plan():
    view = position(MINE, "4H", "2H", "9H", bids=(3, 3, 4, 3), plays="4H 2H 9H", leader=1)
    hint = coach.hint(view)
    assert hint.nudge.startswith("Your plan is to make your bid. ")
    assert hint.plan == f"Make your bid. {coach.plan(view).text}"


def test_the_plan_changes_aloud_only_when_its_aim_does():
    states = list(loose_states(CLASSIC, 3))
    changes = [
        (
            coach.plan(a.view(0)).title,
            coach.plan(b.view(0)).title,
            coach.plan_change(a.view(0), b.view(0)),
        )
        for a, b in pairwise(states[3:-1])
    ]
    assert changes[0][2].startswith("The plan: ")
    assert any(said.startswith("Change of plan: ") for _, _, said in changes)
    assert all(bool(said) == (old != new) for old, new, said in changes)


def test_a_nil_bid_is_given_as_the_reason_that_a_top_spade_is_elsewhere():
    view = position("4S 3S 2S AH 6H 3H KC 6C 3C 8D 5D 4D 2D", bids=(2, 0, 1, 7))
    west, _, east = coach.who_holds_what(view)
    assert not west.honours
    ace = next(honour for honour in east.honours if honour.card == "AS")
    assert ace.chance > 0.7
    assert re.fullmatch(
        r"(East bid 7|West bid Nil|Partner bid only 1), so the A♠ is .* East's.*", ace.why
    )


@pytest.mark.parametrize("name", ["classic", "jjdd", "cutthroat"])
def test_the_picture_and_the_beliefs_fit_the_deal(name):
    state = list(loose_states(PRESETS[name], 4))[-18]
    view = state.view(state.turn)
    for holding in coach.who_holds_what(view):
        assert set(holding.voids) == state.voids[holding.seat]
        assert_facts_hold(holding.claims, state, view.seat)
    beliefs = coach.hint(view, effort=QUICK, beliefs=True).to_json()["beliefs"]
    assert set(beliefs) == set(view.unseen)
    for card, chances in beliefs.items():
        assert sum(chances) == pytest.approx(1, abs=0.001)
        assert chances[view.seat] == 0
        assert next(chances[s] for s in state.rules.seats if card in state.hand(s)) > 0


@pytest.mark.parametrize("name", ["classic", "jjdd", "cutthroat"])
def test_show_me_plays_two_legal_lines_in_one_deal_that_fits(name):
    rules = PRESETS[name]
    for state in list(loose_states(rules, 6))[10:-6:13]:
        view = state.view(state.turn)
        hint = coach.hint(view)
        worst = hint.options[-1].move
        shown = coach.show(view, worst)
        assert shown.hands[view.seat] == view.hand
        assert "imagined" in shown.caption
        hands = [shown.hands[seat] + view.played_by(seat) for seat in rules.seats]
        start = Round.start(rules, hands, view.dealer, view.scores, view.bags)
        now = start.play(*(view.bids[seat] for seat in view.bidding_order), *view.plays)
        assert (shown.advised[0], shown.instead[0]) == (hint.move, worst)
        assert now.play(*shown.advised).score is not None
        assert now.play(*shown.instead).score is not None


def test_show_me_copes_with_the_very_last_card():
    state = list(loose_states(CLASSIC, 6))[-2]
    view = state.view(state.turn)
    assert coach.show(view, view.hand[0]).advised == view.hand


def test_show_me_picks_a_deal_where_the_difference_shows():
    view = position(
        MINE.replace("AS", "2S"), "4H", "2H", "9H", bids=(0, 3, 4, 3), plays="4H 2H 9H", leader=1
    )
    advised, instead = coach.show(view, Card("AH")).endings
    assert "your Nil succeeds" in advised
    assert "your Nil fails" in instead
    with pytest.raises(ObjectionError, match="follow suit"):
        coach.show(view, Card("KC"))
    with pytest.raises(MalformedError, match="not a bid"):
        coach.show(position(MINE, bids=(None,) * 4), 3)


def test_a_beginner_gets_no_term_before_its_lesson():
    everything = " ".join(
        str(value)
        for module in (bags, bids, nils, plans, situations, tricks)
        for name, value in vars(module).items()
        if name.isupper()
    )
    everything = re.sub(r"\{.*?\}|<.*?>|\w+=", "", everything)
    plain = coach.plain_words(everything, ())
    assert not re.search(
        r"(?i)\b(finesse|cash|ruff|void|duck|cover|overtrump|contract|tenace)", plain
    )
    assert all(meaning in plain.lower() for _, meaning in MEANINGS.values() if "Nil" not in meaning)
    taught = {slug for lessons in (*SWAPS, *MEANINGS) for slug in lessons}
    assert coach.plain_words(everything, taught) == everything
    said = coach.plain_words("Duck with the 3♦. You have 8 bags.", {"the-trick"})
    assert said == "Lose on purpose with the 3♦. You have 8 bags. (A bag is a trick over your bid.)"


def test_each_term_names_a_lesson_that_ships():
    shipped = {
        path.stem for path in (Path(coach.__file__).parents[2] / "lessons/content").iterdir()
    }
    assert {slug for lessons in (*SWAPS, *MEANINGS) for slug in lessons} <= shipped
