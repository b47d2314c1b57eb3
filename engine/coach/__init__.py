"""The coach: hints, grades and reviews that say why. See docs/coach.md."""

from engine.coach.concepts import Concept

__all__ = ["Concept"]
