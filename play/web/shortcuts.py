"""What most views with a form need, beside Django's own shortcuts."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> Any:
    """Return the data to bind a form to: that of a POST, even an empty one, or else None."""
    return request.POST if request.method == "POST" else None


def refused(request: HttpRequest, heading: str, reason: str, status: int = 404) -> HttpResponse:
    """Return a page that says why the visitor can't have what they asked for."""
    return render(request, "refused.html", {"heading": heading, "reason": reason}, status=status)
