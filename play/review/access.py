"""Who may read a review: the player whose it is, or anyone with a link that they made."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache

from play.models import Seat
from play.review.collecting import collect
from play.review.models import HandQuerySet, ReviewedGame, ReviewedHand, Share
from play.review.signals import link_opened, review_requested
from play.tables.state import RefusedError
from play.web.identity import current_player
from play.web.shortcuts import refused

View = Callable[..., HttpResponse]


class NotHereError(Exception):
    """There is nothing at this address for this visitor. The message says why."""


@dataclass(frozen=True)
class Access:
    """A game, and the link that the visitor came by, unless it is their own."""

    game: ReviewedGame
    share: Share | None = None

    @property
    def one_hand(self) -> int:
        """The only hand that may be seen, or 0 if all may."""
        return self.share.number if self.share else 0

    @property
    def hands(self) -> HandQuerySet:
        hands = ReviewedHand.objects.filter(game=self.game).order_by("number")
        return hands.filter(number=self.one_hand) if self.one_hand else hands

    def hand(self, number: int) -> ReviewedHand:
        """The hand with this number, or for 0 the first that may be seen."""
        if found := (self.hands.filter(number=number) if number else self.hands).first():
            return found
        if self.one_hand:
            raise NotHereError(f"This link is for hand {self.one_hand} only.")
        raise NotHereError("That hand hasn't been finished. A review opens once it is scored.")

    @cached_property
    def names(self) -> dict[int, str]:
        """The players' names. A link leaves them out: only one of them chose to share."""
        if self.share:
            return {}
        if self.game.table_id is None:
            return dict(enumerate(self.game.names))
        return dict(Seat.objects.filter(table=self.game.table_id).values_list("index", "name"))

    def url(self, name: str, *args: object) -> str:
        """A page of this review, by the same way in, so a link never gives away the table."""
        if self.share:
            return reverse(f"review:shared-{name}", args=[self.share.token, *args])
        return reverse(f"review:{name}", args=[self.game.key, *args])


def with_access(view: View) -> View:
    """Give a view the `Access` that its address's `key` or `token` grants, or else refuse."""

    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, key: str = "", token: str = "", **rest: Any) -> HttpResponse:
        try:
            access = _by_link(request, token) if token else _own(request, key)
            response = view(request, access, **rest)
        except (NotHereError, RefusedError) as error:
            response = refused(request, "No review here", str(error))
        response["X-Robots-Tag"] = "noindex"
        return response

    return checked


def _own(request: HttpRequest, key: str) -> Access:
    if player := current_player(request):
        if seat := player.seats.select_related("table").filter(table__key=key).first():
            review_requested.send(Access, table=seat.table)
            return Access(collect(seat))
        if game := player.reviewed_games.filter(key=key).first():
            return Access(game)
    raise NotHereError(
        "Only the people who played a game can open its review. If it is yours, log in. "
        "If it is a friend's, ask them to share a link."
    )


def _by_link(request: HttpRequest, token: str) -> Access:
    share = Share.objects.select_related("game").filter(token=token).first()
    if share is None:
        raise NotHereError("This link has been withdrawn, or wasn't copied whole.")
    seats = Seat.objects.select_related("table").filter(player=share.player_id)
    seat = None if share.number else seats.filter(table__key=share.game.key).first()
    access = Access(collect(seat) if seat else share.game, share)
    link_opened.send(Access, viewer=current_player(request), hands=access.hands)
    return access
