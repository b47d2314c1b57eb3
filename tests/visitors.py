"""A visitor without a browser: real HTTP and a real WebSocket, to a server on loopback."""

import html
import re
from http.cookiejar import CookieJar
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

_PLAYABLE = re.compile(r'<button [^>]*data-card="(\w\w)"(?![^>]*aria-disabled)')


class Visitor:
    """Cookies ignore the port, so one visitor may use several servers."""

    def __init__(self):
        self.cookies = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def open(self, server, path, data=None):
        return self._opener.open(server.url + path, data, timeout=120)

    def get(self, server, path):
        with self.open(server, path) as reply:
            return html.unescape(reply.read().decode())

    def post(self, server, path, **fields):
        """Send a form, and return the path of the page that it leads to."""
        if "csrftoken" not in self._jar():
            self.get(server, "/accounts/login/")
        data = urlencode({"csrfmiddlewaretoken": self._jar()["csrftoken"], **fields}).encode()
        with self.open(server, path, data) as reply:
            reply.read()
            return urlsplit(reply.url).path

    def socket(self, server, path):
        """The arguments for `websockets`' `connect`, to the table at this path."""
        return {
            "uri": f"ws://127.0.0.1:{server.port}{path}socket/",
            "origin": server.url,
            "additional_headers": {"Cookie": f"sessionid={self._jar()['sessionid']}"},
            "proxy": None,
            "open_timeout": 120,
        }

    def _jar(self):
        return {cookie.name: cookie.value for cookie in self.cookies}


def answer(frame):
    """A legal message for the position in this frame, or None if it isn't waiting for us."""
    page, seq = frame.get("html", ""), frame.get("seq")
    if 'data-phase="scored"' in page:
        return {"action": "next", "seq": seq}
    if "data-my-turn" not in page:
        return None
    moves = re.findall(r'data-bid="(\d+)"', page)[:3][::-1] or _PLAYABLE.findall(page)
    return {"action": "move", "seq": seq, "move": moves[0]}
