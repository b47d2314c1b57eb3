from collections.abc import Sequence

from django.db import transaction
from django.urls import reverse

from engine.words import count
from lessons.classes import room
from lessons.classes.deals import SOUTH
from lessons.classes.models import Assignment, ClassTable, Pupil
from lessons.classes.work.kind import Question, Standing, Standings
from play.models import Table


class Deals:
    """Each pupil plays the deal once, as South with three bots and no hints."""

    def offered(self, assignment: Assignment) -> bool:
        return True

    @transaction.atomic
    def start(self, assignment: Assignment, pupil: Pupil) -> str:
        assert assignment.deal is not None
        pupil.classroom.lock()
        own = assignment.tables.filter(pupil=pupil).first()
        if own is None:
            table = room.arrange(assignment.deal, {SOUTH: pupil}, hints=False)
            own = assignment.tables.create(table=table, pupil=pupil, deal=assignment.deal)
        over = own.table.status == Table.Status.OVER
        return (
            reverse("review:hand", args=[own.table.key, 1])
            if over
            else own.table.get_absolute_url()
        )

    def standings(self, assignments: Sequence[Assignment], pupils: Sequence[Pupil]) -> Standings:
        work, who = {each.pk: each for each in assignments}, {each.pk: each for each in pupils}
        tables = ClassTable.objects.filter(assignment__in=list(work), pupil__in=list(who))
        rows = tables.values_list("assignment", "pupil", "table__status", "table__scores")
        for assignment, pupil, status, scores in rows:
            standing, deal = Standing(False, "Playing"), work[assignment].deal
            if status == Table.Status.OVER and deal:
                points = count(scores[SOUTH] - deal.start.scores[SOUTH], "point")
                standing = Standing(True, points.replace("-", "−"))
            yield work[assignment], who[pupil], standing

    def questions(self, assignment: Assignment, pupils: Sequence[Pupil]) -> list[Question]:
        return []  # The deal's own page compares the tables.
