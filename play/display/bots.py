"""The bots as characters: a name for each level and seat, and how each level plays."""

from collections.abc import Mapping

from engine.ai.levels import Level
from engine.rules import Rules
from engine.seats import place, seat_name
from engine.words import listed

# A name has the initial of its place as seat 0 sees it, so "Wanda" is easily tied to "West".
_PLACES = ("south", "west", "north", "east")
_NAMES = {
    Level.BEGINNER: ("Sunny", "Wally", "Nell", "Eddie"),
    Level.CASUAL: ("Sal", "Wanda", "Ned", "Ellie"),
    Level.STRONG: ("Sasha", "Wade", "Nina", "Enzo"),
    Level.EXPERT: ("Sage", "Wren", "Nova", "Ezra"),
}
#: These put engine/ai/bots.py into words, and must change with it.
_STYLES = {
    Level.BEGINNER: "quick to grab a trick, and apt to miscount a bid",
    Level.CASUAL: "kitchen-table rules of thumb, and no plan for the score",
    Level.STRONG: "sound habits, with the last few tricks worked out",
    Level.EXPERT: "every bid and card thought through",
}


def bot_name(rules: Rules, seat: int, level: Level) -> str:
    """The same for every viewer. The coach and speech go on saying "West" and "Partner"."""
    return _NAMES[level][_PLACES.index(place(rules, 0, seat))]


def introductions(rules: Rules, bots: Mapping[int, Level], viewer: int) -> list[str]:
    """A sentence for each level at the table."""
    lines = []
    for level in dict.fromkeys(bots.values()):
        seats = [seat for seat in bots if bots[seat] is level]
        who = listed(
            f"{bot_name(rules, seat, level)} ({seat_name(rules, viewer, seat)})" for seat in seats
        )
        article = "an" if level is Level.EXPERT else "a"
        what = f"are {level} bots" if len(seats) > 1 else f"is {article} {level} bot"
        lines.append(f"{who} {what}: {_STYLES[level]}.")
    return lines
