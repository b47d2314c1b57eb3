"""Who wins this trick?"""

import random
from dataclasses import replace

from engine.cards import Card, Suit
from engine.coach.phrases import sentences, the
from engine.rules import Rules
from engine.seats import seat_name
from engine.trick import Trick
from engine.view import SeatView
from lessons.puzzles.quick.question import NOT_ASKED, SEAT, Question, fresh_deal, random_play
from play.display.presenter import TableView


def ask(rules: Rules, rng: random.Random) -> Question:
    # Most tricks are plain, so draw a shape first and then a trick of that shape.
    shapes: dict[tuple[object, ...], list[Question]] = {}
    for state in random_play(fresh_deal(rules, rng), rng):
        trick = state.tricks[-1]
        question = Question(
            prompt=f"{seat_name(rules, SEAT, trick.leader)} led {the(trick.cards[0])}.",
            scenes=(state.view(SEAT),),
            choices={seat: seat_name(rules, SEAT, seat) for seat, _ in trick.plays},
            answer=trick.winner,
            explanation=_why_it_wins(trick),
            replies={s: _why_it_loses(trick, c) for s, c in trick.plays if s != trick.winner},
            conceal=_conceal,
        )
        shapes.setdefault(_shape(trick), []).append(question)
    return rng.choice(rng.choice(list(shapes.values())))


def _conceal(table: TableView, view: SeatView, answered: bool) -> TableView:
    leader, spoken = table.trick[0].place, view.rules.pack.spoken
    plays = zip(table.trick, view.tricks[-1].cards, strict=True)
    aloud = " ".join(f"{played.name}: {spoken(card)}." for played, card in plays)
    return replace(
        table,
        phase="playing",
        seats=tuple(
            seat.without_bid(said, said)
            for seat in table.seats
            for said in ["led" if seat.place == leader else ""]
        ),
        sides=(),
        trick=table.trick if answered else (),
        last_trick=(),
        events=(),
        hear={**dict.fromkeys(table.hear, NOT_ASKED), "trick": aloud},
    )


def _shape(trick: Trick) -> tuple[object, ...]:
    pack = trick.rules.pack
    suits = [pack.suit(card) for card in trick.cards]
    trumps = 0 if trick.led_suit is Suit.SPADES else min(2, suits.count(Suit.SPADES))
    discard = any(suit not in (trick.led_suit, Suit.SPADES) for suit in suits)
    return trumps, discard, any(_is_promoted(trick, card) for card in trick.cards)


def _is_promoted(trick: Trick, card: Card) -> bool:
    pack = trick.rules.pack
    return pack.is_trump(card) and pack.strength(card) > pack.strength(Card("AS"))


def _why_it_wins(trick: Trick) -> str:
    pack = trick.rules.pack
    led, best = pack.suit(trick.cards[0]), trick.winning_card
    assert best is not None
    promoted = _is_promoted(trick, best)
    rank = f"in this game {the(best)} is a spade, above the A♠" if promoted else ""
    if led is Suit.SPADES:
        return sentences(rank, f"spades were led, and {the(best)} is the highest one played")
    if not pack.is_trump(best):
        return sentences(f"nobody played a spade, so the highest {led.singular} wins: {the(best)}")
    if len(pack.holding(trick.cards, Suit.SPADES)) > 1:
        return sentences(rank, f"spades are trumps, and {the(best)} is the highest one played")
    return sentences(rank, f"{the(best)} is the only spade, and a spade beats any {led.singular}")


def _why_it_loses(trick: Trick, card: Card) -> str:
    pack = trick.rules.pack
    led, best = pack.suit(trick.cards[0]), trick.winning_card
    assert best is not None
    if pack.suit(card) is pack.suit(best):
        return sentences(f"{the(card)} ranks below {the(best)}")
    if pack.suit(card) is led:
        return sentences(f"{the(card)} followed suit, but it was trumped")
    able = "isn't a spade" if led is Suit.SPADES else f"is neither a {led.singular} nor a spade"
    return sentences(f"{the(card)} {able}, so it can't win")
