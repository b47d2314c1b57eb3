import pytest

from lessons import shipping
from lessons.core.files import write_lesson
from tests.lessons.builders import ASK, spec
from tests.puzzles.conftest import player, wait

__all__ = ["player", "wait"]


@pytest.fixture
def lessons(db, tmp_path):
    """Short lessons under shipped slugs. The 9♣ answers each one's only question."""
    for slug, course in [("trumping", "basics"), ("bags", "basics"), ("forcing", "planning")]:
        lesson = spec(ASK, slug=slug, course=course, title=slug.title(), recap=f"All of {slug}.")
        (tmp_path / f"{slug}.yaml").write_text(write_lesson(lesson), encoding="utf-8")
    shipping.load(tmp_path)
