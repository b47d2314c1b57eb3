"""Challenges: making them, entering them, and how those who entered stand."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from engine.rules import CLASSIC
from engine.words import count
from play.compare import deals
from play.compare.models import Challenge, Deal, Entry, Try, first_open_day
from play.models import Player
from play.web import limits

SET_SIZES = (4, 8)
MOST_OPEN = 50
MOST_ENTRIES = 40


@dataclass(frozen=True, slots=True)
class Entrant:
    entry: Entry
    name: str
    results: dict[int, Try]  #: their finished tries, by deal

    @property
    def caveats(self) -> list[str]:
        return sorted({label for done in self.results.values() for label in done.labels})


@dataclass(frozen=True, slots=True)
class Duel:
    """One entrant against another, over the hands that both have played."""

    rival: Entrant
    hands: list[tuple[int, Try, Try]]  #: the hand's number, our try and theirs

    @property
    def totals(self) -> tuple[int, int]:
        ours = sum(done.points or 0 for _, done, _ in self.hands)
        return ours, sum(done.points or 0 for _, _, done in self.hands)

    @property
    def verdict(self) -> str:
        ours, theirs = self.totals
        if ours == theirs:
            return "You are level."
        leader = "You are" if ours > theirs else f"{self.rival.name} is"
        return f"{leader} ahead by {count(abs(ours - theirs), 'point')}."


@transaction.atomic
def with_result(done: Try) -> Challenge:
    """The open challenge to beat this result, made now if need be. Raises `LimitError`."""
    done.player.lock()
    if found := Challenge.objects.filter(played=done, closes_at__gt=timezone.now()).first():
        return found
    # A copy of the daily deal would let a friend see its cards, and then play the real one.
    copied = Deal.objects.filter(cards=done.deal.cards, day__gte=first_open_day())
    if copied.exclude(pk=done.deal_id).exists():
        raise limits.LimitError(
            "These are the cards of a daily deal that is still open. "
            "To challenge a friend with them, start from your result on the daily deal's page.",
            status=409,
        )
    challenge = _new(done.player, played=done)
    challenge.deals.add(done.deal)
    return challenge


@transaction.atomic
def with_new_deals(player: Player, size: int) -> Challenge:
    """A set that nobody has seen, with the deal moving round the table. Raises `LimitError`."""
    challenge = _new(player)
    dealers = (CLASSIC.left_of(0, number - 1) for number in range(size))
    challenge.deals.set([Deal.objects.create(**deals.shuffled(dealer)) for dealer in dealers])
    return challenge


def enter(player: Player, challenge: Challenge) -> None:
    """Raises `LimitError` if the challenge is full."""
    if challenge.entries.exclude(player=player).count() >= MOST_ENTRIES:
        raise limits.LimitError(f"This challenge has {MOST_ENTRIES} players, which is the limit.")
    challenge.entries.get_or_create(player=player)


def entrants(challenge: Challenge) -> list[Entrant]:
    """Everyone in a challenge, its maker first. Show a result only to those who have one too."""
    joined = challenge.entries.select_related("player")
    entries = sorted(joined, key=lambda entry: entry.player_id != challenge.player_id)
    results: dict[int, dict[int, Try]] = {entry.player_id: {} for entry in entries}
    tries = Try.objects.filter(deal__challenges=challenge, player__in=list(results), first=True)
    for done in (*tries.exclude(finished_at=None).select_related("deal"), challenge.played):
        if done:
            results[done.player_id][done.deal_id] = done
    return [
        Entrant(entry, entry.player.name or f"Player {number}", results[entry.player_id])
        for number, entry in enumerate(entries, 1)
    ]


def entrant_of(player: Player | None, everyone: list[Entrant]) -> Entrant | None:
    return next((each for each in everyone if each.entry.player == player), None)


def duels(me: Entrant, everyone: list[Entrant], in_order: list[Deal]) -> list[Duel]:
    """This entrant against each of the others."""

    def both_played(rival: Entrant) -> list[tuple[int, Try, Try]]:
        return [
            (number, me.results[deal.pk], rival.results[deal.pk])
            for number, deal in enumerate(in_order, 1)
            if deal.pk in me.results and deal.pk in rival.results
        ]

    return [Duel(rival, both_played(rival)) for rival in everyone if rival is not me]


def next_deal(player: Player | None, challenge: Challenge) -> Deal | None:
    """The first of a challenge's deals that this player hasn't finished."""
    done = Try.objects.filter(player=player, first=True, finished_at__isnull=False)
    return challenge.deals.exclude(tries__in=done).first()


def _new(player: Player, played: Try | None = None) -> Challenge:
    if player.challenges.filter(closes_at__gt=timezone.now()).count() >= MOST_OPEN:
        raise limits.LimitError(
            f"You have {MOST_OPEN} open challenges, which is the limit. Delete one of them first."
        )
    limits.NEW_TABLES.spend(player.pk)
    challenge = player.challenges.create(played=played)
    enter(player, challenge)
    return challenge
