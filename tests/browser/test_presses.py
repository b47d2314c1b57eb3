"""Pressing twice does what pressing once does."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, press_twice, seq

PASSWORD = "thirteen tricks a hand"
# A button that turns into the next one as it is pressed, as in a morph.
COUNTER = """() => {
  const main = document.querySelector("main");
  main.innerHTML = "<form><button id=a>0</button> <button id=b>0</button></form>";
  main.onsubmit = (event) => {
    event.preventDefault();
    const fresh = event.submitter.cloneNode();
    fresh.textContent = Number(event.submitter.textContent) + 1;
    event.submitter.replaceWith(fresh);
    fresh.focus();
  };
}"""


@pytest.mark.parametrize("by", ["mouse", "touch", "Enter", "Space"])
def test_only_the_tail_of_a_press_is_ignored(new_page, by):
    page = new_page(guarded=True, viewport=PHONE, has_touch=True)
    page.clock.install()
    page.goto("/accounts/")
    page.evaluate(COUNTER)
    page.clock.pause_at("2100-01-01")

    def press(selector):
        box = page.locator(selector).bounding_box()
        spot = box["x"] + 20, box["y"] + 20
        if by in ("mouse", "touch"):
            (page.mouse.click if by == "mouse" else page.touchscreen.tap)(*spot)
        else:
            page.press(selector, by)

    counts = []
    for selector, wait in [("#a", 200), ("#a", 200), ("#a", 1), ("#b", 1)]:
        press(selector)
        page.clock.run_for(wait)
        counts.append(page.inner_text("main").split())
    assert counts == [["1", "0"], ["1", "0"], ["2", "0"], ["2", "1"]]


@pytest.mark.parametrize("by", ["mouse", "Enter"])
def test_a_second_press_is_judged_by_when_it_was_made(new_page, by):
    page = new_page(guarded=True)
    page.goto("/accounts/")
    page.evaluate(COUNTER)
    box, browser = page.locator("#a").bounding_box(), page.context.new_cdp_session(page)
    page.focus("#a")

    def press(made_at):
        if by == "mouse":
            kind, steps = "Mouse", ("mousePressed", "mouseReleased")
            details = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
        else:
            kind, steps = "Key", ("keyDown", "keyUp")
            details = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
        for step in steps:
            event = {"type": step, "timestamp": made_at, **details}
            browser.send(f"Input.dispatch{kind}Event", event)
        return page.inner_text("#a")

    first = time.time()
    assert press(first) == "1"
    time.sleep(0.5)
    assert press(first + 0.2) == "1"
    assert press(time.time()) == "2"


def test_a_script_that_clicks_fast_loses_no_click(new_page):
    page = new_page(guarded=True)
    page.goto("/accounts/")
    page.evaluate(COUNTER)
    for _ in range(3):
        page.click("#a")
    page.evaluate("() => { for (const _ of [1, 2]) document.getElementById('a').click() }")
    expect(page.locator("#a")).to_have_text("5")


def test_pressing_twice_through_an_accounts_life(phone):
    page, tap_twice = phone, partial(press_twice, phone, by="touch")
    page.goto("/play/")
    tap_twice("[data-action=practice]")
    page.wait_for_selector("[data-table]")
    game = page.url
    tap_twice(".menu-button")
    tap_twice("#site-menu >> text=Sign up")
    page.fill("[name=username]", "Twice")
    for name in ("password1", "password2"):
        page.fill(f"[name={name}]", PASSWORD)
    tap_twice("main [type=submit]")
    expect(page.locator(".messages")).to_contain_text("Welcome")

    page.goto("/accounts/")
    tap_twice("text=Log out")
    page.wait_for_url(lambda url: "accounts" not in url)
    page.goto("/accounts/login/?next=/play/")
    page.fill("[name=username]", "twice")
    page.fill("[name=password]", PASSWORD)
    tap_twice("main [type=submit]")
    page.wait_for_url(lambda url: "accounts" not in url)
    (only,) = page.request.get("/accounts/export/").json()["rows"]["play.seat"]
    assert only["table_name"].split()[-1] in game

    page.goto("/accounts/delete/")
    page.fill("[name=password]", PASSWORD)
    page.check("[name=sure]")
    tap_twice("text=Delete everything")
    expect(page.locator(".messages")).to_contain_text("Your account and its data have been deleted")


def test_pressing_twice_through_the_quiz_a_drill_and_the_tools(page):
    page.goto("/learn/placement/")
    for count, by in enumerate(["mouse", "Enter"], start=1):
        press_twice(page, "[data-action=pass]", by)
        page.wait_for_selector(f"[data-seq='{count}']:not(.htmx-request)")
    page.reload()
    assert seq(page) == 2

    page.goto("/puzzles/quick/score/7/")
    press_twice(page, "#choices button", "Enter")
    expect(page.locator("#next")).to_be_focused()

    page.goto("/house-rules/")
    press_twice(page, "text=Save our rules")
    page.wait_for_selector(".rule-card")

    page.goto("/scorepad/")
    press_twice(page, "text=Start keeping score")
    for seat, tricks in enumerate("3334"):
        page.fill(f"[name=bid{seat}]", "3")
        page.fill(f"[name=tricks{seat}]", tricks)
    press_twice(page, "[data-save]")
    expect(page.locator("[data-total]")).to_have_text(["60", "61"])
    expect(page.locator("#hand-form [role=alert]")).to_have_count(0)

    page.goto("/review/import/")
    page.fill("[name=text]", page.inner_text("pre"))
    press_twice(page, "text=Review it")
    page.wait_for_url(lambda url: "import" not in url)

    rows = page.request.get("/accounts/export/").json()["rows"]
    made = ["houserules", "scorepad", "scorepadhand", "reviewedgame"]
    counts = {label.split(".")[1]: len(found) for label, found in rows.items()}
    assert [counts[kind] for kind in made] == [1, 1, 1, 1]


def test_a_form_sent_again_after_its_answer_was_lost_is_carried_out_once(page):
    answers = []

    def lose_the_first(route):
        answers.append(route.fetch(max_redirects=0))
        route.fulfill(response=answers[-1], status=204 if len(answers) == 1 else None)

    page.goto("/play/")
    page.route("**/practice/", lose_the_first)
    with page.expect_response("**/practice/"):
        page.click("[data-action=practice]", no_wait_after=True)
    page.click("[data-action=practice]")
    page.wait_for_selector("[data-table]")
    assert page.url.endswith(answers[0].headers["location"])
