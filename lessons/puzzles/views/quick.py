"""Quick drills. The address holds the seed, so a reload shows the same question."""

import random
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from engine.describe import PRESET_NAMES
from engine.errors import MalformedError, quoted
from engine.view import SeatView
from lessons.puzzles.models import Outcome
from lessons.puzzles.quick import kinds
from lessons.puzzles.quick.kinds import KINDS, RULES, SEEDS, Kind
from lessons.puzzles.quick.question import Question
from lessons.puzzles.views import screens
from lessons.puzzles.views.screens import NotFoundError, training_page
from play.web import thinking
from play.web.identity import current_player, ensure_player


@training_page
def start(request: HttpRequest, slug: str) -> HttpResponse:
    return redirect(_address(_kind(slug), random.randrange(SEEDS), _preset(request)))


@training_page
def question(request: HttpRequest, slug: str, seed: int) -> HttpResponse:
    kind, preset = _kind(slug), _preset(request)
    if seed >= SEEDS:
        raise NotFoundError(f"Questions are numbered below {SEEDS:,}.")
    made = _made(kind, seed, preset)
    if isinstance(made, Question):
        outcome, context = screens.ask(request, made, kind.lesson)
    else:
        step = screens.advance(request, made)
        outcome = Outcome(step.settled) if step.settled else None
        context = screens.solving_context(request, step)
    tally = dict(kinds.tallies(current_player(request)))[kind]
    repeat = tally.has_counted(seed) and (outcome is not None or request.method != "POST")
    if outcome:
        tally = kinds.record(ensure_player(request), kind, seed, outcome)
    context |= {
        "heading": kind.title,
        "kind": kind,
        "address": _address(kind, seed, preset),
        "next_url": _address(kind, random.randrange(SEEDS), preset),
        "tally": tally,
        "repeat": repeat,
        "preset": preset,
        "presets": {name: PRESET_NAMES[name] for name in RULES},
    }
    return screens.table_response(request, f"puzzles/quick/{slug}.html", context)


def _kind(slug: str) -> Kind:
    if slug not in KINDS:
        raise NotFoundError(f"There is no quick drill called {quoted(slug)}.")
    return KINDS[slug]


def _preset(request: HttpRequest) -> str:
    name = request.GET.get("rules", "classic")
    if name not in RULES:
        raise MalformedError(f"Quick drills use {', '.join(RULES)}; not {quoted(name)}.")
    return name


def _address(kind: Kind, seed: int, preset: str) -> str:
    query = {} if preset == "classic" else {"rules": preset}
    return reverse("training:question", args=[kind.slug, seed], query=query)


@lru_cache(maxsize=128)
def _made(kind: Kind, seed: int, preset: str) -> Question | SeatView:
    return thinking.COACH.submit(lambda: kind.make(RULES[preset], random.Random(seed))).result()
