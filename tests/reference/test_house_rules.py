from dataclasses import replace

import pytest
from django.test import Client
from hypothesis import given

from engine.rules import CLASSIC, PRESETS, Rules
from play.models import Player, Table
from play.rules_form import rules_data
from spades_site.reference import house_rules
from spades_site.reference.house_rules import QuestionsForm, saved_for
from spades_site.reference.models import HouseRules, Scorepad
from tests.games import every_rules

pytestmark = pytest.mark.django_db
COOKOUT = {"deck": "jjdd", "nil": "no", "board": " 4", "ten_for_200": "yes", "name": "Aunt's <b>"}


def save(client, **answers):
    return client.post("/house-rules/", answers, follow=True)


def test_answers_give_saved_rules_and_a_card(client):
    card = save(client, **COOKOUT)
    (saved,) = saved_for(Player.objects.get())
    assert saved.rules == PRESETS["cookout"]
    assert "Aunt&#x27;s &lt;b&gt;" in card.text
    assert "must bid at least 4" in card.text
    assert saved.get_absolute_url() in client.get("/house-rules/").text


@given(every_rules)
def test_the_questions_can_hold_every_rules(rules):
    shown = {field.name: field.value() for field in QuestionsForm(None, rules, "")}
    assert QuestionsForm(shown, CLASSIC, "").rules == rules


@pytest.mark.parametrize(
    ("answers", "kind"), [(COOKOUT, "practice"), ({"blind_nil": "yes"}, "private")]
)
def test_the_card_starts_a_game_under_its_rules(client, answers, kind):
    card = save(client, **answers)
    rules, action = HouseRules.objects.get().rules, f"/play/{kind}/"
    assert f'action="{action}"' in card.text
    for option, value in rules_data(rules).items():
        assert f'name="{option}" value="{value}"' in card.text
    client.post(action, rules_data(rules))
    assert Rules.from_json(Table.objects.get(kind=kind).rules) == rules


def test_answers_that_conflict_are_explained_and_kept(client):
    page = save(client, players="3", board="4", target="321").text
    assert "three players have no partners" in page
    assert 'value="321"' in page
    assert not Player.objects.exists()


def test_saving_twice_keeps_one_and_changing_edits_it(client):
    save(client, **COOKOUT)
    save(client, **COOKOUT)
    url = HouseRules.objects.get().get_absolute_url()
    client.post(f"{url}change/", COOKOUT | {"target": "300"})
    assert HouseRules.objects.get().rules == replace(PRESETS["cookout"], target=300)
    client.post(f"{url}delete/")
    assert not HouseRules.objects.exists()


def test_saved_rules_are_private_but_a_cards_link_is_not(client):
    save(client, **COOKOUT)
    url, stranger = HouseRules.objects.get().get_absolute_url(), Client()
    for _ in ("as a visitor", "as another player"):
        assert stranger.get(url).status_code == 404
        assert stranger.post(f"{url}change/").status_code == 404
        assert stranger.post(f"{url}delete/").status_code == 404
        save(stranger)
    assert "must bid at least 4" in stranger.get("/house-rules/card/?preset=cookout").text
    assert "“tarot” is not one of" in stranger.get("/house-rules/card/?deck=tarot").text


def test_the_limit_on_saved_sets_is_stated(client, monkeypatch):
    monkeypatch.setattr(house_rules, "MOST_SETS", 1)
    save(client)
    assert "Delete one first" in save(client, **COOKOUT).text
    assert HouseRules.objects.count() == 1


def test_a_guests_rules_and_pads_join_their_account_and_go_with_it(client, django_user_model):
    user = django_user_model.objects.create_user("ann")
    player = Player.objects.create(user=user)
    save(client)
    client.post("/scorepad/new/")
    client.force_login(user)
    assert HouseRules.objects.get().player == Scorepad.objects.get().player == player
    user.delete()
    assert not HouseRules.objects.exists()
    assert not Scorepad.objects.exists()
