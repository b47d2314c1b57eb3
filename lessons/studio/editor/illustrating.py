"""Clicks on the pictures of an Explain or Ask step."""

from engine.cards import Card
from engine.errors import MalformedError
from lessons.core.schema import MOST_PICTURES, PICTURE_KINDS, Ask, Figure, Result
from lessons.core.values import UNFINISHED, Seat
from lessons.studio.editor.draft import OFFER, Draft, EditError, new_position, toggled


def add_picture(draft: Draft, kind: str) -> None:
    if kind not in PICTURE_KINDS:
        raise KeyError(kind)
    if len(draft.pictures) >= MOST_PICTURES:
        raise EditError(f"A step has at most {MOST_PICTURES} pictures.")
    threes = {draft.seats[seat]: 3 for seat in draft.game_rules.seats_of(0)}
    content = Result(bids=threes, tricks=threes) if kind == "score" else ""
    draft.desk.picture = len(draft.pictures)
    draft.change(show=(*draft.pictures, Figure.model_validate({kind: content}, context=UNFINISHED)))


def remove_picture(draft: Draft, number: str) -> None:
    pictures = list(draft.pictures)
    del pictures[int(number)]
    draft.change(show=tuple(pictures))
    draft.desk.picture = None
    draft.say("Removed the picture.")


def raise_picture(draft: Draft, number: str) -> None:
    pictures = list(draft.pictures)
    pictures.insert(max(0, int(number) - 1), pictures.pop(int(number)))
    draft.change(show=tuple(pictures))
    draft.desk.picture = None


def open_picture(draft: Draft, number: str) -> None:
    draft.desk.picture = None if draft.desk.picture == int(number) else int(number)


def show(draft: Draft, number: str, code: str) -> None:
    """Put a card into a picture, or among those on offer, or take it out."""
    if int(number) == OFFER and isinstance(draft.step, Ask):
        draft.change(cards=toggled(draft.step.cards, Card(code)))
    else:
        set_cards(draft, int(number), toggled(draft.pictures[int(number)].shown, Card(code)))


def set_cards(draft: Draft, index: int, cards: tuple[Card, ...]) -> None:
    picture, rules = draft.pictures[index], draft.game_rules
    most = {"trick": rules.players, "hand": rules.tricks, "score": 0}.get(picture.kind)
    if most is not None and len(cards) > max(most, len(picture.shown)):
        raise MalformedError(f"A {picture.kind} has at most {most} cards. Take one out first.")
    marks = tuple(card for card in picture.mark if card in cards)
    draft.change_picture(index, **{picture.kind: cards, "mark": marks})


def mark(draft: Draft, number: str, code: str) -> None:
    draft.change_picture(int(number), mark=toggled(draft.pictures[int(number)].mark, Card(code)))


def score_flag(draft: Draft, number: str, name: str, seat: str) -> None:
    """Switch whether a seat in a score bid blind, or reneged."""
    score = draft.pictures[int(number)].score
    if score and name in ("blind", "reneged"):
        seats = tuple(sorted(toggled(getattr(score, name), Seat(seat))))
        draft.change_picture(int(number), score=score.model_copy(update={name: seats}))


def table(draft: Draft) -> None:
    """Add the card table, or take it away."""
    draft.change(table=None if draft.has_table else new_position(draft.game_rules))
