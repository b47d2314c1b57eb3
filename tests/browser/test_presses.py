"""Pressing twice does what pressing once does."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, press_twice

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


def test_a_script_that_clicks_fast_loses_no_click(new_page):
    page = new_page(guarded=True)
    page.goto("/accounts/")
    page.evaluate(COUNTER)
    for _ in range(3):
        page.click("#a")
    page.evaluate("() => { for (const _ of [1, 2]) document.getElementById('a').click() }")
    expect(page.locator("#a")).to_have_text("5")


def test_pressing_twice_through_an_accounts_life(phone):
    page, password = phone, "thirteen tricks a hand"
    page.goto("/accounts/")
    press_twice(page, ".menu-button", "touch")
    expect(page.locator("#site-menu")).to_be_visible()
    press_twice(page, "#site-menu >> text=Sign up", "touch")
    page.fill("[name=username]", "Twice")
    for name in ("password1", "password2"):
        page.fill(f"[name={name}]", password)
    press_twice(page, "main [type=submit]", "touch")
    expect(page.locator(".messages")).to_contain_text("Welcome")
    page.goto("/accounts/")
    expect(page.locator("h1")).to_have_text("Twice")
