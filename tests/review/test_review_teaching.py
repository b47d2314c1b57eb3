"""The habit, costs near the end of a game, and the rows that collapse."""

import re
from collections import Counter
from dataclasses import replace

from django.test import Client
from django.utils.html import strip_tags
from pytest_django.asserts import assertContains, assertNotContains

from engine.coach import Concept, Option
from engine.coach.costs import cost_in_words
from engine.position import position_from_json
from play.review import habits
from play.review.models import ReviewedHand, Share
from play.review.verdicts import verdicts
from tests.games import deal
from tests.puzzles.solving import Page
from tests.puzzles.test_progress import add_hands, error, review

BEST = Option(3, "3", 0, 0, True, None, None, None, None, 0, 0.92)
WORSE = replace(BEST, move=9, points=-340.5, equal=False, win=0.61)


def test_a_cost_is_points_until_the_game_can_end():
    assert cost_in_words(deal(scores=(200, 100)), BEST, WORSE) == "cost about 340 points"
    for scores in [(470, 200), (200, 470), (-150, 0)]:
        state = deal(rules=replace(deal().rules, floor=-200), scores=scores)
        assert cost_in_words(state, BEST, WORSE) == "cut your chance of winning from 92% to 61%"


def test_near_the_end_no_decision_is_priced_in_points(guest, played, reviewed):
    me = guest()
    url = f"/review/{played({0: me}, scores=(440, 430)).table.key}/1/"
    page = reviewed(me, url)
    assertContains(page, "your chance of winning from")
    assert not re.search(r"[Cc]ost about \d+ point", page.text)
    deal, skill, luck, result = page.context["split"]
    assert deal.points + skill.points + luck.points == result.points
    assert page.context["loss"] == f"{-skill.points}{skill.unit}" != "0%"
    worst = page.context["moments"][0]
    retried = me.get(f"{url}retry/{worst.index}/", {"move": worst.decision.move})
    assert "point" not in strip_tags(re.search(r'id="wrong".*?</p>', retried.text, re.S)[0])


def test_points_lost_is_one_number_wherever_it_shows(guest, played, reviewed):
    me = guest()
    url = f"/review/{played({0: me}).table.key}/"
    reviewed(me, url)
    hand = ReviewedHand.objects.get()
    hand.result["luck"]["skill"], hand.points_lost = -340, 340.5
    hand.save()
    for page in (me.get(url), me.get(url + "1/")):
        assertContains(page, "<dd>340</dd>", html=True)
        assertContains(page, "−340")


def test_the_habit_is_the_costliest_idea_that_recurs(guest):
    player = guest().player
    add_hands(player, review(error(Concept.FINESSE, 300), error(Concept.NUMBERS, 99)))
    assert habits.costliest(player).concept is Concept.FINESSE
    twice = [(Concept.RUFF, 5), (Concept.RUFF, 6), (Concept.AVOID_BAGS, 9), (Concept.AVOID_BAGS, 4)]
    add_hands(player, *(review(error(*each)) for each in twice))
    habit = habits.costliest(player)
    assert habit.concept is Concept.AVOID_BAGS
    assert habit.summary == "This went wrong twice in your last 5 hands, and cost about 13 points."
    add_hands(player, *[review()] * habits.RECENT_HANDS)
    assert habits.costliest(player) is None


def test_the_habit_spans_games_and_leads_to_its_own_positions(guest, played, reviewed):
    me = guest()
    urls = [f"/review/{played({seat: me}, hands=3).table.key}/" for seat in (0, 1)]
    *_, page = (reviewed(me, url) for url in urls)
    habit = page.context["habit"]
    hands = ReviewedHand.objects.all()
    errors = Counter(made.concept for hand in hands for made in hand.review.errors)
    assert len(habit.errors) == errors[habit.concept]
    assert habit.hands == 6
    for shown in (page, me.get("/review/")):
        panel = re.search(r'id="habit".*?</section>', shown.text, re.S)[0]
        assert f"/learn/{habit.concept.lesson}/" in panel
        retries = re.findall(r'href="([^"]*/retry/[^"]*)"', panel)
        assert [me.get(url).context["view"] for url in retries] == [e.view for e in habit.examples]

    drill = Page(me, f"/puzzles/mistakes/?theme={habit.concept}")
    for worst in habit.errors[:5]:
        assert position_from_json(drill.context["drill"].position) == worst.view
        drill = Page(me, drill.press(action="answer").context["next_url"])
    assert "theme" not in drill.address or "mistakes" not in drill.address

    me.post(urls[0] + "share/")
    assertNotContains(Client().get(Share.objects.get().get_absolute_url()), "data-habit")


def test_decisions_with_no_choice_fold_into_one_row_a_run(guest, played, reviewed):
    me = guest()
    page = reviewed(me, f"/review/{played({0: me}).table.key}/1/")
    forced = [each.decision.grade.forced for each in verdicts(ReviewedHand.objects.get())]
    runs = sum(now and not before for before, now in zip([False, *forced], forced, strict=False))
    assertContains(page, "13: no real choice</summary>")
    assertContains(page, '<li class="forced">', runs)


def test_show_me_and_who_holds_what_come_from_the_seats_view(guest, played, reviewed):
    me = guest()
    reviewed(me, f"/review/{played({0: me}, hands=4).table.key}/")
    cards = (v for hand in ReviewedHand.objects.all() for v in verdicts(hand) if v.can_be_shown)
    worst = max(cards, key=lambda verdict: verdict.decision.cost)
    url = worst.hand.get_absolute_url()
    query = {"step": worst.step, "show": worst.index, "read": "on"}
    stepped = me.get(url, query)
    retried = me.get(f"{url}retry/{worst.index}/", {"shown": 1, "action": f"show {worst.cards[0]}"})
    for page in (stepped, retried):
        assertContains(page, "An imagined deal")
        assertContains(page, 'id="holdings"')
    shown = stepped.context["demonstration"]
    assert shown == retried.context["solving"].demonstration
    assert (shown.instead[0], set(shown.hands[0])) == (worst.cards[0], set(worst.view.hand))
    face_up = me.get(url, {**query, "hands": "up"}).context
    assert (face_up["demonstration"], face_up["holdings"]) == (shown, stepped.context["holdings"])
    assertNotContains(me.get(url, {"step": worst.step, "show": 99}), "An imagined deal")


def test_a_game_is_listed_as_soon_as_its_first_hand_is_scored(guest, played):
    me = guest()
    played({0: me}, hands=0, more=9)
    assertContains(me.get("/review/"), "Nothing to review yet")
    key = played({0: me}).table.key
    assertContains(me.get("/review/"), f"/review/{key}/")


def test_the_coach_calls_players_what_their_plates_do(guest, played, reviewed):
    me = guest()
    url = f"/review/{played({0: me, 1: guest(), 3: guest()}).table.key}/1/"
    for page in (reviewed(me, url), me.get(url + "retry/4/", {"action": "answer"})):
        assertContains(page, "&lt;i&gt;Name")
        assert not re.search(r"\b(West|East)\b", strip_tags(page.text))
