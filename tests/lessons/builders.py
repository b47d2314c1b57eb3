"""Small lessons to test with."""

from lessons import transfer
from lessons.core.files import parse_lesson, parse_step, write_lesson
from lessons.core.sitting import Sitting

EXPLAIN = {"key": "intro", "kind": "explain", "text": "Spades are trump."}
ASK = {
    "key": "winner",
    "kind": "ask",
    "text": "Which card wins?",
    "show": [{"trick": "6C 9C AH 2C"}],
    "compute": "winner",
    "help": "Clubs were led.",
    "wrong": {"AH": "An ace in the wrong suit loses."},
}
COVER = {
    "key": "cover",
    "kind": "play",
    "text": "Partner bid Nil, and you need {needed}.",
    "bids": {"you": 4, "west": 3, "partner": "nil", "east": 4},
    "taken": {"you": 2, "west": 2, "east": 2},
    "hands": {"you": "QS 8S KH 4H 9C 5C 7D"},
    "played": "6H 9H 7H",
    "help": "Who is winning?",
    "accept": "KH",
    "right": "Covered.",
    "wrong": {"4H": "That sinks the Nil."},
    "watch": "4H",
}
#: Made by trumping with the 3♠, and lost by discarding, whatever the bots do.
GOAL = {
    "key": "make-it",
    "kind": "play",
    "text": "Take both.",
    "bids": {"you": 4, "west": 3, "partner": 2, "east": 3},
    "taken": {"you": 2, "west": 3, "partner": 2, "east": 3},
    "hands": {"you": "AS 3S 5C", "east": "QS KS", "west": "JS TS"},
    "played": "KD 7D AD",
    "goal": "make",
    "success": "Made.",
    "failure": "Set.",
}


def lesson_data(*steps, **fields):
    steps = steps or (EXPLAIN, ASK, COVER)
    given = {"format": 1, "slug": "sample", "title": "Sample", "course": "basics"}
    return {**given, "steps": list(steps), **fields}


def spec(*steps, **fields):
    return parse_lesson(lesson_data(*steps, **fields))


def step(base, **changes):
    """A step with fields changed, or removed if None."""
    return parse_step({**base, **changes})


def sitting_at(base, **changes):
    return Sitting.at(spec({**base, **changes}))


def after(sitting, *actions):
    """Each action is a name, or a name and its values: "move KH"."""
    for action in actions:
        name, *given = action.split()
        sitting = sitting.act(name, given)
    return sitting


def published(*steps, **fields):
    content = write_lesson(spec(*steps, **fields)).encode()
    return transfer.import_files([("sample.yaml", content)])[0][0]
