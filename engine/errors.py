"""What the engine raises. Every message names its cause and is fit to show to a player."""

LONGEST_QUOTE = 40


class SpadesError(ValueError):
    """Any input that the engine refuses."""


class MalformedError(SpadesError):
    """The input can't be read: a wrong type, an unknown key, text that is no card."""


class RecordError(MalformedError):
    """A game record can't be read. The message names the `line`, where one line is to blame."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {message}" if line else message)
        self.line = line


class RulesError(SpadesError):
    """An option is unknown or out of range, or means nothing beside another."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


class ImpossibleError(SpadesError):
    """The input can be read, but no game could lead to it."""


class IllegalMoveError(SpadesError):
    """The rules forbid this move now."""


def quoted(value: object) -> str:
    """A value as it may appear in a message: short, whatever was sent."""
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and abs(value) >= 10**LONGEST_QUOTE:
        return "a huge number"
    text = repr(str(value)) if isinstance(value, str) else str(value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
