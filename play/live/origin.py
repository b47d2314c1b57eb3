"""Lets a socket open only from this site's own pages."""

from typing import Any
from urllib.parse import urlsplit

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host


def same_origin_only(application: Any) -> Any:
    """Channels' validator admits any port of an allowed host, and anyone at all under `*`."""

    async def guarded(scope: Any, receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        allowed = _allowed(headers.get(b"origin", ""), headers.get(b"host", ""))
        await (application if allowed else WebsocketDenier.as_asgi())(scope, receive, send)

    return guarded


def _allowed(origin: str, host: str) -> bool:
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    try:
        source = urlsplit(origin).netloc
    except ValueError:
        return False
    domain, _ = split_domain_port(host)
    known = bool(domain) and validate_host(domain, settings.ALLOWED_HOSTS)
    return known and source.lower() == host.lower()
