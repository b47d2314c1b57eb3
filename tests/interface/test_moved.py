"""A module's old name gives the very same module."""

import subprocess
import sys
from importlib import import_module

import pytest

from play.moved import MOVED
from tests.servers import ROOT


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *MOVED.items(),
        ("lessons.training.models", "lessons.puzzles.models"),
        ("lessons.training.puzzles.files", "lessons.puzzles.collection.files"),
        ("play.glossary.migrations.0001_initial", "lessons.glossary.migrations.0001_initial"),
    ],
)
def test_an_old_name_gives_the_same_module(old, new):
    assert import_module(old) is import_module(new)
    assert import_module(new).__spec__.name == new


def test_a_name_that_never_existed_still_fails():
    with pytest.raises(ModuleNotFoundError, match=r"lessons\.training\.nothing"):
        import_module("lessons.training.nothing")


@pytest.mark.parametrize(
    "code",
    [
        "from play import markup",
        "import play.markup; play.markup.__file__",
        "from lessons.training.puzzles.files import read_puzzles",
    ],
)
def test_an_old_name_works_as_a_programs_first_import(code):
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
