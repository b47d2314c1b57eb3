import pytest
from django.http import QueryDict
from hypothesis import given, settings

from engine.rules import PRESETS
from spades_site.reference.calculator import SliderForm
from tests.games import every_rules, random_states, seeds

pytestmark = pytest.mark.django_db


def priced(side):
    return [(item.label, item.points) for item in side.items], side.bags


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
        ("partners=no", [31, 30, 30, 30]),
        ("bidding=team&bid0=6&tricks0=8&tricks1=5&overtrick_points=0", [60, -60]),
        ("bidding=team&drawn_tricks=13&bid0=3&tricks0=4&tricks1=3", [61, 60]),
        ("first_hand=bids-itself&unbid=on", [70, 60]),
        ("first_hand=bids-itself", [61, 60]),
    ],
)
def test_scores(client, query, expected):
    assert points(client, query) == expected


@settings(max_examples=25)
@given(every_rules, seeds)
def test_it_agrees_with_the_table_under_every_rules(rules, seed):
    *_, state = random_states(rules, seed)
    data = QueryDict(mutable=True)
    for seat in rules.seats:
        seats = rules.seats_of(seat % 2) if rules.bidding == "team" else [seat]
        bid = sum(state.bids[s] or 0 for s in seats)
        data[f"bid{seat}"] = str(bid)
        data[f"tricks{seat}"] = str(sum(state.taken[s] for s in seats))
        if any(state.blind[s] and not state.must_offer(s) for s in seats):
            data[f"blind{seat}" if bid else f"blind_nil{seat}"] = "on"
    data["unbid"] = "on" if state.bids_itself else ""
    form = SliderForm(rules, data)
    assert form.is_valid()
    assert [priced(sheet.score) for sheet in form.sheets] == list(map(priced, state.score.sides))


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
