import io
import json

import pytest
import segno
from django.contrib.auth.models import Group, User
from django.core.management import CommandError, call_command
from django.test import Client

from lessons.classes import membership, models
from lessons.classes.models import Classroom, Pupil
from play.models import Player
from play.web import limits
from spades_site.accounts import data
from tests.classes.school import JOIN, at, come_in, join, make_class, new_teacher, text

pytestmark = pytest.mark.django_db
PASSWORD = "a long test password"


def sign_up(client, username):
    fields = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    assert client.post("/accounts/signup/", fields).status_code == 302
    return client


def test_the_operator_decides_who_teaches(settings):
    user = sign_up(Client(), "lee")
    new_class = {"name": "Club", "teacher_name": "Lee"}
    assert user.post("/classes/", new_class).status_code == 403
    call_command("teachers", "add", "lee", stdout=io.StringIO())
    page = user.post("/classes/", new_class).url
    assert user.get(page, follow=True).status_code == 200
    assert user.get("/admin/").status_code == 302
    call_command("teachers", "remove", "lee", stdout=io.StringIO())
    assert user.get(page).status_code == 404
    settings.ANYONE_MAY_TEACH = True
    assert user.get(page, follow=True).status_code == 200
    assert Client().post("/classes/", new_class).status_code == 403
    with pytest.raises(CommandError, match="No account is called nobody"):
        call_command("teachers", "add", "nobody")


def test_the_poster_has_the_code_and_its_qr(teacher, classroom):
    page = text(teacher.get(at(classroom, "code/")))
    link = f"http://testserver{JOIN}{classroom.code}/"
    assert segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True) in page
    assert "What Ms Rivera will see" in text(Client().get(link))
    assert not Pupil.objects.exists()


@pytest.mark.parametrize("typed", ["{}", " {} ", "https://example.org/classes/join/{}/"])
def test_a_code_may_be_typed_loosely(classroom, typed):
    reply = Client().post(JOIN, {"code": typed.format(classroom.code.lower())})
    assert "Join Tuesday club" in text(reply)


def test_a_name_is_taken_once_whatever_its_capitals(classroom):
    ann = join(classroom, "  Zoë  Ann ")
    assert ann.pupil.name == "Zoë Ann"
    assert ann.pupil.player.name == "", "a child's name must not follow them to public tables"
    reply = Client().post(JOIN, {"code": classroom.code, "name": "ZOE\u0308 ann"})
    assert "has joined already" in text(reply)
    join(classroom, "Zoë Ann", ann)  # Back, and Join again.
    assert classroom.pupils.count() == 1


@pytest.mark.parametrize(
    ("name", "fault"), [(" ", "Type a name"), ("x" * 41, "too long"), ("a\0b", "control")]
)
def test_a_bad_name_is_refused_and_stores_nothing(classroom, name, fault):
    assert fault in text(Client().post(JOIN, {"code": classroom.code, "name": name}))
    assert Player.objects.count() == 1


def test_a_waiting_name_is_claimed_by_either_code(classroom):
    _, ben = membership.add(classroom, ["Ann", "Ben"])
    join(classroom, "ann")
    assert "You are Ben" in text(come_in(ben.printed_code).reply)
    assert [pupil.player is not None for pupil in classroom.pupils.all()] == [True, True]


def test_resetting_a_code_signs_out_the_devices_that_used_it(teacher, classroom):
    first = join(classroom, "Ann")
    old = first.pupil.code
    second = come_in(old)
    assert second.session["player"] == first.pupil.player_id
    teacher.post(at(classroom, f"pupils/{first.pupil.pk}/reset/"))
    assert second.get(at(classroom)).status_code == 404
    assert first.get(at(classroom)).status_code == 200
    assert "isn't in use" in text(come_in(old).reply)
    new = Pupil.objects.get().printed_code
    assert new in text(teacher.get(at(classroom, "pupils/codes/")))
    assert "You are Ann" in text(come_in(new).reply)


def test_a_personal_code_never_opens_an_account(classroom):
    ann = sign_up(join(classroom, "Ann"), "ann")
    assert "You are Ann" in text(ann.get(at(classroom)))
    other = come_in(ann.pupil.code)
    assert "has an account now" in text(other.reply)
    assert other.get(at(classroom)).status_code == 404


