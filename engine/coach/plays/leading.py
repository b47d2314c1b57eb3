"""Leading to win tricks."""

from engine.cards import Card, Suit
from engine.coach.concepts import Concept
from engine.coach.counting import still_out
from engine.coach.phrases import opening, the
from engine.coach.planning import tricks_count
from engine.coach.plays.following import SCORE, decisive
from engine.coach.plays.scene import Idea, Scene, say
from engine.notation import cards_text
from engine.words import count

_VOIDS = "Who has run out of which suit?"
_TRUMPS = "Count the spades. Do you want them played now, or later?"
_SAFE = "Which suit can you lead without giving anything away?"


def reason(s: Scene, card: Card, other: Card) -> Idea | None:
    rules = [_avoid_ruff, _give_ruff, _cash, _draw, _force, _sequence, _wait, _void, _save]
    rules += [_thin_suit, _low, _high]
    return next(filter(None, (rule(s, card, other) for rule in rules)), None)


def _tally(s: Scene) -> str:
    held, out = len(s.view.holding(Suit.SPADES)), len(s.view.outstanding(Suit.SPADES))
    return f"you hold {count(held, 'spade')}, and {still_out(out, Suit.SPADES)}"


def _avoid_ruff(s: Scene, card: Card, other: Card) -> Idea | None:
    foe = s.ruffer(s.suit(other))
    if foe is None or s.ruffer(s.suit(card)) is not None:
        return None
    safe = f"{the(card)} is safer: no opponent has shown out of {s.suit(card).plural}"
    if s.trump(card) or any(s.shown_out(seat, s.suit(card)) for seat in s.foes):
        safe = f"{the(card)} draws their spades instead" * s.trump(card)
    threat = f"{s.out_of(foe, s.suit(other))}, and may trump {the(other)}"
    return say(Concept.AVOID_A_RUFF, _VOIDS, "", threat, safe)


def _give_ruff(s: Scene, card: Card, other: Card) -> Idea | None:
    partner, suit = s.view.partner, s.suit(card)
    if partner is None or not tricks_count(s.view, partner) or not s.may_ruff(partner, suit):
        return None
    if s.may_ruff(partner, s.suit(other)) or (not s.above(card) and s.ruffer(suit) is None):
        return None
    point = f"{s.out_of(partner, suit)}, and may be able to trump {the(card)}"
    return say(
        Concept.GIVE_A_RUFF, _VOIDS, "", f"{point}; {the(other)} is less likely to give that chance"
    )


def _cash(s: Scene, card: Card, other: Card) -> Idea | None:
    out, suit = len(s.view.outstanding(s.suit(card))), s.suit(card)
    if s.above(card) or s.ruffer(suit) is not None or (out < len(s.foes) and not s.sure(card)):
        return None
    fewer = len(s.view.outstanding(s.suit(other)))
    if s.above(other):
        drawback = f"{the(other)} may lose the lead: {s.threats(other)}"
    elif s.trump(other) and not s.trump(card):
        drawback = f"{the(other)} can wait, because nobody can trump it"
    elif fewer < out and not s.sure(other) and not s.trump(card):
        drawback = f"{the(other)} is likelier to be trumped: {still_out(fewer, s.suit(other))}"
    else:
        return None
    top = s.outlook(card) if s.sure(card) and not s.trump(card) else s.standing(card)
    if found := decisive(s):
        return say(found[0], SCORE, f"{found[1]}. {opening(top)}", drawback)
    if s.trump(card) and any(s.may_hold(foe, suit) for foe in s.foes):
        return None
    if not s.sure(card):
        top += ", so cash it while it is least likely to be trumped"
    nudge = "Which of your cards is a winner now, but may not be later?"
    return say(Concept.CASH_A_WINNER, nudge, top, drawback)


def _draw(s: Scene, card: Card, other: Card) -> Idea | None:
    out, held = len(s.view.outstanding(Suit.SPADES)), len(s.view.holding(Suit.SPADES))
    if not s.trump(card) or not any(s.may_hold(foe, Suit.SPADES) for foe in s.foes):
        return None
    if s.above(card) and (s.trump(other) or 2 * held < out):
        return None
    if s.trump(other):
        point = (
            f"{s.standing(card)}, so it draws spades and keeps the lead; {the(other)} could lose"
        )
    elif len(s.above(other)) <= 1:
        point = f"Draw them with {the(card)} first, and {the(other)} is less likely to be trumped"
    else:
        point = f"Each spade that {the(card)} draws can't trump later; {the(other)} leaves them out"
    top = s.standing(card) if not s.above(card) and not s.trump(other) else ""
    return say(Concept.DRAW_TRUMPS, _TRUMPS, _tally(s), point, top)


def _force(s: Scene, card: Card, other: Card) -> Idea | None:
    foe = s.ruffer(s.suit(card))
    if foe is None or not s.trump(other):
        return None
    situation = f"{s.out_of(foe, s.suit(card))}, so must spend a spade to beat {the(card)}"
    point = f"Make them use up their trumps while you keep {the(other)}"
    return say(Concept.FORCE_A_TRUMP, _VOIDS, situation, point)


