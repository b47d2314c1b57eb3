"""One round of editing: what was typed, what follows from it, and then the button pressed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from engine.errors import SpadesError
from lessons.core import values as v
from lessons.studio.editor import dealing, illustrating, playing, recording, seating
from lessons.studio.editor.draft import MOST_GOALS, Aim, Desk, Draft, EditError, Option
from lessons.studio.editor.fields import Entry, enter
from lessons.studio.editor.reading import Data, read_draft
from lessons.studio.wording import plainly


@dataclass
class Outcome(Entry):
    notes: list[str] = field(default_factory=list)
    refusal: str = ""  #: why the button did nothing


def opened(data: Data, lesson_rules: v.RulesData) -> Draft:
    """A stored step, as the editor first shows it."""
    draft = read_draft(data, lesson_rules)
    illustrating.prune_options(draft)
    return draft


def _tab(draft: Draft, name: str, turn: str = "") -> list[str]:
    changes = {"tab": name, "lifted": None, "turn": turn or draft.desk.turn}
    draft.desk = Desk.model_validate(draft.desk.model_dump() | changes)
    return []


def _add_goal(draft: Draft) -> list[str]:
    if len(draft.goals) >= MOST_GOALS:
        raise EditError(f"A step has at most {MOST_GOALS} goals.")
    draft.goals.append(Aim(name="finish" if draft.goals else "make"))
    return []


def _remove_goal(draft: Draft, number: str) -> list[str]:
    del draft.goals[int(number)]
    return []


#: A button's value is one of these names and its arguments, parted by colons.
ACTIONS: dict[str, Callable[..., list[str]]] = {
    "tab": _tab,
    "add-goal": _add_goal,
    "remove-goal": _remove_goal,
    "brush": dealing.brush,
    "give": dealing.give,
    "lift": dealing.lift,
    "take-out": dealing.take_out,
    "fill": dealing.fill,
    "fit": seating.fit,
    "empty": dealing.empty,
    "void": dealing.void,
    "blind": dealing.blind,
    "ask-bid": dealing.ask_bid,
    "play": playing.play,
    "bots": playing.bots,
    "take-back": playing.take_back,
    "start-at": playing.start_at,
    "skip-tricks": playing.skip_tricks,
    "accept": playing.accept,
    "watch": playing.watch,
    "stop-asking": playing.stop_asking,
    "ask-next": playing.ask_next,
    "add-picture": illustrating.add_picture,
    "remove-picture": illustrating.remove_picture,
    "raise-picture": illustrating.raise_picture,
    "open-picture": illustrating.open_picture,
    "show": illustrating.show,
    "mark": illustrating.mark,
    "score-flag": illustrating.score_flag,
    "table": illustrating.table,
    "add-option": illustrating.add_option,
    "remove-option": illustrating.remove_option,
    "tick": illustrating.tick,
}


def edit(before: Draft, typed: Mapping[str, str], action: str = "") -> Outcome:
    """Raises `LookupError` or `TypeError` for a field or button that the editor never offers."""
    entry = enter(before.model_copy(deep=True), typed)
    outcome = Outcome(entry.draft, entry.refused)
    try:
        outcome.notes = _follow(outcome.draft, before)
    except SpadesError as error:
        # The words are kept, and the choice that can't be followed goes back.
        words = {name: text for name, text in typed.items() if not _shapes_play(name)}
        outcome.draft, outcome.refusal = enter(before, words).draft, plainly(str(error))
    if action and outcome.refused:
        outcome.refusal = "First mend the marked field."
    elif action and not outcome.refusal:
        name, *arguments = action.split(":")
        draft = outcome.draft.model_copy(deep=True)
        try:
            outcome.notes += ACTIONS[name](draft, *arguments)
            outcome.draft = draft
        except SpadesError as error:
            outcome.refusal = plainly(str(error))
    return outcome


def _shapes_play(name: str) -> bool:
    return name.startswith(("position.", "rules.")) or name.endswith(".rule")


def _follow(draft: Draft, before: Draft) -> list[str]:
    notes = []
    if draft.position and _seating(draft) != _seating(before):
        settled = before.model_copy(deep=True)
        recording.settle(settled)
        for name in ("hands", "dealer", "leader"):
            if getattr(draft.table, name) == getattr(before.table, name):
                draft.place(**{name: getattr(settled.table, name)})
        notes += seating.reseat(draft, settled)
    for index, (turn, old) in enumerate(zip(draft.turns, before.turns, strict=False)):
        if turn.rule != old.rule:
            new, turn.rule = turn.rule, old.rule
            recording.pin(draft)
            turn.accept, turn.rule = recording.answers(turn, recording.runs(draft)[index]), new
            notes += playing.follow_answers(draft, index)
    if draft.form != before.form:
        notes += _change_form(draft, before)
    if draft.compute != before.compute and draft.compute:
        for option in draft.options:
            option.right = False
    return notes + illustrating.prune_options(draft)


def _seating(draft: Draft) -> tuple[object, ...]:
    table = draft.table
    return draft.game_rules, table.dealer, table.leader, table.taken


def _change_form(draft: Draft, before: Draft) -> list[str]:
    picks = [form in ("card", "cards") for form in (before.form, draft.form)]
    if not all(picks):
        draft.compute = ""
    if picks[0] == picks[1]:
        return []
    written = any(option.reply or (option.value and not picks[0]) for option in draft.options)
    draft.options, draft.offer = [] if picks[1] else [Option(right=True), Option()], ()
    return ["Your answers didn't fit this kind of question. Undo restores them."] if written else []
