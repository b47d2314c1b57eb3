"""A page left open across an upgrade reloads, so that old scripts never run on new HTML.

Each release's static files have addresses of their own, so the reload can't find old ones in the
browser's cache. The release is a folder, not a query, so that a script's imports follow it.
"""

import hashlib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.contrib.staticfiles.finders import AppDirectoriesFinder
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails
from servestatic.middleware import ServeStaticMiddleware


@cache
def current() -> str:
    """A short name for the static files of this release. It changes when any of them does."""
    files = sorted((name, storage.path(name)) for name, storage in AppDirectoriesFinder().list([]))
    digest = hashlib.sha256()
    for _, path in files:
        digest.update(Path(path).read_bytes())
    return digest.hexdigest()[:12]


class ReleaseFinder(AppDirectoriesFinder):
    """Lists every static file again, in the release's folder."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        for storage in self.storages.values():
            vars(storage)["prefix"] = current()


class ReleaseStorage(StaticFilesStorage):
    """Makes `{% static %}` name the release's folder, except while files are being edited."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._url = cache(super().url)  # A page names twenty files, and joining a URL is slow.

    def url(self, name: str | None) -> str:
        return self._url(name if settings.DEBUG else f"{current()}/{name}")


class ReleaseFiles(ServeStaticMiddleware):  # type: ignore[misc]
    """Serves the static files. Browsers may keep those in a release's folder for good."""

    def immutable_file_test(self, path: str, url: str) -> bool:
        return url.startswith(f"{settings.STATIC_URL}{current()}/")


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
        from_page = HtmxDetails(request).current_url is not None  # Programs send none.
        if from_page and request.headers.get("X-Release") != current():
            response["HX-Refresh"] = "true"
        return response
