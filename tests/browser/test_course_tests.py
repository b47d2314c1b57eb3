from tests.browser.pages import assert_accessible, assert_fits


def test_a_test_is_sat_by_keyboard_on_a_phone_and_survives_back(phone):
    phone.goto("/learn/")
    phone.click("[data-test=basics]")
    phone.click("text=Start the test")
    for number in range(1, 9):
        phone.wait_for_url(f"**/{number}/")
        assert_fits(phone)
        phone.press("#dont-know", "Enter")
        phone.wait_for_selector("#reply >> text=Lesson:")
        if number == 1:
            assert_accessible(phone)
            phone.click("#next")
            phone.wait_for_url("**/2/")
            phone.go_back()
            phone.wait_for_selector("#reply >> text=Missed.")
        phone.press("#next", "Enter")
    phone.wait_for_selector("text=Not passed: 0 of 8 right")
    assert_fits(phone)
    assert_accessible(phone)
