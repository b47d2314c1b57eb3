"""A POST that is sent twice is carried out once, and both get the same answer.

Django masks the CSRF token afresh for each page, so two equal forms come from one showing of one
page. A script that sends many requests from one page adds an `Idempotency-Key` header, and
changes it when an answer arrives. Only a browser's latest POST can be repeated, so on, off and on
again are three requests.
"""

import hashlib
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac

from play.web.memos import Memos, Note
from play.web.turns import step_aside

#: For this long after an answer, the same request is a repeat.
REPEAT_SECONDS = 10
#: A request that has run for this long is taken to have died with its process.
LONGEST_RUN_SECONDS = 60
_POLL_SECONDS = 0.05
_KEY_HEADER = "Idempotency-Key"

#: By CSRF cookie: the latest `request`, its `answer` once there is one, and `until` when they hold.
LATEST = Memos("latest POST", LONGEST_RUN_SECONDS, most_in_memory=1000)


class RepeatMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        if not (browser and _can_be_repeated(request)):
            return self.get_response(request)
        fingerprint = _fingerprint(request)
        if earlier := _earlier_answer(browser, fingerprint):
            return _unpacked(earlier)

        response = self.get_response(request)  # Django turns any exception into a response.
        outcome = {"request": fingerprint, "until": 0.0, "answer": None}
        if _is_worth_repeating(request, response):
            outcome |= {"until": time.time() + REPEAT_SECONDS, "answer": _packed(response)}
        with LATEST.open(browser) as latest:
            if latest.get("request") == fingerprint:
                latest.update(outcome)
        # Logging in changes the cookie, and the repeat may be sent with either.
        renewed = response.cookies.get(settings.CSRF_COOKIE_NAME)
        if renewed and renewed.value != browser:
            with LATEST.open(renewed.value) as latest:
                latest.update(outcome)
        return response


def _can_be_repeated(request: HttpRequest) -> bool:
    if request.method != "POST":
        return False
    length = str(request.META.get("CONTENT_LENGTH", ""))
    if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return False  # Reading it might raise a bare 400, where its view would name the limit.
    # A program may send the cookie itself as its token, and that is the same for every page.
    is_masked = len(request.POST.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH
    return is_masked or _KEY_HEADER in request.headers


def _fingerprint(request: HttpRequest) -> str:
    files = []
    for field, uploads in request.FILES.lists():
        for upload in uploads:
            digest = hashlib.sha256()
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
            files.append((field, upload.name, digest.hexdigest()))
    key, fields = request.headers.get(_KEY_HEADER), list(request.POST.lists())
    # Keyed with the site's secret, because the fields may hold a password.
    whole = repr((request.get_full_path(), key, fields, files))
    return salted_hmac(__name__, whole, algorithm="sha256").hexdigest()


def _earlier_answer(browser: str, fingerprint: str) -> Note | None:
    """The answer to the request that this one repeats, waited for if need be.

    None means that there is no such answer, and that the caller must now make one.
    """
    while True:
        with LATEST.open(browser) as latest:
            if latest.get("request") != fingerprint or latest["until"] < time.time():
                until = time.time() + LONGEST_RUN_SECONDS
                latest.update(request=fingerprint, until=until, answer=None)
                return None
            if answer := latest["answer"]:
                return dict(answer)
        step_aside()
        time.sleep(_POLL_SECONDS)


def _is_worth_repeating(request: HttpRequest, response: HttpResponse) -> bool:
    """A refusal isn't, nor a form that came back with errors: a second try may go better."""
    if response.streaming or response.status_code >= HTTPStatus.BAD_REQUEST:
        return False
    return _KEY_HEADER in request.headers or "Location" in response


def _packed(response: HttpResponse) -> Note:
    return {
        "status": response.status_code,
        "headers": dict(response.headers),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "body": b64encode(response.content).decode(),
    }


def _unpacked(answer: Note) -> HttpResponse:
    body = b64decode(answer["body"])
    response = HttpResponse(body, status=answer["status"], headers=answer["headers"])
    for cookie in answer["cookies"]:
        response.cookies.load(cookie)
    return response
