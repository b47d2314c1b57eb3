from functools import partial

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from engine.ai import evaluate
from lessons import publishing
from lessons.core.files import read_lesson

LESSON = """
format: 1
slug: covering
title: Covering
course: nil
steps:
  - {key: idea, kind: explain, text: Beat your partner's card., show: [{trick: 6H 9H 7H KH}]}
  - {key: quiz, kind: ask, text: "Is that right?", choices: [Yes, No], answer: Yes}
  - key: cover
    kind: play
    text: Your play.
    dealer: you
    bids: {you: 4, west: 3, partner: nil, east: 4}
    hands:
      you: AS QS 8S KH 4H AC 9C 5C 3C KD 7D 6D 5D
      west: KS 9S 7S AH JH 6H KC JC 8C QD JD 9D 8D
      partner: 4S 3S 2S 9H 3H 2H 7C 6C 4C 2C 4D 3D 2D
      east: JS TS 6S 5S QH TH 8H 7H 5H QC TC AD TD
    played: 6H 9H 7H
    script: KH / AC 8C 7C TC / KD 8D 4D AD
    decisions:
      - {accept: KH, wrong: {4H: The Nil is gone.}}
      - {accept: AC, right: A sure winner.}
      - {accept: KD}
"""


@pytest.fixture
def log_in(db):
    def author(name):
        user = User.objects.create_user(name, is_staff=True)
        user.groups.add(Group.objects.get(name="Authors"))
        client = Client()
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    return author


@pytest.fixture
def author(log_in):
    return log_in("first")


@pytest.fixture
def colleague(log_in):
    return log_in("second")


@pytest.fixture
def blank(db):
    return publishing.new_lesson("blank", "Blank", publishing.course_for("nil"))


@pytest.fixture
def lesson(db):
    made = publishing.new_lesson("covering", "Covering", publishing.course_for("nil"))
    publishing.install(made, read_lesson(LESSON))
    return made


@pytest.fixture
def hasty_coach(monkeypatch):
    """For tests that need the coach to answer, but not to be right."""
    monkeypatch.setattr("lessons.studio.editor.opinion.valuation", partial(evaluate, effort=0.01))
