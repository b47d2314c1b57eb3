"""A file's bytes as text, however an editor saved it."""

import math
import re

from charset_normalizer import from_bytes

#: Strictest first. Any bytes at all fit Latin-1, but UTF-16 with no byte-order mark gives NULs.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1", "utf_16_le", "utf_16_be"]


def decoded(source: str | bytes) -> str:
    """The text of a Unicode or Windows-1252 file. A file that isn't text will have a NUL in it."""
    if isinstance(source, str):
        return source
    # The library scores suit symbols as noise, and rates some UTF-8 lessons better as
    # Windows-1252. So keep every reading, and take the strictest encoding that fits.
    readings = from_bytes(source, cp_isolation=_ENCODINGS, threshold=math.inf)
    in_order = map(str, sorted(readings, key=lambda each: _ENCODINGS.index(each.encoding)))
    return next(
        (text for text in in_order if "\0" not in text and _keeps_lines(text, source)), "\0"
    )


def _keeps_lines(text: str, source: bytes) -> bool:
    """Bytes that only happen to fit UTF-16 lose their line breaks when read so."""
    return "\n" in text or b"\n" not in source


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them."""
    return re.split(r"\r?\n|\r", text.replace("\r\r\n", "\n"))
