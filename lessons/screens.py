"""Turns a sitting into what the lesson templates draw. Only the learner's view gets this far."""

from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.safestring import SafeString

from engine import coach
from engine.describe import differences_in_words, rules_name
from engine.legal import honest_moves
from engine.moves import Move
from engine.rules import CLASSIC, Renege
from engine.view import SeatView
from engine.words import listed
from lessons.core import films, hints
from lessons.core.facts import shown_facts, view_facts
from lessons.core.progress import Status
from lessons.core.questions import question
from lessons.core.runner import Run
from lessons.core.schema import Ask, Illustrated, Play, Position, Teaches
from lessons.core.sitting import Sitting
from lessons.core.staging import stage
from lessons.core.values import YOU
from lessons.pictures import options, pictures
from play import markup
from play.glossary.explain import Explainer
from play.presenter import TableView, present


@dataclass(frozen=True, slots=True)
class Button:
    """`name` is its id and `data-action`; it posts `action`."""

    name: str
    label: str
    action: str = ""
    primary: bool = False


@dataclass
class Words:
    """What the coach's panel says, as Markdown, and the buttons under it."""

    title: str = ""
    texts: list[str] = field(default_factory=list)
    reply: str = ""
    tone: str = "note"
    hint: str = ""
    buttons: list[Button] = field(default_factory=list)


def screen(sitting: Sitting, seq: int) -> tuple[str, dict[str, Any]]:
    """The fragment's template and its context, for a sitting that isn't finished."""
    step, progress = sitting.step, sitting.progress
    words = Words(reply=progress.reply, tone=progress.tone, hint=progress.hint)
    if isinstance(step, Play):
        context = _play(sitting, words, seq)
    else:
        context = _illustrated(sitting, step, words, seq)
    rules, explain = step.game_rules, Explainer()

    def html(text: str) -> SafeString | str:
        return explain(markup.render(text)) if text else ""

    context |= {
        "step_key": step.key,
        "title": words.title,
        "reply": html(words.reply),
        "tone": words.tone,
        "hint": html(words.hint),
        "texts": [html(text) for text in words.texts if text],
        "buttons": words.buttons,
        "rules_name": "" if rules == CLASSIC else rules_name(rules),
        "rule_lines": differences_in_words(rules),
    }
    return "lessons/at_table.html" if "table" in context else "lessons/slide.html", context


def _onward(sitting: Sitting) -> Button:
    last = sitting.index + 1 == len(sitting.lesson.steps)
    return Button("next", "Finish" if last else "Continue", primary=True)


def _hint_button(has_nudge: bool) -> Button:
    return Button("hint", "Hint" if has_nudge else "Show me")


def _illustrated(sitting: Sitting, step: Illustrated, words: Words, seq: int) -> dict[str, Any]:
    facts, progress = shown_facts(step), sitting.progress
    words.title, words.texts = facts.fill(step.title), [facts.fill(step.text)]
    done = progress.status is Status.DONE
    asked = question(step) if isinstance(step, Ask) else None
    if done:
        words.buttons.append(_onward(sitting))
    elif isinstance(step, Ask) and asked:
        if asked.form in ("number", "cards"):
            words.buttons.append(Button("check", "Check", "answer", primary=True))
        words.buttons.append(_hint_button(bool(step.help) and not progress.hints))
    context: dict[str, Any] = {"question": asked, "done": done}
    context["options"] = options(asked, step.game_rules, progress) if asked else []
    context["typed"] = "".join(progress.picked).replace("−", "-")
    on_offer = asked.options if asked and asked.form in ("card", "cards") else ()
    if step.table:
        view = stage(step.table, step.game_rules).start.view(YOU)
        context |= _table(view, step.table, step.key, seq, active=False)
        context["picks_in_hand"] = bool(on_offer) and set(on_offer) == set(view.hand)
    context["pictures"] = pictures(step, facts, done, () if step.table else on_offer)
    context["picks_in_picture"] = any(picture.pickable for picture in context["pictures"])
    return context


def _play(sitting: Sitting, words: Words, seq: int) -> dict[str, Any]:
    run, progress = sitting.run, sitting.progress
    step, view = run.step, films.frame(run)
    may_move = run.may_move and not progress.film
    marked: list[Move] = []
    if progress.film:
        _film_words(run, view, words)
    else:
        _play_words(sitting, words)
        _play_buttons(sitting, words)
        if may_move and (progress.hints >= hints.GIVES_THE_ANSWER or step.narrate):
            marked = [hints.advised(run)] if not run.decision or progress.hints > 1 else []
    # Dimming the illegal cards would give away a question about the rules.
    unaided = step.teaches is Teaches.RULE and run.decision and not progress.hints
    context = _table(
        view,
        step,
        step.key,
        seq,
        active=may_move,
        marked=marked,
        show_legal=not unaided and step.game_rules.renege is Renege.BLOCKED,
        sweep=not view.tricks or len(view.tricks) <= len(run.stage.before.tricks),
        since=len(run.stage.before.plays),
    )
    if step.goal:
        aims = [goal for goal in step.goal if goal.aim != "finish"] or step.goal
        context["goal"] = listed(goal.label for goal in aims)
    context["recap"] = markup.render(view_facts(run.stage.start.view(YOU)).fill(step.text))
    context["may_retry"] = bool(progress.moves) and not progress.film
    return context


