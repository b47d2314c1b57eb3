"""The visitor's own day: `timezone.localdate()` and templates follow their browser's time zone."""

from collections.abc import Callable, Mapping
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "time_zone"  # site.js sets it.
_known_zones = cache(available_timezones)


def zone_of(cookies: Mapping[str, str]) -> str | None:
    """The browser's time zone, or None for the site's."""
    name = cookies.get(COOKIE)
    return name if name and name in _known_zones() else None


class TimeZoneMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_of(request.COOKIES)):
            return self.get_response(request)
