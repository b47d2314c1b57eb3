"""The main menu shows where you are."""

import re

import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "marked"),
    [
        ("/play/", {"Play"}),
        ("/analysis/", {"Play"}),
        ("/leaderboards/", {"Play"}),
        ("/skill/", {"Progress"}),
        ("/rules/", {"Rules"}),
        ("/accounts/login/", set()),
    ],
)
def test_a_page_marks_its_section(client, path, marked):
    page = client.get(path, follow=True).text
    assert set(re.findall(r'href="/\w+/"\s+aria-current="true"\s*>(\w+)', page)) == marked
