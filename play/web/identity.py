"""Who is asking. A guest becomes a `Player` at their first POST; an account keeps that player."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils import timezone

from play.models import Player, Table
from play.web.rows import first

SESSION_KEY = "player"

#: Sent with `guest` and `player`, in a transaction, just before the guest is deleted.
#: Each app moves the guest's rows to the player.
players_merged = Signal()


def find_player(user: Any, session: SessionBase) -> Player | None:
    if user.is_authenticated:
        return first(Player, "user_id = %s", user.pk)
    guest = session.get(SESSION_KEY)
    return first(Player, "id = %s AND user_id IS NULL", guest) if guest else None


def current_player(request: HttpRequest) -> Player | None:
    """The visitor's player, or None for someone who has only looked around."""
    if "_player" not in vars(request):
        player = vars(request)["_player"] = find_player(request.user, request.session)
        if player and timezone.now() - player.seen_at > timedelta(days=1):
            Player.objects.filter(pk=player.pk).update(seen_at=timezone.now())
            request.session.modified = True  # A returning guest's cookie starts its year again.
    found: Player | None = vars(request)["_player"]
    return found


def ensure_player(request: HttpRequest) -> Player:
    """The visitor's player, made now if need be. Call it only when something will be stored."""
    player = current_player(request)
    if player is None:
        if request.user.is_authenticated:
            player, _ = Player.objects.get_or_create(user_id=request.user.pk)
        else:
            player = Player.objects.create()
            request.session[SESSION_KEY] = player.pk
        vars(request)["_player"] = player
    return player


def adopt_guest(request: HttpRequest, user: User, **kwargs: object) -> None:
    """On login, bring the guest's progress and games into the account."""
    vars(request).pop("_player", None)
    guests = Player.objects.filter(pk=request.session.pop(SESSION_KEY, None), user=None)
    with transaction.atomic():
        guest = guests.select_for_update().first()
        if guest is None:
            return
        player = Player.objects.filter(user=user).first()
        if player is None:
            guests.update(user=user)
            return
        merge(guest, player)


def merge(guest: Player, player: Player) -> None:
    """Inside a transaction, give all that the guest has to the player, and delete the guest."""
    Table.objects.filter(seats__player=guest).update(version=F("version") + 1)
    # Nobody may hold two seats, and so see two hands, at one table.
    guest.seats.exclude(table__seats__player=player).update(player=player)
    players_merged.send(Player, guest=guest, player=player)
    guest.delete()


def switch_guest(request: HttpRequest, guest: Player | None) -> None:
    """End this browser's session, and start one as that guest, or as a new visitor."""
    request.session.flush()
    vars(request).pop("_player", None)
    if guest:
        request.session[SESSION_KEY] = guest.pk
