"""Modules that have moved since a release, kept importable under their old names."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

#: A package's entry covers the modules inside it. The first entry that fits is used.
MOVED = {
    "lessons.core.bots": "engine.exercise.bots",
    "lessons.training.charts": "play.display.charts",
    "lessons.training.solving": "play.solving",
    "lessons.training.templatetags.training": "lessons.puzzles.templatetags.puzzles",
    "engine.coach.bids": "engine.coach.bidding",
    "engine.coach.nilbids": "engine.coach.bidding.nil",
    "lessons.training.puzzles": "lessons.puzzles.collection",
    "lessons.training": "lessons.puzzles",
    "play.card_art": "play.display.card_art",
    "play.estimates": "play.display.estimates",
    "play.glossary": "lessons.glossary",
    "play.identity": "play.web.identity",
    "play.limits": "play.web.limits",
    "play.listing": "play.tables.listing",
    "play.markup": "play.display.markup",
    "play.presenter": "play.display.presenter",
    "play.routing": "play.live.routing",
    "play.score_sheet": "play.display.score_sheet",
    "play.speech": "play.display.speech",
    "play.thinking": "play.web.thinking",
}


def new_name(name: str) -> str | None:
    """Return today's name for a module that has moved, or None for any other."""
    for old, new in MOVED.items():
        if name == old or name.startswith(f"{old}."):
            return new + name.removeprefix(old)
    return None


class _Forwarder(MetaPathFinder, Loader):
    """Gives the very same module for an old name, so that no model is registered twice."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        new = new_name(name)
        if new is None or find_spec(new) is None:
            return None
        return ModuleSpec(name, self, origin=new)

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(str(new_name(module.__name__)))


# It has to be asked first, or Python would find a moved package's files and load them again.
sys.meta_path.insert(0, _Forwarder())
