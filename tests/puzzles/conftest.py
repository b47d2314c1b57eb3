from datetime import timedelta

import pytest
from django.utils import timezone

from play.models import Player
from play.web.identity import SESSION_KEY


@pytest.fixture
def player(db, client):
    """The guest that `client` is."""
    guest, session = Player.objects.create(), client.session
    session[SESSION_KEY] = guest.pk
    session.save()
    return guest


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on: `wait(days=1)`."""
    now = timezone.now() + timedelta(minutes=1)  # A field's default still reads the real clock.
    monkeypatch.setattr(timezone, "now", lambda: now)

    def move_on(**units):
        nonlocal now
        now += timedelta(**units)

    return move_on


@pytest.fixture
def now(wait):
    return timezone.now
