import pytest
from playwright.sync_api import expect

from lessons.core.progress import Status
from lessons.core.questions import question
from lessons.core.sitting import Sitting
from lessons.placement import quiz
from tests.browser.pages import (
    LANDSCAPE,
    PHONE,
    PLAYABLE,
    act,
    announced,
    assert_accessible,
    assert_fits,
    press_twice,
)
from tests.lessons.learners import ADVANCED, SHIPPED, right_action, shipped, wrong_action

NEXT = '[data-action="next"]'
FINISHED = "[data-finished]"


def moved_on(page, do):
    before = page.get_attribute("#table", "data-seq")
    do()
    page.wait_for_function(
        "seq => document.getElementById('table').dataset.seq !== seq", arg=before
    )


def perform(page, sitting, action, given):
    """Do in the browser what the test's own copy of the sitting does."""
    form = question(sitting.step).form if action == "answer" else ""
    target = page.locator(f'[data-action="{"check" if form else action}"]')
    if form == "number":
        page.fill("input[name=answer]", given[0].replace("−", "-"))
    elif form == "cards":
        for pick in page.locator("label[data-pick]").all():
            if pick.locator("input").is_checked() != (pick.get_attribute("data-pick") in given):
                pick.click()
    elif form:
        target = page.locator("button[name=answer]").nth(offered(page).index(given[0]))
    elif action == "move":
        target = page.locator(f'[name=move][value="{given[0]}"]')
    # Forced, since a card that can't be played still takes a click, to say why.
    moved_on(page, lambda: target.click(force=action == "move"))
    return sitting.act(action, given)


def offered(page):
    return page.locator("button[name=answer]").evaluate_all("all => all.map(b => b.value)")


def go_to(page, sitting, key):
    while sitting.step.key != key:
        sitting = perform(page, sitting, *right_action(sitting))
    return sitting


def press(page, key="Enter"):
    moved_on(page, lambda: page.keyboard.press(key))


def focus(page, attribute):
    return page.evaluate("name => document.activeElement.getAttribute(name)", attribute)


@pytest.mark.parametrize("slug", [slug for slug in SHIPPED if slug not in ADVANCED])
def test_each_lesson_can_be_completed(new_page, slug):
    page = new_page(viewport=PHONE)
    page.goto(f"/learn/{slug}/")
    sitting = Sitting.at(shipped(slug))
    while not sitting.finished:
        assert sitting.progress.status is not Status.FAILED, f"The hints miss {sitting.step.key}"
        sitting = perform(page, sitting, *right_action(sitting))
    expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()


def test_a_lesson_with_mistakes_a_film_and_a_reload(page):
    page.goto("/learn/")
    assert_accessible(page)
    page.click('[data-lesson="the-contract"]')
    page.get_by_role("button", name="contract").click()
    expect(page.get_by_role("note")).to_be_visible()
    page.keyboard.press("Escape")
    sitting = go_to(page, Sitting.at(shipped("the-contract")), "one-pile")
    sitting = perform(page, sitting, *wrong_action(sitting))
    expect(page.locator('[data-reply="wrong"]')).to_be_visible()
    assert_accessible(page)

    sitting = go_to(page, sitting, "not-done-yet")
    sitting = perform(page, sitting, "move", ["5D"])
    page.reload()
    expect(page.locator("#reply")).to_contain_text("Your side needs one more")
    assert_accessible(page)
    for action in ("watch", "end"):
        sitting = perform(page, sitting, action, [])
    expect(page.locator("#hand-score")).to_contain_text("Set in 7")
    assert any("Set in 7" in line for line in announced(page))

    while not sitting.finished:
        sitting = perform(page, sitting, *right_action(sitting))
    assert_accessible(page)
    page.get_by_role("link", name="All lessons").click()
    done = page.locator('[data-lesson="the-contract"]')
    expect(done.get_by_role("img", name="2 of 3 stars")).to_be_visible()


def test_a_place_survives_a_restart(page, server):
    page.goto("/learn/following-suit/")
    act(page, NEXT)
    moved_on(page, lambda: page.click('[data-card="AH"]', force=True))
    server.kill()
    server.start()
    page.reload()
    expect(page.locator("#reply")).to_contain_text("An ace is tempting")
    act(page, PLAYABLE)
    expect(page.locator('[data-reply="right"]')).to_be_visible()


