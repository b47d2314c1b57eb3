"""Winning tricks when somebody else has led, and one of the two cards would take the lead."""

from engine.cards import Card
from engine.coach.concepts import Concept
from engine.coach.counting import still_out
from engine.coach.phrases import the
from engine.coach.planning import is_open, needs, tricks_count
from engine.coach.plays.scene import Idea, Scene, say
from engine.words import count

SCORE = "Count what each side still needs, and the tricks that are left."
_WHO = "Who is winning this trick so far, and who is still to play?"
_CHEAP = "How high a card does this trick really need?"
_SECOND = "You play second. Who plays last to this trick?"
_THIRD = "Partner has played, and one opponent is still to come. What could they do?"


def reason(s: Scene, card: Card, other: Card) -> Idea | None:
    if not s.ahead(card):
        return _hold_back(s, card, other)
    if not s.ahead(other):
        return _overtake_partner(s, card, other) if s.partner_winning else _take(s, card, other)
    if s.suit(card) is not s.suit(other):
        return None
    return _high(s, card, other) if s.higher(card, other) else _cheap(s, card, other)


def decisive(s: Scene) -> tuple[Concept, str] | None:
    """Whether this one trick can decide a contract, and how."""
    view = s.view
    left, ours = f"with {count(view.tricks_left, 'trick')} left", needs(view, view.side)
    counts = tricks_count(view, view.seat)
    for side in view.rules.sides:
        if side != view.side and view.needed(side) == view.tricks_left:
            return Concept.SET_THEM, f"{needs(view, side)}, {left}, so this one can set them"
    if counts and view.needed(view.side) == view.tricks_left:
        return Concept.MAKE_CONTRACT, f"{ours}, {left}, so you can't spare this one"
    if counts and view.needed(view.side) == 1:
        return Concept.MAKE_CONTRACT, f"{ours}, and this could be it"
    return None


def _purpose(s: Scene) -> str:
    """Why a trick is worth having."""
    view = s.view
    if is_open(view, view.side) and tricks_count(view, view.seat):
        return needs(view, view.side)
    side = next((x for x in view.rules.sides if x != view.side and is_open(view, x)), None)
    if side is None:
        return ""
    left = count(view.tricks_left, "trick")
    return f"{needs(view, side)}, with {left} left, so each one you take brings a set nearer"


def _third(s: Scene) -> bool:
    return s.view.partner == s.view.trick.leader


def _take(s: Scene, card: Card, other: Card) -> Idea:
    verb = "trumps" if s.ruffs(card) and not s.trump(s.best) else "beats"
    point = f"{the(card)} {verb} {s.top}, and {the(other)} doesn't"
    if found := decisive(s):
        return say(found[0], SCORE, found[1], point, s.outlook(card))
    if s.ruffs(card):
        nudge = "You can't follow suit. What could still win this trick?"
        return say(Concept.RUFF, nudge, f"{s.no_follow}, so you may trump", point, _purpose(s))
    if _third(s):
        then = s.outlook(card) or f"Make {s.name(s.foes[0])} pay for the trick"
        alone = "Partner has played, so it is up to you"
        return say(Concept.THIRD_HAND_HIGH, _THIRD, alone, point, then)
    return say(Concept.TAKE_THE_TRICK, _WHO, _purpose(s), point, s.outlook(card))


def _overtake_partner(s: Scene, card: Card, other: Card) -> Idea | None:
    if not tricks_count(s.view, s.view.partner):
        if not tricks_count(s.view, s.view.seat) or s.view.partner_nil_alive:
            return None
        rule = "Under these rules, the tricks of Partner's failed Nil don't count toward your bid"
        point = f"{the(card)} beats {s.top}, and {the(other)} doesn't"
        return say(Concept.MAKE_CONTRACT, SCORE, rule, point)
    if s.sure(s.best):
        return None
    if s.ruffs(card) and not s.trump(s.best) and s.may_ruff(s.foes[0], s.suit(s.best)):
        weak = f"{s.top} is winning, but {s.out_of(s.foes[0], s.suit(s.best))} and may trump it"
    elif s.above(s.best) and (s.ruffs(card) or len(s.above(card)) < len(s.above(s.best))):
        weak = f"{s.top} is winning, but {s.to_come}, and {s.threats(s.best)}"
    else:
        return None
    better = s.outlook(card) if s.sure(card) else f"{the(card)} is harder to beat"
    point = f"{better}; {the(other)} would leave the trick open"
    return say(Concept.RUFF if s.ruffs(card) else Concept.THIRD_HAND_HIGH, _THIRD, weak, point)


