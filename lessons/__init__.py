"""Lessons: their format, the pages that play them, and the tools that publish them."""

import play.moved  # noqa: F401 (it keeps old module names importable)
