import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import LANDSCAPE, PHONE, act, announced, assert_accessible, assert_fits

RECORD = (Path(__file__).parents[2] / "templates/review/example.txt").read_text(encoding="utf-8")


def import_example(page):
    page.goto("/review/import/")
    saved = {"name": "game.txt", "mimeType": "text/plain", "buffer": RECORD.encode("utf-16")}
    page.set_input_files("[name=file]", saved)
    page.get_by_role("button", name="Review it").click()
    expect(page.locator("[data-reviewed]")).to_be_visible()
    return page.url


def test_import_review_share_and_withdraw(page, new_page):
    page.set_viewport_size(PHONE)
    page.goto("/review/import/")
    page.fill("textarea", RECORD.replace("AC 8C", "AC 8H"))
    page.get_by_role("button", name="Review it").click()
    expect(page.locator(".notice.error")).to_contain_text("Line 12")
    assert_fits(page)
    assert_accessible(page)

    import_example(page)
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name="Review hand 1").first.click()
    expect(page.locator("[data-moment]")).to_have_count(3)
    page.get_by_role("button", name="Make a link").click()
    link = page.input_value("#link")
    expect(page.locator("#share-button")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("The link is ready.")
    assert_fits(page)
    assert_accessible(page)

    friend = new_page()
    friend.goto(link)
    expect(friend.get_by_role("heading", name="Every decision")).to_be_visible()
    page.get_by_role("button", name="Withdraw the link").click()
    expect(page.locator("#link")).to_have_count(0)
    assert friend.reload().status == 404


def test_step_through_by_keyboard_then_retry_and_play_on(page):
    url = import_example(page) + "1/"
    page.goto(url + "?step=0")
    for key, step in [("ArrowDown", 4), ("ArrowRight", 5), ("ArrowRight", 6), ("ArrowLeft", 5)]:
        page.keyboard.press(key)
        expect(page.locator("[data-table]")).to_have_attribute("data-seq", str(step))
    assert "Trick 1. You lead the ace of clubs." in announced(page)
    page.get_by_label("Face up").check()
    expect(page.locator(".open-hand")).to_have_count(3)
    act(page, "#next-trick")
    expect(page.locator("#next-trick")).to_be_focused()
    expect(page).to_have_url(url + "?step=8&hands=up")
    page.reload()
    expect(page.locator(".open-hand .card")).to_have_count(36)
    for size in (LANDSCAPE, PHONE):
        page.set_viewport_size(size)
        assert_fits(page, down=True)
    assert_accessible(page)

    page.get_by_role("link", name="Retry").click()
    page.locator('[data-card="2S"]').click(force=True)
    expect(page.locator("[data-notice]")).to_contain_text("broken")
    act(page, '[data-card="4D"]')
    expect(page.locator("#graded")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Play on").click()
    expect(page).to_have_url(re.compile("/play/"))
    expect(page.locator('[data-card="AC"]')).to_be_visible()
    expect(page.locator('[data-card="4D"]')).to_have_count(0)
