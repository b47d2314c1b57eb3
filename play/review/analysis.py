"""Analysing hands in the background.

The database is the only queue that matters. A process claims a hand for a few seconds at a time,
so if it dies the claim lapses, and whichever process is next asked for the hand takes it on.
"""

import logging
import time
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import F, Q
from django.utils import timezone

from engine import coach
from engine.coach import Review
from engine.coach.advice import plain
from engine.coach.review import BIDDING, VERSION
from engine.exercise.judges import with_pass
from engine.moves import LOOK
from play.models import Player
from play.review.collecting import collect, uncollected
from play.review.models import ReviewedHand
from play.review.signals import hand_reviewed
from play.review.verdicts import position_of as position_of
from play.tables.history import moved_by_bot
from play.web import limits, thinking

CLAIM = timedelta(seconds=10)
SECONDS_BETWEEN_REPORTS = 0.3
#: How many hands one page may have in the lane, so that nobody waits behind a whole game.
AT_ONCE = 3

logger = logging.getLogger(__name__)
_queued: set[int] = set()


def start(hand: ReviewedHand) -> None:
    """See that a hand is on its way. Raises `LimitError` if it can't be just now."""
    claimed = hand.claimed_until is not None and hand.claimed_until > timezone.now()
    if hand.version >= VERSION or hand.failed or claimed or hand.pk in _queued:
        return
    limits.REVIEWS.spend(hand.player_id)
    transaction.on_commit(lambda: _submit(hand.pk))


def catch_up(player: Player, most: int = AT_ONCE) -> int:
    """Start on up to `most` of a player's unreviewed hands, and say about how many are pending.

    Call it again until it returns 0. The work and the queries of one call are bounded by `most`.
    """
    unread = uncollected(player)
    for seat in unread[:most]:
        collect(seat)
    waiting = ReviewedHand.objects.waiting().filter(player=player, counts=True)
    with suppress(limits.LimitError):  # The next call carries on.
        for hand in waiting.order_by("-played_at", "-pk")[:most]:
            start(hand)
    return waiting.count() + sum(unread.values_list("table__round", flat=True))


def analyse(pk: int) -> None:
    """Review a hand here and now, unless it is done or another process has claimed it."""
    row, now = ReviewedHand.objects.waiting().filter(pk=pk), timezone.now()
    free = row.filter(Q(claimed_until=None) | Q(claimed_until__lt=now))
    if not free.update(claimed_until=now + CLAIM, percent=0):
        return
    reported = time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= SECONDS_BETWEEN_REPORTS:
            row.update(percent=100 * done // total, claimed_until=timezone.now() + CLAIM)
            reported = time.monotonic()

    try:
        if hand := row.select_related("game__table", "player").first():
            _store(hand, coach.review_round(hand.round, hand.game.seat, progress=report))
    except Exception:
        logger.exception("Hand %s couldn't be reviewed.", pk)
        row.update(claimed_until=None, failures=F("failures") + 1)


def _submit(pk: int) -> None:
    def work() -> None:
        try:
            analyse(pk)
        finally:
            connection.close()

    future = thinking.REVIEWS.submit(work)
    _queued.add(pk)
    future.add_done_callback(lambda _: _queued.discard(pk))


def _store(hand: ReviewedHand, whole: Review) -> None:
    played, seat, table = hand.round, whole.seat, hand.game.table
    review = _without(whole, moved_by_bot(table, hand.number, seat) if table else set())
    views = ((position_of(played, made).view(seat), made.move) for made in review.decisions)
    hints = (coach.hint(view, evaluation=with_pass(view, move)) for view, move in views)
    columns = {
        "version": VERSION,
        "result": review.to_json(),
        "comparisons": [[plain(option) for option in hint.options] for hint in hints],
        "counts": hand.counts and 2 * len(review.decisions) > len(whole.decisions),
        "points_lost": review.points_lost,
        "decisions": sum(not made.grade.forced for made in review.decisions),
        "errors": len(review.errors),
        "bid": review.bid.bid if review.bid else None,
        "nil": bool(review.bid and review.bid.nil),
        "tricks": played.taken[seat],
        "reviewed_at": timezone.now(),
        "claimed_until": None,
        "percent": 100,
    }
    with transaction.atomic():
        stored = ReviewedHand.objects.filter(pk=hand.pk, version__lt=VERSION).update(**columns)
        if stored and columns["counts"] and hand.reviewed_at is None:
            hand.refresh_from_db()
            hand_reviewed.send_robust(
                ReviewedHand, player=hand.player, round=played, seat=seat, review=review, hand=hand
            )


def _without(review: Review, bots_moves: set[object]) -> Review:
    """The review less what a bot did for an absent player, which becomes part of their luck."""
    own = tuple(made for made in review.decisions if made.move not in bots_moves)
    if len(own) == len(review.decisions) or review.luck is None:
        return review
    skill, was = -round(sum(made.cost for made in own)), review.luck
    luck = replace(was, skill=skill, luck=was.result - was.deal - skill, text="")
    bid_it = any(made.stage == BIDDING and made.move != LOOK for made in own)
    bid = review.bid if bid_it else None
    return replace(review, decisions=own, luck=luck, bid=bid)
