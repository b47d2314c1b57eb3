"""Two people with the same admin form open."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, User

from lessons.glossary.models import Term
from lessons.models import Course
from play.web.colleagues import SharedAdmin
from spades_site.reference.models import Page
from tests.studio.teacher import form_data, words

ROWS = {
    "lessons/course": (lambda: Course.objects.create(slug="c", title="C"), "title", "summary"),
    "glossary/term": (
        lambda: Term.objects.create(slug="t", name="T", definition="One.\nTwo.\n"),
        "definition",
        "name",
    ),
    "reference/page": (
        lambda: Page.objects.create(slug="p", title="P", summary="S", body="One.\n\nTwo.\n"),
        "body",
        "title",
    ),
    "auth/user": (lambda: User.objects.create_user("u"), "first_name", "last_name"),
}


@pytest.fixture(params=ROWS)
def opened(request, admin_client):
    """A row, two of its fields, its address, and its form as both people opened it."""
    make, first, second = ROWS[request.param]
    row = make()
    url = f"/admin/{request.param}/{row.pk}/change/"
    return row, first, second, url, form_data(admin_client.get(url))


def test_edits_to_different_fields_are_both_kept(admin_client, opened):
    row, first, second, url, form = opened
    admin_client.post(url, form | {first: "Theirs"})
    told = words(admin_client.post(url, form | {second: "Mine"}, follow=True))
    row.refresh_from_db()
    assert (getattr(row, first), getattr(row, second)) == ("Theirs", "Mine")
    assert told.count("Both edits are kept") == 1


def test_the_second_edit_to_one_field_is_held_until_it_is_saved_again(admin_client, opened):
    row, first, _, url, form = opened
    admin_client.post(url, form | {first: "Theirs"})
    refused = admin_client.post(url, form | {first: "Mine"})
    row.refresh_from_db()
    assert "Theirs has “Theirs”" in words(refused)
    assert (getattr(row, first), form_data(refused)[first]) == ("Theirs", "Mine")
    admin_client.post(url, form_data(refused))
    row.refresh_from_db()
    assert getattr(row, first) == "Mine"


def test_a_stale_form_does_not_undo_a_change_of_groups(admin_client):
    user, authors = User.objects.create_user("u"), Group.objects.get(name="Authors")
    url = f"/admin/auth/user/{user.pk}/change/"
    form = form_data(admin_client.get(url))
    user.groups.add(authors)
    assert admin_client.post(url, form | {"first_name": "Pat"}).status_code == 302
    assert list(user.groups.all()) == [authors]


def test_a_stale_list_does_not_undo_another_rows_change(admin_client):
    Page.objects.all().delete()
    for slug in "ab":
        Page.objects.create(slug=slug, title=slug, summary="S", body="B")
    form = form_data(admin_client.get("/admin/reference/page/"))
    Page.objects.filter(slug="a").update(published=False)
    admin_client.post("/admin/reference/page/", form | {"form-1-position": "7", "_save": "Save"})
    assert list(Page.objects.values_list("position", "published")) == [(7, True), (100, False)]


def test_what_was_typed_outlives_a_colleagues_deletion(admin_client):
    term = Term.objects.create(slug="t", name="T", definition="Old.")
    url = f"/admin/glossary/term/{term.pk}/change/"
    form = form_data(admin_client.get(url))
    term.delete()
    again = admin_client.post(url, form | {"definition": "My words."})
    assert 'action="/admin/glossary/term/add/"' in again.text
    admin_client.post("/admin/glossary/term/add/", form_data(again))
    assert Term.objects.get(slug="t").definition == "My words."


def test_a_lessons_details_keep_a_colleagues_new_rules(author, colleague, lesson):
    url = f"/admin/studio/{lesson.pk}/details/"
    form = form_data(author.get(url))
    colleague.post(url, form | {"rules-preset": "jjdd"})
    author.post(url, form | {"title": "Mine"})
    lesson.refresh_from_db()
    assert (lesson.title, lesson.rules) == ("Mine", "jjdd")
    assert author.post(url, form | {"rules-preset": "whiz"}).status_code == 409


def test_every_admin_form_is_shared():
    # The log-in records of django-axes can only be read.
    ours = [m for m in admin.site._registry if m._meta.app_label != "axes"]
    assert [m for m in ours if not isinstance(admin.site.get_model_admin(m), SharedAdmin)] == []


def test_a_lesson_starts_from_the_form_as_a_browser_sends_it(author, blank):
    form = form_data(author.get("/admin/studio/new/")) | {"title": "New"}
    assert "Add the first step" in words(author.post("/admin/studio/new/", form, follow=True))
