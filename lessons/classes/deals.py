"""Preparing a deal: from typed hands, from a game record, or by shuffling."""

import random
from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from engine.cards import Card
from engine.errors import ImpossibleError
from engine.game import Game
from engine.notation import cards_text
from engine.record import SEATS, write_record
from engine.round import Round, check_cards
from engine.rules import CLASSIC, MisdealRule, Rules
from lessons.classes.models import MOST_DEALS, ClassError, Classroom, Deal

SEAT_NAMES = SEATS[4]
SOUTH, WEST, NORTH, EAST = range(4)


def filled(rules: Rules, given: Sequence[Sequence[Card]], dealer: int) -> Round:
    """A deal with these cards by seat, and the rest shuffled in. Raises `SpadesError`."""
    size, holders = len(rules.pack.cards) // rules.players, dict[Card, str]()
    for name, hand in zip(SEAT_NAMES, given, strict=True):
        if len(hand) > size:
            raise ImpossibleError(f"{name} has {len(hand)} cards, and a hand is {size}.")
        for card in hand:
            if holders.setdefault(card, name) != name:
                raise ImpossibleError(
                    f"{holders[card]} and {name} both have the {cards_text([card])}."
                )
    check_cards(rules, holders)
    rest = [card for card in rules.pack.cards if card not in holders]
    random.SystemRandom().shuffle(rest)
    hands = [[*hand, *(rest.pop() for _ in range(size - len(hand)))] for hand in given]
    return Round.start(rules, hands, dealer)


@transaction.atomic
def save(classroom: Classroom, title: str, dealt: Round) -> Deal:
    """Keep a round's cards, rules, score and bags, and none of its moves."""
    classroom.lock()
    if classroom.deals.count() >= MOST_DEALS:
        raise ClassError(f"A class has up to {MOST_DEALS} deals. Delete some that you have used.")
    # A hand that was thrown in would be dealt again with other cards.
    rules = replace(dealt.rules, misdeal=MisdealRule.NEVER)
    standing = dealt.scores, dealt.bags, dealt.sets, dealt.hand_number
    start = Round.start(rules, dealt.dealt, dealt.dealer, *standing)
    return classroom.deals.create(title=title, record=write_record(Game(rules, (start,))))


def shuffled(classroom: Classroom) -> Deal:
    title = f"Deal {classroom.deals.count() + 1}"
    return save(classroom, title, filled(CLASSIC, [()] * len(SEAT_NAMES), EAST))
