"""Limits across processes, the visitor's own day, and pages of another release."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from play.web import limits, release
from play.web.models import Memo
from play.web.time_zones import TimeZoneMiddleware


@pytest.mark.django_db
def test_processes_that_share_a_database_count_together(settings):
    settings.SHARED_SERVICES = True
    now = [0.0]
    here, there = (limits.Rate(2, 10, "things", clock=lambda: now[0]) for _ in range(2))
    here.spend("10.0.0.1")
    there.spend("10.0.0.1")
    there.spend("10.0.0.2")
    with pytest.raises(limits.LimitError, match="Try again in 5 seconds"):
        here.spend("10.0.0.1")
    now[0] = 5
    here.spend("10.0.0.1")
    assert not Memo.objects.filter(key__contains="10.0.0").exists()


@pytest.mark.django_db
def test_old_counts_are_swept_away(settings):
    settings.SHARED_SERVICES = True
    Memo.objects.create(key="old", expires_at=timezone.now() - timedelta(seconds=1))
    limits.SIGN_UPS.spend("10.0.0.1")
    assert Memo.objects.get().key != "old"


def test_counting_socket_messages_needs_no_database(settings, monkeypatch):
    settings.SHARED_SERVICES = True
    monkeypatch.setattr(limits.MESSAGES, "clock", lambda: 0)
    for _ in range(limits.MESSAGES.most):
        limits.MESSAGES.spend(1)
    with pytest.raises(limits.LimitError):
        limits.MESSAGES.spend(1)


@pytest.mark.parametrize(
    ("zone", "day"),
    [("America/Chicago", 1), ("Asia/Tokyo", 2), ("", 2), ("../etc", 2), ("America", 2)],
)
def test_the_day_is_the_browsers(rf, zone, day):
    moment = datetime(2026, 3, 2, 1, tzinfo=UTC)
    rf.cookies["time_zone"] = zone
    seen = TimeZoneMiddleware(lambda _: timezone.localdate(moment))(rf.get("/"))
    assert seen == date(2026, 3, day)
    assert timezone.get_current_timezone_name() == "UTC"


@pytest.mark.parametrize(
    ("query", "agent", "outdated"),
    [
        ("release={}", b"Mozilla/5.0", False),
        ("release=old", b"Mozilla/5.0", True),
        ("", b"Mozilla/5.0", True),
        ("", b"Python websockets", False),
    ],
)
def test_only_a_page_of_another_release_is_outdated(query, agent, outdated):
    query_string = query.format(release.current()).encode()
    scope = {"query_string": query_string, "headers": [(b"user-agent", agent)]}
    assert release.socket_is_outdated(scope) == outdated
