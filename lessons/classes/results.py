"""How each table is getting on with a deal, and how they compare."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import mean

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from engine.notation import call_text
from engine.public import Phase
from engine.round import Round
from engine.rules import Rules
from lessons.classes.deals import SEAT_NAMES
from lessons.classes.models import Classroom, ClassTable
from play.models import Move, Seat
from play.tables.state import TableState, load


@dataclass(frozen=True)
class Result:
    """One table. It holds hidden cards, so it is for the teacher's pages alone."""

    class_table: ClassTable
    state: TableState
    names: Sequence[str]  #: by seat
    remarks: Sequence[str]  #: what makes it less than a fair comparison

    @property
    def round(self) -> Round:
        return self.state.round

    @property
    def status(self) -> str:
        table, now = self.state.table, self.round
        if now.score:
            return "Finished"
        if table.halted:
            return "Stopped" if table.closed else "Paused"
        return f"Trick {len(now.tricks) + 1}" if now.phase is Phase.PLAYING else now.phase.title()

    @property
    def seats(self) -> list[dict[str, object]]:
        now, people = self.round, self.state.people
        return [
            {
                "place": SEAT_NAMES[seat],
                "name": self.names[seat],
                "is_bot": seat not in people,
                "away": seat in people and not now.score and _is_away(people[seat]),
                "on_turn": now.turn == seat,
                "bid": call_text(now, seat),
                "taken": now.taken[seat],
            }
            for seat in now.rules.seats
        ]


def _is_away(seat: Seat) -> bool:
    """Also before they first come, when `seen_at` lies ahead to keep their place."""
    unseen = (timezone.now() - seat.seen_at).total_seconds()
    return seat.away or not 0 <= unseen <= settings.ABSENT_SECONDS


def results(classroom: Classroom, tables: Iterable[ClassTable]) -> list[Result]:
    tables = list(tables)
    pupils = dict(classroom.pupils.values_list("player", "name"))
    unusual = Move.objects.filter(
        Q(kind=Move.Kind.UNDO) | Q(bot_effort__isnull=False),
        table__in=[each.table_id for each in tables],
    )
    happened = set(unusual.order_by().values_list("table", "seat", "kind").distinct())
    found = []
    for each in tables:
        state, remarks = load(each.table_id), []
        names = ["Bot"] * state.rules.players
        for seat, person in state.people.items():
            names[seat] = name = pupils.get(person.player_id, "A former pupil")
            if (each.table_id, seat, Move.Kind.MOVE) in happened:
                remarks.append(f"A bot stood in for {name}.")
            if (each.table_id, seat, Move.Kind.UNDO) in happened:
                remarks.append(f"{name} took a move back.")
        found.append(Result(each, state, names, remarks))
    return found


def side_names(rules: Rules, names: Sequence[str] = SEAT_NAMES) -> list[str]:
    return [" & ".join(names[seat] for seat in rules.seats_of(side)) for side in rules.sides]


def ranked(found: Iterable[Result]) -> list[Result]:
    """Finished tables first, from the best score for South's side down."""

    def place(result: Result) -> tuple[bool, int]:
        score = result.round.score
        return score is None, -score.points[0] if score else 0

    return sorted(found, key=place)


def averages(found: Iterable[Result]) -> list[int]:
    """Each side's mean points, once two tables have finished."""
    points = [result.round.score.points for result in found if result.round.score]
    return [round(mean(side)) for side in zip(*points, strict=True)] if len(points) > 1 else []
