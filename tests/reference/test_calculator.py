import pytest
from django.http import QueryDict
from hypothesis import given, settings

from engine.rules import PRESETS
from spades_site.reference.calculator import SliderForm
from tests.games import any_rules, random_states, seeds

pytestmark = pytest.mark.django_db


def points(client, query):
    response = client.get(f"/calculator/?{query}")
    assert response.context["faults"] == []
    return [sheet.score.points for sheet in response.context["sliders"].sheets]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_opens_on_a_hand_that_scores(client, preset):
    assert len(points(client, f"preset={preset}")) == len(PRESETS[preset].sides)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", [61, 60]),
        ("bags0=9", [-39, 60]),
        ("nil2=on&tricks0=7&tricks2=0", [134, 60]),
        ("bid2=0&tricks0=7&tricks2=0", [134, 60]),
        ("blind_nil2=on&tricks0=7&tricks2=0", [234, 60]),
        ("blind_nil2=on&nil_points=50", [-66, 60]),
        ("blind_bid=yes&blind0=on", [91, 60]),
        ("renege=forfeit&renege1=on", [61, -60]),
        ("preset=cookout&bid0=0&bid2=7", [70, 60]),
        ("preset=cutthroat&drawn_tricks=13&tricks0=4&tricks1=3&tricks2=3", [51, 51, 50]),
        ("bag_limit=5&drawn_bags=10&bags0=9&bid0=4", [70, 60]),
    ],
)
def test_scores(client, query, expected):
    assert points(client, query) == expected


@settings(max_examples=25)
@given(any_rules, seeds)
def test_it_agrees_with_the_table_under_any_rules(rules, seed):
    *_, state = random_states(rules, seed)
    data = QueryDict(mutable=True)
    for seat in rules.seats:
        data[f"bid{seat}"], data[f"tricks{seat}"] = str(state.bids[seat]), str(state.taken[seat])
        if state.blind[seat]:
            data[f"blind{seat}" if state.bids[seat] else f"blind_nil{seat}"] = "on"
    form = SliderForm(rules, data)
    assert form.is_valid()
    assert [sheet.score for sheet in form.sheets] == list(state.score.sides)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("tricks0=5", "add up to 14"),
        ("bid0=9&bid2=9", "add up to 18"),
        ("bid1=lots", "West bid: Write a whole number from 0 to 13"),
        ("bags0=10", "from 0 to 9"),
        ("preset=suicide&players=3", "needs partners"),
        ("preset=bridge", "“bridge”"),
    ],
)
def test_an_impossible_hand_gets_its_cause_and_no_score(client, query, cause):
    page = client.get(f"/calculator/?{query}").text
    assert cause in page
    assert "This hand" not in page
