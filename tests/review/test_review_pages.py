import re
from dataclasses import replace

import pytest
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from engine.history import before, restart, step_of
from engine.rules import CLASSIC, PRESETS
from play.models import Table
from play.review.models import ReviewedHand
from play.review.verdicts import verdicts
from play.tables.state import load

RULES = {**PRESETS, "blind": replace(CLASSIC, blind_nil=True, blind_bid=True)}


def cards_on(page):
    return set(re.findall(r'#c(\w\w)"', page.text))


@pytest.mark.parametrize("name", RULES)
@pytest.mark.sweep
def test_every_page_opens_under_every_preset(name, guest, played, reviewed):
    me = guest()
    state = played({1: me}, RULES[name])
    url = f"/review/{state.table.key}/"
    assertContains(reviewed(me, url), "Hand by hand")
    page = me.get(url + "1/")
    assertContains(page, "data-moment", 3)
    assert page.text.count("<li data-grade") >= state.rules.tricks + 1
    for step in (0, 2, 9, step_of(state.round), 99):
        assertContains(me.get(url + "1/", {"step": step, "hands": "up"}), "data-table")
    for verdict in verdicts(ReviewedHand.objects.get())[:3]:
        retry, made = f"{url}1/retry/{verdict.index}/", verdict.decision
        assertContains(me.get(retry), "data-my-turn")
        assertContains(me.get(retry, {"move": made.move}), f'data-grade="{made.mark}"')


def test_progress_shows_until_the_analysis_is_done(guest, played, lane):
    me = guest()
    url = f"/review/{played({0: me}, hands=2).table.key}/"
    assertContains(me.get(url), 'value="0"')
    assertContains(me.get(url + "1/?step=5"), "as soon as they are ready")
    assert len(lane.jobs) == 2
    lane.jobs[0][0]()
    assertContains(me.get(url, headers={"HX-Request": "true"}), 'value="50"')
    lane.finish()
    assertNotContains(me.get(url), "<progress")


def test_a_jump_of_a_whole_trick_is_read_out(guest, played):
    me = guest()
    state = played({0: me})
    page = me.get(f"/review/{state.table.key}/1/", {"seq": 4, "step": 8})
    heard = re.search(r'data-event="step-8".*?</p>', page.text, re.S)[0]
    assert all(card.name in heard for card in state.round.tricks[0].cards)


def test_other_hands_are_face_up_only_when_asked(guest, played):
    me = guest()
    state = played({0: me})
    url = f"/review/{state.table.key}/1/?step=0"
    assert cards_on(me.get(url)) == set(state.round.dealt[0])
    assert len(cards_on(me.get(url + "&hands=up"))) == 52


def test_luck_and_skill_add_up_to_the_real_result(guest, played, reviewed):
    me = guest()
    state = played({1: me})
    page = reviewed(me, f"/review/{state.table.key}/1/")
    deal, skill, luck, result = (part.points for part in page.context["split"])
    them, us = state.round.score.points
    assert deal + skill + luck == result == us - them
    assert skill == pytest.approx(-page.context["points_lost"], abs=0.6)


def test_a_retry_hides_the_answer_until_it_is_asked_for(guest, played, reviewed):
    me = guest()
    url = f"/review/{played({0: me}, hands=4).table.key}/"
    worst = reviewed(me, url).context["moments"][0]
    assert worst.decision.mark.is_error
    url, move = f"{url}{worst.hand.number}/retry/{worst.index}/", worst.decision.move
    assertNotContains(me.get(url, {"move": move}), "is better")
    assertContains(me.get(url, {"reveal": move}), "is better")
    assertContains(me.get(url, {"move": "BJ"}), "data-notice")
    assertContains(me.get(url, {"move": "<b>"}), "&lt;b&gt;")


def test_replaying_and_playing_on_open_a_table_at_that_position(guest, played, reviewed):
    me = guest()
    state = played({2: me})
    url = f"/review/{state.table.key}/1/"
    first = reviewed(me, url).context["verdicts"][1].decision
    for path, data, position in [
        ("play/", {}, restart(state.round)),
        ("play/", {"step": 17}, before(state.round, 17)),
        ("retry/2/", {"move": first.move}, before(state.round, first.step + 1)),
    ]:
        response, table = me.post(url + path, data), Table.objects.latest("pk")
        assert response.url == table.get_absolute_url()
        assert (load(table.pk).round, table.replayed) == (position, True)
        assert load(table.pk).seat_of(me.player.pk) == 2
    assertContains(me.post(url + "play/", {"step": 56}), "steps 0 to 55", status_code=404)


@pytest.mark.parametrize("step", ["-1", "x", "9" * 5000, "²", ""], ids=range(5))
def test_a_nonsense_step_shows_the_deal(step, guest, played):
    me = guest()
    assertContains(me.get(f"/review/{played({0: me}).table.key}/1/", {"step": step}), "The deal.")


def test_only_authors_are_offered_a_lesson(guest, played):
    me = guest()
    url = f"/review/{played({0: me}).table.key}/1/?step=8"
    me.player.user = user = User.objects.create(username="t", is_staff=True)
    me.player.save()
    me.force_login(user, "django.contrib.auth.backends.ModelBackend")
    assertNotContains(me.get(url), "Start a lesson here")
    user.user_permissions.set(Permission.objects.filter(content_type__app_label="lessons"))
    link = re.search(r'id="lesson-here"[^>]*href="([^"]+)"', me.get(url).text)[1]
    assert me.get(link.replace("&amp;", "&"), follow=True).status_code == 200


def test_queries_do_not_grow_with_the_hands_or_the_games(guest, played, reviewed):
    def queries(hands):
        me = guest()
        keys = [played({0: me}, hands=hands).table.key for _ in range(hands)]
        reviewed(me, f"/review/{keys[0]}/")
        with CaptureQueriesContext(connection) as made:
            for path in (f"{keys[0]}/", f"{keys[0]}/1/", f"{keys[0]}/1/?step=9", ""):
                assert me.get(f"/review/{path}").status_code == 200
        return len(made)

    assert queries(1) == queries(3)
