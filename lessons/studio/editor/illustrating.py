"""Clicks in an Explain or Ask step: its pictures, its table and its answers."""

from contextlib import suppress

from engine.cards import Card
from engine.notation import cards_text
from lessons.core.questions import Question, cards_on_offer, question
from lessons.core.schema import Ask, Result
from lessons.core.values import Seat
from lessons.studio.editor.draft import (
    MOST_CHOICES,
    MOST_PICTURES,
    OFFER,
    Draft,
    EditError,
    Option,
    Picture,
    new_position,
)
from lessons.studio.editor.writing import as_step


def add_picture(draft: Draft, kind: str) -> list[str]:
    if len(draft.pictures) >= MOST_PICTURES:
        raise EditError(f"A step has at most {MOST_PICTURES} pictures.")
    picture = Picture.model_validate({"kind": kind})
    if kind == "score":
        ours = [draft.seats[seat] for seat in draft.game_rules.seats_of(0)]
        picture.score = Result(bids=dict.fromkeys(ours, 3), tricks=dict.fromkeys(ours, 3))
    draft.pictures.append(picture)
    draft.desk.picture = len(draft.pictures) - 1
    return []


def remove_picture(draft: Draft, number: str) -> list[str]:
    del draft.pictures[int(number)]
    draft.desk.picture = None
    return ["Removed the picture.", *prune_options(draft)]


def raise_picture(draft: Draft, number: str) -> list[str]:
    draft.pictures.insert(max(0, int(number) - 1), draft.pictures.pop(int(number)))
    draft.desk.picture = None
    return prune_options(draft)


def open_picture(draft: Draft, number: str) -> list[str]:
    draft.desk.picture = None if draft.desk.picture == int(number) else int(number)
    return []


def show(draft: Draft, number: str, code: str) -> list[str]:
    """Put a card into a picture, or among those on offer, or take it out."""
    card, rules = Card(code), draft.game_rules
    if int(number) == OFFER:
        draft.offer = _toggled(draft.offer, card)
        return prune_options(draft)
    picture = draft.pictures[int(number)]
    most = {"trick": rules.players, "hand": rules.tricks}.get(picture.kind)
    if card not in picture.cards and len(picture.cards) == most:
        raise EditError(f"A {picture.kind} has at most {most} cards. Take one out first.")
    picture.cards = _toggled(picture.cards, card)
    picture.mark = tuple(each for each in picture.mark if each in picture.cards)
    return prune_options(draft)


def mark(draft: Draft, number: str, code: str) -> list[str]:
    picture = draft.pictures[int(number)]
    picture.mark = _toggled(picture.mark, Card(code))
    return []


def _toggled(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return tuple(each for each in cards if each != card) if card in cards else (*cards, card)


def score_flag(draft: Draft, number: str, name: str, seat: str) -> list[str]:
    """Whether a seat in a score bid blind, or reneged."""
    picture = draft.pictures[int(number)]
    if picture.score and name in ("blind", "reneged"):
        seats = set(getattr(picture.score, name)) ^ {Seat(seat)}
        picture.score = picture.score.model_copy(update={name: tuple(sorted(seats))})
    return []


def table(draft: Draft) -> list[str]:
    """Add the card table, or take it away."""
    if draft.kind != "play":
        draft.position = None if draft.position else new_position(draft.game_rules)
    return prune_options(draft)


def add_option(draft: Draft) -> list[str]:
    if len(draft.options) >= MOST_CHOICES:
        raise EditError(f"A question has at most {MOST_CHOICES} answers.")
    draft.options.append(Option())
    return []


def remove_option(draft: Draft, number: str) -> list[str]:
    del draft.options[int(number)]
    return []


def tick(draft: Draft, number: str) -> list[str]:
    option = draft.options[int(number)]
    option.right = not option.right
    return []


def asked(draft: Draft) -> Question | None:
    """The question as the engine reads it, leaving aside the words and the wrong answers."""
    with suppress(ValueError):
        step = as_step(draft, text="…", wrong={})
        return question(step) if isinstance(step, Ask) else None
    return None


def on_offer(draft: Draft) -> tuple[Card, ...] | None:
    """None while a picture or the table is too unfinished to tell."""
    if draft.offer:
        return draft.offer
    with suppress(ValueError):
        shown = [p for p in draft.pictures if p.cards or p.score]
        bare = draft.model_copy(update={"pictures": shown})
        step = as_step(bare, text="…", wrong={}, answer=["…"])
        assert isinstance(step, Ask)
        return cards_on_offer(step)
    return None if draft.position else ()


def prune_options(draft: Draft) -> list[str]:
    """Where the learner picks cards, keep one option for each card on offer."""
    if draft.kind != "ask" or draft.form in ("choice", "number"):
        return []
    if (cards := on_offer(draft)) is None:
        return []
    known = {option.value: option for option in draft.options}
    draft.options = [known.pop(card, Option(value=card.code)) for card in cards]
    lost = [Card(option.value) for option in known.values() if option.right or option.reply]
    return [f"The {cards_text(lost)} can no longer be picked."] if lost else []
