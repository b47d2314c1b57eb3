"""Things that browser tests do at a live table."""

from playwright.sync_api import expect

from tests.browser.pages import PLAYABLE, act

MY_TURN = "[data-table][data-my-turn]"


def start_practice(page, preset=None):
    if preset:
        page.goto(f"/play/?preset={preset}")
        page.click("text=Start this game")
    else:
        page.goto("/play/")
        page.click("[data-action=practice]")
    set_pace(page, "fast")


def set_pace(page, pace):
    page.wait_for_selector("[data-connection=open]")
    page.click("#show-options")
    page.check(f"[name=pace][value={pace}]")
    page.keyboard.press("Escape")
    expect(page.locator("[data-table]")).to_have_attribute("data-pace", pace)


def move(page):
    """Wait for the turn, then bid 2 or play the first legal card."""
    page.wait_for_selector(MY_TURN)
    act(page, f"[data-bid='2'], {PLAYABLE}")
