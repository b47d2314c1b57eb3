"""Making deals: shuffled afresh, or taken from a hand that has been played."""

import secrets
from dataclasses import replace
from typing import Any

from engine.history import restart
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC, MisdealRule
from play.compare import replies
from play.compare.models import Deal
from play.compare.secrecy import cards_of
from play.live.schedule import level_of
from play.review.collecting import record_of
from play.review.models import ReviewedHand
from play.tables.state import load


def shuffled(dealer: int | None = None) -> dict[str, Any]:
    """The fields of a new Classic deal. Its cards come from the system's random source."""
    dealer = secrets.choice(CLASSIC.seats) if dealer is None else dealer
    return _fields(Round.start(CLASSIC, shuffled_hands(CLASSIC), dealer))


def taken_from(hand: ReviewedHand) -> Deal:
    """A deal with this hand's cards, score and bots, who answer its moves as they did then."""
    played = hand.round
    deal = Deal.objects.create(seat=hand.game.seat, **_fields(_start(played)), **_bots(hand))
    replies.keep(deal, played)
    return deal


def _fields(start: Round) -> dict[str, Any]:
    return {"record": record_of(start), "cards": cards_of(start)}


def _start(played: Round) -> Round:
    # A deal that could be thrown in wouldn't be the same deal for everyone.
    rules = replace(played.rules, misdeal=MisdealRule.NEVER)
    return restart(replace(played, rules=rules))


def _bots(hand: ReviewedHand) -> dict[str, Any]:
    """The levels and seed of the hand's table. An import has none, and gets the usual ones."""
    if hand.game.table_id is None:
        return {}
    state = load(hand.game.table_id)
    rules, table, side = state.rules, state.table, state.rules.side_of(hand.game.seat)
    bots = (s for s in rules.seats if s not in state.people and rules.side_of(s) != side)
    return {
        "partner_level": table.partner_level,
        "opponent_level": next((level_of(state, seat) for seat in bots), table.opponent_level),
        "bot_seed": table.bot_seed + hand.number,
    }
