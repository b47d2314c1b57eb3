from typing import Any

from django.contrib import messages
from django.contrib.admin.views.decorators import staff_member_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from engine.rules import CLASSIC
from lessons import addresses, attempts, first_game, playing, progress, publishing
from lessons.core.errors import LessonError
from lessons.core.schema import LessonSpec
from lessons.core.validator import validate
from lessons.models import Lesson, Placement
from lessons.placement import course_for, quiz
from lessons.playing import LANE
from lessons.practice import Kind, practised
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import page_with_form

__all__ = ["LANE", "crib_sheet", "index", "lesson", "placement", "preview", "short_game"]


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    path = progress.stops(player)
    upcoming = progress.next_stop(player, path)
    context = {
        "courses": progress.courses(path),
        "whole": progress.Stretch(path),
        "game_night": progress.Stretch([stop for stop in path if stop.lesson.game_night]),
        "next": upcoming,
        "open_course": upcoming.lesson.course if upcoming else path and path[-1].lesson.course,
        "begun": any(stop.attempt or not stop.to_do for stop in path),
    }
    return render(request, "lessons/index.html", context)


@require_safe
@never_cache
def crib_sheet(request: HttpRequest) -> HttpResponse:
    """The recaps of the game-night track, or with `?of=` of the finished lessons or of all."""
    path = [stop for stop in progress.stops(current_player(request)) if stop.live.recap]
    sheets = {
        "game-night": ("Game night", [stop for stop in path if stop.lesson.game_night]),
        "finished": ("Finished", [stop for stop in path if not stop.to_do]),
        "all": ("All", path),
    }
    if (chosen := request.GET.get("of", "game-night")) not in sheets:
        return redirect("crib-sheet")
    title, stops = sheets[chosen]
    context = {
        "sheets": {key: name for key, (name, _) in sheets.items()},
        "chosen": chosen,
        "title": title,
        "courses": progress.courses(stops),
    }
    return render(request, "lessons/crib_sheet.html", context)


@page_with_form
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
    guided = first_game.guided_rules(sitting.lesson)
    if guided and request.POST.get("action") == "game":
        return playing.go(
            request, first_game.start(ensure_player(request), guided).get_absolute_url()
        )
    if playing.is_current(request, seq, revision.digest):
        after = playing.acted(request, sitting)
        if request.POST.get("action") == "restart":
            revision, after = attempts.begin(found) or (revision, after)
        if after is not sitting:
            if not attempts.save(ensure_player(request), revision, seq, sitting, after):
                return lesson(request, slug=slug)  # Now stale, so it shows what won the race.
            if (guided or found.grade) and after.finished:
                practised(ensure_player(request), Kind.HAND)
            sitting, seq = after, seq + 1
    if request.method == "POST" and not playing.wants_fragment(request):
        return redirect(found)
    context: dict[str, Any] = {"digest": revision.digest, "url": found.get_absolute_url()}
    if found.grade:
        context["graded"] = found
    elif sitting.finished:
        context |= {**_whats_next(request, found), "guided": guided}
        context["to_remember"] = sitting.lesson.recap or (found.live.recap if found.live else "")
    return playing.draw(request, sitting, seq, context)


@require_POST
def short_game(request: HttpRequest) -> HttpResponse:
    """A short Classic game with the coach, against gentle bots."""
    return redirect(first_game.start(ensure_player(request), CLASSIC))


def _withdrawn(request: HttpRequest) -> HttpResponse:
    messages.info(request, "That lesson isn't offered here any more. These are the ones that are.")
    return playing.go(request, reverse("lessons:index"))


def _whats_next(request: HttpRequest, finished: Lesson) -> dict[str, Any]:
    player = current_player(request)
    path = progress.stops(player)
    track = progress.Stretch([stop for stop in path if stop.lesson.game_night])
    upcoming = progress.next_stop(player, path)
    on_track = track.first_unfinished if finished.game_night else None
    course = progress.Stretch(
        [stop for stop in path if stop.lesson.course_id == finished.course_id]
    )
    test_is_due = not (course.first_unfinished or course.tested_out)
    return {
        "course_to_test": finished.course if test_is_due else None,
        "next": upcoming,
        "short_game": first_game.TARGET,
        "next_on_track": None if on_track == upcoming else on_track,
        "ready_for_game_night": finished.game_night and not track.first_unfinished,
    }


@page_with_form
@never_cache
def placement(request: HttpRequest) -> HttpResponse:
    sitting, seq = playing.from_session(request, "placement", quiz())
    if playing.is_current(request, seq, quiz().digest):
        action, was_open = request.POST.get("action"), not sitting.finished
        if action == "pass" and was_open:
            sitting = sitting.skipped()
        elif action not in ("hint", "back"):
            sitting = playing.acted(request, sitting)
        seq = playing.to_session(request, "placement", sitting, seq)
        if was_open and sitting.finished and (course := course_for(sitting)):
            placed = {"course": course, "taken_at": timezone.now()}
            Placement.objects.update_or_create(player=ensure_player(request), defaults=placed)
            practised(ensure_player(request), Kind.TEST)
    if request.method == "POST" and not playing.wants_fragment(request):
        return redirect("lessons:placement")
    context: dict[str, Any] = {"digest": quiz().digest, "quiz": True}
    if sitting.finished:
        context["course"] = course = course_for(sitting)
        context["first"] = Lesson.objects.published().filter(course=course).first()
    return playing.draw(request, sitting, seq, context)


@page_with_form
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
        if playing.wants_fragment(request):
            return HttpResponseClientRefresh()
        return render(request, "lessons/unplayable.html", {"lesson": found, "error": error})
    return playing.rehearse(request, spec, {"preview": found, "to_remember": spec.recap})


def _previewed(lesson: Lesson, number: str) -> LessonSpec:
    if not number:
        return publishing.draft_spec(lesson)
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise Http404("There is no such revision.")
    return get_object_or_404(lesson.revisions, number=number).spec