def test_the_first_hand_by_keyboard_alone(page):
    page.goto("/")
    page.get_by_role("link", name="Play your first hand").press("Enter")
    page.locator(NEXT).focus()
    cards = 0
    while not page.locator(FINISHED).count():
        if page.locator("#bids").count():
            assert focus(page, "data-bid") == "0"
            press(page, "h")
            expect(page.locator("[data-hint]")).to_contain_text("Hearts:")
            assert_accessible(page)
            page.keyboard.press("ArrowRight")
        elif page.locator(PLAYABLE).count():
            page.keyboard.press("c")
            cards += page.get_attribute("#table", "data-step") == "the-hand"
        else:
            assert focus(page, "data-action") == "next"
            if page.locator("#hand-score").count():
                expect(page.locator("#coach")).to_contain_text("You bid 1")
                assert any("In all, your side scores" in line for line in announced(page))
        press(page)
    assert cards == 13
    assert focus(page, "href").startswith("/learn/")


def test_questions_by_keyboard_keep_the_focus_and_are_announced(page):
    page.goto("/learn/placement/")
    page.locator('[data-pick="AC"]').focus()
    press(page)
    assert announced(page)[-1].startswith("Not right")
    page.keyboard.press("Tab")
    press(page)
    assert focus(page, "data-action") == "next"
    press(page)
    assert any("queen of hearts" in line.lower() for line in announced(page))
    for key in ("Tab", "Tab", "Space", "Tab", "Space"):
        page.keyboard.press(key)
    assert_accessible(page)
    press(page)
    assert announced(page)[-1].startswith("Correct")
    press(page)
    for key in ("Tab", "Tab"):
        page.keyboard.press(key)
    press(page)
    assert focus(page, "data-action") == "next"
    press(page)
    for _ in quiz().steps[3:]:
        moved_on(page, lambda: page.click('[data-action="pass"]'))
    expect(page.locator(FINISHED)).to_contain_text("Start at")


def test_on_a_phone_it_fits_and_a_card_takes_two_taps(phone):
    phone.goto("/learn/following-suit/")
    assert_fits(phone, down=True)
    moved_on(phone, lambda: phone.tap(NEXT))
    assert_fits(phone, down=True)
    phone.tap('[data-card="QC"]')
    expect(phone.locator(".lifted")).to_have_count(1)
    moved_on(phone, lambda: phone.tap('[data-card="QC"]'))
    expect(phone.locator('[data-reply="right"]')).to_be_in_viewport(ratio=1)
    phone.set_viewport_size(LANDSCAPE)
    assert_fits(phone, down=True)
    expect(phone.locator(NEXT)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("by", ["touch", "Enter"])
def test_continue_pressed_twice_neither_skips_a_slide_nor_answers_a_question(phone, by):
    phone.goto("/learn/placement/")
    sitting = Sitting.at(quiz())
    perform(phone, sitting, *right_action(sitting))
    for url, key in [(None, quiz().steps[1].key), ("/learn/the-deal/", "who-bids")]:
        if url:
            phone.goto(url)
        before = int(phone.get_attribute("#table", "data-seq"))
        press_twice(phone, NEXT, by)
        expect(phone.locator("#table")).to_have_attribute("data-step", key)
        phone.reload()
        expect(phone.locator("#table")).to_have_attribute("data-seq", str(before + 1))


def test_a_missed_goal_shows_its_trick_and_leaving_a_hand_asks_first(page):
    page.goto("/learn/forcing/")
    sitting = go_to(page, Sitting.at(shipped("forcing")), "three-each")
    sitting = perform(page, sitting, "move", ["7S"])
    page.click("#more")
    page.get_by_text("Start over").click()
    expect(page.locator('[data-action="restart"]')).to_have_text("Discard it")
    page.keyboard.press("Escape")
    while sitting.progress.status is Status.OPEN or sitting.run.paused:
        sitting = perform(page, sitting, *right_action(sitting))
    sitting = perform(page, sitting, "why", [])
    assert any("At trick 9 you played" in line for line in announced(page))
    perform(page, sitting, "next", [])
    expect(page.locator("[data-card]")).to_have_count(5)
