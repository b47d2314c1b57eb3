"""One round of editing: the fields that were changed, and then the button pressed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from engine.errors import SpadesError
from lessons.core import values as v
from lessons.core.errors import StepError
from lessons.core.schema import Ask
from lessons.studio import positions
from lessons.studio.editor import (
    asking,
    dealing,
    ending,
    fields,
    illustrating,
    marking,
    mastering,
    playing,
    proposing,
    seating,
)
from lessons.studio.editor.draft import Desk, Draft, EditError
from lessons.studio.wording import plainly


@dataclass
class Outcome:
    draft: Draft
    refused: dict[str, tuple[str, str]] = field(default_factory=dict)  #: by field: its text, why
    refusal: str = ""  #: why a button or a choice did nothing

    @property
    def notes(self) -> list[str]:
        return self.draft.notes

    def apply(self, change: Callable[..., None], *arguments: object) -> None:
        """Make the whole change, or none of it if it raises."""
        draft = self.draft.model_copy(deep=True)
        change(draft, *arguments)
        if isinstance(draft.step, Ask):
            asking.write_options(draft)
        proposing.keep_up(draft, self.draft)
        self.draft = draft

    def enter(self, typed: Mapping[str, str], change: Callable[..., None], *given: object) -> None:
        """Apply what was typed. Refused text stays in its field; a refused choice goes back."""
        try:
            self.apply(change, *given)
        except (EditError, StepError) as error:
            self.refusal = plainly(str(error))
        except ValueError as error:
            self.refused |= {name: (text, _cause(error)) for name, text in typed.items()}


def _cause(error: ValueError) -> str:
    cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)
    return plainly(cause.removeprefix("Value error, "))


def opened(data: Mapping[str, Any], lesson_rules: v.RulesData) -> Draft:
    """A stored step, finished or not, as the editor first shows it."""
    draft = Draft.model_validate({"step": data, "lesson_rules": lesson_rules})
    if isinstance(draft.step, Ask):
        asking.read_options(draft)
        asking.write_options(draft)
        draft.notes.clear()
    return draft


def _tab(draft: Draft, name: str, decision: str = "") -> None:
    changes = {"tab": name, "lifted": None, "decision": decision or draft.desk.decision}
    draft.desk = Desk.model_validate(draft.desk.model_dump() | changes)


#: A button's value is one of these names and its arguments, parted by colons.
ACTIONS: dict[str, Callable[..., None]] = {
    "tab": _tab,
    "add-goal": ending.add_goal,
    "remove-goal": ending.remove_goal,
    "add-layout": mastering.add_layout,
    "find-plan": mastering.find_plan,
    "add-trap": mastering.add_trap,
    "remove-part": mastering.remove,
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
    "ask-next": playing.ask_next,
    "propose": proposing.propose,
    "deal-idea": positions.deal_idea,
    "accept": marking.accept,
    "watch": marking.watch,
    "stop-asking": marking.stop_asking,
    "add-picture": illustrating.add_picture,
    "remove-picture": illustrating.remove_picture,
    "raise-picture": illustrating.raise_picture,
    "open-picture": illustrating.open_picture,
    "show": illustrating.show,
    "mark": illustrating.mark,
    "score-flag": illustrating.score_flag,
    "table": illustrating.table,
    "add-option": asking.add_option,
    "remove-option": asking.remove_option,
    "tick": asking.tick,
}


def edit(before: Draft, typed: Mapping[str, str], action: str = "") -> Outcome:
    """Raises `LookupError` or `TypeError` for a field or button that the editor never offers."""
    outcome, values = Outcome(before.model_copy(update={"notes": []})), fields.field_values(before)
    typed = {name: text.replace("\r\n", "\n") for name, text in typed.items()}
    changed = {name: text for name, text in typed.items() if text != fields.shown(values, name)}
    rules = {name: changed.pop(name) for name in list(changed) if name.startswith("rules.")}
    for name in sorted(changed, key=fields.reshapes):
        outcome.enter({name: changed[name]}, fields.set_field, name, changed[name])
    if rules:
        outcome.enter(rules, fields.set_rules, rules)
    if action and outcome.refused:
        outcome.refusal = "First mend the marked field."
    elif action and not outcome.refusal:
        name, *arguments = action.split(":")
        try:
            outcome.apply(ACTIONS[name], *arguments)
        except SpadesError as error:
            outcome.refusal = plainly(str(error))
    return outcome
