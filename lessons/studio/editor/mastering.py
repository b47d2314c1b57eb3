"""The layouts, the plan and the tempting mistakes of a hand to master."""

from contextlib import suppress
from typing import Any

from django.db.models.functions import Coalesce

from engine.cards import Card
from engine.exercise import Layouts
from engine.exercise.layouts import LAYOUT_AIMS
from engine.legal import honest_moves
from lessons import plans
from lessons.core import proof
from lessons.core.layouts import layouts_of
from lessons.core.schema import MOST_LAYOUTS, MOST_TRAPS, Layout, Play, ToMaster, Trap
from lessons.core.values import YOU
from lessons.models import Lesson
from lessons.studio import wording
from lessons.studio.editor import recording
from lessons.studio.editor.draft import Draft, EditError
from play.web.thinking import COACH


def _parts(draft: Draft) -> ToMaster:
    if draft.to_master is None:
        raise EditError("This step isn't a hand to master.")
    return draft.to_master


def _change(draft: Draft, **fields: object) -> None:
    draft.change(to_master=_parts(draft).model_copy(update=fields))


def _layouts(draft: Draft) -> Layouts:
    """The whole deal is written down first, so that the swaps and the plan go on fitting it."""
    _parts(draft)
    recording.pin(draft)
    step = draft.drawable()
    assert isinstance(step, Play)
    layouts = layouts_of(step)
    assert layouts is not None
    return layouts


def add_layout(draft: Draft) -> None:
    if len(layouts := _parts(draft).layouts) >= MOST_LAYOUTS:
        raise EditError(f"A hand has at most {MOST_LAYOUTS + 1} layouts.")
    recording.pin(draft)
    _change(draft, layouts=(*layouts, Layout()))


def remove(draft: Draft, part: str, number: str) -> None:
    """`part` is "layouts" or "traps"."""
    kept = list({"layouts": _parts(draft).layouts, "traps": _parts(draft).traps}[part])
    del kept[int(number)]
    _change(draft, **{part: tuple(kept)})


def find_plan(draft: Draft) -> None:
    """The author's cards are kept wherever they work."""
    layouts = _layouts(draft)
    COACH.submit(lambda: proof.require_winnable(layouts)).result()
    line = COACH.submit(lambda: layouts.played_out(0)).result()
    _change(draft, plan=tuple(card for card in line if card in layouts.rounds[0].dealt[YOU]))
    draft.say("This plan works. Check that a player could find it without seeing the other hands.")


def add_trap(draft: Draft) -> None:
    """The first trick of the plan at which some cards lose, if it has no mistake yet."""
    if len(traps := _parts(draft).traps) >= MOST_TRAPS:
        raise EditError(f"A hand has at most {MOST_TRAPS} named mistakes.")
    layouts, named = _layouts(draft), {trap.trick for trap in traps}
    COACH.submit(lambda: proof.require_winnable(layouts)).result()
    for trick in range(1, draft.game_rules.tricks + 1):
        if trick not in named and (cards := _losing(layouts, trick)):
            _change(draft, traps=(*traps, Trap(trick=trick, cards=cards)))
            draft.say(f"These cards lose at trick {trick}. Keep the tempting ones, and say why.")
            return
    raise EditError(
        f"The checker finds no {'other ' if traps else ''}card that loses for certain. "
        "Raise your bid, or add a layout in which a tempting card fails."
    )


def _losing(layouts: Layouts, trick: int) -> tuple[Card, ...]:
    def search() -> tuple[Card, ...]:
        if (moves := proof.plan_before(layouts, trick)) is None:
            return ()
        legal = honest_moves(layouts.round(moves).play(*moves).view(YOU))
        return tuple(Card(card) for card in legal if layouts.winnable((*moves, card)) is False)

    return COACH.submit(search).result()


def context(draft: Draft, step: Play, faults: list[str]) -> dict[str, Any]:
    """What the Layouts and Plan tabs show, and the checker's verdict."""
    # Shipped hands name a lesson as it was shipped, whatever its address is now.
    slug = Coalesce("shipment__slug", "slug")
    found: dict[str, Any] = {
        "aims": {aim: wording.GOALS[aim] for aim in LAYOUT_AIMS},
        "skills": dict(Lesson.objects.published().values_list(slug, "live__title")),
    }
    if not faults:
        found |= {"proved": proof.proved(step), "doubts": list(proof.doubts(step))}
    with suppress(ValueError):
        if draft.desk.tab == "layouts":
            found["hands_dealt"] = plans.hands(recording.staged(draft).start)
        elif draft.desk.tab == "plan" and _parts(draft).plan:
            found["plan"] = COACH.submit(lambda: plans.plan(step)).result()
    return found
