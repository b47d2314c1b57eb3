import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from lessons.classes.models import ClassError
from lessons.classes.rosters import LARGEST_LIST, read_names
from tests.classes.school import at, text

NAMES = ["Zoë Adams", "Ben O’Neil", "José Núñez"]
LISTS = {
    "plain": "Zoë Adams\nBen O’Neil\n\n José  Núñez \n",
    "one line": "Zoë Adams, Ben O’Neil, José Núñez",
    "numbered": "1. Zoë Adams\r2. Ben O’Neil\r3) José Núñez",
    "heading": "Name\nZoë Adams\nBen O’Neil\nJosé Núñez",
    "copied cells": "1\tZoë\tAdams\tz@example.org\n2\tBen\tO’Neil\t\n3\tJosé\tNúñez\tj@example.org",
    "surname first": "Surname;First name;Year\nAdams;Zoë;7\nO’Neil;Ben;7\nNúñez;José;8",
    "name and surname": "Name,Surname\nZoë,Adams\nBen,O’Neil\nJosé,Núñez",
    "all three": "Full name,Last name\nZoë Adams,Adams\nBen O’Neil,O’Neil\nJosé Núñez,Núñez",
    "a report": (
        'sep=;\nPupils;;\n;;\nStudent;"Student\nname";Parent name\n1;Zoë Adams;A\n2;Ben O’Neil;B\n'
        '3;"José Núñez";C\nTotal;3;'
    ),
}


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("shape", LISTS)
def test_a_list_gives_the_same_names_however_it_was_saved(shape, encoding):
    assert read_names(LISTS[shape].encode(encoding) if encoding else LISTS[shape]) == NAMES


def test_a_comma_within_a_name_stays():
    assert read_names('Name\n"Lee, Ann"\nKim, Ben') == ["Lee, Ann", "Kim, Ben"]


def test_a_workbook_is_read():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [["Club"], [], [None, "No.", "Pupil"], *([None, 1, name] for name in NAMES)]:
        book.active.append(row)
    book.save(saved)
    assert read_names(saved.getvalue()) == NAMES


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"Name\n\n", "no names"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "can't be read"),
        (b"PK\x03\x04 cut short", "can't be read"),
        (b"a\n" * LARGEST_LIST, "512 KB"),
        (b"a\n" * 2001, "2,000 rows"),
    ],
    ids=["empty", "picture", "damaged", "large", "long"],
)
def test_a_file_with_no_roster_says_why(source, cause):
    with pytest.raises(ClassError, match=cause):
        read_names(source)


def test_a_file_is_shown_before_it_is_added(teacher, classroom):
    upload = SimpleUploadedFile("7b.csv", LISTS["surname first"].encode("cp1252"))
    reply = teacher.post(at(classroom, "pupils/add/"), {"file": upload})
    assert reply.context["text"].split("\n") == NAMES
    assert not classroom.pupils.exists()
    teacher.post(at(classroom, "pupils/add/"), {"names": "Lee, Ann\r\nKim, Ben", "checked": "1"})
    assert [pupil.name for pupil in classroom.pupils.all()] == ["Kim, Ben", "Lee, Ann"]


def test_a_plain_list_is_added_at_once_and_only_once(teacher, classroom):
    teacher.post(at(classroom, "pupils/add/"), {"names": "Ann\nBen"})
    reply = teacher.post(at(classroom, "pupils/add/"), {"names": "ann\n<b>Cy</b>"}, follow=True)
    assert "Added 1 pupil. Skipped 1 name" in text(reply)
    assert b"<b>Cy" not in reply.content
    assert classroom.pupils.count() == 3


def test_two_of_one_name_are_queried_and_the_list_is_kept(teacher, classroom):
    reply = teacher.post(at(classroom, "pupils/add/"), {"names": "Sam\nAnn\nsam"})
    assert "listed twice" in text(reply)
    assert reply.context["text"] == "Sam\nAnn\nsam"
    assert not classroom.pupils.exists()
