"""Stored tables for tests."""

import random
import re
from dataclasses import replace

from engine.legal import honest_moves
from engine.rules import CLASSIC
from play.models import Player, Table
from play.tables import moves, opening, seating
from play.tables.state import load
from play.web.identity import SESSION_KEY

SHORT_GAME = replace(CLASSIC, target=1, floor=-1, nil=False)


def guest(client=None, **fields):
    """A new player, whom `client` then browses as."""
    player = Player.objects.create(**fields)
    if client is not None:
        session = client.session
        session[SESSION_KEY] = player.pk
        session.save()
    return player


def private_game(*players, rules=CLASSIC, **options):
    """A started private table, with these players in seats 0, 1…"""
    table = opening.private(players[0], rules, **options)
    for index, player in enumerate(players[1:], 1):
        seating.sit(table.pk, player.pk, index)
    return seating.start(table.pk, 0).table


def any_move(table, rng=random):
    """Make one legal move for whoever's turn it is."""
    state = load(table.pk)
    seat = state.round.turn
    options = honest_moves(state.round.view(seat))
    return moves.submit(table.pk, seat, rng.choice(options[:4]), state.table.seq)


def play_until(table, done, seed=0):
    state, rng = load(table.pk), random.Random(seed)
    while not done(state.round):
        state = any_move(table, rng)
    return state


def finish_hand(table):
    return play_until(table, lambda now: now.score)


def finish_game(table):
    while (scored := finish_hand(table)).table.status != Table.Status.OVER:
        moves.deal_on(table.pk, scored.table.seq)
    return scored


def cards_in(text, rules=CLASSIC):
    """Every card that this HTML or JSON draws, codes, prints or says."""
    return {
        card
        for card in rules.pack.cards
        if card.symbol in text
        or card.name.lower() in text.lower()
        or re.search(rf"(?<![\w/=+])c?{card.code}(?![\w/=+])", text)
    }
