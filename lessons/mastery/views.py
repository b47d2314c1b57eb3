"""A course's test or a skill's review: its front page, and one page for each question."""

import random
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from lessons import addresses, playing, progress
from lessons.glossary.explain import Explainer
from lessons.mastery import drawing, sittings
from lessons.mastery.asking import Mark, NoAnswerError, asked_by
from lessons.mastery.made import made_lesson
from lessons.models import Course, CourseQuestion, CourseTest, Lesson
from lessons.playing import LANE
from lessons.puzzles.skills import skills
from play.display import markup
from play.review.habits import recent_hands
from play.web import limits
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import page_with_form

NEW_TESTS = limits.Rate(60, 600, "tests and reviews started in 10 minutes")


@page_with_form
@never_cache
def front(request: HttpRequest, slug: str) -> HttpResponse:
    course = get_object_or_404(Course, slug=slug)
    if request.method == "POST":
        return _start(request, course)
    player = current_player(request)
    tests = list(player.course_tests.filter(course=course)) if player else []
    latest = tests[-1] if tests else None
    pool = drawing.candidates(course, random.Random())
    size = min(len(pool), drawing.MOST_QUESTIONS)
    context = {
        "course": course,
        "test": latest,
        "questions": latest.questions.select_related("lesson__live", "test") if latest else (),
        "passed_before": any(test.passed for test in tests),
        "new": CourseTest(size=size) if pool else None,
        "repeats_lessons": any(each.step for each in pool),
        "next": progress.next_stop(player, progress.stops(player)),
    }
    return render(request, "mastery/front.html", context)


@page_with_form
@never_cache
def skill(request: HttpRequest, slug: str) -> HttpResponse:
    """A skill's standing with its latest review. A POST starts a review."""
    player, lesson = current_player(request), addresses.lesson_at(slug)
    stops = [stop for stop in progress.stops(player) if stop.lesson == lesson]
    if lesson is None or not stops:
        raise Http404("No lesson is published at this address.")
    if request.method == "POST":
        return _start(request, lesson)
    context: dict[str, Any] = {"lesson": lesson}
    if player:
        context["test"] = player.course_tests.filter(skill=lesson).last()
        context["skill"] = next(iter(skills(player, stops, recent_hands(player))), None)
    return render(request, "mastery/skill.html", context)


def _start(request: HttpRequest, subject: Course | Lesson) -> HttpResponse:
    player = ensure_player(request)
    NEW_TESTS.spend(player.pk)
    test = sittings.start(player, subject, random.Random())
    if test is None and isinstance(subject, Lesson):
        messages.info(request, "This lesson has no questions to review. Taking it again counts.")
        return redirect(subject)
    if test is None:
        messages.info(request, "This course has too few questions for a test.")
    upcoming = test.questions.filter(right=None).first() if test else None
    return redirect(upcoming or subject.test_url)


@page_with_form
@never_cache
def question(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    rows = CourseQuestion.objects.select_related("test__course", "lesson__live", "revision")
    rows = rows.filter(test=pk, number=number, test__player=current_player(request))
    if (row := rows.first()) is None:
        messages.info(request, "That test isn't one of yours. Each course ends with its own.")
        return playing.go(request, reverse("lessons:index"))
    if (asked := asked_by(row)) is None:
        return _withdrawn(request, row.test)
    notice = ""
    if request.method == "POST" and row.right is None:
        given = request.POST.getlist("move") or request.POST.getlist("answer")
        try:
            passed_over = request.POST.get("action") == "pass"
            mark = Mark(False) if passed_over else LANE.submit(lambda: asked.mark(given)).result()
        except NoAnswerError as error:
            notice = str(error)
        else:
            sittings.record(row, mark)
            row = rows.first() or row
    if request.method == "POST" and not playing.wants_fragment(request) and not notice:
        return redirect(row)

    seq, explain, solved = _next_seq(request), Explainer(), row.right is not None
    fragment, context = LANE.submit(lambda: asked.screen(seq, explain, solved)).result()
    context |= {
        "tested": row,
        "upcoming": row.test.questions.filter(right=None).first(),
        "notice": markup.render(notice) if notice else "",
        "seq": seq,
        "url": row.get_absolute_url(),
    }
    if row.right is False:  # The box is labelled "Your answer".
        context["typed"] = row.given.replace("−", "-")
    if playing.wants_fragment(request):
        return render(request, fragment, context)
    return render(request, "mastery/question.html", {**context, "fragment": fragment})


@page_with_form
@never_cache
def made(request: HttpRequest, ref: str) -> HttpResponse:
    """A made question by itself, for a teacher to go over with a class. Nothing is recorded."""
    if (spec := made_lesson(ref)) is None:
        raise Http404("There is no such question.")
    return playing.rehearse(request, spec, {})


def _next_seq(request: HttpRequest) -> int:
    """The table's script takes a higher number as the reply to its press."""
    seq = request.POST.get("seq", "")
    return int(seq) + 1 if seq.isascii() and seq.isdigit() and len(seq) < 10 else 0


def _withdrawn(request: HttpRequest, test: CourseTest) -> HttpResponse:
    news = "That question is no longer offered here."
    if test.finished_at is None:
        test.delete()
        news += " The test doesn't count, so start a new one."
    messages.info(request, news)
    return playing.go(request, test.subject.test_url)
