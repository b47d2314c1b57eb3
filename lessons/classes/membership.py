"""Getting onto a roster, back in from another device, and off it."""

from collections import Counter
from collections.abc import Sequence

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from engine.errors import quoted
from lessons.classes import names, room
from lessons.classes.models import (
    MOST_PUPILS,
    ClassError,
    Classroom,
    Device,
    Pupil,
    new_personal_code,
)
from play.models import Player
from play.web import identity


@transaction.atomic
def add(classroom: Classroom, typed: Sequence[str]) -> list[Pupil]:
    """Put names on the roster, and return those that weren't on it. All are added, or none."""
    wanted = [names.checked(name) for name in typed]
    times = Counter(map(names.folded, wanted))
    if twice := next((name for name in wanted if times[names.folded(name)] > 1), None):
        raise ClassError(f"{quoted(twice)} is listed twice. Add an initial, or remove one.")
    classroom.lock()
    taken = set(classroom.pupils.values_list("folded_name", flat=True))
    if len(taken | set(times)) > MOST_PUPILS:
        raise ClassError(f"A class has up to {MOST_PUPILS} pupils, and this one has {len(taken)}.")
    return Pupil.objects.bulk_create(
        Pupil(classroom=classroom, name=name, folded_name=names.folded(name))
        for name in wanted
        if names.folded(name) not in taken
    )


@transaction.atomic
def rename(pupil: Pupil, typed: str) -> None:
    name = names.checked(typed)
    pupil.classroom.lock()
    if pupil.classroom.pupils.filter(folded_name=names.folded(name)).exclude(pk=pupil.pk).exists():
        raise ClassError(f"Someone else in this class is called {name}.")
    pupil.name, pupil.folded_name = name, names.folded(name)
    pupil.save(update_fields=["name", "folded_name"])


def guest_pupil(request: HttpRequest) -> Pupil | None:
    """Who this browser is in a class, unless an account says who it is. Schools share devices."""
    player = identity.current_player(request)
    return player.pupils.first() if player and player.user_id is None else None


def check_open(request: HttpRequest, found: Classroom | Pupil) -> None:
    """Raises `ClassError` if this visitor can't use the code."""
    classroom = found if isinstance(found, Classroom) else found.classroom
    player = identity.current_player(request)
    if player and player.pk == classroom.teacher_id:
        raise ClassError("You teach this class. To try it as a pupil, use a private window.")
    if isinstance(found, Pupil) and found.has_account:
        raise ClassError("This pupil has an account now. Log in with its name and password.")
    if isinstance(found, Pupil) and found.player:
        if request.user.is_authenticated:
            raise ClassError("Log out first: this code signs you in as a pupil with no account.")
    elif classroom.archived:
        raise ClassError("This class has ended.")
    elif isinstance(found, Classroom) and not classroom.joinable:
        raise ClassError("This class is closed to new pupils. Ask your teacher for your own code.")
    elif request.user.is_authenticated and classroom.pupils.filter(player__user=request.user.pk):
        raise ClassError("You are in this class already. Log out to let somebody else join.")


@transaction.atomic
def join(request: HttpRequest, classroom: Classroom, typed: str, same_person: bool) -> Pupil:
    """Join by name. A name that is waiting on the roster becomes this visitor's."""
    add(classroom, [typed])
    pupil = classroom.pupils.get(folded_name=names.folded(names.checked(typed)))
    if pupil.player is None:
        _claim(request, pupil, same_person)
    elif pupil.player != identity.current_player(request):
        raise ClassError(
            f"{pupil.name} has joined already. If that is you, enter your personal code: "
            "your teacher has it. If not, add an initial to your name."
        )
    return pupil


@transaction.atomic
def come_in(request: HttpRequest, pupil: Pupil, same_person: bool) -> None:
    """Enter by a personal code. Raises `ClassError` as `check_open` does."""
    pupil.classroom.lock()
    pupil.refresh_from_db()
    check_open(request, pupil)  # Somebody may just have taken this place.
    if pupil.player is None:
        _claim(request, pupil, same_person)
    else:
        guest = identity.current_player(request)
        if guest and not _is_someone_else(request, pupil.classroom, same_person):
            identity.merge(guest, pupil.player)
        identity.switch_guest(request, pupil.player)
    if not request.user.is_authenticated:
        request.session.save()
        Device.objects.update_or_create(
            session_id=request.session.session_key, defaults={"pupil": pupil}
        )


def _claim(request: HttpRequest, pupil: Pupil, same_person: bool) -> None:
    if _is_someone_else(request, pupil.classroom, same_person):
        identity.switch_guest(request, None)
    pupil.player = identity.ensure_player(request)
    pupil.save(update_fields=["player"])


def _is_someone_else(request: HttpRequest, classroom: Classroom, same_person: bool) -> bool:
    """Whether the browser belongs to another pupil, whose work must not be mixed in."""
    earlier = guest_pupil(request)
    if earlier is None:
        return False
    return not same_person or classroom.pupils.filter(player=earlier.player).exists()


@transaction.atomic
def reset_code(pupil: Pupil) -> None:
    """The old code stops working, and so does every browser that came in by it."""
    Session.objects.filter(pk__in=list(pupil.devices.values_list("session", flat=True))).delete()
    pupil.code = new_personal_code()
    pupil.save(update_fields=["code"])


@transaction.atomic
def remove(pupil: Pupil) -> None:
    """Their own progress stays theirs."""
    room.unseat(pupil)
    pupil.delete()


def _classes_of(player: Player | None) -> QuerySet[Classroom]:
    if player is None:
        return Classroom.objects.none()
    return Classroom.objects.filter(Q(teacher=player) | Q(pupils__player=player))


def keep_classmates_apart(request: HttpRequest, user: User, **kwargs: object) -> None:
    """When a teacher or classmate logs in on a pupil's device, the pupil's work isn't theirs."""
    guest = request.session.get(identity.SESSION_KEY)
    shared = _classes_of(Player.objects.filter(user=user).first())
    if guest and Pupil.objects.filter(player=guest, classroom__in=shared).exists():
        del request.session[identity.SESSION_KEY]


def merge_players(guest: Player, player: Player, **kwargs: object) -> None:
    """Nobody is in a class twice: such a name goes back to waiting on the roster."""
    guest.pupils.filter(classroom__in=_classes_of(player)).update(player=None)
    guest.pupils.update(player=player)
