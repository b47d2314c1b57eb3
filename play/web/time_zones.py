"""The visitor's own day: `timezone.localdate()` and templates follow their browser's time zone."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "time_zone"  # site.js sets it.
_known_zones = cache(available_timezones)


class TimeZoneMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        name = request.COOKIES.get(COOKIE)
        with timezone.override(name if name and name in _known_zones() else None):
            return self.get_response(request)
