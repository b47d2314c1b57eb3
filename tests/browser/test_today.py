import re

from playwright.sync_api import expect

from lessons.core.sitting import Sitting
from tests.browser.pages import assert_accessible, assert_fits
from tests.browser.test_lessons import perform
from tests.lessons.learners import right_action, shipped


def test_the_map_opens_one_course_at_a_time_by_keyboard(phone):
    phone.goto("/learn/")
    assert phone.evaluate("document.documentElement.scrollHeight") < 2400
    courses, on_the_map = phone.locator(".course:visible"), phone.get_by_label("Courses")
    expect(courses).to_have_id("course-basics")
    on_the_map.get_by_role("link", name="Endings").press("Enter")
    expect(courses).to_have_id("course-endings")
    expect(on_the_map.locator('[aria-current="true"]')).to_contain_text("Endings")
    phone.keyboard.press("Tab")
    expect(phone.locator('[data-lesson="the-throw-in"]')).to_be_focused()
    phone.go_back()
    expect(courses).to_have_id("course-basics")


def test_a_lesson_ends_on_its_recap_and_is_ticked_off_today(phone):
    phone.goto("/learn/the-deal/")
    sitting = Sitting.at(shipped("the-deal"))
    while not sitting.finished:
        sitting = perform(phone, sitting, *right_action(sitting))
    expect(phone.get_by_role("region", name="To remember")).to_contain_text("dealer's left")
    phone.get_by_role("link", name="Today").press("Enter")
    expect(phone.get_by_role("link", name="Done: The deal")).to_be_visible()
    assert_fits(phone)
    assert_accessible(phone)
    phone.goto("/progress/")
    phone.get_by_role("button", name="Review The deal").press("Enter")
    for number in (1, 2, 3):
        phone.wait_for_url(f"**/{number}/")
        phone.press("#dont-know", "Enter")
        phone.press("#next", "Enter")
    expect(phone.locator("[data-skill]")).to_contain_text("Needs work")
    assert_accessible(phone)


def test_the_game_night_crib_sheet_prints_on_one_page(page):
    page.goto("/crib-sheet/")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
