"""Puzzles, drills and progress, as a guest meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LANDSCAPE, act, announced, assert_accessible, assert_fits
from tests.puzzles.solving import a_puzzle, worst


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
    expect(page.locator("[data-concept]")).to_contain_text(puzzle.theme.label)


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
