"""A page left open across an upgrade reloads, so that old scripts never run on new HTML."""

import hashlib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

from django.contrib.staticfiles.finders import get_finders
from django.http import HttpRequest, HttpResponse


@cache
def current() -> str:
    """A short name for the static files of this release. It changes when any of them does."""
    files = sorted(
        (name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([])
    )
    digest = hashlib.sha256()
    for _, path in files:
        digest.update(Path(path).read_bytes())
    return digest.hexdigest()[:12]


def context(request: HttpRequest) -> dict[str, str]:
    return {"release": current()}


def socket_is_outdated(scope: Mapping[str, Any]) -> bool:
    """Whether a page of another release opened this socket. A page sends `?release=`."""
    if sent := parse_qs(scope["query_string"]).get(b"release"):
        return sent != [current().encode()]
    # Neither programs nor the first release's pages name one, and only a page can reload.
    return bool(dict(scope["headers"]).get(b"user-agent", b"").startswith(b"Mozilla/"))


class ReleaseMiddleware:
    """An outdated page's htmx request is carried out, and then the page reloads."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        from_page = "HX-Current-URL" in request.headers
        if from_page and request.headers.get("X-Release") != current():
            response["HX-Refresh"] = "true"
        return response
