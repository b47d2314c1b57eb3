"""What a page may send over its socket: one small JSON object. See docs/architecture.md."""

import json
import re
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

    def number(self, name: str) -> int:
        value = self.fields.get(name)
        if isinstance(value, str | int) and re.fullmatch("[0-9]{1,9}", str(value)):
            return int(value)
        raise MalformedError(f"{name} must be a whole number, not {quoted(value)}.")
