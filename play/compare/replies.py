"""The bots' replies on a deal: the same moves always get the same ones.

A reply is searched once, at full effort, and stored. So neither the server's load nor new weights
can change it.
"""

from hashlib import sha256

from engine import ai
from engine.history import moves_of, steps
from engine.moves import LOOK, Move, move_from_json
from engine.round import Round
from play.compare.models import Deal, Reply
from play.live.database import db
from play.tables.state import TableState
from play.web import thinking


def position_key(now: Round, seat: int) -> str:
    """Name the position in which `seat` is to move. Stored replies depend on this spelling."""
    # When the others looked at their cards makes no difference, unless they bid blind.
    moves = " ".join(str(made.move) for made in moves_of(now) if made.move != LOOK)
    blind = " ".join(str(each) for each in now.rules.seats if now.blind[each])
    return sha256(f"{moves}|{blind}|{now.looked[seat]:d}".encode()).hexdigest()[:32]


def reply(deal: Deal, now: Round, seat: int) -> Move:
    """The move of the bot in `seat`, whose turn it is."""
    known = _stored(deal, now, seat)
    return _store(deal, now, seat, _search(deal, now, seat)) if known is None else known


async def at_table(state: TableState) -> Move:
    """As `reply`, for a live table. The search keeps off the database's threads."""
    now, seat = state.round, state.round.turn
    assert seat is not None
    deal = await db(Deal.objects.get, tries__table=state.table.pk)
    if (known := await db(_stored, deal, now, seat)) is not None:
        return known
    move = await thinking.BOTS.run(lambda: _search(deal, now, seat))
    return await db(_store, deal, now, seat, move)


def keep(deal: Deal, played: Round) -> None:
    """Make what the other seats did in this hand their replies, whoever sat there."""
    Reply.objects.bulk_create(
        Reply(deal=deal, position=position_key(now, made.seat), move=made.move)
        for now, made in steps(played)
        if made.seat != deal.seat
    )


def _stored(deal: Deal, now: Round, seat: int) -> Move | None:
    found = deal.replies.filter(position=position_key(now, seat)).first()
    return move_from_json(found.move) if found else None


def _search(deal: Deal, now: Round, seat: int) -> Move:
    is_partner = seat == now.rules.partner_of(deal.seat)
    level = deal.partner_level if is_partner else deal.opponent_level
    return ai.choose(now.view(seat), level, deal.bot_seed, effort=1.0)


def _store(deal: Deal, now: Round, seat: int, move: Move) -> Move:
    """Return the reply that stands, which is another process's if that was stored first."""
    row, _ = deal.replies.get_or_create(position=position_key(now, seat), defaults={"move": move})
    return move_from_json(row.move)
