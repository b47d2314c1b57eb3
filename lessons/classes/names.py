"""Pupils' names: tidying them, and telling when two are the same."""

import unicodedata

from engine.errors import quoted
from lessons.classes.models import LONGEST_NAME, ClassError

_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u200e\u200f\u2060\u00ad")


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())


def checked(text: str) -> str:
    """The tidy name. Raises `ClassError` if it can't be one."""
    name = tidy(text)
    if not name:
        raise ClassError("Type a name.")
    if len(name) > LONGEST_NAME:
        raise ClassError(f"{quoted(name)} is too long: a name has up to {LONGEST_NAME} characters.")
    if any(unicodedata.category(c) == "Cc" or "\u202a" <= c <= "\u202e" for c in name):
        raise ClassError("A name can't contain control characters.")
    return name


def folded(name: str) -> str:
    """The same for names that differ only by capitals or by the shape of an apostrophe."""
    return unicodedata.normalize("NFKD", name).casefold().replace("’", "'")
