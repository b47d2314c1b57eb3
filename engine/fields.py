"""Reading the keys of a JSON request, with messages that name the key."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from engine.errors import MalformedError, quoted
from engine.rules import Rules

T = TypeVar("T")
Request = Mapping[str, object]


def required(request: Request, key: str) -> object:
    if key not in request:
        raise MalformedError(f'"{key}" is missing.')
    return request[key]


def whole(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise MalformedError(f"{quoted(value)} is not a whole number.")
    if abs(value) > 10**12:
        raise MalformedError(f"{quoted(value)} is too large.")
    return int(value)


def whole_or_null(value: object) -> int | None:
    return None if value is None else whole(value)


def boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{quoted(value)} is not true or false.")
    return value


def one(request: Request, key: str, read: Callable[[object], T]) -> T:
    value = required(request, key)
    try:
        return read(value)
    except MalformedError as error:
        raise MalformedError(f"{key}: {error}") from None


def optional(request: Request, key: str, read: Callable[[object], T], default: T) -> T:
    """One value, or `default` if the key is left out or null."""
    return default if request.get(key) is None else one(request, key, read)


def many(
    request: Request, key: str, read: Callable[[object], T], default: tuple[T, ...] | None = None
) -> tuple[T, ...]:
    """A list of values. With a `default`, the key may be left out."""
    if default is not None and request.get(key) is None:
        return default

    def read_all(values: object) -> tuple[T, ...]:
        if not isinstance(values, list | tuple):
            raise MalformedError(f"expected a list, not {quoted(values)}.")
        return tuple(read(value) for value in values)

    return one(request, key, read_all)


def rules_of(request: Request) -> Rules:
    """The request's rules (Classic if left out), with its own `target` if it has one."""
    rules = Rules.from_json(request.get("rules", "classic"))
    target = optional(request, "target", whole, rules.target)
    return rules if target == rules.target else replace(rules, target=target)
