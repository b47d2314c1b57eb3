"""The analysis board: by touch, by keyboard, and from a review."""

import re
from itertools import combinations
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, act, announced, assert_accessible, assert_fits

HAND = ["TS", "2S", "AH", "QH", "9H", "6H", "3H", "2H", "AC", "KC", "6C", "4D", "3D"]
BIDS = "south_bid=3&west_bid=4&north_bid=2&east_bid=3"
RECORD = (Path(__file__).parents[2] / "templates/review/example.txt").read_text(encoding="utf-8")
BOTTOM_OF_TIP = """(felt) => felt.getBoundingClientRect().bottom
  - parseFloat(getComputedStyle(felt, "::after").bottom)"""
LIFTS = "all => all.map(slot => parseFloat(getComputedStyle(slot).getPropertyValue('--lift')))"


def test_a_bid_takes_fourteen_taps_and_no_scrolling(phone):
    phone.goto("/analysis/")
    for selector in (*(f"#south_card-{card}" for card in HAND), "[name=ask]"):
        box = phone.locator(selector).bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= PHONE["height"]
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(phone.locator("[data-hint]")).to_be_in_viewport()
    assert phone.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)") == HAND
    assert_fits(phone, down=True)
    phone.go_back()
    expect(phone.locator("#count")).to_have_text("13 cards")


def test_a_trick_is_entered_by_keyboard_and_back_takes_a_card_back(page):
    page.goto(f"/analysis/?south={''.join(HAND)}&{BIDS}&v=1")
    page.press('[data-card="AC"]', "Enter")
    expect(page.locator("#pick-QC")).to_be_focused()
    expect(page.locator("#pick-JC")).to_have_attribute("tabindex", "-1")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#question")).to_have_text("What did Partner play?")
    assert announced(page)[-2:] == [
        "Trick 1. West plays the jack of clubs.",
        "What did Partner play?",
    ]
    assert_accessible(page)
    expect(page).to_have_url(re.compile("tricks=ACJC"))
    page.go_back()
    expect(page.locator("#question")).to_have_text("What did West play?")
    act(page, '[data-action="undo"]')
    act(page, '[data-action="hint"]')
    expect(page.locator("[data-hint]")).to_be_visible()


def test_card_advice_is_not_mistaken_or_covered(phone):
    phone.goto(f"/analysis/?south={''.join(HAND)}&{BIDS}&tricks=AC8C2C3C&coach=on&v=1")
    expect(phone.locator("#caption")).to_contain_text("East plays")
    expect(phone.locator("[data-grade] summary")).to_contain_text("Your last move, A♣")
    tip = phone.locator("#felt").evaluate(BOTTOM_OF_TIP)
    assert tip < phone.locator("#show-hands").bounding_box()["y"]

    phone.set_viewport_size(DESKTOP)
    lifts = phone.locator(".slot.playable").evaluate_all(LIFTS)
    assert min(phone.locator(".slot.marked").evaluate_all(LIFTS)) > min(lifts)


def test_a_reviews_face_up_hands_can_be_read_and_open_on_the_board(page):
    page.goto("/review/import/")
    page.fill("#id_text", RECORD)
    page.click(".record-form .primary")
    page.wait_for_url(re.compile("/review/(?!import)"))
    page.goto(re.sub(r"(/review/[^/]+/).*", r"\g<1>1/?step=6&hands=up", page.url))
    rectangles = "all => all.map(each => each.getBoundingClientRect().toJSON())"
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        assert page.locator(".open-hand .card").first.bounding_box()["width"] >= 58
        parts = page.locator(".open-hand span, .plate, #trick, #hand").evaluate_all(rectangles)
        assert len(parts) == 38 + 4 + 2
        for a, b in combinations(parts, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) < 1
        assert_fits(page, down=True)
    page.click("#analyse-here")
    expect(page.locator("h1")).to_have_text("Analysis board")
    expect(page.locator(".open-hand span")).to_have_count(38)
