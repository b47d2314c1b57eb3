from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from lessons.models import Lesson
from tests.studio.conftest import LESSON
from tests.studio.teacher import Editor, words


def upload(client, **files):
    given = [SimpleUploadedFile(f"{name}.yaml", content) for name, content in files.items()]
    return client.post(reverse("studio:import"), {"files": given}, follow=True)


def test_a_file_as_people_save_it_imports_and_its_export_round_trips(author):
    typed = "\ufeff" + LESSON.replace("TS", "10♠").replace("Covering", "Défausse")
    assert "“Défausse”: added." in words(upload(author, a=typed.replace("\n", "\r\n").encode()))
    exported = author.get(reverse("studio:export", args=[Lesson.objects.get().pk]))
    assert exported["Content-Disposition"] == 'attachment; filename="covering.yaml"'
    assert "unchanged" in words(upload(author, b=exported.content))
    everything = ZipFile(BytesIO(author.get(reverse("studio:export-all")).content))
    assert everything.read("covering.yaml") == exported.content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LESSON.replace("accept: KD", "accept: KX").encode(), "bad.yaml: step 3 (cover)"),
        (b"x" * 300_000, "bad.yaml: The file is larger than 256 KB"),
        (b"PK\x03\x04", "bad.yaml: This is a zip file"),
        (b"", "bad.yaml: The file is empty"),
    ],
    ids=["card", "size", "zip", "empty"],
)
def test_one_bad_file_is_named_and_nothing_is_imported(author, content, cause):
    good = LESSON.replace("slug: covering", "slug: good").encode()
    assert cause in words(upload(author, good=good, bad=content))
    assert not Lesson.objects.exists()


def test_too_many_files_get_the_limit(author):
    files = {f"n{number}": b"x" for number in range(101)}
    assert "The limit is 100 files" in words(upload(author, **files))


def test_an_import_keeps_an_unfinished_draft_which_can_be_had_back(author, lesson):
    lesson.steps.create(key="half", position=9, data={"kind": "ask", "text": "Half written"})
    upload(author, a=LESSON.replace("Covering", "Imported").encode())
    assert "Half written" in words(author.get(reverse("studio:revision", args=[lesson.pk, 2])))
    lesson.refresh_from_db()
    author.post(reverse("studio:restore", args=[lesson.pk, 2]), {"edition": lesson.edition})
    lesson.refresh_from_db()
    assert (lesson.title, lesson.live.title) == ("Covering", "Imported")
    assert lesson.steps.last().data == {"kind": "ask", "text": "Half written"}


def test_an_export_has_the_unpublished_changes_or_says_that_it_lacks_them(author, lesson):
    Editor(author, lesson, "idea").type({"text": "Fresh words."}).save()
    url = reverse("studio:export", args=[lesson.pk])
    assert f'href="{url}?draft"' in author.get(reverse("studio:lesson", args=[lesson.pk])).text
    assert "Fresh words." in author.get(f"{url}?draft").text
    assert "unpublished changes are not in this file" in author.get(url).text


def test_an_unfinished_draft_is_not_exported(author, blank):
    response = author.get(reverse("studio:export", args=[blank.pk]), follow=True)
    assert "Finish every step first" in words(response)
