"""The daily deal on a phone, from its button to a challenge."""

from playwright.sync_api import expect

from tests.browser.pages import announced, assert_accessible, assert_fits, press_twice
from tests.browser.tables import move, set_pace


def test_the_daily_deal_is_played_once_compared_and_sent_on(phone, page):
    phone.goto("/daily/")
    press_twice(phone, "[data-action=practice]", by="touch")
    set_pace(phone, "fast")
    expect(phone.locator("[data-action=hint], [data-action=undo]")).to_have_count(0)
    for _ in range(14):
        move(phone)
    phone.click("#next")

    expect(phone.locator("[data-parting]")).to_be_visible(timeout=120_000)
    expect(phone.locator("[data-standing]")).to_contain_text("the bots are your field")
    assert announced(phone) == ["The bots’ results are in."]
    assert_fits(phone)
    assert_accessible(phone)
    phone.get_by_role("link", name="Casual bot").press("Enter")
    expect(phone.get_by_role("columnheader", name="Casual bot")).to_be_visible()

    phone.click("text=Challenge a friend")
    page.goto(phone.input_value("#link"))
    page.fill("[name=name]", "Ben")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-table]")
    phone.reload()
    expect(phone.locator("[data-duel]")).to_contain_text("Ben has played 0 of 1")
    assert_fits(phone)
    assert_accessible(phone)
