"""Over the socket: help is recorded for the skill rating, and refused in ranked play."""

import pytest

from engine.pack import Deck
from engine.rules import CLASSIC
from play.live.coaching import Aid
from play.live.database import db
from play.models import HelpedHand
from play.tables import opening, seating
from tests.play.test_socket import Visitor, _bots_do_not_pause, _compiled  # noqa: F401

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize(
    ("aids", "action", "helped"),
    [([], "hint", 1), ([], "why", 1), ([Aid.COUNTER], "move", 1), ([Aid.GRADE], "move", 0)],
)
async def test_help_before_a_move_marks_the_hand(aids, action, helped):
    me = await db(lambda: Visitor(aids=aids))
    table = await db(opening.practice, me.player, CLASSIC)
    async with me.at(table) as socket:
        assert "error" not in await socket.say(action, move=3)
    assert await db(HelpedHand.objects.filter(number=1).count) == helped


async def test_a_ranked_table_refuses_every_aid():
    me, rival = await db(lambda: (Visitor(aids=Aid.values), Visitor()))
    for visitor in (me, rival):
        table = await db(opening.quick_match, visitor.player, Deck.CLASSIC, ranked=True)
    await db(seating.start, table.pk, None)
    async with me.at(table) as socket:
        page = (await socket.say("options", 'role="timer"', aids=Aid.values))["html"]
        assert 'id="counter"' not in page
        for action in ("hint", "why", "show"):
            await socket.say(action, "Hints are off at this table", move="2C")
    assert not await db(HelpedHand.objects.exists)
