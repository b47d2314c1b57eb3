"""Which section of the main menu a page belongs to."""

from django.http import HttpRequest

#: How the addresses of each section's pages begin.
SECTIONS = {
    "learn": ("/learn/", "/course-tests/", "/crib-sheet/"),
    "play": ("/play/", "/daily/", "/deals/", "/challenges/", "/analysis/", "/leaderboards/"),
    "puzzles": ("/puzzles/",),
    "progress": ("/progress/", "/skill/", "/review/"),
    "rules": ("/rules/", "/house-rules/"),
}


def context(request: HttpRequest) -> dict[str, str]:
    here = (name for name, beginnings in SECTIONS.items() if request.path.startswith(beginnings))
    return {"menu_at": next(here, "")}
