"""A link to hand round a room."""

import segno
from django.http import HttpRequest
from django.http.request import split_domain_port

_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")


def handout(request: HttpRequest, path: str) -> dict[str, object]:
    """Return the whole `link`, its `qr` code for an `img`, and whether it works `only_here`."""
    link = request.build_absolute_uri(path)
    return {
        "link": link,
        # It has its own white ground, to scan in the dark theme.
        "qr": segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True),
        "only_here": split_domain_port(request.get_host())[0] in _THIS_COMPUTER,
    }
