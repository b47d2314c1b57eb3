import random
from concurrent.futures import Future
from functools import partial

import pytest
from django.test import Client

from engine import coach
from engine.legal import honest_moves
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC
from play.models import Player, Table
from play.review import analysis
from play.review.views.library import IMPORTS
from play.tables.moves import record
from play.tables.seating import seat_player
from play.tables.state import changing
from play.web import thinking


class HeldLane:
    """Stands in for the reviews' thread, so that a test says when the analysis runs."""

    def __init__(self):
        self.jobs = []

    def submit(self, work):
        self.jobs.append((work, Future()))
        return self.jobs[-1][1]

    def finish(self):
        while self.jobs:
            work, future = self.jobs.pop(0)
            future.set_result(work())


@pytest.fixture(autouse=True)
def lane(db, monkeypatch):
    held = HeldLane()
    IMPORTS.reset()
    monkeypatch.setattr(thinking, "REVIEWS", held)
    monkeypatch.setattr(analysis, "_queued", set())
    # Each test runs inside one transaction, on one connection.
    monkeypatch.setattr(analysis.transaction, "on_commit", lambda work, **options: work())
    monkeypatch.setattr(analysis.connection, "close", lambda: None)
    for name in ("review_round", "hint", "grade"):
        monkeypatch.setattr(coach, name, partial(getattr(coach, name), effort=0.05))
    return held


@pytest.fixture
def guest():
    def make():
        client = Client()
        client.player = Player.objects.create()
        session = client.session
        session["player"] = client.player.pk
        session.save()
        return client

    return make


@pytest.fixture
def played():
    """Makes a table where these clients, by seat, have played some hands at random."""

    def make(seats, rules=CLASSIC, hands=1, more=0, bot_moves=0, scores=None):
        rng = random.Random(1)
        table = Table.objects.create(kind=Table.Kind.PRIVATE, rules=rules.to_json())
        with changing(table.pk) as state:
            for index, client in seats.items():
                client.player.name = f"<i>Name{index}"
                seat_player(state, client.player, index)
            for number in range(hands + bool(more)):
                was = state.round.score if number else None
                standing = (was.scores, was.bags, was.sets, number + 1) if was else (scores,)
                dealt = shuffled_hands(rules, rng)
                state.deal(Round.start(rules, dealt, number % rules.players, *standing))
                for count in range(more if number == hands else 99):
                    if (seat := state.round.turn) is not None:
                        moves = honest_moves(state.round.view(seat))
                        modest = [move for move in moves if move not in range(5, 19)]
                        move = rng.choice(modest or moves[:1])
                        record(state, seat, move, 1.0 if count < bot_moves else None)
        return state

    return make


@pytest.fixture
def reviewed(lane):
    """Gets a page, waiting out its analysis."""

    def get(client, url):
        for _ in range(5):
            page = client.get(url, follow=True)
            if not lane.jobs:
                return page
            lane.finish()
        raise AssertionError("The analysis never ended.")

    return get
