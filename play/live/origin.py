"""Lets a socket open only from this site's own pages."""

from typing import Any
from urllib.parse import urlsplit

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.utils.http import is_same_domain


def same_origin_only(application: Any) -> Any:
    """Channels' validator admits any port of an allowed host, and anyone at all under `*`."""

    async def guarded(scope: Any, receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        allowed = _allowed(headers.get(b"origin", ""), headers.get(b"host", ""))
        await (application if allowed else WebsocketDenier.as_asgi())(scope, receive, send)

    return guarded


def _allowed(origin: str, host: str) -> bool:
    try:
        source = urlsplit(origin)
    except ValueError:
        return False
    # As Django's CSRF check reads the setting: "https://*.example.org" is any subdomain.
    for trusted in map(urlsplit, settings.CSRF_TRUSTED_ORIGINS):
        pattern = trusted.netloc.lstrip("*")
        if source.scheme == trusted.scheme and is_same_domain(source.netloc, pattern):
            return True
    domain, _ = split_domain_port(host)
    known = bool(domain) and validate_host(domain, settings.ALLOWED_HOSTS)
    return known and source.netloc.lower() == host.lower()
