"""Keeping a deal's cards from those who have yet to play it, and knowing who has seen them."""

from datetime import datetime

from django.db.models import Q
from django.utils import timezone

from engine.round import Round
from play.compare.models import Deal, Sighting, Try
from play.models import Move, Player, Table
from play.review.access import NotHereError
from play.review.models import HandQuerySet


def cards_of(dealt: Round) -> str:
    """One of the hands, which is enough to know these cards again, in any game and any seat."""
    return min(" ".join(hand) for hand in dealt.dealt)


def had_seen(player: Player, cards: str, when: datetime, not_at: Q) -> bool:
    """Whether the site had shown a player these cards by then: at a table, or as a record.

    `not_at` picks out rows of the move log to pass over.
    """
    held = Q()
    for seat in range(4):
        held |= Q(**{f"data__hands__{seat}": cards})
    deals = Move.objects.filter(kind=Move.Kind.DEAL, table__seats__player=player).exclude(not_at)
    imports = player.reviewed_hands.filter(game__table=None, played_at__lt=when)
    return (
        player.sightings.filter(cards=cards, seen_at__lt=when).exists()
        or deals.filter(held, table__created_at__lt=when).exists()
        or imports.filter(record__contains=cards).exists()
    )


def guard_link(viewer: Player | None, hands: HandQuerySet, **kwargs: object) -> None:
    """Receives `link_opened`: refuse a link that would spoil a deal, or else note what it shows."""
    shown = {cards_of(hand.round) for hand in hands.only("record")}
    deals = Deal.objects.filter(cards__in=shown)
    in_play = Try.objects.filter(player=viewer, finished_at=None)
    unfinished = Q(table__kind=Table.Kind.COMPARED, table__status=Table.Status.PLAYING)
    for deal in {*deals.on_offer(), *deals.filter(tries__in=in_play)}:
        if viewer is None or not had_seen(viewer, deal.cards, timezone.now(), unfinished):
            what = "a daily deal" if deal.day else "a hand from a challenge"
            raise NotHereError(
                f"This link shows {what} that you haven't played. "
                "It opens once you have, or once nobody can play it any more."
            )
    if viewer:
        noted = viewer.sightings.filter(cards__in=shown).values_list("cards", flat=True)
        new = [Sighting(player=viewer, cards=cards) for cards in shown - set(noted)]
        Sighting.objects.bulk_create(new)