def _film_words(run: Run, view: SeatView, words: Words) -> None:
    words.title = "One way it can go"
    if view.score:
        words.buttons.append(Button("next", "Try again", primary=True))
        return
    words.reply, words.texts = "", [coach.narrate(view).happened]
    if not run.progress.frame:
        words.texts.append("A bot plays the rest of your cards.")
    words.buttons += [
        Button("end", "Skip to the score"),
        Button("next", "Next trick", primary=True),
    ]


def _play_words(sitting: Sitting, words: Words) -> None:
    run, progress = sitting.run, sitting.progress
    step, view = run.step, run.shown
    opening = view_facts(run.stage.start.view(YOU))
    if progress.status is not Status.OPEN and not run.paused:
        won = progress.status is Status.DONE
        closing = view_facts(view).fill(step.success if won else step.failure)
        if not step.goal:
            words.texts = [closing]
            return
        words.texts = [words.reply] if won else []
        words.reply = closing or ("Goal reached." if won else "That misses the goal.")
        words.tone = "right" if won else "wrong"
        return
    decision = run.decision if run.may_move else None
    prompt = view_facts(run.view).fill(decision.prompt) if decision else ""
    untouched = not progress.decided and not run.may_undo
    if untouched or not (step.narrate or prompt or step.goal or words.reply):
        words.title = opening.fill(step.title)
        words.texts.append(opening.fill(step.text))
    words.texts.append(prompt)
    if untouched or prompt:
        return
    if step.narrate:
        words.texts += _narration(run)
    elif step.goal and not words.reply:
        words.texts.append(f"Your goal: **{listed(goal.label for goal in step.goal)}**.")
        words.texts.append("" if run.may_move else coach.narrate(view).happened)


def _narration(run: Run) -> list[str]:
    told = coach.narrate(run.shown)
    if not run.may_move:
        return [told.happened]
    # The trick just finished has been told already, unless the learner won it and leads.
    story = "" if run.view.trick.cards and run.view.tricks else told.happened
    if len(honest_moves(run.view)) == 1 or run.progress.hint:
        return [story, told.now]
    return [story, f"{told.now} The highlighted card is a good choice."]


def _play_buttons(sitting: Sitting, words: Words) -> None:
    run, progress, buttons = sitting.run, sitting.progress, words.buttons
    if run.may_undo:
        buttons.append(Button("undo", "Undo"))
    if run.may_move:
        narrated = run.step.narrate and not run.decision
        buttons.append(Button("hint", "Why?") if narrated else _hint_button(not progress.hints))
        if films.watchable(run, progress.mistake):
            buttons.append(Button("watch", "Watch it play out", primary=True))
    elif run.paused:
        buttons.append(Button("next", "Next trick", primary=True))
    elif progress.status is Status.FAILED:
        buttons.append(Button("next", "Try again", primary=True))
    else:
        buttons.append(_onward(sitting))


def _table(
    view: SeatView, position: Position, key: str, seq: int, since: int = 0, **how: Any
) -> dict[str, Any]:
    """The shared table. `since` cards were filled in before the step, and aren't announced."""
    if "sweep" not in how:
        how["sweep"], since = not position.played, len(view.plays) - len(position.played)
    table = present(view, seq=seq, **how)
    # Bids that the author never gave are only there to make the round legal.
    plain = not position.bids and not position.scores and not getattr(position, "goal", ())
    plain = plain and None not in stage(position, view.rules).start.bids
    old = {f"{kind}-{card}" for card in view.plays[:since] for kind in ("card", "trick")}
    events = tuple(
        (f"{name}-{key}", text)
        for name, text in table.events
        if name not in old and not (plain and name.startswith(("bid", "score")))
    )
    table = replace(table, events=events)
    return {
        "table": _without_bids(table, view) if plain else table,
        "plain": plain,
        "counter": coach.counter(view) if view.tricks and view.tricks_left else None,
    }


def _without_bids(table: TableView, view: SeatView) -> TableView:
    taken = (view.taken[view.rules.left_of(YOU, step + 1)] for step in view.rules.seats)
    seats = tuple(
        replace(seat, tally=f"{won} won", spoken=f"took {won}", dealer=False)
        for seat, won in zip(table.seats, taken, strict=True)
    )
    none = "Bids and scores don't matter in this step."
    return replace(table, seats=seats, hear={**table.hear, "bids": none, "score": none})
