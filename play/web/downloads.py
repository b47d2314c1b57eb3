"""Send a file while it is still being made."""

from collections.abc import AsyncIterator, Iterable, Iterator

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.gzip import gzip_page


# Compressed here, since Django 5.2 makes each piece of an asynchronous stream a gzip file of its
# own, and browsers may stop after the first.
@gzip_page
def _compressed(request: HttpRequest, pieces: Iterable[str]) -> StreamingHttpResponse:
    return StreamingHttpResponse(pieces)


def download(
    request: HttpRequest, pieces: Iterable[str], filename: str, content_type: str
) -> StreamingHttpResponse:
    """An attachment made of `pieces`, which are taken one at a time and may use the database."""
    response = _compressed(request, pieces)
    response["Content-Type"] = content_type
    response["Content-Disposition"] = str(content_disposition_header(True, filename))
    if isinstance(request, ASGIRequest):  # It would gather a plain iterator into one list.
        response.streaming_content = _one_at_a_time(iter(response))
    return response


async def _one_at_a_time(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    take = sync_to_async(lambda: next(chunks, None))
    while (chunk := await take()) is not None:
        yield chunk
