"""The inference that a play depends on, if there is one."""

from engine.cards import Card
from engine.coach.claims.chances import PROBABLY
from engine.coach.concepts import Concept
from engine.coach.evidence import Evidence
from engine.coach.reading import likely
from engine.coach.stakes import Kind, Stake
from engine.coach.words import situations as words
from engine.coach.words.saying import Said, say

#: Fewer deals than this on either side of the question show nothing.
ENOUGH = 12
#: The card's place has to move the result this many standard errors.
CLEAR = 2.5

#: The ideas that each kind of inference supports.
_GOES_WITH = {
    words.WITH_THE_NIL: (Concept.LEAD_AT_NIL,),
    words.WITH_PARTNER: (Concept.SECOND_HAND_LOW, Concept.LEAD_A_SEQUENCE),
    words.OVER_YOUR_SUIT: (Concept.SAFE_LEAD, Concept.FINESSE, Concept.MAKE_A_VOID),
    words.LEAD_THROUGH: (Concept.SAFE_LEAD, Concept.TAKE_THE_TRICK),
    words.WAITING_BEHIND: (
        Concept.SECOND_HAND_LOW,
        Concept.LOSE_CHEAPLY,
        Concept.TAKE_THE_TRICK,
        Concept.RUFF_HIGH,
        Concept.AVOID_A_RUFF,
    ),
    words.ALREADY_PASSED: (
        Concept.FINESSE,
        Concept.WIN_CHEAPLY,
        Concept.THIRD_HAND_HIGH,
        Concept.TAKE_THE_TRICK,
    ),
}


def telling_layout(e: Evidence, stake: Stake | None, idea: Concept, seed: int) -> Said:
    """Say where a high card probably is, if the advised card gains only when it is there."""
    if stake is None or stake.kind is Kind.BAGS or e.view.nil_alive(e.view.seat):
        return Said()
    if stake.kind is Kind.NIL:
        gain = e.good.lines.worth - e.bad.lines.worth
    else:
        gain = e.good.our_tricks - e.bad.our_tricks
    found, lines = list[tuple[float, Card, int, str]](), e.good.lines
    for card in _key_cards(e):
        seat = max(e.view.rules.seats, key=lambda seat: lines.holds(seat, card).mean())
        there, meaning = lines.holds(seat, card), _meaning(e, stake, card, seat)
        if idea not in _GOES_WITH.get(meaning, ()) or there.mean() < PROBABLY:
            continue
        then, otherwise = gain[there], gain[~there]
        if min(len(then), len(otherwise)) < ENOUGH or otherwise.mean() >= then.mean() / 3:
            continue
        error = (then.var() / len(then) + otherwise.var() / len(otherwise)) ** 0.5
        errors = (then.mean() - otherwise.mean()) / max(error, 1e-9)
        if errors > CLEAR and then.mean() > 0:
            found.append((errors, card, seat, meaning))
    if not found:
        return Said()
    _, card, seat, meaning = max(found)
    claim = likely(e.view, card, seat, seed)
    if claim.chance < PROBABLY:
        return Said()
    return say(e.view, meaning, likely=claim, card=e.card, rival=e.rival, suit=e.suit(card))


def _key_cards(e: Evidence) -> list[Card]:
    """Return the top two unseen cards of the suits in question."""
    suits = dict.fromkeys((e.suit(e.card), e.suit(e.rival)))
    return [card for suit in suits for card in e.view.outstanding(suit)[:2]]


def _meaning(e: Evidence, stake: Stake, key: Card, seat: int) -> str:
    """Return how a card in that seat bears on this choice, or "" if there is no plain link."""
    view, in_our_suit = e.view, e.suit(key) is e.suit(e.card)
    if stake.kind is Kind.NIL:
        theirs = seat == stake.owner and not stake.is_ours(view)
        return words.WITH_THE_NIL if theirs and e.leading and e.is_higher(key, e.card) else ""
    if seat == view.partner:
        relevant = in_our_suit if e.leading else seat in e.waiting and e.suit(key) is view.led_suit
        return words.WITH_PARTNER if relevant and e.is_higher(key, e.card) else ""
    if e.leading and not e.same_suit and e.is_higher(key, e.rival):
        return words.OVER_YOUR_SUIT
    if e.leading:
        through = view.partner is not None and seat == e.waiting[0]
        return words.LEAD_THROUGH if through and e.is_higher(key, e.card) else ""
    if seat in e.waiting:
        lower = e.rival_overtakes and e.is_higher(key, e.rival)
        return words.WAITING_BEHIND if lower else ""
    follows = e.card_overtakes and not e.would_trump(e.card)
    return words.ALREADY_PASSED if follows and e.is_higher(key, e.card) else ""
