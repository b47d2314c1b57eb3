from playwright.sync_api import expect

from lessons.core.sitting import Sitting
from tests.browser.pages import announced, assert_accessible, assert_fits
from tests.browser.test_lessons import perform
from tests.hands.players import actions, hand


def test_a_wrong_plan_is_shown_up_and_the_right_one_ends_on_the_plan(phone):
    phone.goto("/learn/hands/")
    phone.click("summary:has-text('Grade 2')")
    phone.click('[data-hand="hand-2-11"]')
    sitting = Sitting.at(hand("2-11"))
    trap = sitting.step.to_master.traps[1]
    for action, _ in actions(sitting, trap):
        sitting = perform(phone, sitting, *action)
    sitting = perform(phone, sitting, "why", [])
    expect(phone.locator("#words")).to_contain_text("last heart was the queen")
    assert_fits(phone, down=True)
    sitting = perform(phone, sitting, "next", [])
    for action, _ in actions(sitting):
        sitting = perform(phone, sitting, *action)
    sitting = perform(phone, sitting, "next", [])
    expect(phone.locator("#plan")).to_contain_text("East bid Nil")
    expect(phone.locator("#announcer")).to_contain_text("Keep the ace")
    assert "Why not" in " ".join(announced(phone))
    phone.click("#plan-tricks summary")
    assert_fits(phone, down=True)
    assert_accessible(phone)
    perform(phone, sitting, "next", [])
    expect(phone.locator("#result")).to_contain_text("1 of the 12 in grade 2")
