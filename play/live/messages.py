"""What a page may send over its socket: one small JSON object. See docs/architecture.md."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.errors import MalformedError, quoted
from engine.moves import Move, move_from_json
from engine.notation import parse_move
from play.web.limits import LONGEST_MESSAGE


@dataclass(frozen=True)
class Message:
    """Each property raises `MalformedError`, naming the cause, if it can't be read."""

    fields: dict[str, Any]

    @staticmethod
    def read(text: str | None) -> "Message":
        if text is None:
            raise MalformedError("A message must be text, not binary.")
        if len(text) > LONGEST_MESSAGE:
            raise MalformedError(f"A message may be {LONGEST_MESSAGE} characters at most.")
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            raise MalformedError("That message isn't JSON.") from None
        if not isinstance(fields, dict):
            raise MalformedError(f"A message is a JSON object, not {quoted(fields)}.")
        return Message(fields)

    @property
    def action(self) -> str:
        action = self.fields.get("action", "move")
        if not isinstance(action, str):
            raise MalformedError(f"Unknown action {quoted(action)}.")
        return action

    @property
    def move(self) -> Move:
        move = self.fields.get("move")
        return parse_move(move) if isinstance(move, str) else move_from_json(move)

    def choice(self, name: str, allowed: Sequence[str]) -> str | None:
        """One of `allowed`, or None if it was left out."""
        value: str | None = self.fields.get(name)
        if value is not None and value not in allowed:
            raise MalformedError(f"Unknown {name} {quoted(value)}.")
        return value

    def choices(self, name: str, allowed: Sequence[str]) -> list[str] | None:
        """A list of any of `allowed`, or None if it was left out."""
        values = self.fields.get(name)
        if values is None or (isinstance(values, list) and all(v in allowed for v in values)):
            return values
        raise MalformedError(f"{name} is a list of any of: {', '.join(allowed)}.")

    def number(self, name: str) -> int:
        value = self.fields.get(name)
        if isinstance(value, str | int) and re.fullmatch("[0-9]{1,9}", str(value)):
            return int(value)
        raise MalformedError(f"{name} must be a whole number, not {quoted(value)}.")
