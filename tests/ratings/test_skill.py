"""The skill rating: its scale, and which hands it rests on."""

import random
from dataclasses import replace

import pytest
from django.utils import timezone

from benchmarks.skill import DOC, FIGURES, figures, hands_to_tell
from engine import coach
from engine.ai import Level
from engine.coach.review import VERSION
from engine.coach.reviewing import cost_of
from engine.history import before
from engine.legal import honest_moves
from engine.rules import CLASSIC, PRESETS
from play.models import Table
from play.ratings import views
from play.ratings.hands import rated_hands
from play.ratings.models import HandCost
from play.ratings.scale import HEAVIEST, WINDOW, Part, Scale, Skill, sample, scales, summary
from play.review import analysis
from play.review.collecting import collect
from play.review.models import ReviewedHand
from play.tables import moves, opening, seating
from play.tables.state import load
from spades_site.accounts.data import export
from tests.games import deal
from tests.tables import any_move, finish_hand, guest

COSTS = {"beginner": 25, "casual": 16, "strong": 4, "expert": 1}
SCALE = Scale(Part.PLAY, hands=1000, costs=COSTS, dispersion=20, hands_to_tell={})


@pytest.mark.parametrize(
    ("costs", "rating", "comparison"),
    [
        ([4] * 100, 1750, "like Strong"),
        ([20] * 40, 1130, "like Beginner or Casual"),
        ([9] * 100, 1500, "between Casual and Strong"),
        ([49] * 100, 500, "below Beginner"),
        ([9] * 6, 1500, ""),
        ([0] * 8, 2250, "like Strong or Expert"),
        ([49] * 50 + [4] * WINDOW, 1750, "like Strong"),
    ],
)
def test_costs_become_a_rating_and_a_comparison(costs, rating, comparison):
    skill = SCALE.skill(costs)
    assert (skill.rating, skill.comparison) == (rating, comparison)
    assert skill.low < rating <= skill.high
    assert (skill.nearest is None) == (comparison == "")


@pytest.mark.parametrize("hands", [5, 20, 100])
@pytest.mark.parametrize("level", Level)
def test_the_range_holds_the_truth_even_when_errors_are_rare(level, hands):
    rng, chance = random.Random(0), COSTS[level] / HEAVIEST / 10

    def cost():
        return sum(HEAVIEST for _ in range(10) if rng.random() < chance)

    skills = [SCALE.skill([cost() for _ in range(hands)]) for _ in range(100)]
    assert sum(each.low <= SCALE.levels[level] <= each.high for each in skills) >= 93


def test_the_summary_names_only_what_can_be_told():
    skills = [Skill(part, 50) for part in Part]
    assert summary(skills) == ""
    skills[0] = replace(skills[0], comparison="like Casual")
    skills[1] = replace(skills[1], comparison="like Strong")
    assert summary(skills) == "Taken together, you bid and play like Casual."
    skills[2] = replace(skills[2], comparison="like Casual")
    assert summary(skills) == "You bid like Strong and play like Casual."


def test_each_part_takes_its_own_hands():
    hands = [HandCost(bid=1, cards=10, nil=False), HandCost(bid=None, cards=20, nil=True)]
    assert [sample(hands, part) for part in Part] == [[11, 20], [1], [10], [20]]


def test_hands_to_tell_needs_a_clear_gap():
    assert hands_to_tell([0, 20] * 50, [0, 10] * 50) == 25
    assert hands_to_tell([0, 20] * 50, [19, 0] * 50) is None


def test_the_doc_quotes_the_shipped_anchors():
    assert FIGURES.search(DOC.read_text("utf-8"))[0] == figures()


def test_the_anchors_charge_what_a_review_does():
    start = deal("2H 3H 4H 2D 3D 4D 2C 3C 4C 5C 2S 3S 4S")
    (made,) = coach.review_round(start.play(9), 0).decisions
    assert cost_of(start.view(0), made.move) == made.cost > 10


@pytest.fixture
def player(db, client):
    return guest(client)


def review(player):
    for seat in player.seats.all():
        collect(seat)
    for hand in ReviewedHand.objects.waiting().filter(counts=True):
        first_trick = before(hand.round, 8)  # Enough for a bid and a card, and much quicker.
        hand.result = coach.review_round(first_trick, 0, effort=0.02).to_json()
        hand.version, hand.reviewed_at = VERSION, timezone.now()
        hand.save()


def test_helped_hands_are_left_out_and_named(player, client):
    clean, hinted, undone, lent = (opening.practice(player, CLASSIC) for _ in range(4))
    seating.note_help(hinted.seats.get(), 1)
    seating.note_help(clean.seats.get(), 2)
    moves.ask_undo(undone.pk, 0, any_move(undone).table.seq)
    moves.time_out(lent.pk, 0, honest_moves(load(lent.pk).round.view(0))[3], 1, 1.0)
    opening.practice(player, PRESETS["cutthroat"])
    opening.practice_from(player, load(clean.pk).round, 0)
    for table in Table.objects.all():
        finish_hand(table)
    review(player)
    record = rated_hands(player)
    (cost,) = record.costs
    bid, *cards = (min(made.cost, HEAVIEST) for made in cost.hand.review.decisions)
    assert (cost.hand.game.table, cost.bid, cost.cards) == (clean, bid, pytest.approx(sum(cards)))
    assert record.left_out == dict.fromkeys(HandCost.LeftOut.labels, 1)
    page = client.get("/skill/").text
    assert "Too few hands to tell" in page
    assert '<progress value="1" max="5">' in page
    assert "1 hand played with hints" in page
    assert 'data-action="match"' not in page
    assert len(export(player)["rows"]["ratings.handcost"]) == 5


def test_reviewing_only_some_hands_gives_no_rating(player, client, monkeypatch):
    finish_hand(chosen := opening.practice(player, CLASSIC))
    review(player)
    finish_hand(ignored := opening.practice(player, CLASSIC))
    assert rated_hands(player) is None
    collect(ignored.seats.get())
    ReviewedHand.objects.filter(game__table=chosen).update(played_at=timezone.now())
    assert rated_hands(player) is None
    started = []
    monkeypatch.setattr(analysis, "start", started.append)
    assert "data-pending" in client.get("/skill/").text
    assert [hand.game.table for hand in started] == [ignored]
    review(player)
    assert client.get("/skill/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert len(rated_hands(player).costs) == 2


def test_the_page_charts_a_history_and_offers_a_matched_game(player, client, monkeypatch):
    strong = scales()[Part.OVERALL].costs[Level.STRONG]
    costs = [HandCost(bid=0, cards=cards, nil=False) for cards in [40] * 20 + [strong] * WINDOW]
    monkeypatch.setattr(views, "rated_hands", lambda player: views.RatedHands(costs))
    page = client.get("/skill/?part=nonsense")
    ratings = [skill.rating for _, skill in page.context["history"]]
    assert ratings == sorted(ratings)
    assert ratings[0] < 1000 < ratings[-1] == scales()[Part.OVERALL].levels[Level.STRONG]
    assert "<polygon" in page.text
    assert 'name="opponents" value="strong"' in page.text
    assert "too few such hands" in client.get("/skill/?part=nil").text
