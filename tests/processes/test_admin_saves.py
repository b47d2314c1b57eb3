"""Two admin saves of one row at the same moment, on each database."""

import pytest

from tests.servers import Server

RACE = """
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

from django.contrib.auth.models import User
from django.core.management import call_command
from django.db.models.signals import pre_save
from django.test import Client
from spades_site.reference.models import Page
from tests.studio.teacher import form_data

call_command("migrate", verbosity=0)
page = Page.objects.create(slug="p", title="Old", summary="Old", body="Old")
clients = [Client(SERVER_NAME="localhost") for _ in "ab"]
for client, name in zip(clients, "ab"):
    client.force_login(User.objects.create_superuser(name))
both_have_read = Barrier(2)

def wait_for_the_other(**kwargs):
    with suppress(BrokenBarrierError):  # The other can't come while this one holds the row.
        both_have_read.wait(0.5)

def race(url, *edits):
    both_have_read.reset()
    form = form_data(clients[0].get(url)) | {"_save": "Save"}
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda client, edit: client.post(url, form | edit), clients, edits))

pre_save.connect(wait_for_the_other, Page)
race(f"/admin/reference/page/{page.pk}/change/", {"title": "One"}, {"summary": "Two"})
race("/admin/reference/page/", {"form-0-position": "7"}, {"form-0-published": ""})
print(*Page.objects.values_list("title", "summary", "position", "published").get())
"""


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_simultaneous_saves_keep_both_edits(request, tmp_path, database):
    env = {"DATABASE_URL": request.getfixturevalue(database)} if database == "postgresql" else {}
    site = Server(tmp_path, SECRET_KEY="test" * 15, **env)
    assert site.shell(RACE) == "One Two 7 False"
