"""A teacher at a desk and a pupil on a phone, from an empty class to a compared deal."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import act, assert_accessible, assert_fits, press_twice
from tests.browser.tables import MY_TURN


def press(page, name):
    page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).first.click()


def join(page, code, name):
    page.goto(f"/classes/join/{code}/")
    page.get_by_label("Your name").fill(name)
    press_twice(page, "[name=accept]", by="touch")
    expect(page.get_by_text(f"You are {name}.")).to_be_visible()


@pytest.fixture
def teacher(admin_page):
    """At the first page of a new class."""
    admin_page.goto("/classes/")
    admin_page.get_by_label("Class name").fill("Tuesday club")
    admin_page.get_by_label("What pupils call you").fill("Ms Rivera")
    press(admin_page, "Make the class")
    return admin_page


@pytest.fixture
def code(teacher):
    return teacher.inner_text(".class-code")


def test_work_goes_from_the_teacher_to_a_pupil_and_back(teacher, code, phone, new_page):
    home = teacher.url
    press(teacher, "Show the code")
    join(phone, code, "Ann")
    expect(teacher.locator(".arrivals")).to_contain_text("Ann")
    assert_fits(phone)

    teacher.goto(home)
    press(teacher, "Assign work")
    teacher.locator("main summary").first.click()
    title = teacher.locator(".ticks label").nth(1).inner_text().strip()
    teacher.get_by_label(title).check()
    press(teacher, "Assign")
    expect(teacher.locator(".class-grid")).to_contain_text("Not started")
    assert_accessible(teacher)

    other = new_page()
    other.goto("/classes/join/")
    other.get_by_label("Code").fill(phone.inner_text("[data-personal-code]").lower())
    press(other, "Continue")
    press(other, "I am Ann")
    expect(other.get_by_text("You are Ann.")).to_be_visible()

    phone.goto("/")
    expect(phone.locator("[data-class-work]")).to_be_in_viewport(ratio=1)
    press(phone, "Start")
    expect(phone.locator("h1")).to_have_text(title)


def test_the_room_seats_watches_pauses_and_moves_on(teacher, code, phone):
    join(phone, code, "Ben")
    press(teacher, "Room")
    press(teacher, "Seat the class and deal")
    room = teacher.url
    assert_accessible(teacher)
    press(phone, "Take your seat")
    expect(phone.locator("[data-watched]")).to_be_visible()
    first_table = phone.url

    press(teacher, "Pause all")
    expect(phone.locator("#paused")).to_be_visible()
    expect(phone.locator("[data-bid]")).to_have_count(0)
    press(teacher, "Resume all")
    press(teacher, "Table 1")
    expect(teacher.locator(".open-hand")).to_have_count(3)
    phone.wait_for_selector(MY_TURN)
    act(phone, "[data-bid='2']")
    expect(teacher.locator("#seat-south")).to_contain_text("bid 2")

    teacher.goto(room)
    press(teacher, "Send to all tables")
    phone.wait_for_url(lambda url: "/play/" in url and url != first_table)
    press(teacher, "Close the tables")
    expect(phone.get_by_text("You are Ben.")).to_be_visible()