def test_pupils_who_share_a_device_stay_apart(teacher, classroom):
    device = join(classroom, "Ann")
    ann = device.pupil
    ben = join(classroom, "Ben", device, same_person="on").pupil
    cy = join(make_class(teacher, "Friday club"), "Cy", device).pupil
    assert "You are Ann" in text(come_in(ann.code, device).reply)
    assert len({ann.player_id, ben.player_id, cy.player_id} - {None}) == 3
    assert Player.objects.filter(user=None).count() == 3
    device.post(at(classroom, "sign-out/"))
    assert device.get(at(classroom)).status_code == 404


def test_one_child_can_be_in_two_classes(teacher, classroom):
    ann = join(classroom, "Ann")
    join(make_class(teacher, "Friday club"), "Annie", ann, same_person="on")
    assert ann.pupil.player.pupils.count() == 2


def test_a_teacher_who_logs_in_on_a_pupils_device_does_not_absorb_them(classroom):
    device = join(classroom, "Ann")
    device.post("/accounts/login/", {"username": "rivera", "password": "pw"})
    assert Pupil.objects.get().player.user is None
    assert "You teach this class" in text(come_in(device.pupil.code, device).reply)


def test_logging_in_brings_the_class_along(classroom):
    Player.objects.create(user=User.objects.create_user("ann", password="pw"))
    join(classroom, "Ann").post("/accounts/login/", {"username": "ann", "password": "pw"})
    assert Pupil.objects.get().player.user.username == "ann"


def test_a_closed_or_archived_class_takes_nobody_new_but_lets_pupils_back(teacher, classroom):
    ann = join(classroom, "Ann")
    teacher.post(at(classroom, "settings/"), {"name": "Club", "teacher_name": "R"})
    assert "closed to new" in text(Client().post(JOIN, {"code": classroom.code, "name": "Ben"}))
    teacher.post(at(classroom, "archive/"))
    assert "has ended" in text(Client().post(JOIN, {"code": classroom.code, "name": "Ben"}))
    assert "You are Ann" in text(come_in(ann.pupil.code).reply)
    teacher.post(at(classroom, "code/change/"))
    assert "isn't in use" in text(Client().post(JOIN, {"code": classroom.code}))


def test_leaving_and_deleting_keep_the_players(teacher, classroom):
    ann, ben = join(classroom, "Ann"), join(classroom, "Ben")
    ann.post(at(classroom, "leave/"))
    assert [pupil.name for pupil in classroom.pupils.all()] == ["Ben"]
    teacher.post(at(classroom, "delete/"))
    assert not Classroom.objects.exists()
    assert ben.get(at(classroom)).status_code == 404
    assert Player.objects.count() == 3


def test_a_pupils_download_has_their_own_row_and_deletion_removes_it(classroom):
    ann, ben = join(classroom, "Ann"), join(classroom, "Ben")
    device = come_in(ann.pupil.code)
    download = json.dumps(data.export(ann.pupil.player))
    assert "Tuesday club" in download
    assert ben.pupil.code not in download
    assert device.session.session_key not in json.dumps(data.export(classroom.teacher))
    ann.post("/accounts/delete/", {"sure": "on"})
    assert list(classroom.pupils.all()) == [ben.pupil]


@pytest.mark.sweep
def test_forty_clumsy_pupils_behind_one_address_all_get_in(classroom):
    for number in range(40):
        pupil = Client()
        for _ in range(9 if number else 30):  # The first one is guessing.
            status = pupil.post(JOIN, {"code": "222222"}).status_code
        assert status == (200 if number else 429)
        join(classroom, f"Pupil {number}", pupil if number else Client())
    assert classroom.pupils.count() == 40


def test_past_the_limit_even_a_right_guess_is_refused(classroom):
    for _ in range(limits.CLASS_CODES.most - 3):
        limits.CLASS_CODES.spend("127.0.0.1")
    guesses = [Client().get(f"{JOIN}22222222/").status_code for _ in range(5)]
    assert guesses[0] == 200
    assert guesses[-1] == Client().get(f"{JOIN}{classroom.code}/").status_code == 429
    assert Client(REMOTE_ADDR="127.0.0.2").get(f"{JOIN}{classroom.code}/").status_code == 200


def test_a_full_class_says_so(classroom):
    membership.add(classroom, [f"Pupil {n}" for n in range(models.MOST_PUPILS)])
    assert "up to 200 pupils" in text(Client().post(JOIN, {"code": classroom.code, "name": "Z"}))
    join(classroom, "Pupil 7")


def test_the_teachers_group_can_only_teach():
    rights = Group.objects.get(name="Teachers").permissions.values_list("codename", flat=True)
    assert list(rights) == ["teach"]
    assert not User.objects.get(pk=new_teacher().session["_auth_user_id"]).is_staff
