import pytest
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from django.urls import reverse

from lessons.studio.authors import create_group
from lessons.studio.urls import urlpatterns


def every_url(lesson):
    values = {"pk": lesson.pk, "number": 1, "key": "idea", "kind": "ask"}
    for route in urlpatterns:
        arguments = {name: values[name] for name in route.pattern.converters}
        yield reverse(f"studio:{route.name}", kwargs=arguments)


@pytest.mark.parametrize(("staff", "status"), [(None, 302), (False, 302), (True, 403)])
def test_only_authors_get_into_the_studio(client, lesson, staff, status):
    if staff is not None:
        user = User.objects.create_user("someone", is_staff=staff)
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    for url in every_url(lesson):
        assert (client.get(url).status_code, client.post(url).status_code) == (status, status), url


def test_authors_edit_content_and_nothing_else(author):
    apps = author.get("/admin/").context["app_list"]
    models = {model["object_name"] for app in apps for model in app["models"]}
    assert models == {"Course", "Lesson", "Term", "Page"}
    for page in ("glossary/term", "reference/page", "lessons/course", "lessons/lesson"):
        assert author.get(f"/admin/{page}/add/", follow=True).status_code == 200
    for page in ("auth/user", "auth/group", "axes/accessattempt"):
        assert author.get(f"/admin/{page}/").status_code == 403


def test_the_admins_own_links_lead_to_the_studio(author, lesson):
    assert author.get("/admin/lessons/lesson/").url == "/admin/studio/"
    response = author.get(f"/admin/lessons/lesson/{lesson.pk}/change/")
    assert response.url == f"/admin/studio/{lesson.pk}/"


def test_a_course_with_lessons_cannot_be_deleted(author, lesson):
    author.post(f"/admin/lessons/course/{lesson.course_id}/delete/", {"post": "yes"})
    lesson.course.refresh_from_db()
    assert lesson.course.lessons.count() == 1


def test_a_restart_leaves_a_rearranged_group_alone(db):
    group = Group.objects.get(name="Authors")
    group.permissions.set(group.permissions.filter(codename="change_term"))
    create_group("default")
    assert [each.codename for each in group.permissions.all()] == ["change_term"]


def test_a_restart_leaves_a_group_that_was_emptied_in_the_admin(admin_client):
    group = Group.objects.get(name="Authors")
    admin_client.post(f"/admin/auth/group/{group.pk}/change/", {"name": "Authors"})
    create_group("default")
    assert not group.permissions.exists()


def test_a_restart_mends_the_empty_group_of_a_killed_first_start(db):
    group = Group.objects.get(name="Authors")
    granted = set(group.permissions.all())
    group.permissions.clear()
    call_command("migrate", verbosity=0)
    assert set(group.permissions.all()) == granted != set()
