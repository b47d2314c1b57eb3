"""Pages that say why a request was refused, wherever the refusal was raised."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from play.web.limits import LimitError


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return error.page(request) if isinstance(error, LimitError) else None
