"""Questions that are made from a seed, for lessons that the puzzles don't cover."""

import random
from collections.abc import Callable

from lessons.core.files import parse_lesson
from lessons.core.schema import FORMAT, LessonSpec
from lessons.mastery.made import basics, counting, endings, tables
from lessons.mastery.made.cards import Ask

#: By the slug that the lesson was shipped with. A test stores only that and the seed.
MAKERS: dict[str, Callable[[random.Random], Ask]] = {
    "the-trick": basics.who_wins,
    "following-suit": basics.follow_suit,
    "breaking-spades": basics.lead,
    "the-deal": basics.who_starts,
    "what-nil-is": basics.score_a_nil,
    "jokers-and-deuces": tables.top_trumps,
    "books-cuts-and-board": tables.reach_board,
    "reneging": tables.score_a_renege,
    "house-rules": tables.ten_for_200,
    "bidding-as-a-team": tables.team_bid,
    "passing-cards": tables.pass_two,
    "whiz-and-mirror": tables.bid_your_spades,
    "suicide": tables.suicide_bid,
    "cutthroat": tables.stop_the_leader,
    "solo": tables.score_alone,
    "setting-up-a-suit": counting.still_out,
    "counting-a-hand": counting.count_a_hand,
    "reading-a-nil": counting.read_a_nil,
    "entries": endings.keep_the_entry,
    "the-throw-in": endings.throw_in,
}


def made_lesson(ref: str) -> LessonSpec | None:
    """A lesson whose one step is the question "SLUG-SEED", or None if there is no such one."""
    slug, _, seed = ref.rpartition("-")
    if slug not in MAKERS or not (seed.isascii() and seed.isdigit() and len(seed) < 10):
        return None
    step = {"key": "question", "kind": "ask", **MAKERS[slug](random.Random(int(seed)))}
    lesson = {"format": FORMAT, "slug": slug, "title": "A test question", "course": "tests"}
    return parse_lesson({**lesson, "steps": [step]})
