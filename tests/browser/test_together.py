"""Tables with other people, and all the ways a connection goes wrong."""

import json

from playwright.sync_api import expect

from tests.browser.pages import PLAYABLE, assert_accessible, seq
from tests.browser.tables import MY_TURN, move, set_pace, start_practice
from tests.servers import Server
from tests.tables import cards_in


def stored_log(server, page):
    rows = f"Move.objects.filter(table__key={page.url.split('/')[-2]!r})"
    code = f"print(json.dumps(list({rows}.values('seq', 'seat', 'data'))))"
    return json.loads(server.shell(f"import json; from play.models import Move; {code}"))


def capture(page):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    return frames


def seat_two(host, friend):
    host.goto("/play/private/")
    host.fill("[name=name]", "Host")
    host.click("[data-action=create]")
    friend.goto("/play/")
    friend.fill("[name=code]", host.text_content("[data-code]").lower())
    friend.keyboard.press("Enter")
    friend.fill("[name=name]", "Friend")


def take_turn(*pages):
    """Move for whichever of these pages is next to have the turn."""
    for _ in range(1000):
        for page in pages:
            if page.locator(MY_TURN).count():
                move(page)
                return page
        pages[0].wait_for_timeout(30)
    raise AssertionError("The turn never came.")


def test_friends_play_and_no_frame_holds_a_hidden_card(new_page, server):
    host, friend = new_page(), new_page()
    frames = {0: capture(host), 2: capture(friend)}
    seat_two(host, friend)
    assert_accessible(friend)
    friend.click("#sit-2")
    expect(host.locator("#taken-2")).to_contain_text("Friend")
    assert_accessible(host)
    host.click("[data-action=start]")
    set_pace(host, "fast")
    expect(friend.locator("#terms")).to_contain_text("Hints are allowed")
    for _ in range(8):
        last = take_turn(host, friend)
    other = friend if last is host else host
    held = last.locator("[data-card]").count()
    other.wait_for_selector(f"{MY_TURN}, .played.won")
    while not other.locator("[data-action=agree]").count():
        last.click("[data-action=undo]", force=True)  # A bot's move can make the request stale.
        other.wait_for_timeout(500)
    other.click("[data-action=agree]")
    expect(last.locator("[data-card]")).to_have_count(held + 1)

    deal, *moves = stored_log(server, host)
    for seat, received in frames.items():
        assert len(received) > 10
        own = set(deal["data"]["hands"][seat].split())
        for text in received:
            seen_at = json.loads(text).get("seq", 0)
            played = {row["data"].get("move") for row in moves if row["seq"] <= seen_at}
            assert cards_in(text) <= own | played
        assert own <= cards_in("".join(received))


def test_quick_match_seats_strangers_together_and_fills_with_bots(new_page):
    pages = new_page(), new_page()
    for page in pages:
        page.goto("/play/")
    for page in pages:
        page.click("[data-action=quick]", no_wait_after=True)
    for page in pages:
        expect(page.locator("[data-card]")).to_have_count(13)
        expect(page.locator("[data-action=hint], [data-action=undo]")).to_have_count(0)
    assert pages[0].url == pages[1].url
    expect(pages[0].get_by_role("timer")).to_be_visible()


def test_double_clicks_two_tabs_and_going_offline_play_a_card_once(page, server):
    start_practice(page)
    page.dblclick("[data-bid='3']")
    page.wait_for_selector(f"{MY_TURN}[data-phase=playing]")
    page.locator(PLAYABLE).first.dblclick()
    expect(page.locator("[data-card]")).to_have_count(12)

    tab = page.context.new_page()
    tab.goto(page.url)
    tab.wait_for_selector(f"[data-connection=open] {MY_TURN}")
    click_at = """(at) => {
        const card = document.querySelector("[data-card]:not([aria-disabled])");
        setTimeout(() => card.click(), at - Date.now());
    }"""
    moment = page.evaluate("Date.now() + 400")
    for each in (page, tab):
        each.evaluate(click_at, moment)
    for each in (page, tab):
        expect(each.locator("[data-card]")).to_have_count(11)
    tab.close()

    page.wait_for_selector(MY_TURN)
    page.context.set_offline(True)
    expect(page.locator("#trouble")).to_contain_text("Your game is saved")
    page.locator(PLAYABLE).first.click()
    page.context.set_offline(False)
    expect(page.locator("#trouble")).to_be_empty()
    move(page)
    assert len([row for row in stored_log(server, page) if row["seat"] == 0]) == 1 + 3


def test_pages_go_on_by_themselves_after_the_server_is_killed(new_page, tmp_path):
    with Server(tmp_path, SPADES_ABSENT_SECONDS="5") as server:
        host, friend = new_page(base_url=server.url), new_page(base_url=server.url)
        seat_two(host, friend)
        friend.click("[data-action=join]")
        expect(host.locator("#taken-1")).to_contain_text("Friend")
        host.click("[data-action=start]")
        set_pace(host, "fast")
        for _ in range(5):
            last = take_turn(host, friend)
        acknowledged, hand = seq(last), last.locator("[data-card]").count()

        server.kill()
        expect(host.locator("#trouble")).to_contain_text("Reconnecting")
        server.start()
        for page in (host, friend):
            page.wait_for_selector("[data-connection=open]")
        assert seq(last) >= acknowledged
        expect(last.locator("[data-card]")).to_have_count(hand)
        take_turn(host, friend)

        table = friend.url
        friend.goto("/")
        expect(host.locator("#seat-west")).to_contain_text("away")
        for _ in range(2):
            move(host)
        friend.goto(table)
        expect(host.locator("#seat-west")).not_to_contain_text("away")
        while take_turn(host, friend) is not friend:
            pass
