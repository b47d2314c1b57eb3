"""The table's layout, keys, motion, sound and result screen."""

from itertools import combinations_with_replacement
from math import ceil

from playwright.sync_api import expect

from tests.browser.pages import announced, assert_accessible, assert_fits

LAST_CARD = """
from engine.legal import honest_moves
from play.models import Table
from play.tables import opening
from tests.games import deal

player = Table.objects.get(key={key!r}).seats.get().player
spades = " ".join(rank + "S" for rank in "23456789TJQKA")
position = deal("", spades, scores=(490, 0)).play(0, 9, 1, 1)
while len(position.plays) < 51:
    position = position.play(honest_moves(position.view(position.turn))[0])
print(opening.practice_from(player, position, 0).get_absolute_url())
"""
#: Gives the page a hand of each shape in turn, and returns its cards' boxes, by suit.
LAY_OUT = """async (shapes) => {
  const { src } = document.querySelector("[src$='/table.js']");
  const { arrange } = await import(new URL("hand.js", src));
  const hand = document.getElementById("hand");
  const slot = (suit) => Object.assign(document.createElement("button"), {
    className: "slot",
    innerHTML: `<svg class="card suit-${"SHCD"[suit]}"></svg>`,
  });
  return shapes.map((shape) => {
    const suits = shape.map((length, suit) => Array.from({ length }, () => slot(suit)));
    hand.replaceChildren(...suits.flat());
    arrange(document);
    return suits.map((suit) => suit.map((card) => card.getBoundingClientRect().toJSON()));
  });
}"""
#: The banner goes by itself, perhaps before a slow machine could look.
NOTE_BANNER = """() => new MutationObserver(
  () => window.banner ??= document.querySelector(".moments")?.innerText
).observe(document.body, { childList: true })"""
COUNT_EFFECTS = """
window.effects = { animate: 0, start: 0 };
for (const [owner, name] of [[Element, "animate"], [AudioScheduledSourceNode, "start"]]) {
  const real = owner.prototype[name];
  owner.prototype[name] = function (...given) {
    effects[name]++;
    return real.apply(this, given);
  };
}"""


def rows(boxes):
    return len({box["top"] for box in boxes})


def sit_down(page):
    page.goto("/play/")
    page.click("[data-action=practice]")
    page.wait_for_selector("[data-connection=open]")


def test_on_a_phone_no_suit_that_fits_a_row_is_split(phone):
    sit_down(phone)
    lengths = combinations_with_replacement(range(14), 4)
    shapes = [(b, d, a, c) for a, b, c, d in lengths if a + b + c + d == 13]
    shapes += [(9, 2, 1, 1), (1, 1, 2, 9)]
    for shape, suits in zip(shapes, phone.evaluate(LAY_OUT, shapes), strict=True):
        boxes = [box for suit in suits for box in suit]
        assert all(min(box["width"], box["height"]) >= 44 for box in boxes), shape
        assert all(0 <= box["left"] <= 360 - 44 for box in boxes), shape
        assert len({(box["left"], box["top"]) for box in boxes}) == 13, shape
        assert [rows(suit) for suit in suits] == [ceil(length / 8) for length in shape]
        assert rows(boxes) == 2, shape


def test_keys_work_at_once_but_not_under_a_sheet_or_when_switched_off(page):
    sit_down(page)
    page.keyboard.press("3")
    expect(page.locator("[data-bid='3']")).to_be_focused()
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-bid='0']")).to_be_focused()

    page.click("#show-options")
    page.keyboard.press("c")
    expect(page.locator("#show-options")).to_be_focused()
    page.click("summary:text('Keys')")
    page.click(".legend summary")
    expect(page.locator(".legend")).to_contain_text("Nova (Partner) is an expert bot")
    assert_accessible(page)
    page.uncheck("[data-display=keys]")
    page.keyboard.press("Escape")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("c")
    expect(page.locator("body")).to_be_focused()


def test_motion_and_sound_follow_their_switches(new_page):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(COUNT_EFFECTS)
    sit_down(page)
    assert page.evaluate("[effects.animate >= 13, effects.start]") == [True, 0]
    page.click("#show-options")
    page.check("#options [data-display=sound]")
    page.wait_for_function("() => effects.start > 0")
    page.uncheck("#options [data-display=motion]")
    expect(page.locator("#site-menu [data-display=motion]")).not_to_be_checked()
    page.reload()
    page.wait_for_selector("[data-connection=open]")
    assert page.evaluate("effects.animate") == 0


def test_a_made_nil_has_its_banner_and_the_game_its_story(phone, server):
    sit_down(phone)
    phone.goto(server.shell(LAST_CARD.format(key=phone.url.split("/")[-2])))
    phone.wait_for_selector("[data-connection=open]")
    phone.emulate_media(reduced_motion="no-preference")
    phone.evaluate(NOTE_BANNER)
    phone.press("[data-card]", "Enter")
    step = phone.locator("#story a")
    expect(step).to_have_text("Review hand 1, where your bid was set")
    assert "Nil made!" in phone.evaluate("banner")
    heard = " ".join(announced(phone))
    assert "That makes your Nil." in heard
    assert "Your side made 0 of 1 bid and 1 of 1 Nil." in heard

    phone.emulate_media(reduced_motion="reduce")
    expect(step).to_be_in_viewport(ratio=1)
    expect(phone.locator(".moments")).to_have_count(0)
    assert_fits(phone, down=True)
    assert_accessible(phone)
