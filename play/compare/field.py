"""The coach and each level of bot play a deal from the player's seat, in the background."""

import logging

from django.db import connection

from engine import ai
from engine.ai.levels import Level
from engine.coach.search import evaluation_of
from engine.legal import honest_moves
from engine.moves import Move
from engine.round import Round
from engine.view import SeatView
from play.compare.models import Deal
from play.compare.replies import reply
from play.review.collecting import record_of
from play.web import limits, thinking

COACH = "coach"
BOTS = (COACH, *reversed(Level))

logger = logging.getLogger(__name__)
_queued: set[int] = set()


def start(deal: Deal, player_id: int) -> None:
    """See that the missing results are on their way. Raises `LimitError` if they can't be."""
    if deal.pk in _queued:
        return

    def work() -> None:
        try:
            complete(deal)
        except Exception:
            logger.exception("The bots couldn't play deal %s.", deal.pk)
        finally:
            connection.close()

    limits.REVIEWS.spend(player_id)
    try:
        future = thinking.REVIEWS.submit(work)
    except limits.LimitError:
        limits.REVIEWS.refund(player_id)  # The page keeps asking.
        raise
    _queued.add(deal.pk)
    future.add_done_callback(lambda _: _queued.discard(deal.pk))


def complete(deal: Deal) -> None:
    """Store each missing result, here and now."""
    done = set(deal.bot_results.values_list("bot", flat=True))
    for bot in BOTS:
        if bot not in done:
            deal.bot_results.get_or_create(
                bot=bot, defaults={"record": record_of(_played_by(bot, deal))}
            )


def _played_by(bot: str, deal: Deal) -> Round:
    now = deal.start
    while (seat := now.turn) is not None:
        own_turn = seat == deal.seat
        move = _choice(bot, now.view(seat), deal.bot_seed) if own_turn else reply(deal, now, seat)
        now = now.after(seat, move)
    return now


def _choice(bot: str, view: SeatView, seed: int) -> Move:
    if bot != COACH:
        return ai.choose(view, bot, seed)
    only, *others = honest_moves(view)
    return evaluation_of(view).best.move if others else only
