"""A lesson's versions: what each changed, going back to one, and a release's newer one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from lessons import publishing, shipping
from lessons.core.errors import LessonError
from lessons.core.validator import validate
from lessons.models import Revision
from lessons.studio.differences import changes
from lessons.studio.views import access
from lessons.studio.views.access import author, find, lesson_page, needs


@needs()
@require_safe
def index(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = find(pk)
    context = {
        "revisions": lesson.revisions.select_related("author").defer("content"),
        "changes": lesson.live and changes(lesson.live.content, publishing.draft_data(lesson)),
    }
    return lesson_page(request, lesson, "history", context)


@needs()
@require_safe
def revision(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    lesson = find(pk)
    shown = get_object_or_404(lesson.revisions, number=number)
    earlier = lesson.revisions.filter(number__lt=number).first()
    context = {
        "revision": shown,
        "earlier": earlier,
        "playable": _is_playable(shown),
        "changes": changes(earlier.content if earlier else None, shown.content),
        "restoring": lesson.live and changes(lesson.live.content, shown.content),
    }
    return lesson_page(request, lesson, "revision", context)


def _is_playable(revision: Revision) -> bool:
    """A draft that was kept when it was replaced may not be."""
    try:
        return not validate(revision.spec)
    except LessonError:
        return False


@needs()
@require_POST
def restore(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    """Restoring the published version discards the draft's changes."""
    lesson = find(pk)
    wanted = get_object_or_404(lesson.revisions, number=number)
    edition = access.number(request, "edition")
    if _is_playable(wanted):
        publishing.roll_back(wanted, author(request), edition)
        messages.success(request, f"The lesson is back as it was in version {number}.")
    else:
        publishing.restore_draft(wanted, edition)
        messages.success(request, f"Version {number} is the draft again. Nothing is published.")
    return redirect("studio:history", pk)


@needs()
def offer(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = find(pk)
    if (offered := shipping.offer_for(lesson)) is None:
        messages.info(request, "No newer version of this lesson is waiting.")
        return redirect("studio:lesson", pk)
    if request.method == "POST":
        take = "take" in request.POST
        shipping.settle_offer(lesson, take, author(request), access.number(request, "edition"))
        done = "Published the new version. Yours is in the history." if take else "Kept yours."
        messages.success(request, done)
        return redirect("studio:lesson", pk)
    context = {"changes": changes(publishing.draft_data(lesson), offered.to_json())}
    return lesson_page(request, lesson, "offer", context)
