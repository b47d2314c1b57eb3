from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from play.tables.listing import games_of
from play.web.identity import current_player


def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return render(request, "home.html", {"started": player is not None, **games_of(player)})


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """Redis isn't asked: tables go on without it, a few seconds behind."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("The database is unreachable.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
