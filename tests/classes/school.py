"""Teachers and pupils, each with a browser of their own."""

import html

from django.contrib.auth.models import Group, User
from django.test import Client

from lessons.classes import room
from lessons.classes.models import Classroom

JOIN = "/classes/join/"


def new_teacher(username="rivera"):
    user = User.objects.create_user(username, password="pw")
    user.groups.add(Group.objects.get(name="Teachers"))
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def make_class(teacher, name="Tuesday club"):
    teacher.post("/classes/", {"name": name, "teacher_name": "Ms Rivera"})
    return Classroom.objects.get(name=name)


def at(classroom, path=""):
    return classroom.get_absolute_url() + path


def join(classroom, name, client=None, **fields):
    """A browser that has joined. Its `pupil` is the row on the roster."""
    client = client or Client()
    reply = client.post(JOIN, {"code": classroom.code, "name": name, **fields})
    assert reply.status_code == 302, text(reply)
    client.pupil = classroom.pupils.get(player=reply.wsgi_request._player)
    return client


def come_in(code, client=None, **fields):
    client = client or Client()
    client.reply = client.post(JOIN, {"code": code, "accept": "", **fields}, follow=True)
    return client


def text(response):
    return " ".join(html.unescape(response.content.decode()).split())


def assign(teacher, classroom, **fields):
    """Returns the latest assignment."""
    reply = teacher.post(at(classroom, "assign/"), fields)
    assert reply.status_code == 302, text(reply)
    return classroom.assignments.last()


def send(teacher, classroom, **fields):
    """Returns the room's new tables."""
    reply = teacher.post(at(classroom, "room/"), {"per_table": 4, **fields})
    assert reply.status_code == 302, text(reply)
    return list(room.open_tables(classroom))
