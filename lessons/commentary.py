"""What the coach's panel says in a Play step, and the buttons under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine import coach
from engine.events import TrickWon, events_of
from engine.exercise import verdict
from engine.legal import honest_moves
from engine.notation import bid_text
from engine.public import Phase
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count, listed, signed
from lessons.core import films, hindsight, hints
from lessons.core.facts import view_facts
from lessons.core.judge import named
from lessons.core.progress import Status, Tone
from lessons.core.runner import Run, up_to_trick
from lessons.core.schema import Play
from lessons.core.sitting import Sitting
from lessons.core.values import YOU
from lessons.introductions import introduction


@dataclass(frozen=True, slots=True)
class Button:
    """`name` is its id and `data-action`. It posts `action`, or else its name."""

    name: str
    label: str
    action: str = ""
    primary: bool = False


@dataclass(frozen=True)
class Words:
    """The texts are Markdown. Empty ones are left out."""

    title: str = ""
    texts: list[str] = field(default_factory=list)
    reply: str = ""
    tone: Tone = Tone.NOTE
    tip: str = ""  #: folded away until it is asked for


def onward(sitting: Sitting) -> Button:
    last = sitting.index + 1 == len(sitting.lesson.steps)
    return Button("next", "Finish" if last else "Continue", primary=True)


def hint_button(has_nudge: bool) -> Button:
    return Button("hint", "Hint" if has_nudge else "Show me")


def goal_label(step: Play) -> str:
    """Empty for a step with nothing to win or lose."""
    return listed(goal.label for goal in step.goal if goal.aim != "finish")


def play_buttons(sitting: Sitting) -> Iterator[Button]:
    run, progress = sitting.run, sitting.progress
    if progress.film:
        over = films.frame(run).score is not None
        if not over:
            yield Button("end", "Skip to the end")
        yield Button("next", "Try again" if over else "Next trick", primary=True)
        return
    if progress.turning is not None:
        yield Button("retry", "From the start")
        yield Button("next", "Go on from here", primary=True)
        return
    if run.may_undo:
        yield Button("undo", "Undo")
    if run.may_move:
        if run.guided:
            yield Button("hint", "Count it with me" if run.view.phase is Phase.BIDDING else "Why?")
        else:
            yield hint_button(not progress.hints)
        if films.watchable(run, progress.mistake):
            yield Button("watch", "Watch it play out", primary=True)
    elif run.paused:
        yield Button("next", "Next trick", primary=True)
    elif progress.status is Status.FAILED:
        explained = bool(progress.hint)
        yield Button("next", "Try again", primary=explained)
        if not explained:
            yield Button("why", "See why", primary=True)
    elif run.step.to_master:
        yield Button("next", "See the plan", primary=True)
    elif run.guided and run.view.score and not progress.debriefing:
        yield Button("next", "How did I do?", primary=True)
    else:
        yield onward(sitting)


def play_words(run: Run) -> Words:
    progress = run.progress
    if progress.film:
        return _film(run)
    if progress.turning is not None:
        tip = view_facts(run.shown).fill(run.step.failure)
        return Words("Where it went wrong", [progress.reply], tip=tip)
    if progress.status is not Status.OPEN and not run.paused:
        return _ending(run)
    step, opening = run.step, view_facts(run.stage.start.view(YOU))
    decision = run.decision if run.may_move else None
    prompt = view_facts(run.view).fill(decision.prompt) if decision else ""
    untouched = not progress.decided and not run.may_undo
    title, texts = "", [prompt]
    if untouched or not (step.narrate or prompt or step.goal or progress.reply):
        title, texts = opening.fill(step.title), [opening.fill(step.text), prompt]
    elif step.narrate and not prompt:
        # Before the first card the introduction tells the bids, and a phone has room for only one.
        texts = [_story(run) if run.shown.plays else "", _advice(run) if run.may_move else ""]
    elif step.goal and not (prompt or progress.reply):
        texts = [_story(run)]
    if run.guided and not run.plain:
        texts.append(introduction(run.shown))
    return Words(title, texts, progress.reply, progress.tone)


def _film(run: Run) -> Words:
    view = films.frame(run)
    if view.score:
        return Words(reply=run.progress.reply)
    texts = [_happened(view, run.plain)]
    if not run.progress.frame:
        texts.append("A bot plays the rest of your cards.")
    return Words("One way it can go", texts)


def _ending(run: Run) -> Words:
    step, progress, view = run.step, run.progress, run.shown
    won = progress.status is Status.DONE
    closing = view_facts(view).fill(step.success if won else step.failure)
    if progress.debriefing:
        return Words("", [_result(view), *hindsight.debrief(run)])
    if not won:
        missed = listed(goal.label for goal in step.goal if verdict([goal], view) is False)
        reply = f"That misses the goal: {missed}. {progress.hint}"
        return Words("", [_happened(view, run.plain)], reply, Tone.WRONG, tip=closing)
    if step.to_master:
        return Words("", [_happened(view, run.plain)], "Goal reached.", Tone.RIGHT)
    if goal_label(step):
        return Words("", [progress.reply], closing or "Goal reached.", Tone.RIGHT)
    texts = [_score_in_lines(view) if step.narrate and view.score else "", closing]
    return Words("", texts, progress.reply, progress.tone)


def _result(view: SeatView) -> str:
    bid = bid_text(view.rules, view.bids[YOU] or 0)
    return f"You bid {bid} and took {view.taken[YOU]}."


def _happened(view: SeatView, plain: bool) -> str:
    if not plain:
        return coach.narrate(view).happened
    if view.winning_card:
        return f"The {view.winning_card.symbol} is winning."
    for event in events_of(view, from_trick=len(view.tricks)):
        if isinstance(event, TrickWon) and (card := event.trick.winning_card):
            return f"{seat_name(view.rules, YOU, event.seat)} won the trick with the {card.symbol}."
    return ""


def _story(run: Run) -> str:
    """What happened, less a finished trick that the learner has already moved on from."""
    view = run.shown
    story = _happened(view, run.plain)
    if not (view.tricks and view.trick.cards):
        return story
    earlier = up_to_trick(run.state, len(view.tricks)).view(YOU)
    return story.removeprefix(_happened(earlier, run.plain)).strip()


def _advice(run: Run) -> str:
    view = run.view
    now = coach.narrate(view).now
    if view.phase is Phase.BIDDING or len(honest_moves(view)) == 1:
        return now
    card = hints.advised(run)
    others = [other.symbol for other in view.hand if other != card]
    # Pointing out one card and suggesting another would only puzzle a beginner.
    kept = [part for part in re.split(r"(?<=\.) ", now) if not any(o in part for o in others)]
    return " ".join([*kept, "" if run.progress.hint else f"Try {named(view, card)}."])


def _score_in_lines(view: SeatView) -> str:
    """How the learner's side came by its points, one step to a line."""
    assert view.score is not None
    rules, ours = view.rules, view.score.sides[view.side]
    names = {seat: seat_name(rules, YOU, seat) for seat in rules.seats_of(view.side)}
    bids = listed(f"{names[s]} bid {bid_text(rules, view.bids[s] or 0)}" for s in names)
    took = listed(f"{names[s]} took {view.taken[s]}" for s in names)
    lines = [
        f"{bids}: a contract of **{ours.contract}**.",
        f"{took}: **{count(sum(view.taken[seat] for seat in names), 'trick')}**.",
        *(f"{item.label}: **{signed(item.points)}**. {item.detail}" for item in ours.items),
        f"In all, your side scores **{signed(ours.points)}**.",
    ]
    return "\n".join(f"1. {line}" for line in lines)
