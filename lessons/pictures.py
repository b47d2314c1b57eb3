"""The pictures and the answers of Explain and Ask steps, ready to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString

from engine.cards import Card
from engine.notation import bid_text
from engine.rules import Rules
from engine.seats import seat_name, side_name
from lessons.core.facts import Facts
from lessons.core.figures import ScoredSide, scored, trick_of
from lessons.core.progress import Progress, Status, Tone
from lessons.core.questions import Question
from lessons.core.schema import Figure, Illustrated
from lessons.core.values import YOU
from play.display.markup import face_under


@dataclass(frozen=True, slots=True)
class PicturedCard:
    code: str
    face: SafeString
    marked: bool = False
    seat: str = ""
    note: str = ""  #: "led" or "wins"


@dataclass(frozen=True, slots=True)
class ScoreCard:
    name: str
    seats: tuple[tuple[str, str, int], ...]  #: name, bid, tricks
    side: ScoredSide
    lines: tuple[tuple[str, str, int], ...]  #: label, detail, points


@dataclass(frozen=True, slots=True)
class Picture:
    kind: str
    caption: str
    cards: tuple[PicturedCard, ...] = ()
    scores: tuple[ScoreCard, ...] = ()
    pickable: bool = False  #: its cards are the question's options


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    face: SafeString | None
    spoken: str
    picked: bool
    verdict: str  #: "right", "wrong" or nothing yet


def pictures(step: Illustrated, facts: Facts, done: bool, on_offer: Sequence[str]) -> list[Picture]:
    """Until the step is `done`, whatever would give its answer away is left out."""
    rules, found = step.game_rules, []
    shows = [set(figure.shown) for figure in step.show]
    matches = [place for place, cards in enumerate(shows) if cards and cards == set(on_offer)]
    for place, figure in enumerate(step.show):
        caption = facts.fill(figure.caption)
        if figure.score:
            sides = tuple(_score_card(rules, side) for side in scored(figure.score, rules))
            found.append(Picture("score", caption, scores=sides))
            continue
        caption = caption or ("Your hand" if figure.hand else "")
        cards = _cards(figure, rules, done)
        found.append(Picture(figure.kind, caption, cards, pickable=place in matches[-1:]))
    return found


def _cards(figure: Figure, rules: Rules, done: bool) -> tuple[PicturedCard, ...]:
    marks = figure.mark if done else ()
    if not figure.trick:
        row = figure.cards or rules.pack.sorted(figure.hand)
        return tuple(
            PicturedCard(card.code, face_under(rules, card), card in marks) for card in row
        )
    trick = trick_of(figure, rules)
    pictured = []
    for seat, card in trick.plays:
        wins = done and trick.complete and seat == trick.winner
        note = "wins" if wins else "led" if seat == trick.leader else ""
        note = "win" if wins and seat == YOU else note
        name = seat_name(rules, YOU, seat)
        pictured.append(
            PicturedCard(card.code, face_under(rules, card), wins or card in marks, name, note)
        )
    return tuple(pictured)


def _score_card(rules: Rules, side: ScoredSide) -> ScoreCard:
    seats = tuple(
        (seat_name(rules, YOU, seat), bid_text(rules, bid, blind), tricks)
        for seat, bid, tricks, blind in side.seats
    )
    lines = tuple((item.label, item.detail, item.points) for item in side.score.items)
    return ScoreCard(side_name(rules, YOU, side.side), seats, side, lines)


def options(asked: Question, progress: Progress, rules: Rules) -> list[Option]:
    found = []
    for value in asked.options:
        picked = value in progress.picked
        verdict = ""
        if progress.status is Status.DONE and picked:
            verdict = "right"
        elif picked and progress.tone is Tone.WRONG and asked.form != "cards":
            verdict = "wrong"
        card = None if asked.form == "choice" else Card(value)
        face = face_under(rules, card, named=False) if card else None
        found.append(Option(value, face, card.name if card else value, picked, verdict))
    return found
