from django.http import Http404, HttpRequest, HttpResponse


def coming(request: HttpRequest, **kwargs: object) -> HttpResponse:
    raise Http404
