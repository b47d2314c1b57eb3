"""Ask steps: what is on offer, what is right, and the reply to each answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.errors import quoted
from engine.legal import honest_moves
from engine.notation import cards_text
from engine.public import opening
from engine.seats import seat_name
from engine.trick import Trick
from engine.view import SeatView
from lessons.core import figures
from lessons.core import values as v
from lessons.core.errors import StepError
from lessons.core.facts import Facts, shown_facts
from lessons.core.schema import CARD_SETS, Ask, Form
from lessons.core.staging import stage

__all__ = ["CARD_SETS", "Question", "cards_on_offer", "question"]


@dataclass(frozen=True)
class Question:
    """Answers are text: a choice as shown, a number, or a card's code."""

    form: Form
    options: tuple[str, ...]
    answers: tuple[str, ...]  #: for "cards" all of them together; otherwise any one
    replies: dict[str, str]
    facts: Facts

    @property
    def solution(self) -> str:
        if self.form in ("card", "cards"):
            return "the " + cards_text(
                map(Card, self.answers), "or" if self.form == "card" else "and"
            )
        return " or ".join(self.answers)

    def read(self, given: Sequence[str]) -> tuple[str, ...]:
        """A learner's answer, tidied. Raises `ValueError` with what to do instead."""
        if self.form == "number":
            try:
                return (_number(" ".join(given)),)
            except ValueError:
                raise ValueError("Type a whole number, such as 4 or −50.") from None
        picked = tuple(option for option in self.options if option in given)
        if not picked or (len(picked) > 1 and self.form != "cards"):
            raise ValueError("Pick at least one card." if self.form == "cards" else "Pick one.")
        return picked

    def is_right(self, picked: tuple[str, ...]) -> bool:
        if self.form == "cards":
            return set(picked) == set(self.answers)
        return picked[0] in self.answers

    def reply(self, picked: tuple[str, ...]) -> str:
        """The author's reply to a wrong answer, or to a card wrongly picked or missed."""
        faults = [each for each in picked if each not in self.answers]
        if self.form == "cards":
            faults += [each for each in self.answers if each not in picked]
        return next((self.replies[fault] for fault in faults if fault in self.replies), "")


def question(step: Ask) -> Question:
    """Raises a `ValueError` if the answer isn't on offer, or isn't the one the engine finds."""
    facts = shown_facts(step)
    form, options = step.form, _options(step, facts)

    def read(written: str) -> list[str]:
        if form == "choice":
            return [_choice(facts.fill(written), options)]
        if form == "number":
            return [_number(part) for part in facts.fill(written).split(",")]
        return _cards(written, options)

    answers = [each for given in step.answer for each in read(given)]
    if step.compute:
        computed = [each for found in _computed(step, facts, options) for each in read(found)]
        if answers and set(answers) != set(computed):
            raise StepError(f"The answer is {', '.join(computed)}, not {', '.join(answers)}.")
        answers = computed
    if not answers:
        raise StepError("None of the cards on offer is a right answer.")
    replies = {each: reply for given, reply in step.wrong.items() for each in read(given)}
    if form != "cards" and (both := set(replies) & set(answers)):
        raise StepError(f"{quoted(min(both))} is both a right answer and a wrong one.")
    return Question(form, options, tuple(dict.fromkeys(answers)), replies, facts)


def _options(step: Ask, facts: Facts) -> tuple[str, ...]:
    if step.form != "choice":
        return () if step.form == "number" else cards_on_offer(step)
    choices = tuple(map(facts.fill, step.choices))
    if len({_plain(choice) for choice in choices}) < max(2, len(choices)):
        raise StepError("Give at least two choices, all different.")
    return choices


def _number(given: str) -> str:
    return "0" if given.strip().lower() == "nil" else str(v.number(given)).replace("-", "−")


def _plain(choice: str) -> str:
    return " ".join(choice.casefold().replace("−", "-").strip(" .+").split())


def _choice(given: str, options: tuple[str, ...]) -> str:
    for option in options:
        if _plain(option) == _plain(given):
            return option
    raise StepError(f"{quoted(given)} is not one of the choices: {' / '.join(options)}.")


def _cards(given: str, options: tuple[str, ...]) -> list[str]:
    for card in (found := v.card_list(given)):
        if card not in options:
            raise StepError(f"The {card.symbol} is not among the cards on offer.")
    return list(found)


def _view(step: Ask) -> SeatView | None:
    """What the learner sees: the table, or else the pictured hand and trick."""
    rules = step.game_rules
    if step.table:
        return stage(step.table, rules).start.view(v.YOU)
    if not (hand := figures.shown_hand(step)):
        return None
    led = trick.cards if (trick := figures.shown_trick(step)) else ()
    if len(led) == rules.players or set(led) & set(hand):
        return None
    public = opening(rules, rules.left_of(v.YOU, -len(led) - 1))
    for seat in rules.seats:
        public = public.with_bid(seat, 1)
    for card in led:
        public = public.with_card(card)
    return SeatView.of(public, v.YOU, hand)


def _trick(step: Ask) -> Trick:
    view = _view(step) if step.table else None
    on_table = view and (view.trick if view.trick.cards or not view.tricks else view.tricks[-1])
    trick = figures.shown_trick(step) or on_table
    if not trick or not trick.cards:
        raise StepError("compute: winner needs a trick, in show or on the table.")
    return trick


def cards_on_offer(step: Ask) -> tuple[Card, ...]:
    if step.cards:
        return tuple(dict.fromkeys(step.cards))
    if step.compute == "winner":
        return _trick(step).cards
    view = _view(step) if step.table else None
    hand = figures.shown_hand(step) or (view.hand if view else ())
    return hand or _last_row(step)


def _last_row(step: Ask) -> tuple[Card, ...]:
    for figure in reversed(step.show):
        if figure.cards or figure.trick:
            return tuple(dict.fromkeys(figure.cards or figure.trick))
    raise StepError("There are no cards to pick from. Give cards, or show a hand.")


def _computed(step: Ask, facts: Facts, options: tuple[str, ...]) -> list[str]:
    rules = step.game_rules
    if step.compute not in CARD_SETS:
        return [str(facts.value(step.compute.strip("{}") or "?"))]
    if step.compute == "winner":
        trick = _trick(step)
        name = seat_name(rules, v.YOU, trick.winner)
        return [name if step.choices else str(trick.winning_card)]
    if step.compute == "trumps":
        return [card for card in rules.pack.suits[Suit.SPADES] if card in options]
    view = _view(step)
    if view is None or (step.compute != "masters" and view.turn != v.YOU):
        raise StepError(f"compute: {step.compute} needs your hand, and your turn to play.")
    legal = [move for move in honest_moves(view) if isinstance(move, Card)]
    found = {
        "legal": legal,
        "winning": [card for card in legal if view.would_overtake(card)],
        "masters": [card for card in view.hand if view.is_master(card)],
    }[step.compute]
    return [card for card in found if card in options]
