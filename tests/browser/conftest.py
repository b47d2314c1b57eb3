"""Real Chromium against a real server. A script error or a CSP violation fails the test."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import ADMIN, DESKTOP, PHONE
from tests.servers import Server

expect.set_options(timeout=20_000)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Each new visitor would load two address-bar pages and a spare renderer: most of a CPU-second.
# This list replaces Playwright's own, so the rows after the first repeat what matters of that.
UNUSED_FEATURES = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    *("PaintHolding", "HttpsUpgrades", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "OptimizationHints"),
    *("NetworkTimeServiceQuerying", "PreconnectToSearch"),
]
LEAN = ["--disable-gpu", f"--disable-features={','.join(UNUSED_FEATURES)}"]
NO_PRESS_GUARD = "if (origin !== 'null') sessionStorage['spades.press-tail'] ??= 0"


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        reason = "No Chromium on PATH. Install it, or set CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET + LEAN)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), SPADES_MATCH_WAIT_SECONDS="4") as running:
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def new_page(browser, server):
    """Opens a page as a new visitor. Takes Playwright's context options."""
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(guarded=False, **options):
        defaults = {"base_url": server.url, "viewport": DESKTOP, "reduced_motion": "reduce"}
        context = browser.new_context(**{**defaults, **options})
        context.set_default_timeout(20_000)
        if not guarded:  # Tests press faster than people do. `press_twice` turns the guard on.
            context.add_init_script(NO_PRESS_GUARD)
        context.on("console", note)
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(viewport=PHONE, has_touch=True, is_mobile=True)


@pytest.fixture(scope="session")
def _superuser(server):
    arguments = ["createsuperuser", "--noinput", "--username", ADMIN["username"], "--email", ""]
    server.run(*arguments, DJANGO_SUPERUSER_PASSWORD=ADMIN["password"])


@pytest.fixture
def admin_page(new_page, _superuser):
    page = new_page()
    page.goto("/admin/")
    for name, value in ADMIN.items():
        page.fill(f"[name={name}]", value)
    page.click("[type=submit]")
    page.wait_for_url("**/admin/")
    return page
