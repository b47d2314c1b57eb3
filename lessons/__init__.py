"""Lessons: their format, the pages that play them, and the tools that publish them."""
