"""A teacher's journey through the studio."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, act, assert_accessible, assert_fits, press_twice
from tests.studio.teacher import CARD_CODE


def settled(page):
    expect(page.locator("#editor:not([data-busy])")).to_be_visible()


def press(page, *ids):
    for name in ids:
        page.click(f"#{name}")
    settled(page)


def start_lesson(page, title):
    page.goto("/admin/studio/")
    page.get_by_role("link", name="New lesson").click()
    page.get_by_label("Title").fill(title)
    page.get_by_role("button", name="Start the lesson").click()


def add_step(page, kind, text):
    page.locator(".kinds a", has_text=kind).first.click()
    page.wait_for_url("**/add/*/")
    page.get_by_label("What the learner reads").fill(text)


def done(page):
    assert not CARD_CODE.search(page.inner_text("main"))
    page.click("#done")
    expect(page.locator("#publish")).to_be_visible()


def write_played_hand(page):
    add_step(page, "Choose a card", "Partner bid Nil. Your play.")
    page.get_by_label("Partner bid").select_option("Nil")
    page.get_by_label("Who leads").select_option("West")
    press(page, "give-KH", "give-4H", "brush-west", "give-6H", "brush-partner", "give-9H")
    press(page, "brush-east", "give-7H", "fill")
    expect(page.locator("#felt .pick")).to_have_count(52)
    assert_accessible(page)
    press(page, "to-play", "play-6H", "play-9H", "play-7H", "play-KH")
    press(page, "to-answers")
    expect(page.locator("#answer-4H .badge")).to_contain_text("points")
    page.locator("#answer-4H").get_by_role("button", name="Use this").click()
    expect(page.locator("#answer-4H textarea")).to_have_value(re.compile("Nil"))
    page.set_viewport_size(PHONE)
    assert_fits(page)
    assert_accessible(page)
    done(page)


def take_lesson(page):
    act(page, "[data-action=next]")
    act(page, "button:has-text('Partner does')")
    expect(page.locator("#reply")).to_contain_text("The king is higher.")
    act(page, "button:has-text('I do')")
    act(page, "[data-action=next]")
    page.get_by_label("Your answer").fill("100")
    page.keyboard.press("Enter")
    expect(page.locator("[data-reply=right]")).to_be_visible()
    act(page, "[data-action=next]")
    act(page, "[data-card='4H']")
    expect(page.locator("[data-reply=wrong]")).to_contain_text("Nil")
    act(page, "[data-card=KH]")
    act(page, "[data-action=next]")
    expect(page.locator("#words")).to_contain_text("Well covered.")
    page.click("[data-action=next]")
    expect(page.get_by_role("img", name="of 3 stars")).to_be_visible()


def test_a_lesson_is_authored_previewed_published_completed_and_rolled_back(admin_page, new_page):
    page = admin_page
    start_lesson(page, "Club night")
    add_step(page, "One idea", "Cover partner with the ")
    page.keyboard.type("k!h")
    press(page, "add-picture-trick", "show-0-6H", "show-0-9H", "show-0-7H", "show-0-KH")
    expect(page.locator("#live-preview .words").get_by_role("img")).to_have_text("K♥")
    done(page)
    add_step(page, "A choice", "Who wins that trick?")
    page.fill("#options-0-value", "I do")
    page.fill("#options-1-value", "Partner does")
    page.fill("#options-1-reply", "The king is higher.")
    press(page, "tick-0")
    done(page)
    add_step(page, "A choice", "What is a Nil worth?")
    page.get_by_label("The learner", exact=True).select_option("Types a number")
    page.get_by_label("What is right").select_option("Points for a Nil")
    done(page)
    write_played_hand(page)
    add_step(page, "One idea", "Well covered.")
    page.click("#preview")
    expect(page.locator("#words")).to_contain_text("Well covered.")
    page.go_back()
    expect(page.locator("#text")).to_have_value("Well covered.")

    learner = new_page()
    assert learner.goto("/learn/club-night/").status == 404
    page.goto("/admin/studio/")
    page.get_by_role("link", name="Club night").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.locator("#status")).to_have_text("Published")
    assert_fits(page)
    assert_accessible(page)
    learner.goto("/learn/club-night/")
    take_lesson(learner)
    page.get_by_role("link", name="Statistics").click()
    expect(page.locator(".slips").last).to_contain_text("4♥")

    page.get_by_role("link", name="Cover partner").click()
    page.wait_for_url("**/steps/*/")
    page.fill("#text", "A worse opening.")
    done(page)
    page.get_by_role("button", name="Publish").click()
    expect(page.locator(".messages")).to_contain_text("version 2")
    newcomer = new_page()
    newcomer.goto("/learn/club-night/")
    expect(newcomer.locator("#words")).to_contain_text("A worse opening.")
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="Version 1").click()
    page.get_by_role("button", name="Roll back").click()
    expect(page.locator(".messages")).to_contain_text("as it was in version 1")
    newcomer.reload()
    expect(newcomer.locator("#words")).to_contain_text("partner with the K♥")


def test_the_editor_works_by_keyboard_and_keeps_work_through_a_lost_connection(admin_page):
    page = admin_page
    start_lesson(page, "By keyboard")
    add_step(page, "Choose a card", "Your lead.")
    page.focus("#typed-you")
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#hand-you button")).to_have_accessible_name("king of hearts")
    expect(page.locator("#give-KH")).to_be_focused()
    press(page, "undo")
    expect(page.locator("#hand-you button")).to_have_count(0)

    page.context.set_offline(True)
    page.fill("#text", "Typed offline.")
    press(page, "save")
    expect(page.locator("#trouble")).to_contain_text("offline")
    page.context.set_offline(False)
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    page.reload()
    expect(page.locator("#text")).to_have_value("Typed offline.")

    page.evaluate("document.documentElement.dataset.release = 'older'")
    page.fill("#text", "Typed across an upgrade.")
    expect(page.locator("html")).not_to_have_attribute("data-release", "older")
    expect(page.locator("#text")).to_have_value("Typed across an upgrade.")


class Teacher:
    """Counts what a mouse must do: one click for a button, a link or a field, two for a list."""

    def __init__(self, page):
        self.page, self.clicks = page, 0

    def click(self, name, role="button"):
        self.clicks += 1
        self.page.get_by_role(role, name=name).first.click()

    def write(self, selector, text):
        field = self.page.locator(selector)
        self.clicks += not field.evaluate("field => field === document.activeElement")
        field.fill(text)

    def choose(self, label, option):
        self.clicks += 2
        self.page.get_by_label(label).first.select_option(option)

    def start(self, kind, text=""):
        self.click(re.compile(f"^{kind} "), "link")
        self.page.wait_for_url("**/add/*/")
        if text:
            self.write("#text", text)

    def done(self):
        self.click("Done")
        expect(self.page.locator("#publish")).to_be_visible()
        expect(self.page.locator(".fault")).to_have_count(0)


def test_a_five_step_lesson_takes_at_most_40_clicks(admin_page):
    page, teacher = admin_page, Teacher(admin_page)
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto("/admin/")
    teacher.click("New lesson", "link")
    page.wait_for_url("**/new/")
    teacher.write("#id_title", "Five steps")
    teacher.click("Start the lesson")

    teacher.start("Explain", "Overtake partner's card.")
    teacher.click("Add a trick")
    teacher.write("#show-0-typed", "6h 9h 7h Kh")
    teacher.done()

    teacher.start("Ask", "What is a Nil?")
    teacher.write("#options-0-value", "One trick")
    teacher.write("#options-0-reply", "Fewer than that.")
    teacher.write("#options-1-value", "No tricks")
    teacher.click(re.compile("Right.*answer 2"))
    expect(page.locator("#options [aria-pressed=true]")).to_have_count(1)
    teacher.done()

    teacher.start("Choose a bid")
    teacher.write("#typed-you", "32♠ 5432♥ 432♦ 5432♣")
    teacher.click("Next: the answers")
    expect(page.locator("#accept-0-0")).to_have_attribute("aria-pressed", "true")
    teacher.done()

    teacher.start("Choose a card", "Partner bid Nil. Your play.")
    pack, bar = (page.locator(part).bounding_box() for part in (".pack", "#save-bar"))
    assert pack["y"] + pack["height"] <= bar["y"]
    teacher.choose("Start from an idea", "Cover partner's Nil")
    teacher.click("Find a deal")
    teacher.click("Answers")
    expect(page.locator("#decisions-0-right")).to_have_value(re.compile("Nil"))
    teacher.done()

    teacher.start("Play to a goal", "Make your side's bid.")
    teacher.write("#typed-you", "AKQJ2 ♠ AK ♥")
    teacher.choose("Who leads", "West")
    teacher.click("Fill in the rest")
    expect(page.locator("#felt .pick")).to_have_count(52)
    teacher.done()

    teacher.click("Preview", "link")
    teacher.click("Back to the editor", "link")
    teacher.done()
    teacher.click("Publish")
    expect(page.locator("#status")).to_have_text("Published")
    expect(page.locator("#step-list li")).to_have_count(5)
    assert teacher.clicks <= 40


def test_a_second_press_in_the_studio_does_nothing(admin_page):
    page = admin_page
    page.goto("/admin/studio/new/")
    page.get_by_label("Title").fill("Pressed twice")
    press_twice(page, "button:has-text('Start the lesson')")
    add_step(page, "One idea", "Once.")
    press_twice(page, "#add-table")
    settled(page)
    expect(page.locator("#table-panel")).to_have_count(1)
    press_twice(page, "#done")
    press_twice(page, "#step-list button:has-text('Copy')")
    expect(page.locator("#step-list li")).to_have_count(2)
    press_twice(page, "#publish button")
    expect(page.locator(".messages")).to_have_text(re.compile("^\\s*Published as version 1"))
    page.goto("/admin/studio/")
    expect(page.get_by_role("link", name="Pressed twice")).to_have_count(1)


def test_lessons_are_reordered_by_dragging_and_by_keyboard(admin_page):
    page = admin_page
    page.goto("/admin/studio/")
    rows = page.locator("[data-list=lesson]").first.locator("li")
    names = rows.locator(".name > a:first-child")
    first, second = names.all_inner_texts()[:2]
    with page.expect_response("**/admin/studio/"):
        rows.first.locator(".handle").drag_to(rows.nth(1), target_position={"x": 40, "y": 40})
    page.reload()
    assert names.all_inner_texts()[:2] == [second, first]
    page.get_by_role("button", name=f"Move up: {first}").press("Enter")
    expect(names.first).to_have_text(first)
    expect(page.get_by_role("button", name=f"Move down: {first}")).to_be_focused()
    page.goto("/admin/")
    assert_accessible(page)
