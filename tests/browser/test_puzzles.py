"""Puzzles, drills and progress, as a guest meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LANDSCAPE, act, announced, assert_accessible, assert_fits
from tests.puzzles.solving import a_puzzle, a_reading, of_several_moves, worst


def play_by_touch(page, card):
    page.tap(f'[data-card="{card}"]')
    expect(page.locator(f'[data-card="{card}"]')).to_have_class(re.compile("lifted"))
    page.tap(f'[data-card="{card}"]')


def test_a_missed_puzzle_comes_back_as_a_drill_and_shows_in_progress(phone):
    puzzle, page = a_puzzle(), phone
    page.goto(f"/puzzles/{puzzle.id}/")
    hand = page.locator("#hand").bounding_box()
    play_by_touch(page, worst(puzzle))
    expect(page.locator("[data-wrong]")).to_be_in_viewport()
    expect(page.locator(f'[data-card="{worst(puzzle)}"] .card')).to_be_visible()
    assert page.locator("#hand").bounding_box() == hand
    play_by_touch(page, puzzle.answers[0])
    expect(page.locator("#explanation")).to_be_in_viewport()
    assert_fits(page, down=True)
    assert_accessible(page)

    page.tap("#show-me")
    expect(page.get_by_role("heading", name="An imagined deal")).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.tap("#more")
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name="Practise them").tap()
    play_by_touch(page, puzzle.answers[0])
    expect(page.locator("[data-returns]")).to_contain_text("day")
    page.tap("#next")
    expect(page.locator("h1")).to_have_text("All caught up")

    page.goto("/progress/")
    expect(page.locator(f'[data-skill="{puzzle.theme.lesson}"]')).to_contain_text("Puzzles: 0 of 1")
    expect(page.get_by_label("The lesson to take next")).to_contain_text(puzzle.theme.label)


def test_a_puzzle_by_keyboard_is_announced_and_keeps_the_focus(page):
    puzzle = a_puzzle()
    page.goto(f"/puzzles/{puzzle.id}/")
    expect(page.locator("#task")).to_be_focused()
    page.keyboard.press("c")
    page.keyboard.press("h")
    expect(page.locator("[data-hint]")).to_be_visible()
    expect(page.locator(".htmx-settling")).to_have_count(0)
    expect(page.locator("[data-card]:focus")).to_have_count(1)
    for _ in puzzle.view.hand:
        if page.evaluate("document.activeElement.dataset.card") == puzzle.answers[0]:
            break
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#next")).to_be_focused()
    heard = " ".join(announced(page))
    assert f"the {puzzle.answers[0].name}." in heard
    assert "Right." in heard
    page.keyboard.press("n")
    page.wait_for_url("**/puzzles/")
    expect(page.locator("#task")).to_be_focused()


@pytest.mark.parametrize("slug", ["trick", "score", "spades", "bid"])
def test_each_quick_drill_fits_a_phone_and_goes_on(phone, slug):
    page = phone
    page.goto(f"/puzzles/quick/{slug}/7/")
    while page.locator("#next-trick").count():
        act(page, "#next-trick")
    answer = '[data-bid="13"]' if slug == "bid" else "[name=choice]"
    assert_accessible(page)
    for size in (page.viewport_size, LANDSCAPE):
        page.set_viewport_size(size)
        assert_fits(page, down=True)
        expect(page.locator(answer).last).to_be_in_viewport(ratio=0.95)
    act(page, answer)
    if slug == "bid":
        act(page, '[data-action="answer"]')
    expect(page.locator("#explanation")).not_to_be_empty()
    page.click("#next")
    expect(page.locator("#task")).to_contain_text("of 1 right")


def test_a_played_hand_fills_the_progress_page_and_the_drills(page):
    page.goto("/progress/")
    assert_accessible(page)
    page.get_by_role("button", name="Start a practice game").click()
    page.click("#show-options")
    page.locator('[name=pace][value="fast"]').check()
    page.keyboard.press("Escape")
    page.locator("[data-bid]").last.click()  # Far too high, so there is a mistake to find.
    for _ in range(13):
        expect(page.locator('[data-my-turn][data-phase="playing"]')).to_be_visible()
        act(page, "[data-card]:not([aria-disabled])")
    expect(page.locator("#hand-score")).to_be_visible()

    page.goto("/progress/")
    expect(page.locator("[data-bid-accuracy]")).to_have_text("0%")
    assert float(page.inner_text("[data-points-lost]")) > 0
    assert_accessible(page)
    page.get_by_role("link", name="Practise them").click()
    expect(page.locator("#note")).to_have_text("From one of your games.")


def test_several_moves_by_keyboard_announce_the_replies(page):
    puzzle = of_several_moves(lambda each: len(each.then) == 1 and not each.view.trick.cards)
    page.goto(f"/puzzles/{puzzle.id}/")
    page.press(f'[data-card="{puzzle.replies[0]}"]', "Enter")
    expect(page.locator("#play-on")).to_be_focused()
    assert puzzle.replies[1].name in " ".join(announced(page))
    page.keyboard.press("Enter")
    expect(page.locator("#task")).to_contain_text("Move 2 of 2")
    expect(page.locator("#task")).to_be_focused()
    page.press(f'[data-card="{puzzle.then[0].answers[0]}"]', "Enter")
    expect(page.locator("#next")).to_be_focused()
    expect(page.locator("#result")).to_contain_text("(+")


def test_who_holds_it_fits_a_phone(phone):
    puzzle, page = a_reading(), phone
    page.goto(f"/puzzles/{puzzle.id}/")
    expect(page.locator("#history tbody tr")).to_have_count(len(puzzle.view.tricks))
    expect(page.locator("[name=choice]").last).to_be_in_viewport(ratio=0.95)
    assert_fits(page, down=True)
    act(page, f'[name=choice][value="{puzzle.holder}"]')
    expect(page.locator("#explanation")).to_contain_text("for certain")
    expect(page.locator(".telling")).not_to_have_count(0)
    assert_accessible(page)


def test_a_run_tells_the_time_sparingly_and_cant_be_ended_by_the_browsers_clock(page):
    page.clock.install()
    page.goto("/puzzles/run/")
    page.get_by_role("button", name="3 minutes").click()
    expect(page.locator("#task")).to_be_focused()
    expect(page.locator("#clock")).to_have_attribute("data-hear", re.compile("left"))
    page.keyboard.press("r")
    page.clock.fast_forward(125_000)
    expect(page.locator("#announcer")).to_contain_text("One minute left.")
    assert [line.endswith("left.") for line in announced(page)] == [True, True]
    with page.expect_navigation():
        page.clock.fast_forward(60_000)
    act(page, "[data-bid], [data-card]:not([aria-disabled])")
    assert re.match("Right|Missed", announced(page)[-1])
    assert_accessible(page)
    page.click("#stop")
    expect(page.locator("h1")).to_contain_text("Run over")
    assert_accessible(page)
