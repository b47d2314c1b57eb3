import random
from functools import partial

import pytest

from engine.round import shuffled_hands
from play.compare import deals, field
from play.review import analysis
from play.web import thinking
from tests.review.conftest import HeldLane


@pytest.fixture(autouse=True)
def lane(monkeypatch):
    """Seeded cards, and background work that runs only at `lane.finish()`."""
    held = HeldLane()
    monkeypatch.setattr(thinking, "REVIEWS", held)
    monkeypatch.setattr(field, "_queued", set())
    monkeypatch.setattr(analysis, "_queued", set())
    monkeypatch.setattr(field, "connection", type("Kept", (), {"close": lambda: None}))
    monkeypatch.setattr(deals, "shuffled_hands", partial(shuffled_hands, rng=random.Random(3)))
    monkeypatch.setattr(deals, "secrets", random.Random(1))
    return held
