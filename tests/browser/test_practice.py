"""The practice table, as a person uses it."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    LANDSCAPE,
    PHONE,
    PLAYABLE,
    act,
    announced,
    assert_accessible,
    assert_fits,
    press_twice,
    seq,
)
from tests.browser.tables import MY_TURN, move, set_pace, start_practice


def assert_a_late_enter_bids_nothing(page):
    expect(page.locator("#bids")).to_be_focused()
    before = seq(page)
    for key in ("Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("[data-bid='0']")).to_be_focused()
    set_pace(page, "slow")  # Answered after any bid that was sent.
    assert seq(page) == before


def test_a_hinted_hand_from_the_deal_to_its_score(page):
    start_practice(page)
    page.click("[data-action=hint]")
    expect(page.locator("[data-hint-step='1']")).to_be_visible()
    page.click("[data-action=hint]")
    expect(page.locator(".trick-chart")).to_be_visible()
    expect(page.locator("[data-bid].marked")).to_have_count(1)
    assert_accessible(page)
    act(page, "[data-bid].marked")

    page.wait_for_selector(MY_TURN)
    for step in (1, 2, 3):
        page.click("[data-action=hint]")
        expect(page.locator(f"[data-hint-step='{step}']")).to_be_visible()
    assert any(suit in page.get_attribute("[data-hint]", "data-hint") for suit in "♠♥♦♣")
    assert_accessible(page)
    act(page, "[data-card].marked")
    page.wait_for_selector(MY_TURN)
    act(page, "[data-action=undo]")
    expect(page.locator("[data-card]")).to_have_count(13)

    for _ in range(6):
        move(page)
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(7)
    for _ in range(7):
        move(page)
    expect(page.locator("#hand-score")).to_contain_text("for each trick bid")
    assert_accessible(page)
    page.click("#show-sheet")
    expect(page.locator("#sheet-body tbody tr")).to_have_count(1)
    page.keyboard.press("Escape")
    press_twice(page, "[data-action=next]", by="Enter")
    expect(page.locator("[data-card]")).to_have_count(13)
    assert_a_late_enter_bids_nothing(page)


def test_a_card_that_cannot_be_played_says_why(page):
    start_practice(page)
    before = seq(page)
    page.locator("[data-card]").first.click(force=True)
    expect(page.locator("[data-notice]")).to_have_text("Everyone bids before any card is played.")
    assert seq(page) == before


def test_by_keyboard_focus_stays_and_everything_is_announced_in_order(page):
    start_practice(page)
    page.focus("[data-bid='1']")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector(f"{MY_TURN}[data-phase=playing]")
    focused = page.locator("[data-card]:focus")
    suit = focused.get_attribute("data-suit")
    page.keyboard.press("ArrowDown")
    expect(focused).not_to_have_attribute("data-suit", suit)
    page.keyboard.press("c")
    name = focused.get_attribute("aria-label")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("the trick.")
    expect(focused).to_have_count(1)

    heard = announced(page)
    assert [" ".join(line.split()[:2]) for line in heard[:9]] == [
        *("You bid", "West bids", "Partner bids", "East bids", "Your lead."),
        *("You lead", "West plays", "Partner plays", "East plays"),
    ]
    assert heard[4].startswith("Your lead. Plan ")
    assert heard[5] == f"You lead the {name}."
    for key, words in {
        "l": "Last trick. You:",
        "b": "You bid 3, took",
        "s": "Us: 0 points",
    }.items():
        page.keyboard.press(key)
        expect(page.locator("#announcer")).to_contain_text(words)


def test_on_touch_the_first_tap_lifts_and_the_second_plays(phone):
    start_practice(phone)
    move(phone)
    card = phone.locator(PLAYABLE).first
    card.tap()
    expect(phone.locator(".lifted")).to_have_count(1)
    expect(phone.locator("[data-played]")).to_have_count(0)
    card.tap()
    expect(phone.locator("[data-card]")).to_have_count(12)


@pytest.mark.parametrize("preset", ["classic", "cutthroat"])
def test_the_table_fits_a_phone_either_way_up_with_44px_cards(phone, preset):
    start_practice(phone, preset=preset)
    for phase in ("bidding", "playing"):
        phone.wait_for_selector(f"{MY_TURN}[data-phase={phase}]")
        for size in (LANDSCAPE, PHONE):
            phone.set_viewport_size(size)
            assert_fits(phone, down=True)
            for button in phone.locator("[data-card], [data-bid], #actions > *").all():
                box = button.bounding_box()
                assert min(box["width"], box["height"]) >= 44
                assert 0 <= box["x"] <= size["width"] - box["width"]
                assert 0 <= box["y"] <= size["height"] - box["height"]
        if phase == "bidding":
            move(phone)


def test_the_waiting_pace_keeps_a_finished_trick_until_asked(page):
    start_practice(page)
    move(page)
    move(page)
    set_pace(page, "wait")
    held = page.locator("[data-action=next]")
    page.locator(f"{MY_TURN}, [data-action=next]").wait_for()
    while not held.count():
        move(page)
        page.locator(f"{MY_TURN}, [data-action=next]").wait_for()
    expect(page.locator(".played.won")).to_have_count(1)
    act(page, "[data-action=next]")


def test_an_undo_announces_itself_and_nothing_old(page):
    start_practice(page)
    for _ in range(5):
        move(page)
    page.wait_for_selector(MY_TURN)
    for _ in range(2):
        page.evaluate("announcer.replaceChildren()")
        act(page, "[data-action=undo]")
        undone, prompt = announced(page)
        assert (undone, prompt[:5]) == ("Your last move was taken back.", "Your ")


def test_a_second_press_does_nothing_that_nobody_chose(phone):
    phone.goto("/play/private/?blind_nil=yes")
    phone.click("[data-action=create]")
    press_twice(phone, "[data-action=start]", by="touch")
    press_twice(phone, "[data-action=look]", by="touch")
    expect(phone.locator("[data-card]")).to_have_count(13)
    set_pace(phone, "fast")
    assert seq(phone) == 2
    for _ in range(3):
        move(phone)
    phone.wait_for_selector(MY_TURN)
    press_twice(phone, "[data-action=undo]", by="touch")
    set_pace(phone, "slow")
    expect(phone.locator("[data-card]")).to_have_count(12)


def test_enter_twice_on_look_bids_nothing(page):
    page.goto("/play/private/?blind_nil=yes")
    page.click("[data-action=create]")
    page.wait_for_selector("[data-connection=open]")
    page.click("[data-action=start]")
    press_twice(page, "[data-action=look]", by="Enter")
    assert_a_late_enter_bids_nothing(page)


def test_an_aid_ticked_offline_comes_on_with_the_connection(page):
    start_practice(page)
    move(page)
    page.wait_for_selector(MY_TURN)
    page.context.set_offline(True)
    page.wait_for_selector("[data-connection=lost]")
    page.click("#show-options")
    page.check("[name=aids][value=counter]")
    page.context.set_offline(False)
    expect(page.locator("#counter")).to_be_attached()
    expect(page.locator("[name=aids][value=counter]")).to_be_checked()


def test_the_hint_shows_that_it_is_waiting(page):
    start_practice(page)
    hint = page.locator("[data-action=hint]")
    assert hint.evaluate("button => (button.click(), button.ariaBusy)") == "true"
    expect(page.locator("[data-hint-step='1']")).to_be_visible()
    expect(hint).not_to_have_attribute("aria-busy", "true")
