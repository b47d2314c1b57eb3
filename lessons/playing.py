"""What every played page shares: acting on a POST, drawing the result, and unrecorded sittings."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from lessons.commentary import Button
from lessons.core.schema import LessonSpec
from lessons.core.sitting import Sitting
from lessons.glossary.explain import Explainer
from lessons.screens import screen
from play.web.thinking import Lane

PAGE = "lessons/lesson.html"
T = TypeVar("T")

LANE = Lane("lessons", 100, "A lot of people are in lessons right now. Try again in a moment.")


def _thought(work: Callable[[], T]) -> T:
    """Acting and drawing may both search, so they take turns on one thread."""
    return LANE.submit(work).result()


def rehearse(
    request: HttpRequest, spec: LessonSpec, extra: dict[str, Any], page: str = PAGE
) -> HttpResponse:
    """Play any lesson from `?step=KEY`, keeping its place in the session and recording nothing."""
    sitting, seq = from_session(request, "preview", spec)
    if request.POST.get("digest") != spec.digest:
        keys, wanted = [step.key for step in spec.steps], request.GET.get("step", "")
        sitting = Sitting.at(spec, keys.index(wanted) if wanted in keys else 0)
        seq = to_session(request, "preview", sitting, seq)
    elif is_current(request, seq, spec.digest):
        sitting = acted(request, sitting)
        seq = to_session(request, "preview", sitting, seq)
    return draw(request, sitting, seq, {"digest": spec.digest, **extra}, page)


def go(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect that moves the whole page, even from htmx."""
    return HttpResponseClientRedirect(url) if wants_fragment(request) else redirect(url)


def from_session(request: HttpRequest, name: str, spec: LessonSpec) -> tuple[Sitting, int]:
    stored = request.session.get(f"lessons.{name}", {})
    if stored.get("digest") != spec.digest:
        return Sitting.at(spec), stored.get("seq", 0)
    return Sitting.resumed(spec, *stored["place"]), stored["seq"]


def to_session(request: HttpRequest, name: str, sitting: Sitting, seq: int) -> int:
    place = [sitting.index, sitting.progress.to_json(), sorted(sitting.slipped)]
    stored = {"digest": sitting.lesson.digest, "place": place, "seq": seq + 1}
    request.session[f"lessons.{name}"] = stored
    return seq + 1


def is_current(request: HttpRequest, seq: int, digest: str) -> bool:
    """Whether this is an action on the page as it now stands, and not a stale or doubled one."""
    return request.POST.get("seq") == str(seq) and request.POST.get("digest", digest) == digest


def acted(request: HttpRequest, sitting: Sitting) -> Sitting:
    action, given = request.POST.get("action", "answer"), request.POST.getlist("answer")
    if "move" in request.POST:
        action, given = "move", request.POST.getlist("move")
    return _thought(partial(sitting.act, action, given))


def wants_fragment(request: HttpRequest) -> bool:
    return request.method == "POST" and bool(HtmxDetails(request))


def draw(
    request: HttpRequest, sitting: Sitting, seq: int, extra: dict[str, Any], page: str = PAGE
) -> HttpResponse:
    """The step as a fragment for htmx, or else inside `page`."""
    fragment, context = _thought(partial(screen, sitting, seq, Explainer()))
    if extra.get("quiz") and not sitting.finished:
        onward = Button("pass", "Next question" if sitting.progress.slips else "Not sure")
        context["buttons"] = [onward if b.name == "hint" else b for b in context["buttons"]]
    context |= {"sitting": sitting, "seq": seq, "url": request.get_full_path(), **extra}
    if wants_fragment(request):
        return render(request, fragment, context)
    return render(request, page, {**context, "fragment": fragment})
