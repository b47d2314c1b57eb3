"""Every address inside a class is tried, so a new page can't be left open by mistake."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from lessons.classes import urls
from lessons.classes.models import Classroom, Pupil
from tests.classes.school import assign, at, join, make_class, new_teacher, send
from tests.lessons.builders import ASK, published

pytestmark = pytest.mark.django_db
FOR_PUPILS = {"class", "leave", "sign-out", "start"}


def addresses(classroom, ids):
    """Each route's name and address. `ids` fills a route by its first word."""
    for route in urls._in_a_class:
        if route.name == "seat":  # It only redirects. test_room.py has it.
            continue
        path = str(route.pattern).replace("<slug:step>", ASK["key"])
        yield route.name, at(classroom, re.sub("<.*?>", str(ids.get(path.split("/")[0])), path))


@pytest.fixture
def ann(classroom):
    return join(classroom, "Ann")


@pytest.fixture
def ids(teacher, classroom, ann):
    lesson = assign(teacher, classroom, lessons=published(ASK).pk)
    (table,) = send(teacher, classroom)
    return {"pupils": ann.pupil.pk, "work": lesson.pk, "deals": table.deal_id, "tables": table.pk}


def test_only_its_teacher_opens_a_class(teacher, classroom, ann, ids):
    admin = new_teacher("admin")
    User.objects.filter(username="admin").update(is_superuser=True, is_staff=True)
    outsider = join(make_class(admin, "Other club"), "Out")
    for name, address in addresses(classroom, ids):
        for visitor in (Client(), admin, outsider, *(() if name in FOR_PUPILS else (ann,))):
            assert visitor.get(address).status_code in (404, 405), address
            assert visitor.post(address).status_code == 404, address
        if name not in FOR_PUPILS:
            assert teacher.get(address).status_code in (200, 302, 405), address
    assert (Classroom.objects.count(), Pupil.objects.count()) == (2, 2)


def test_another_teacher_cannot_reach_rows_through_their_own_class(classroom, ids):
    other = new_teacher("other")
    theirs = make_class(other, "Other club")
    for _, address in set(addresses(theirs, ids)) - set(addresses(theirs, {})):
        assert other.get(address).status_code in (404, 405), address
        assert other.post(address).status_code in (404, 405), address
