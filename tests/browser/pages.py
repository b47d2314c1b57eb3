"""Things that many browser tests do to a page."""

import time
from functools import partial

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
ADMIN = {"username": "teacher", "password": "a long test password"}
PLAYABLE = "[data-card]:not([aria-disabled])"
#: A theme changes only colours, so the second needs only the rules that look at them.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
RUN_AXE = """async (options) => {
  // The admin's links fade to a new theme, and axe would judge the colour that they are leaving.
  for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
  return { violations };
}"""


def assert_accessible(page):
    """axe finds nothing, in either theme."""
    page.evaluate(f"() => {{ {AXE_SCRIPT}\n}}")
    for scheme, options in (("light", {}), ("dark", {"runOnly": COLOUR_RULES})):
        page.emulate_media(color_scheme=scheme)
        results = AxeResults(page.evaluate(RUN_AXE, options))
        assert results.violations_count == 0, f"{page.url}, {scheme}:\n{results.generate_report()}"
    page.emulate_media(color_scheme="light")


def assert_fits(page, down=False):
    """Nothing scrolls sideways; with `down`, the page doesn't scroll at all."""
    width, height = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert width <= page.viewport_size["width"], page.url
    assert not down or height <= page.viewport_size["height"], page.url


def seq(page):
    return int(page.get_attribute("[data-table]", "data-seq"))


def act(page, selector):
    """Click something on the table, and wait until the table has moved on."""
    before = seq(page)
    page.locator(selector).first.click()
    expect(page.locator(f'[data-table][data-seq="{before}"]')).to_have_count(0)


def press_twice(page, selector, by="mouse"):
    """Press a control, and 200 ms later press again whatever is then in its place.

    `by` is "mouse", "touch" (on a `phone`) or a key, such as "Enter".
    """
    control = page.locator(selector).first
    control.click(trial=True)
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if by == "mouse":
        press = partial(page.mouse.click, *spot)
    elif by == "touch":
        press = partial(page.touchscreen.tap, *spot)
    else:
        control.focus()
        press = partial(page.keyboard.press, by)
    # A busy machine can stretch the 200 ms past the guard's usual time.
    page.evaluate("sessionStorage['spades.press-tail'] = 10_000")
    press()
    time.sleep(0.2)
    if by == "touch":
        _wait_until_drawn(page)
    press()
    page.wait_for_function("() => (sessionStorage['spades.press-tail'] = 0, true)")


def _wait_until_drawn(page):
    """Until a new page's first frame, an emulated phone scales a tap as if it were 980 px wide."""
    expect(page.locator("body")).to_be_visible()  # This waits for a navigation under way.
    page.wait_for_function("() => (window.framesDrawn = (window.framesDrawn ?? 0) + 1) > 4")
    page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})


def announced(page):
    return page.locator("#announcer p").all_text_contents()
