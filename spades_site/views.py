"""The home page, and the error pages that depend on their cause."""

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import (
    DisallowedHost,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache

from lessons.today.tasks import today_for
from play.tables.listing import games_of
from play.web.identity import current_player
from spades_site.health import disk_fault


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return render(request, "home.html", {"today": today_for(player), **games_of(player)})


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django takes any failure to save a session for a logout in another tab.
    if isinstance(exception, SessionInterrupted) and disk_fault():
        return server_error(request)
    return _error_page("400.html", 400, reason=_why_refused(exception))


def server_error(request: HttpRequest) -> HttpResponse:
    return _error_page("disk_full.html", 503) if disk_fault() else _error_page("500.html", 500)


def _why_refused(error: Exception) -> str:
    match error:
        case RequestDataTooBig():
            megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20
            return f"The limit is {megabytes:g} MB of text in one form. Go back and send less."
        case TooManyFilesSent():
            most = settings.DATA_UPLOAD_MAX_NUMBER_FILES
            return f"The limit is {most} files at a time. Go back and choose fewer."
        case TooManyFieldsSent():
            return f"The limit is {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields in one form."
        case DisallowedHost():
            return (
                "This server doesn't answer to that address. "
                "If you run the site, add the address to ALLOWED_HOSTS."
            )
        case SessionInterrupted():
            return "You were logged out in another tab. Reload the page and try again."
    return "The server couldn't read it. Go back, reload the page and try again."


def _error_page(template: str, status: int, **context: str) -> HttpResponse:
    # Without the request, whose session or body may be the very thing that failed.
    return HttpResponse(render_to_string(template, context), status=status)
