"""Older browsers, phones on their side, other time zones and pages that outlive a release."""

from playwright.sync_api import expect

from tests.browser.pages import LANDSCAPE, assert_fits

NO_POPOVERS = """
for (const name of ["popover", "showPopover", "hidePopover"]) delete HTMLElement.prototype[name];
addEventListener("click", (e) => e.target.closest("[popovertarget]") && e.preventDefault());
"""


def background(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


def test_the_theme_follows_the_device_unless_one_is_chosen(page):
    light, dark = "rgb(246, 242, 232)", "rgb(17, 25, 22)"
    page.goto("/accounts/")
    page.click(".menu-button")
    for device, chosen, colour in [
        ("light", "auto", light),
        ("dark", "auto", dark),
        ("dark", "light", light),
        ("light", "dark", dark),
    ]:
        page.emulate_media(color_scheme=device)
        page.check(f"[data-display=theme][value={chosen}]")
        assert background(page) == colour
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(28, 37, 33)"


def test_the_menu_works_without_popovers(phone):
    def as_if_unsupported(route):
        route.fulfill(
            response=(sent := route.fetch()), body=sent.text().replace(":popover-", ":no-")
        )

    phone.add_init_script(NO_POPOVERS)
    phone.route("**/site.css", as_if_unsupported)
    phone.goto("/accounts/")
    phone.wait_for_function("() => document.body.showPopover")
    menu = phone.locator("#site-menu")
    for close in (
        lambda: phone.tap("#site-menu .close"),
        lambda: phone.keyboard.press("Escape"),
        lambda: phone.touchscreen.tap(2, 300),
    ):
        phone.tap(".menu-button")
        expect(menu).to_be_in_viewport(ratio=1)
        close()
        expect(menu).to_be_hidden()


def test_a_phone_on_its_side_keeps_clear_of_the_notch(new_page):
    page = new_page(viewport=LANDSCAPE)
    insets = {"insets": {"left": 44, "right": 44}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    page.goto("/puzzles/")
    for selector in (".brand", ".menu-button", "[data-table]"):
        box = page.locator(selector).bounding_box()
        assert 44 <= box["x"] <= LANDSCAPE["width"] - 44 - box["width"], selector
    assert_fits(page)


def test_a_page_of_another_release_reloads_and_keeps_its_move(page):
    page.goto("/learn/placement/")
    page.evaluate("""document.documentElement.setAttribute("hx-headers", '{"X-Release": "old"}')""")
    with page.expect_navigation():
        page.click("text=Not sure")
    expect(page.locator("[name=seq]")).to_have_value("1")
    with page.expect_response("**/placement/") as answer:
        page.click("text=Not sure")
    assert "hx-refresh" not in answer.value.headers


def test_the_browser_names_its_time_zone(new_page):
    page = new_page(timezone_id="America/Argentina/San_Juan")
    page.goto("/accounts/")
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert cookies["time_zone"] == "America/Argentina/San_Juan"


def test_a_releases_scripts_have_addresses_of_their_own(page):
    with page.expect_response("**/announce.js") as imported:
        page.goto("/accounts/")
    assert f"/{page.get_attribute('html', 'data-release')}/" in imported.value.url
    assert page.request.get("/static/play/announce.js").text() == imported.value.text()
