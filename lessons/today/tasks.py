"""The day's list: a lesson, the reviews that are due, a puzzle and a hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from django.urls import reverse
from django.utils import timezone

from engine.coach import Concept
from engine.words import count
from lessons import practice, progress
from lessons.hands.standing import next_hand
from lessons.practice import Kind, Streak
from lessons.progress import Stop
from lessons.puzzles.skills import stops_by_slug
from lessons.today.agenda import agenda_for
from lessons.today.models import Agenda
from play.models import Player, Table
from play.tables.opening import open_seats

#: A hand against bots, at their normal pace.
HAND_MINUTES = 3
GUIDED_HAND = "first-hand"


@dataclass(frozen=True)
class Task:
    name: str
    title: str
    detail: str
    minutes: int
    url: str
    done: bool
    posts: bool = False  #: it is started by a POST to `url`


@dataclass(frozen=True)
class Today:
    tasks: Sequence[Task]
    streak: Streak
    at_the_start: bool  #: of the path, which may be too low for this player

    @property
    def next_task(self) -> Task | None:
        return next((task for task in self.tasks if not task.done), None)

    @property
    def minutes_left(self) -> int:
        return sum(task.minutes for task in self.tasks if not task.done)


def today_for(player: Player | None) -> Today | None:
    """None for someone who hasn't yet learned or played here."""
    if not (player and _has_begun(player)):
        return None
    path = progress.stops(player)
    agenda = agenda_for(player, path)
    # To a beginner the guided hand is the day's hand, so it mustn't displace the day's lesson.
    guided = stops_by_slug(path).get(GUIDED_HAND) if agenda.beginner else None
    lessons = [stop for stop in path if stop is not guided]
    upcoming = progress.next_stop(player, lessons)
    lesson = _first_finished_today(player, lessons) or upcoming
    done = set(player.practice.filter(day=timezone.localdate()).values_list("kind", flat=True))
    tasks = [
        *([_lesson(lesson)] if lesson else []),
        *_reviews(player, agenda, path),
        _puzzle(agenda, Kind.PUZZLE in done),
        _hand(player, agenda, guided, Kind.HAND in done),
    ]
    at_the_start = bool(path) and upcoming == path[0] and not path[0].attempt
    return Today(tasks, practice.streak(player), at_the_start)


def _has_begun(player: Player) -> bool:
    # The first release recorded no practice in lessons, games or quick drills.
    traces = (player.practice, player.lesson_attempts, player.seats, player.tallies)
    return any(rows.exists() for rows in traces)


def _first_finished_today(player: Player, path: Sequence[Stop]) -> Stop | None:
    stops = {stop.lesson.pk: stop for stop in path}
    finished = player.completions.filter(completed_at__date=timezone.localdate())
    lesson_ids = finished.order_by("completed_at").values_list("lesson", flat=True)
    return next((stops[pk] for pk in lesson_ids if pk in stops), None)


def _lesson(stop: Stop) -> Task:
    # A finished lesson may be under way again; it is still the one that was done today.
    done = bool(stop.stars)
    where = stop.place if stop.attempt and not done else stop.lesson.course.title
    url = stop.lesson.get_absolute_url()
    return Task("lesson", stop.live.title, f"Lesson · {where}", stop.live.minutes, url, done)


def _reviews(player: Player, agenda: Agenda, path: Sequence[Stop]) -> Iterator[Task]:
    if stop := next((stop for stop in path if stop.lesson.pk == agenda.skill_id), None):
        done = _reviewed(player, stop)
        title, url = f"Review: {stop.live.title}", stop.lesson.test_url
        yield Task("skill", title, "A few questions to bring it back", 1, url, done, not done)
    if drills := list(player.drills.filter(key__in=agenda.drills).order_by("due", "pk")):
        today = timezone.localdate()
        left = [d for d in drills if not (d.tried_at and timezone.localdate(d.tried_at) >= today)]
        title = f"{count(len(drills), 'position')} to try again"
        detail = f"{len(left)} to go" if 0 < len(left) < len(drills) else "From your own mistakes"
        url = left[0].get_absolute_url() if left else reverse("training:mistakes")
        yield Task("mistakes", title, detail, 1, url, done=not left)


def _reviewed(player: Player, stop: Stop) -> bool:
    """Whether the skill's review, or its whole lesson, has been finished today."""
    today = timezone.localdate()
    reviews = player.course_tests.filter(skill=stop.lesson, finished_at__date=today)
    lessons = player.lesson_attempts.filter(lesson=stop.lesson, key="", updated_at__date=today)
    return reviews.exists() or lessons.exists()


def _puzzle(agenda: Agenda, done: bool) -> Task:
    # Most themes rest on lessons that a beginner hasn't reached.
    query = {"theme": Concept.TAKE_THE_TRICK.value} if agenda.beginner else {}
    detail = "On taking the trick" if agenda.beginner else "Chosen for your rating"
    return Task("puzzle", "A puzzle", detail, 1, reverse("training:puzzles", query=query), done)


def _hand(player: Player, agenda: Agenda, guided: Stop | None, done: bool) -> Task:
    task = partial(Task, "hand", minutes=HAND_MINUTES, done=done)
    if done:
        return task("A hand", "Played", url=reverse("play:home"))
    if not agenda.beginner:
        if agenda.day.toordinal() % 2 and (hand := next_hand(player)):
            return task(hand.title, f"A hand to master · Grade {hand.grade}", url=hand.url)
        return task("The daily deal", "The same for everyone", url=reverse("compare:daily"))
    coached = "With the coach beside you"
    if guided and guided.to_do:
        detail, url = guided.place if guided.attempt else coached, guided.lesson.get_absolute_url()
        return task(guided.live.title, detail, minutes=guided.live.minutes, url=url)
    if seat := open_seats(player).filter(table__kind=Table.Kind.PRACTICE).last():
        return task("A hand of your game", coached, url=seat.table.get_absolute_url())
    return task("A hand against gentle bots", coached, url=reverse("first-game"), posts=True)
