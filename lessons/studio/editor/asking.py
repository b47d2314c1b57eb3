"""An Ask step's answers, which the form shows as one row each."""

from contextlib import suppress

from engine.cards import Card
from engine.notation import cards_text
from lessons.core import values as v
from lessons.core.facts import shown_facts
from lessons.core.questions import Question, cards_on_offer, question
from lessons.core.schema import MOST_CHOICES, Ask
from lessons.studio.editor.draft import Draft, EditError, Option, grouped

#: The forms in which the learner picks cards, with the step's `pick` for each.
PICKS = {"card": "one", "cards": "all"}


def _ask(draft: Draft) -> Ask:
    step = draft.drawable()
    if not isinstance(step, Ask):
        raise TypeError("Only a question has answers.")
    return step


def read_options(draft: Draft) -> None:
    """Make the rows from the step."""
    step = _ask(draft)
    right = [value for answer in step.answer for value in _meant(step, answer)]
    replies = {value: reply for key, reply in step.wrong.items() for value in _meant(step, key)}
    values = step.choices or dict.fromkeys([*right, *replies])
    draft.options = [Option(value=x, right=x in right, reply=replies.get(x, "")) for x in values]


def _meant(step: Ask, answer: str) -> list[str]:
    """The rows that one written answer stands for."""
    if step.form == "number":
        return [part.strip() for part in answer.split(",")]
    if step.form in PICKS:
        return [card.code for card in v.card_list(answer)]
    # A file may name a choice loosely, in another case or by a placeholder's value.
    if answer not in step.choices:
        with suppress(ValueError):
            alone = step.model_copy(update={"answer": (answer,), "compute": "", "wrong": {}})
            meant = question(alone).answers
            return [each for each in step.choices if shown_facts(step).fill(each) in meant]
    return [answer]


def write_options(draft: Draft) -> None:
    """Make the step's answers from the rows."""
    form = _ask(draft).form
    if form in PICKS:
        _follow_offer(draft)
    rows = [option for option in draft.options if option.value or option.reply]
    # In a set of cards, a right card's reply is for when the learner misses it.
    replies = {o.value: o.reply for o in rows if o.reply and (form == "cards" or not o.right)}
    draft.change(
        choices=(tuple(option.value for option in rows) or ("", "")) if form == "choice" else (),
        pick=PICKS.get(form),
        answer=tuple(option.value for option in rows if option.right and option.value),
        wrong=grouped(replies) if form in PICKS else replies,
    )


def _follow_offer(draft: Draft) -> None:
    """Keep one row for each card on offer."""
    try:
        cards = cards_on_offer(_ask(draft))
    except ValueError:
        if draft.has_table:  # It is too unfinished to tell.
            return
        cards = ()
    known = {option.value: option for option in draft.options}
    draft.options = [known.pop(card, Option(value=card.code)) for card in cards]
    if lost := [Card(option.value) for option in known.values() if option.right or option.reply]:
        draft.say(f"The {cards_text(lost)} can no longer be picked.")


def set_form(draft: Draft, form: str) -> None:
    picked, picks = _ask(draft).form in PICKS, form in PICKS
    draft.change(choices=("", "") if form == "choice" else (), pick=PICKS.get(form))
    if not (picked and picks):
        draft.change(compute="", cards=())
    if picked != picks:
        if any(option.reply or (option.value and picks) for option in draft.options):
            draft.say("Your answers didn't fit this kind of question. Undo restores them.")
        draft.options = [] if picks else [Option(), Option()]


def set_compute(draft: Draft, name: str) -> None:
    draft.change(compute=v.word(name))
    if name:
        for option in draft.options:
            option.right = False


def add_option(draft: Draft) -> None:
    if len(draft.options) >= MOST_CHOICES:
        raise EditError(f"A question has at most {MOST_CHOICES} answers.")
    draft.options.append(Option())


def remove_option(draft: Draft, number: str) -> None:
    del draft.options[int(number)]


def tick(draft: Draft, number: str) -> None:
    option = draft.options[int(number)]
    option.right = not option.right


def computed(draft: Draft) -> Question | None:
    """The question with the engine's answer, if it is asked for one and can find it."""
    step = _ask(draft)
    with suppress(ValueError):
        return question(step.model_copy(update={"wrong": {}})) if step.compute else None
    return None
