"""Class codes and personal codes: looking them up at a limited speed."""

import re
import unicodedata

from django.http import HttpRequest
from django.middleware.csrf import get_token

from lessons.classes.models import (
    CLASS_CODE_LENGTH,
    PERSONAL_CODE_LENGTH,
    ClassError,
    Classroom,
    Pupil,
)
from play.web import limits


def look_up(request: HttpRequest, typed: str) -> Classroom | Pupil:
    """What a code opens. Raises `ClassError` for a wrong one, and `LimitError` after too many."""
    # People paste the whole link, or type the code in lower case or with a space in it.
    last_part = unicodedata.normalize("NFKC", typed).strip().rstrip("/").rsplit("/", 1)[-1]
    code = re.sub(r"[^0-9A-Z]", "", last_part.upper())
    if len(code) not in (CLASS_CODE_LENGTH, PERSONAL_CODE_LENGTH):
        raise ClassError(
            f"A class code has {CLASS_CODE_LENGTH} letters and digits, "
            f"and a personal code has {PERSONAL_CODE_LENGTH}. That has {len(code)}."
        )
    get_token(request)  # The CSRF cookie tells browsers apart before they have a session.
    # Paid before the look-up, or a lucky guess would get past the limit. The browser's comes
    # first, so that one pupil's guessing stops before it uses up the room's.
    rates = {
        limits.CLASS_CODES_A_BROWSER: request.META["CSRF_COOKIE"],
        limits.CLASS_CODES: limits.address(request),
    }
    for rate, key in rates.items():
        rate.spend(key)
    found = Classroom.objects.filter(code=code).first() or Pupil.objects.filter(code=code).first()
    if found is None:
        raise ClassError("That code isn't in use. Check each letter, or ask your teacher.")
    for rate, key in rates.items():
        rate.refund(key)
    return found
