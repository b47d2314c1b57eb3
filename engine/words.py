"""Small helpers for writing plain English."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`count(1, "trick")` is "1 trick" and `count(2, "trick")` is "2 tricks"."""
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join as in a sentence: "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def signed(points: int) -> str:
    """Points with their sign: "+40", "−100" or "0"."""
    return f"+{points}" if points > 0 else str(points).replace("-", "−")
