"""A hand as a teacher types or pastes it."""

from engine import typed
from engine.cards import Card
from engine.typed import hand_text as hand_text
from lessons.core import values as v


def read_cards(text: str) -> tuple[Card, ...]:
    """As `engine.typed.read_cards`, within the length of a lesson's line."""
    return typed.read_cards(v.line(text))
