"""The short coached game that a guided hand leads into."""

from dataclasses import replace

from engine.ai import Level
from engine.rules import Rules
from lessons.core.schema import LessonSpec, Play
from play.live.coaching import Aid
from play.models import Player, Table
from play.tables import capacity, opening

TARGET = 150  #: about three hands


def guided_rules(lesson: LessonSpec) -> Rules | None:
    """The rules of the lesson's guided hand, or None if it has none."""
    steps = map(lesson.step, range(len(lesson.steps)))
    return next((s.game_rules for s in steps if isinstance(s, Play) and s.narrate), None)


def start(player: Player, rules: Rules) -> Table:
    """Deal it, with the coach's aids on unless the player has chosen some. Raises `LimitError`."""
    capacity.check_room()
    if not player.aids:
        player.aids = [Aid.WARN, Aid.GRADE, Aid.PLAN]
        player.save(update_fields=["aids"])
    return opening.practice(player, replace(rules, target=TARGET), Level.EXPERT, Level.BEGINNER)
