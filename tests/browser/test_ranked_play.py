"""A ranked Quick Match, from the Play page to the leaderboard."""

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits


def test_leaving_a_ranked_game_loses_it_and_the_winner_joins_the_leaderboard(phone, page):
    for each in (phone, page):
        each.goto("/play/")
    for each in (phone, page):
        each.click("[data-action=ranked]", no_wait_after=True)
    for each in (phone, page):
        expect(each.locator("[data-card]")).to_have_count(13)
    page.click("#show-options")
    page.click("text=Leave this game")
    expect(page.get_by_role("status").first).to_contain_text("Leaving counts as a loss")
    expect(phone.locator("[data-outcome=won]")).to_contain_text("you win")
    assert_fits(phone, down=True)

    phone.goto("/leaderboards/")
    phone.fill("[name=name]", "Winner")
    phone.click("[data-action=list]")
    expect(phone.locator("[data-board=ranked] .own")).to_contain_text("Winner")
    assert_fits(phone)
    assert_accessible(phone)
    phone.click("[data-action=unlist]")
    expect(phone.locator("[data-board=ranked]")).to_have_count(0)
