"""What holds for the whole site: accessible, narrow enough for a phone, light, and our own."""

import pytest

from tests.browser.pages import assert_accessible, assert_fits

RULES = ("bidding", "nil", "bags", "scoring", "reneging", "strategy", "variants", "history")
PAGES = [
    *("/", "/learn/", "/play/", "/play/?preset=cookout", "/play/private/", "/play/games/"),
    *("/skill/", "/leaderboards/"),
    *("/daily/", "/challenges/"),
    *("/rules/", *(f"/rules/{slug}/" for slug in RULES)),
    *("/puzzles/run/", "/puzzles/?theme=who-holds-it"),
    *("/analysis/", "/analysis/?south=AS&west=AS&preset=jjd&score=1,2&tricks=AH&v=1"),
    *("/glossary/", "/calculator/", "/scorepad/", "/house-rules/", "/house-rules/card/"),
    *("/accounts/", "/accounts/login/", "/accounts/signup/", "/accounts/reset/"),
    *(
        "/accounts/delete/",
        "/classes/",
        "/classes/join/",
        "/course-tests/basics/",
        "/crib-sheet/",
        "/learn/hands/",
        "/no-such-page/",
    ),
]


@pytest.mark.parametrize("path", PAGES)
def test_a_page_passes_axe_and_fits_a_phone(phone, path):
    assert phone.goto(path).ok == (path != "/no-such-page/")
    assert_fits(phone)
    assert_accessible(phone)


def test_the_menu_sets_a_theme_and_a_deck_that_last(page):
    page.goto("/")
    page.click(".menu-button")
    assert_accessible(page)
    page.check("[data-display=theme][value=dark]")
    page.check("[data-display=deck]")
    page.reload()
    assert page.get_attribute("html", "data-theme") == "dark"
    ink = "suit => getComputedStyle(document.querySelector(`.card.suit-${suit}`)).color"
    assert len({page.evaluate(ink, suit) for suit in "SHDC"}) == 4


@pytest.mark.parametrize("path", ["/", "/learn/first-hand/", "/puzzles/", "/calculator/"])
def test_a_first_visit_is_under_200_kb_from_our_own_origin(page, server, path):
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.goto(path, wait_until="networkidle")
    assert all(request.url.startswith(server.url) for request in requests)
    assert all(request.response().status < 400 for request in requests)
    assert 10_000 < sum(request.sizes()["responseBodySize"] for request in requests) < 200_000


def test_it_can_be_installed_to_the_home_screen(page):
    page.goto("/")
    devtools = page.context.new_cdp_session(page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    manifest = devtools.send("Page.getAppManifest")
    assert not manifest["errors"]
    assert manifest["manifest"]["icons"]
    assert all(page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])
