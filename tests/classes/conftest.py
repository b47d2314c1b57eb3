import pytest

from tests.classes.school import make_class, new_teacher


@pytest.fixture
def teacher(db):
    return new_teacher()


@pytest.fixture
def classroom(teacher):
    return make_class(teacher)
