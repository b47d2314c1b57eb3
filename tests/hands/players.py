"""The shipped hands, and ways of playing them."""

from engine.exercise import Status
from engine.exercise.bitboards import Table, bitboard, numbers
from engine.exercise.habits import usual_card
from lessons import shipping
from lessons.core.files import read_path

FILES = sorted((shipping.HANDS / "content").glob("*.yaml"))


def hand(name):
    """By grade and number: "2-12"."""
    return read_path(shipping.HANDS / "content" / f"hand-{name}.yaml")


def by_habit(view):
    pack = view.rules.pack
    card = usual_card(Table.of(view), bitboard(pack, view.hand))
    return next(each for each in view.hand if numbers(pack)[each] == card)


def actions(sitting, trap=None):
    """Each action to the end of the play, with the sitting after it.

    The learner follows the hints. Given a trap, they fall into it and then play by habit.
    """
    while sitting.progress.status is Status.OPEN or sitting.run.paused:
        run, action = sitting.run, ("next", [])
        if run.may_move:
            trick = len(run.view.tricks) + 1
            if trap is None or trick < trap.trick:
                card = run.attempt.answer
            else:
                card = trap.cards[0] if trick == trap.trick else by_habit(run.view)
            action = "move", [str(card)]
        sitting = sitting.act(*action)
        yield action, sitting


def played(sitting, trap=None):
    return [*actions(sitting, trap)][-1][1]
