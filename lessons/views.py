from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.admin.views.decorators import staff_member_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from lessons import addresses, attempts, first_game, progress, publishing
from lessons.commentary import Button
from lessons.core.errors import LessonError
from lessons.core.schema import LessonSpec
from lessons.core.sitting import Sitting
from lessons.core.validator import validate
from lessons.glossary.explain import Explainer
from lessons.models import Lesson, Placement
from lessons.placement import course_for, quiz
from lessons.screens import screen
from play.web.identity import current_player, ensure_player
from play.web.thinking import Lane

T = TypeVar("T")

LANE = Lane("lessons", 100, "A lot of people are in lessons right now. Try again in a moment.")


def _thought(work: Callable[[], T]) -> T:
    """Acting and drawing may both search, so they take turns on one thread."""
    return LANE.submit(work).result()


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    path = progress.stops(player)
    context = {
        "courses": progress.courses(path),
        "whole": progress.Stretch(path),
        "game_night": progress.Stretch([stop for stop in path if stop.lesson.game_night]),
        "next": progress.next_stop(player, path),
        "begun": any(stop.stars or stop.attempt for stop in path),
    }
    return render(request, "lessons/index.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    found = addresses.lesson_at(slug)
    attempt = attempts.find(current_player(request), found) if found else None
    place = attempts.resume(attempt, found) if found else None
    if found is None or place is None:
        if attempt or request.method == "POST" or addresses.was_shipped(slug):
            return _withdrawn(request)
        raise Http404("No lesson is published at this address.")
    if found.slug != slug and request.method != "POST":
        return redirect(found)
    revision, sitting = place
    seq = attempt.seq if attempt else 0
    guided = first_game.guided_rules(sitting.lesson) if sitting.finished else None
    if guided and request.POST.get("action") == "game":
        return _go(request, first_game.start(ensure_player(request), guided).get_absolute_url())
    if _is_current(request, seq, revision.digest):
        after = _acted(request, sitting)
        if request.POST.get("action") == "restart":
            revision, after = attempts.begin(found) or (revision, after)
        if after is not sitting:
            if not attempts.save(ensure_player(request), revision, seq, sitting, after):
                return lesson(request, slug=slug)  # Now stale, so it shows what won the race.
            sitting, seq = after, seq + 1
    if request.method == "POST" and not _wants_fragment(request):
        return redirect(found)
    context: dict[str, Any] = {"digest": revision.digest, "url": found.get_absolute_url()}
    if sitting.finished:
        context |= _whats_next(request, found)
        context["guided"] = first_game.guided_rules(sitting.lesson)
    return _page(request, sitting, seq, context)


def _withdrawn(request: HttpRequest) -> HttpResponse:
    messages.info(request, "That lesson isn't offered here any more. These are the ones that are.")
    return _go(request, reverse("lessons:index"))


def _go(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if _wants_fragment(request) else redirect(url)


def _whats_next(request: HttpRequest, finished: Lesson) -> dict[str, Any]:
    player = current_player(request)
    path = progress.stops(player)
    track = progress.Stretch([stop for stop in path if stop.lesson.game_night])
    upcoming = progress.next_stop(player, path)
    on_track = track.first_unfinished if finished.game_night else None
    return {
        "next": upcoming,
        "short_game": first_game.TARGET,
        "next_on_track": None if on_track == upcoming else on_track,
        "ready_for_game_night": finished.game_night and not track.first_unfinished,
    }


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def placement(request: HttpRequest) -> HttpResponse:
    sitting, seq = _from_session(request, "placement", quiz())
    if _is_current(request, seq, quiz().digest):
        action, was_open = request.POST.get("action"), not sitting.finished
        if action == "pass" and was_open:
            sitting = sitting.skipped()
        elif action not in ("hint", "back"):
            sitting = _acted(request, sitting)
        seq = _to_session(request, "placement", sitting, seq)
        if was_open and sitting.finished and (course := course_for(sitting)):
            placed = {"course": course, "taken_at": timezone.now()}
            Placement.objects.update_or_create(player=ensure_player(request), defaults=placed)
    if request.method == "POST" and not _wants_fragment(request):
        return redirect("lessons:placement")
    context: dict[str, Any] = {"digest": quiz().digest, "quiz": True}
    if sitting.finished:
        context["course"] = course = course_for(sitting)
        context["first"] = Lesson.objects.published().filter(course=course).first()
    return _page(request, sitting, seq, context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@staff_member_required
def preview(request: HttpRequest, slug: str) -> HttpResponse:
    """The draft, or an old revision, as a learner would meet it. Nothing is recorded."""
    if not any(request.user.has_perm(f"lessons.{may}_lesson") for may in ("view", "change")):
        raise PermissionDenied
    if (found := addresses.lesson_at(slug)) is None:
        raise Http404("There is no such lesson.")
    try:
        spec = _previewed(found, request.GET.get("revision", ""))
        opening = request.POST.get("digest") != spec.digest  # A first visit, or a changed draft.
        if opening and (problems := validate(spec)):
            raise LessonError(problems)
    except LessonError as error:
        if _wants_fragment(request):
            return HttpResponseClientRefresh()
        return render(request, "lessons/unplayable.html", {"lesson": found, "error": error})
    sitting, seq = _from_session(request, "preview", spec)
    if opening:
        keys, wanted = [step.key for step in spec.steps], request.GET.get("step", "")
        sitting = Sitting.at(spec, keys.index(wanted) if wanted in keys else 0)
        seq = _to_session(request, "preview", sitting, seq)
    elif _is_current(request, seq, spec.digest):
        sitting = _acted(request, sitting)
        seq = _to_session(request, "preview", sitting, seq)
    return _page(request, sitting, seq, {"digest": spec.digest, "preview": found})


def _previewed(lesson: Lesson, number: str) -> LessonSpec:
    if not number:
        return publishing.draft_spec(lesson)
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise Http404("There is no such revision.")
    return get_object_or_404(lesson.revisions, number=number).spec


def _from_session(request: HttpRequest, name: str, spec: LessonSpec) -> tuple[Sitting, int]:
    stored = request.session.get(f"lessons.{name}", {})
    if stored.get("digest") != spec.digest:
        return Sitting.at(spec), stored.get("seq", 0)
    return Sitting.resumed(spec, *stored["place"]), stored["seq"]


def _to_session(request: HttpRequest, name: str, sitting: Sitting, seq: int) -> int:
    place = [sitting.index, sitting.progress.to_json(), sorted(sitting.slipped)]
    stored = {"digest": sitting.lesson.digest, "place": place, "seq": seq + 1}
    request.session[f"lessons.{name}"] = stored
    return seq + 1


def _is_current(request: HttpRequest, seq: int, digest: str) -> bool:
    """Whether this is an action on the page as it now stands, and not a stale or doubled one."""
    return request.POST.get("seq") == str(seq) and request.POST.get("digest", digest) == digest


def _acted(request: HttpRequest, sitting: Sitting) -> Sitting:
    action, given = request.POST.get("action", "answer"), request.POST.getlist("answer")
    if "move" in request.POST:
        action, given = "move", request.POST.getlist("move")
    return _thought(partial(sitting.act, action, given))


def _wants_fragment(request: HttpRequest) -> bool:
    return request.method == "POST" and bool(request.htmx)


def _page(request: HttpRequest, sitting: Sitting, seq: int, extra: dict[str, Any]) -> HttpResponse:
    fragment, context = _thought(partial(screen, sitting, seq, Explainer()))
    if extra.get("quiz") and not sitting.finished:
        onward = Button("pass", "Next question" if sitting.progress.slips else "Not sure")
        context["buttons"] = [onward if b.name == "hint" else b for b in context["buttons"]]
    context |= {"sitting": sitting, "seq": seq, "url": request.get_full_path(), **extra}
    if _wants_fragment(request):
        return render(request, fragment, context)
    return render(request, "lessons/lesson.html", {**context, "fragment": fragment})
