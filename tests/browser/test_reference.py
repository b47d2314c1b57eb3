"""The calculator, the scorepad and the house-rules questions."""

import re

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, assert_fits, press_twice


def test_the_calculator_scores_as_the_sliders_move(page):
    page.goto("/calculator/")
    for name, value in {"bid0": 4, "bid2": 2, "tricks0": 5, "tricks2": 3}.items():
        page.locator(f"[name={name}]").fill(str(value))
    ours = page.locator("#outcome b").first
    expect(ours).to_have_text("+62")
    page.check("[name=nil2]")
    expect(ours).to_have_text("−56")
    page.reload()
    expect(ours).to_have_text("−56")


def write(page, **rows):
    for row, entries in rows.items():
        for seat, entry in enumerate(entries):
            page.fill(f"[name={row}{seat}]", entry)
    page.click("[data-save]")


def test_the_scorepad_takes_what_people_type_and_can_be_corrected(phone):
    phone.goto("/scorepad/")
    phone.click("text=Start keeping score")
    write(phone, bid=[" NIL", "3", "4 ", "4"], tricks="0455")
    expect(phone.locator("#hand-form [role=alert]")).to_contain_text("14")
    expect(phone.locator("[name=bid0]")).to_have_value(re.compile("NIL"))
    assert_accessible(phone)
    write(phone, tricks="0454")
    phone.wait_for_selector(".history")
    phone.reload()
    expect(phone.locator("[data-total]")).to_have_text(["141", "71"])
    assert_fits(phone)
    assert_accessible(phone)
    phone.click(".history a")
    assert_accessible(phone)
    write(phone, tricks="1444")
    expect(phone.locator("[data-total]")).to_have_text(["−59", "71"])


def test_the_table_watches_the_score_and_hears_it_once(phone, new_page):
    phone.goto("/scorepad/")
    phone.click("text=Start keeping score")
    phone.click("text=Let the table watch the score")
    assert_fits(phone)
    watcher = new_page(viewport=phone.viewport_size)
    watcher.goto(phone.input_value("#link"))
    watcher.context.set_offline(True)
    expect(watcher.locator("#trouble")).to_contain_text("offline")
    write(phone, bid=["nil", "3", "4", "4"], tricks="0454")
    watcher.context.set_offline(False)
    expect(watcher.locator("[data-total]")).to_have_text(["141", "71"])
    expect(watcher.locator("#trouble")).to_be_empty()
    write(phone, bid="3333")
    expect(watcher.locator("#now")).to_contain_text("bid 3 + 3")
    assert watcher.locator("#announcer p").all_inner_texts() == [
        "After hand 1: Player 1 & Player 3 141; Player 2 & Player 4 71.",
        "Player 1 & Player 3 bid 3 + 3. Player 2 & Player 4 bid 3 + 3.",
    ]
    assert_fits(watcher)
    assert_accessible(watcher)


def test_a_few_questions_give_a_one_page_rule_card_and_a_game(page):
    page.goto("/house-rules/")
    page.check("[name=deck][value=jjdd]")
    page.fill("[name=board]", "4")
    page.click("text=Save our rules")
    expect(page.locator(".rule-card")).to_contain_text("Big Joker")
    assert_accessible(page)
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
    page.click("text=Play by these rules")
    expect(page.locator("#differences")).to_contain_text("Big Joker")


def test_the_quiz_asks_only_what_earlier_answers_leave_open(phone):
    phone.goto("/house-rules/")
    board, nil = phone.locator("[name=board]"), phone.locator("[name=nil][value=yes]")
    board.fill("4")
    phone.check("[name=bidding][value=team]")
    expect(nil).to_be_hidden()
    phone.check("[name=players][value=solo]")
    expect(board).to_be_hidden()
    expect(phone.locator("[name=bidding][value=free]")).to_be_checked()
    expect(nil).to_be_visible()
    press_twice(phone, "text=Save our rules", by="touch")
    expect(phone.locator(".rule-card")).to_contain_text("Four players, each playing alone")
    phone.goto("/house-rules/")
    expect(phone.locator(".saved-rules li")).to_have_count(1)


def test_a_timed_game_on_the_scorepad_with_every_button_pressed_twice(page):
    page.clock.install()
    page.goto("/scorepad/new/?preset=cookout&bidding=team&target=100&minutes=5")
    expect(page.locator("[data-changed]")).to_contain_text("Points to win: 100")
    expect(page.locator("[name=nil_pass]")).to_be_hidden()
    assert_accessible(page)
    press_twice(page, "text=Start keeping score")
    expect(page.locator("#time-up p")).to_be_hidden()
    page.clock.fast_forward("05:01")
    expect(page.locator("#time-up p")).to_be_visible()
    for name, value in {"bid0": "7", "bid1": "6", "tricks0": "7", "tricks1": "6"}.items():
        page.fill(f"[name={name}]", value)
    press_twice(page, "[data-save]")
    expect(page.locator("[data-total]")).to_have_text(["70", "60"])
    expect(page.locator("#hand-form [aria-invalid]")).to_have_count(0)
    page.click(".history a")
    page.fill("[name=bid1]", "5")
    press_twice(page, "[data-save]")
    expect(page.locator("[data-total]")).to_have_text(["70", "51"])
    page.click(".history a")
    page.click("text=Remove this hand")
    press_twice(page, "text=Remove it")
    expect(page.locator("[data-total]")).to_have_text(["0", "0"])
    page.click("text=New or earlier game")
    expect(page.locator(".pads li")).to_have_count(1)


def test_a_link_to_a_variant_starts_a_game_under_its_rules(page):
    heading = page.locator("#rules-in-force summary")
    page.goto("/play/?preset=cookout")
    page.click("text=Start this game")
    expect(heading).to_contain_text("Cookout")
    page.goto("/rules/variants/")
    page.click(".variants >> text=Cutthroat")
    page.click("text=Play by these rules")
    expect(page.locator("[data-card]")).to_have_count(17)
    page.goto("/rules/nil/")
    page.click("text=Try a game with a two-card pass")
    page.click("text=Play by these rules")
    expect(page.locator("#differences")).to_contain_text(re.compile("pass|swap|exchange"))