def _sequence(s: Scene, card: Card, other: Card) -> Idea | None:
    def solid(lead: Card) -> bool:
        return len(s.view.equals(lead)) > 1 and len(s.above(lead)) <= 2 and s.rank(lead) >= 0.5

    if not solid(card) or solid(other) or not s.above(card) or s.higher(other, card):
        return None
    return say(
        Concept.LEAD_A_SEQUENCE,
        "Look for high cards that touch.",
        f"the {cards_text(s.view.equals(card))} are equals, and {s.standing(card)}",
        f"{the(card)} works to drive out a higher card and build up the rest; {the(other)} doesn't",
    )


def _gapped(s: Scene, card: Card) -> tuple[Card, Card] | None:
    """A master and the card below it, where just one unseen card lies between them."""
    held = s.mates(card)
    second = next((c for c in held if s.above(c)), None)
    if s.above(held[0]) or second is None or len(s.above(second)) != 1 or not s.below(second):
        return None
    return held[0], second


def _lone_honour(s: Scene, card: Card) -> Card | None:
    """The top card of this suit, if it is nearly a master and has no equal to back it."""
    held = s.mates(card)
    near = 0 < len(s.above(held[0])) <= min(2, len(held) - 1) and s.rank(held[0]) > 0.5
    return held[0] if near and len(s.view.equals(held[0])) == 1 else None


def _wait(s: Scene, card: Card, other: Card) -> Idea | None:
    """The other suit is better led by somebody else."""
    if s.suit(card) is s.suit(other) or _gapped(s, card):
        return None
    suit = s.suit(other).plural
    if pair := _gapped(s, other):
        return say(
            Concept.FINESSE,
            "Which of your suits would you rather have led to you?",
            "",
            f"You hold the {cards_text(pair)}, and {the(s.above(pair[1])[0])} is still out. "
            f"Both may win if somebody else leads {suit}, so don't lead {the(other)} yourself",
        )
    honour = _lone_honour(s, other)
    if honour is None or _lone_honour(s, card):
        return None
    risk = "leading it" if honour == other else f"leading {the(other)} away from it"
    point = f"Your {honour.symbol} does best when others lead {suit}, so {risk} may cost a trick"
    return say(Concept.SAFE_LEAD, _SAFE, s.standing(honour), point, f"{the(card)} risks less")


def _void(s: Scene, card: Card, other: Card) -> Idea | None:
    held = len(s.mates(card))
    if s.trump(card) or s.trump(other) or not s.view.holding(Suit.SPADES):
        return None
    if held >= min(3, len(s.mates(other))) or len(s.view.outstanding(s.suit(card))) < 4:
        return None
    nudge = "Which suit could you soon be trumping?"
    return say(Concept.MAKE_A_VOID, nudge, "", s.shortness(card, other))


def _save(s: Scene, card: Card, other: Card) -> Idea | None:
    if s.trump(card) or not s.trump(other):
        return None
    use = "it may win a trick by trumping" if s.above(other) else "it is a winner whenever you want"
    point = f"Lead a side suit, and don't spend {the(other)} yet: {use}"
    return say(Concept.SAVE_TRUMPS, _TRUMPS, _tally(s), point)


def _thin_suit(s: Scene, card: Card, other: Card) -> Idea | None:
    """So few of a suit are left that somebody is short, whether or not they have shown it."""
    if s.trump(card) or s.trump(other) or not any(s.may_hold(f, Suit.SPADES) for f in s.foes):
        return None
    here, there = (len(s.view.outstanding(s.suit(lead))) for lead in (card, other))
    if there <= 4 and here >= max(there, 1) + 2 and s.ruffer(s.suit(card)) is None:
        point = f"{still_out(there, s.suit(other))}, so {the(other)} may well be trumped"
        safer = f"{the(card)} is safer: {still_out(here, s.suit(card))}"
        return say(Concept.AVOID_A_RUFF, "Count each suit. Which is running out?", "", point, safer)
    return None


def _low(s: Scene, card: Card, other: Card) -> Idea | None:
    if s.rank(card) >= s.rank(other) or (s.trump(card) and not s.trump(other)):
        return None
    if s.above(other) and s.rank(other) >= 0.5:
        point = f"{the(other)} may be wasted on a lead: {s.threats(other)}"
    elif s.above(other):
        return None
    elif s.trump(other):
        point = f"{the(other)} is a winner whenever you want, so it can wait"
    elif (foe := s.ruffer(s.suit(other))) is not None:
        point = f"{s.out_of(foe, s.suit(other))}, and may trump {the(other)}"
    elif s.below(other) >= 7:
        point = f"Led now, {the(other)} may catch only small cards; kept, it may catch a big one"
    else:
        return None
    return say(Concept.SAFE_LEAD, _SAFE, "", point, f"{the(card)} gives up less")


def _high(s: Scene, card: Card, other: Card) -> Idea | None:
    if not s.higher(card, other) or s.rank(card) < 0.5:
        return None
    between = [c for c in s.above(other) if s.higher(card, c)]
    point = f"{s.some(between)} would beat {the(other)}, but not {the(card)}"
    nudge = "Which lead makes them pay the most for this trick?"
    foe = s.ruffer(s.suit(card))
    if foe is not None and not s.above(card):
        situation = f"{s.out_of(foe, s.suit(card))}, so must spend a spade to beat {the(card)}"
        return say(Concept.FORCE_A_TRUMP, nudge, situation, point)
    return say(Concept.TAKE_THE_TRICK, nudge, "Don't let them win it cheaply", point)
