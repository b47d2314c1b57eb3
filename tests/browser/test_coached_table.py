"""The pass and the coach's pictures, from a set position, on a phone and by keyboard."""

from playwright.sync_api import expect

from tests.browser.pages import announced, assert_accessible, assert_fits, press_twice, seq
from tests.browser.tables import set_pace

SET_UP = """
from dataclasses import replace
from engine.moves import Pass
from engine.rules import CLASSIC
from play.models import Table
from play.tables import opening
from tests.games import deal

player = Table.objects.get(key={key!r}).seats.get().player
mine = "TH 6H 5H 2H AC KC 4C AD 3D 4D AS KS 3S"
to_pass = deal(mine, "", "QS JS", rules=replace(CLASSIC, nil_pass=2))
to_cover = deal(mine, "3H", "9H", "4H", dealer=0)
to_duck = deal("TH 6H 5H 2H 5C 3C 2C 5D 4D 3D 2D 3S 2S", "3H", "9H", "4H", dealer=0)
for position in (
    to_pass.play(4, 3, 0, 3, Pass(["QS", "JS"])),
    to_cover.play(3, 0, 3, 3, "3H", "9H", "4H"),
    to_duck.play(3, 3, 3, 0, "3H", "9H", "4H"),
):
    print(opening.practice_from(player, position, 0).get_absolute_url())
"""


def test_a_pass_by_keyboard_then_a_hint_that_is_played_out(phone, server):
    phone.goto("/play/")
    phone.click("[data-action=practice]")
    phone.wait_for_selector("[data-table]")
    passing, covering, ducking = server.shell(SET_UP.format(key=phone.url.split("/")[-2])).split()

    phone.goto(passing)
    phone.wait_for_selector("[data-connection=open] [data-phase=passing]")
    expect(phone.locator("[data-card]")).to_have_count(15)
    assert_fits(phone, down=True)
    phone.focus("[data-card='2H']")
    for key in ("Enter", "p", "ArrowLeft", "Enter", "p"):
        phone.keyboard.press(key)
    phone.wait_for_selector("[data-phase=playing]")
    expect(phone.locator("[data-card]:focus")).to_have_count(1)
    assert "You passed the 5 of hearts and 2 of hearts." in announced(phone)

    phone.goto(covering)
    for step in (1, 2):
        phone.click("[data-action=hint]")
        phone.wait_for_selector(f"[data-hint-step='{step}']")
    expect(phone.locator("[data-hint]")).to_be_in_viewport(ratio=1)
    phone.click("[data-action=show]")
    sheet = phone.locator("[data-demonstration]")
    expect(sheet.get_by_text("Trick 1: here the winner changes.")).to_be_visible()
    assert_accessible(phone)
    sheet.get_by_text("Next trick").click()
    assert announced(phone)[-1].startswith("Trick 2. After the 10 of hearts: You:")
    phone.keyboard.press("Escape")
    expect(sheet).to_be_hidden()
    phone.click("[data-action=show]")
    expect(sheet).to_be_visible()

    # On Nil, the 10 would win this trick.
    phone.goto(ducking)
    phone.wait_for_selector("[data-connection=open]")
    phone.click("#show-options")
    phone.check("[name=aids][value=warn]")
    phone.keyboard.press("Escape")
    before = seq(phone)
    for by, pace in (("touch", "fast"), ("Enter", "slow")):
        phone.press("[data-card=TH]", "Enter")
        press_twice(phone, "text=Take it back", by)
        expect(phone.locator("#rethink")).to_have_count(0)
        if by == "Enter":
            expect(phone.locator("#hand")).to_be_focused()
        set_pace(phone, pace)  # Answered after any move that was sent.
        assert seq(phone) == before
        expect(phone.locator("[data-card]")).to_have_count(13)
