"""Turns a sitting into what the lesson templates draw. Only the learner's view gets this far."""

from dataclasses import replace
from typing import Any

from django.utils.safestring import SafeString

from engine import coach
from engine.describe import differences_in_words, rules_name
from engine.exercise import Help
from engine.moves import Move
from engine.public import Phase
from engine.rules import CLASSIC, Renege
from engine.view import SeatView
from lessons import commentary
from lessons.commentary import Button, Words
from lessons.core import films, hints
from lessons.core.facts import shown_facts, view_facts
from lessons.core.progress import Status
from lessons.core.questions import question
from lessons.core.runner import Run
from lessons.core.schema import Ask, Illustrated, Play, Position, Teaches
from lessons.core.sitting import Sitting
from lessons.core.staging import is_plain, stage
from lessons.core.values import YOU
from lessons.glossary.explain import Explainer
from lessons.pictures import options, pictures
from lessons.plans import plan
from play.display import markup
from play.display.presenter import TableView, present

Context = dict[str, Any]


def screen(sitting: Sitting, seq: int, explain: Explainer) -> tuple[str, Context]:
    """The fragment's template and its context. This may search, and it makes no query."""
    if sitting.finished:
        return "lessons/finished.html", {}
    step, rules = sitting.step, sitting.step.game_rules
    if isinstance(step, Play) and step.to_master and sitting.progress.debriefing:
        return "hands/plan.html", _plan(sitting, step, explain)
    words, context = (
        _play(sitting, seq) if isinstance(step, Play) else _illustrated(sitting, step, seq)
    )

    def html(text: str) -> SafeString | str:
        return explain(markup.render(text)) if text else ""

    context |= {
        "step_key": step.key,
        "title": words.title,
        "texts": [html(text) for text in words.texts if text],
        "reply": html(words.reply),
        "tone": words.tone,
        "tip": html(words.tip),
        "hint": html(sitting.progress.hint),
        "rules_name": "" if rules == CLASSIC else rules_name(rules),
        "rule_lines": differences_in_words(rules),
    }
    return "lessons/at_table.html" if "table" in context else "lessons/slide.html", context


def _plan(sitting: Sitting, step: Play, explain: Explainer) -> Context:
    shown, won = plan(step, sitting.run.state), sitting.progress.status is Status.DONE
    return {
        "step_key": step.key,
        "plan": shown,
        "closing": explain(markup.render(shown["closing"])),
        "onward": commentary.onward(sitting).label if won else "Try again",
    }


def _illustrated(sitting: Sitting, step: Illustrated, seq: int) -> tuple[Words, Context]:
    facts, progress = shown_facts(step), sitting.progress
    done = progress.status is Status.DONE
    asked = question(step) if isinstance(step, Ask) else None
    buttons = [commentary.onward(sitting)]
    if isinstance(step, Ask) and asked and not done:
        buttons = [commentary.hint_button(bool(step.help) and not progress.hints)]
        if asked.form in ("number", "cards"):
            buttons.append(Button("check", "Check", "answer", primary=True))
    on_offer = asked.options if asked and asked.form in ("card", "cards") else ()
    drawn = pictures(step, facts, done, () if step.table else on_offer)
    context: Context = {
        "question": asked,
        "done": done,
        "buttons": buttons,
        "options": options(asked, progress, step.game_rules) if asked else [],
        "typed": "".join(progress.picked).replace("−", "-"),
        "pictures": drawn,
        "picks_in_picture": any(picture.pickable for picture in drawn),
    }
    if step.table:
        view = stage(step.table, step.game_rules).start.view(YOU)
        table = present(view, seq=seq, active=False, sweep=not step.table.played)
        context |= _table(table, view, step.table, step.key)
        context["picks_in_hand"] = bool(on_offer) and set(on_offer) == set(view.hand)
    words = Words(facts.fill(step.title), [facts.fill(step.text)], progress.reply, progress.tone)
    return words, context


def _play(sitting: Sitting, seq: int) -> tuple[Words, Context]:
    run, progress = sitting.run, sitting.progress
    step, view = run.step, films.frame(run)
    may_move = run.may_move and not progress.film
    # Dimming the illegal cards would give away a question about the rules.
    unaided = step.teaches is Teaches.RULE and run.decision and not progress.hints
    table = present(
        view,
        seq=seq,
        active=may_move,
        marked=_marked(run) if may_move else (),
        show_legal=not unaided and step.game_rules.renege is Renege.BLOCKED,
        sweep=len(view.tricks) <= len(run.stage.before.tricks),
    )
    return commentary.play_words(run), {
        **_table(table, view, step, step.key),
        "buttons": list(commentary.play_buttons(sitting)),
        "goal": commentary.goal_label(step),
        "recap": markup.render(view_facts(run.stage.start.view(YOU)).fill(step.text)),
        "may_see_plan": step.to_master and progress.status is Status.FAILED and not run.paused,
        "may_retry": bool(progress.moves) and not progress.film,
    }


def _marked(run: Run) -> list[Move]:
    """A guided learner is shown each card, but counts their own bid unless they ask."""
    shown = run.guided and run.view.phase is Phase.PLAYING
    return [hints.advised(run)] if shown or run.progress.hints >= Help.ANSWER else []


def _table(table: TableView, view: SeatView, position: Position, key: str) -> Context:
    """The shared table, less what was only filled in to make the position a legal one."""
    staged = stage(position, view.rules)
    plain = is_plain(position, view.rules)
    filled_in = {f"{index}-{card}" for index, card in enumerate(staged.before.plays)}
    # The key makes an event news again in the next step, where the same card may be played.
    events = tuple(
        replace(line, key=f"{key}:{line.key}")
        for line in table.events
        if line.key.split("/")[0] not in filled_in and not (plain and line.kind in ("bid", "score"))
    )
    past = " ".join(f"{key}:{move}" for move in table.past.split())
    table = replace(table, events=events, past=past)
    return {
        "table": _without_bids(table, view) if plain else table,
        "plain": plain,
        "counter": coach.counter(view) if view.tricks and view.tricks_left else None,
    }


def _without_bids(table: TableView, view: SeatView) -> TableView:
    taken = (view.taken[view.rules.left_of(YOU, step + 1)] for step in view.rules.seats)
    seats = tuple(
        seat.without_bid(f"{won} won", f"took {won}")
        for seat, won in zip(table.seats, taken, strict=True)
    )
    none = "Bids and scores don't matter in this step."
    return replace(table, seats=seats, hear={**table.hear, "bids": none, "score": none})
