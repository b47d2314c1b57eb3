"""Refuse an oversized request as it arrives. Daphne would first take in and parse all of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.template.loader import render_to_string

MEGABYTES = 10
LARGEST_BODY = MEGABYTES * 1024 * 1024
#: A browser shows the refusal only if it can finish sending, so the rest is read and dropped.
LINGER_SECONDS = 60


class LimitedRequest(WebRequest):  # type: ignore[misc]
    def __init__(self, *args: Any, refusal: bytes) -> None:
        # Django parses forms. Twisted would do it too, on the event loop that serves every table.
        super().__init__(*args, parsePOSTFormSubmission=False)
        self.refusal = refusal
        self.received = 0
        self.refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        if length is not None and length > LARGEST_BODY:
            self.requestHeaders.removeHeader(b"Expect")  # Or Twisted would answer "100 Continue".
            self.refuse()

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)  # A chunked body doesn't say its length.
        if self.refused:
            return
        if self.received > LARGEST_BODY:
            self.refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self.refused:
            self.transport.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def refuse(self) -> None:
        self.refused = True
        self.transport.write(self.refusal)
        self.channel.callLater(LINGER_SECONDS, self.transport.loseConnection)


def limit_bodies(factory: HTTPFactory) -> None:
    """Make Daphne's connections use `LimitedRequest`. It has no option for that."""
    build: Callable[[object], Any] = factory.buildProtocol
    request = partial(LimitedRequest, refusal=_refusal())

    def build_limited(address: object) -> Any:
        protocol = build(address)
        protocol.requestFactory = request
        return protocol

    factory.buildProtocol = build_limited


def _refusal() -> bytes:
    """The whole HTTP response."""
    reason = f"The limit is {MEGABYTES} MB at a time. Go back, and choose a smaller file."
    context = {"heading": "That is too large to send", "reason": reason}
    page = render_to_string("refused.html", context).encode()
    head = (
        "HTTP/1.1 413 Content Too Large\r\n"
        "Content-Type: text/html; charset=utf-8\r\n"
        f"Content-Length: {len(page)}\r\n"
        "Connection: close\r\n\r\n"
    )
    return head.encode() + page
