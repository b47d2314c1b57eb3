"""Learners for tests: what one who knows the answers, or one who doesn't, would do next."""

from engine.legal import honest_moves
from lessons.core import hints, judge
from lessons.core.files import read_path, read_yaml
from lessons.core.progress import Status
from lessons.core.questions import question
from lessons.core.schema import Ask, Play
from lessons.shipping import CATALOGUE, CONTENT

SHIPPED = sorted(path.stem for path in CONTENT.glob("*.yaml"))
COURSES = {c["slug"]: c["lessons"] for c in read_yaml(CATALOGUE.read_bytes())["courses"]}
#: These use no control that the others don't, so they are played without a browser.
ADVANCED = [
    slug
    for course in ("strong-bidding", "planning", "reading-cards", "endings")
    for slug in COURSES[course]
]


def shipped(slug):
    return read_path(CONTENT / f"{slug}.yaml")


def right_action(sitting):
    """The action and its values. In a goal, the learner follows the hints."""
    step, progress = sitting.step, sitting.progress
    if isinstance(step, Ask) and progress.status is Status.OPEN:
        asked = question(step)
        return "answer", asked.answers if asked.form == "cards" else asked.answers[:1]
    if isinstance(step, Play) and sitting.run.may_move and not progress.film:
        moves = honest_moves(sitting.run.view)
        return "move", [str(moves[0] if len(moves) == 1 else hints.advised(sitting.run))]
    return "next", []


def wrong_action(sitting):
    """A wrong answer that the author foresaw, the typical mistake first, or None."""
    step = sitting.step
    if sitting.progress.status is not Status.OPEN:
        return None
    if isinstance(step, Ask):
        asked = question(step)
        given = [*asked.replies, *asked.options, "99"]
        wrong = next(each for each in given if each not in asked.answers)
        return "answer", [asked.answers[0] if wrong == "99" and asked.options else wrong]
    run = sitting.run
    if not (run.may_move and run.decision):
        return None
    cards = () if None in run.view.bids else run.view.hand
    moves = [*run.decision.watch[:1], *run.decision.replies, *cards]
    wrong = (m for m in moves if not judge.accepts(run.decision, step.teaches, run.view, m))
    return next((("move", [str(move)]) for move in wrong), None)
