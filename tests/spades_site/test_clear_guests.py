from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from lessons.classes.models import Classroom
from play.models import Player


@pytest.mark.django_db
@pytest.mark.parametrize("archived", [False, True])
def test_an_absent_pupil_is_kept_until_their_class_is_archived(archived):
    teacher = Player.objects.create(user=User.objects.create_user("teacher"))
    classroom = Classroom.objects.create(teacher=teacher, name="Club", archived=archived)
    pupil = Player.objects.create(seen_at=timezone.now() - timedelta(days=100))
    classroom.pupils.create(player=pupil, name="Ann")
    call_command("clear_guests")
    assert Player.objects.filter(pk=pupil.pk).exists() is not archived