def _high(s: Scene, card: Card, other: Card) -> Idea | None:
    if s.sure(other):
        return None
    between = [c for c in s.above(other) if s.higher(card, c)]
    point = f"{s.some(between)} would beat {the(other)}, but not {the(card)}"
    if s.ruffs(card):
        foe, left = s.ruffer(s.led), len(s.view.outstanding(s.led))
        if foe is not None:
            risk = f"{s.out_of(foe, s.led)} too, and may overtrump"
        elif left <= 5:
            risk = f"{s.to_come}, and may overtrump: {still_out(left, s.led)}"
        else:
            return None
        return say(Concept.RUFF_HIGH, "Could anybody trump higher than you?", risk, point)
    if found := decisive(s):
        return say(found[0], SCORE, found[1], f"{s.to_come}, and {point}")
    if _third(s):
        return say(Concept.THIRD_HAND_HIGH, _THIRD, s.to_come, point)
    return say(Concept.TAKE_THE_TRICK, _WHO, s.to_come, point, _purpose(s))


def _cheap(s: Scene, card: Card, other: Card) -> Idea:
    keep = f"{the(card)} is enough to beat {s.top}, so keep {the(other)} for another trick"
    safe = s.outlook(card) if s.sure(card) else ""
    if s.ruffs(card):
        return say(Concept.RUFF_LOW, _CHEAP, f"{s.no_follow}, so you may trump", keep, safe)
    if safe:
        return say(Concept.WIN_CHEAPLY, _CHEAP, safe, keep)
    if not s.above(other) and len(s.above(card)) == 1 and len(s.foes) == 1:
        return say(
            Concept.FINESSE,
            "One card is missing between two of yours. Who has already played?",
            "",
            f"Unless {s.name(s.foes[0])} holds {the(s.above(card)[0])}"
            f"{'' if s.trump(card) else ' or trumps'}, no opponent beats {the(card)} now, "
            f"and you still have {the(other)} for another trick",
        )
    if _partner_next(s):
        return _second_low(s, card, other)
    keep = f"{the(card)} already beats {s.top}, and keeps {the(other)} for another trick"
    return say(Concept.WIN_CHEAPLY, _CHEAP, "", keep, f"It may lose, as {s.to_come}")


def _partner_next(s: Scene) -> bool:
    return s.view.partner in s.waiting and tricks_count(s.view, s.view.partner)


def _second_low(s: Scene, card: Card, other: Card) -> Idea:
    point = f"{the(other)} may catch a bigger card later: {s.standing(other)}"
    if s.above(other):
        point = f"{the(other)} could be wasted here: {s.to_come}, and {s.threats(other)}"
    seat = f"You play second and Partner plays last, so you can afford {the(card)}"
    return say(Concept.SECOND_HAND_LOW, _SECOND, seat, point)


def _hold_back(s: Scene, card: Card, other: Card) -> Idea | None:
    if s.partner_winning and tricks_count(s.view, s.view.partner):
        safety = ""
        if not s.waiting:
            safety = ", and you play last"
        elif s.sure(s.best) or not s.above(s.best):
            safety = f", and {s.outlook(s.best) or s.standing(s.best)}"
        verb = "trump" if s.ruffs(other) and not s.trump(s.best) else "overtake"
        point = f"{the(other)} would only {verb} your own side's card, so keep it for later"
        return say(Concept.PARTNER_WINNING, _WHO, f"{s.top} is winning{safety}", point)
    foe = s.ruffer(s.led)
    if foe is not None and not s.sure(other):
        verb = "overtrump" if s.ruffs(other) else "trump"
        threat = f"{s.out_of(foe, s.led)} and plays after you, so may {verb} {the(other)}"
        nudge = "Who plays after you, and what are they out of?"
        return say(Concept.AVOID_A_RUFF, nudge, "", threat, f"{the(card)} risks less")
    if s.ruffs(other):
        worth = f": {s.standing(other)}" * (len(s.above(other)) <= 2)
        return say(
            Concept.SAVE_TRUMPS,
            "You may trump, but you don't have to. What is that spade worth later?",
            "Partner is still to play, and may win this trick anyway" * _partner_next(s),
            f"You don't have to trump, and {the(other)} can win a later trick instead{worth}",
            f"Meanwhile you are rid of {the(card)}",
        )
    if _partner_next(s):
        return _second_low(s, card, other)
    if s.foes and s.above(other):
        point = f"Give up {the(card)}, and keep {the(other)} for a better chance"
        return say(Concept.LOSE_CHEAPLY, _WHO, f"{s.to_come}, and {s.threats(other)}", point)
    if s.trump(other) and not s.above(other):
        return say(
            Concept.SAVE_TRUMPS,
            "Will your best spade be worth more now, or later?",
            "",
            f"{s.standing(other)}, so it will keep",
            f"Give up {the(card)} now, and stay in control of the trumps",
        )
    return None
