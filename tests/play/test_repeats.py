"""A request that is sent twice is carried out once."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse, HttpResponseRedirect
from django.test import Client

from play.models import Player, Table
from play.web import repeats

pytestmark = pytest.mark.django_db
PASSWORD = "thirteen tricks a hand"
SIGN_UP = {"username": "learner", "password1": PASSWORD, "password2": PASSWORD}
KEYED = {"Idempotency-Key": "1"}


@pytest.fixture(autouse=True, params=[False, True], ids=["one process", "many"])
def _processes(request, settings):
    settings.SHARED_SERVICES = request.param
    repeats.LATEST.reset()


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True)


def form(browser, path, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(path).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


def post(rf, view, data=None, headers=KEYED):
    rf.cookies["csrftoken"] = "a browser"
    return repeats.RepeatMiddleware(view)(rf.post("/", data, headers=headers))


def test_start_twice_makes_one_game_for_one_guest(browser):
    start, cookies = form(browser, "/play/"), deepcopy(browser.cookies)
    url = browser.post("/play/practice/", start).url
    browser.cookies = cookies  # The browser dropped the first answer, and its session with it.
    assert browser.post("/play/practice/", start)["Location"] == url
    assert browser.get(url).status_code == 200
    assert Table.objects.count() == Player.objects.count() == 1


@pytest.mark.parametrize("first_answer_arrived", [False, True])
def test_signing_up_twice_logs_in_with_the_guests_games(browser, first_answer_arrived):
    game = browser.post("/play/practice/", form(browser, "/play/")).url
    fields, cookies = form(browser, "/accounts/signup/", **SIGN_UP), deepcopy(browser.cookies)
    browser.post("/accounts/signup/", fields)
    if not first_answer_arrived:
        browser.cookies = cookies
    page = browser.get(browser.post("/accounts/signup/", fields)["Location"])
    assert page.context["user"] == User.objects.get()
    assert browser.get(game).status_code == 200


def test_another_browser_never_gets_the_answer(browser):
    fields = form(browser, "/accounts/signup/", **SIGN_UP)
    browser.post("/accounts/signup/", fields)
    other = Client(enforce_csrf_checks=True)
    other.get("/play/")
    assert other.post("/accounts/signup/", fields).status_code == 403


def test_a_new_page_or_a_later_press_is_no_repeat(browser, monkeypatch):
    browser.post("/play/practice/", form(browser, "/play/"))
    monkeypatch.setattr(repeats, "REPEAT_SECONDS", -1)
    start = form(browser, "/play/")
    for _ in range(2):
        browser.post("/play/practice/", start)
    assert Table.objects.count() == 3


def test_a_program_that_sends_the_cookie_as_its_token_may_ask_twice(browser):
    browser.get("/play/")
    for _ in range(2):
        browser.post("/play/practice/", {"csrfmiddlewaretoken": browser.cookies["csrftoken"].value})
    assert Table.objects.count() == 2


def test_on_off_on_is_three_requests_and_a_file_counts_by_its_content(rf):
    seen = []

    def view(request):
        seen.append(request.FILES["file"].read())
        return HttpResponse(seen[-1])

    sent = [b"on", b"on", b"off", b"on"]
    answers = [post(rf, view, {"file": SimpleUploadedFile("a", text)}).content for text in sent]
    assert (answers, seen) == (sent, [b"on", b"off", b"on"])


def test_a_refusal_is_tried_again(rf):
    statuses = iter([503, 200])

    def view(request):
        return HttpResponse(status=next(statuses))

    assert [post(rf, view).status_code for _ in range(3)] == [503, 200, 200]


@pytest.mark.django_db(transaction=True)
def test_a_repeat_waits_for_the_request_that_is_still_running(rf, monkeypatch):
    waiting, runs = threading.Event(), []
    monkeypatch.setattr(repeats.time, "sleep", lambda _: waiting.set())

    def view(request):
        runs.append(waiting.wait(20))
        return HttpResponseRedirect(f"/game/{len(runs)}/")

    with ThreadPoolExecutor(2) as pool:
        urls = list(pool.map(lambda _: post(rf, view)["Location"], range(2)))
    assert (urls, runs) == (["/game/1/"] * 2, [True])


def test_a_form_past_the_size_limit_is_left_for_its_view_to_refuse(client, settings):
    client.get("/accounts/login/")
    reply = client.post("/review/import/", {"text": "x" * settings.DATA_UPLOAD_MAX_MEMORY_SIZE * 2})
    assert reply.status_code == 413
