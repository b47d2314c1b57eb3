"""Winning more tricks, by the choice of lead."""

from collections.abc import Iterator

from engine.cards import Suit
from engine.coach import claims
from engine.coach.causes import keeping
from engine.coach.claims import forecast
from engine.coach.claims.chances import PROBABLY
from engine.coach.evidence import Evidence
from engine.coach.handcount import SIDE_SUITS
from engine.coach.reading import likely
from engine.coach.stakes import tricks_count
from engine.coach.words import tricks as say
from engine.coach.words.saying import Point

#: An idea that only describes the difference, without showing how it arises, counts for less.
SHALLOW = 0.3


def points(e: Evidence) -> Iterator[Point]:
    ideas = (_cash, _draw, _avoid_a_ruff, _help_partner, _drive_out, _wait, _force, _this_trick)
    for idea in (*ideas, keeping.points):
        yield from idea(e)


def _cash(e: Evidence) -> Iterator[Point]:
    card, now = e.card, e.good.takes_now(e.view.seat)
    if not e.master(card) or now < 0.5:
        return
    gain, suit = e.gain(card), e.suit(card)
    slots = {"master": e.master(card), "now": forecast("wins-now", now)}
    if not e.is_trump(card):
        trumped = e.bad.trumped(card)
        worse = trumped > max(0.1, e.good.trumped(card) + 0.05)
        yield say.CASH_NOW(
            gain.tricks,
            out=e.out(suit) if len(e.view.outstanding(suit)) <= 7 else None,
            trumped=forecast("trumped", trumped) if worse else None,
            later=None if worse or gain.otherwise > 0.85 else forecast("wins", gain.otherwise),
            **slots,
        )
    if e.this_trick > 0.12:
        lost = forecast("beaten-now", 1 - e.bad.ours_now)
        others = [c for c in e.tops if e.master(c) and e.suit(c) is not suit and not e.is_trump(c)]
        winner = max(others, key=lambda other: e.gain(other).tricks, default=None)
        if winner and e.gain(winner).tricks > 0.1:
            yield say.KEEP_THE_LEAD(e.gain(winner).tricks, winner=winner, lost=lost, **slots)
        elif e.is_trump(card) and e.is_trump(e.rival):
            yield say.TOP_SPADE_FIRST(
                max(SHALLOW * e.this_trick, e.suit_gain(suit)), lost=lost, **slots
            )
        else:
            yield say.KEEP_THE_LEAD(SHALLOW * SHALLOW * e.this_trick, lost=lost, **slots)


def _draw(e: Evidence) -> Iterator[Point]:
    if not e.is_trump(e.card) or not e.view.outstanding(Suit.SPADES):
        return
    for winner in e.tops:
        saved = e.bad.trumped(winner) - e.good.trumped(winner)
        if not e.is_trump(winner) and saved > 0.08:
            gain = e.gain(winner)
            yield say.DRAW_TRUMPS(
                # A hair more than `_avoid_a_ruff`, which tells half of the same story.
                gain.tricks + 0.01 if gain.tricks > 0.05 else 0,
                winner=winner,
                same=e.rival in e.view.equals(winner) or None,
                short=e.short(e.trumper(e.bad, winner), e.suit(winner)),
                out=e.out(Suit.SPADES),
                change=gain.change,
            )
    if len(e.view.holding(Suit.SPADES)) < 2:
        return
    if not e.is_trump(e.rival):
        fewer = sum(
            e.bad.tricks_of(s, Suit.SPADES) - e.good.tricks_of(s, Suit.SPADES) for s in e.foes
        )
        yield say.TWO_FOR_ONE(min(fewer, 2 * keeping.LAST_RESORT), out=e.out(Suit.SPADES))
    for foe in e.view.opponents:
        for suit in SIDE_SUITS:
            ruffs, otherwise = e.good.ruffs(foe, suit), e.bad.ruffs(foe, suit)
            if otherwise - ruffs > 0.18:
                change = forecast("ruffs", ruffs, otherwise)
                slots = {"foe": foe, "suit": suit, "short": e.short(foe, suit), "change": change}
                yield say.STOP_THEIR_RUFFS(SHALLOW * (otherwise - ruffs), **slots)


def _avoid_a_ruff(e: Evidence) -> Iterator[Point]:
    suit = e.suit(e.rival)
    trumped = sum(e.bad.trumps_now(foe) for foe in e.foes)
    avoided = trumped - sum(e.good.trumps_now(foe) for foe in e.foes)
    if avoided > 0.15 and not e.same_suit:
        foe = max(e.foes, key=e.bad.trumps_now)
        their_spades = e.bad.tricks_of(foe, Suit.SPADES) - e.good.tricks_of(foe, Suit.SPADES)
        yield say.AVOID_A_RUFF(
            max(their_spades, e.gain(e.rival).tricks, SHALLOW * avoided),
            suit=suit,
            short=e.short(foe, suit),
            out=e.out(suit),
            trumped=forecast("trumped", trumped),
        )


def _help_partner(e: Evidence) -> Iterator[Point]:
    partner = e.view.partner
    if partner is None or not tricks_count(e.view, partner):
        return
    gained = e.good.tricks_of(partner) - e.bad.tricks_of(partner)
    trumps, short = e.good.trumps_now(partner), e.short(partner, e.suit(e.card))
    takes, otherwise = e.good.takes_now(partner), e.bad.takes_now(partner)
    if short and trumps > e.bad.trumps_now(partner) + 0.15:
        yield say.GIVE_A_RUFF(
            max(gained, 2 * keeping.LAST_RESORT),
            short=short,
            trumps=forecast("partner-trumps", trumps),
        )
    elif e.is_trump(e.rival) and not e.is_trump(e.card):

        def more_ruffs(suit: Suit) -> float:
            return e.good.ruffs(partner, suit) - e.bad.ruffs(partner, suit)

        suit = max(SIDE_SUITS, key=more_ruffs)
        if more_ruffs(suit) > 0.08:
            yield say.SPARE_PARTNERS_TRUMPS(gained, short=e.short(partner, suit))
    if takes > max(0.3, otherwise + 0.12) and not e.master(e.rival) and not e.same_suit:
        bid, top = e.view.bids[partner] or 0, e.above(e.card)[:1]
        placed = (
            likely(e.view, top[0], partner, e.seed)
            if top and e.good.lines.holds(partner, top[0]).mean() >= PROBABLY
            else None
        )
        yield say.LEAD_TO_PARTNER(
            0.8 * gained,
            likely=placed if placed and placed.chance >= PROBABLY else None,
            bids=claims.Bids((partner,), bid) if bid > e.view.taken[partner] + 1 else None,
            change=forecast("partner-now", takes, otherwise),
        )


def _drive_out(e: Evidence) -> Iterator[Point]:
    suit, equals = e.suit(e.card), e.view.equals(e.card)
    if e.master(e.card) or e.same_suit:
        return
    for honour in [*e.others_in(suit), *(equals[:1] if equals[1:] else ())]:
        gain = e.gain(honour)
        solid = honour in equals and len(e.above(honour)) == 1 and gain.tricks > 0
        if 0 < len(e.above(honour)) <= (len(equals) - 1 if honour in equals else 1) and (
            solid or gain.tricks > 0.08
        ):
            yield say.DRIVE_OUT(
                max(gain.tricks, keeping.LAST_RESORT + 0.01),
                suit=suit,
                equals=claims.Equals(equals) if honour in equals else None,
                higher=e.above(honour),
                honour=honour,
                change=gain.change,
            )


def _wait(e: Evidence) -> Iterator[Point]:
    """Explain why the rival's suit, or the rival itself, is better left for later."""
    suit = e.suit(e.rival)
    top = e.view.holding(suit)[0]
    for honour in e.tops:
        gain = e.gain(honour)
        if e.suit(honour) is not suit or e.master(honour) or gain.tricks < 0.05:
            continue
        slots = {"suit": suit, "honour": honour, "change": gain.change}
        gapped = e.master(top) and len(e.above(honour)) == 1 and e.height(honour) >= 0.6
        if gapped and e.card not in e.view.equals(honour):
            idea = say.KEEP_BOTH_HONOURS if e.same_suit else say.KEEP_THE_TENACE
            if not e.master(e.card) or not e.same_suit:
                yield idea(gain.tricks, top=top, missing=e.above(honour)[0], **slots)
        elif e.is_higher(e.rival, e.card) and e.rival in e.view.equals(honour):
            yield say.LEAD_SMALL(gain.tricks, outranked=e.outranked(e.rival), **slots)
        elif not e.same_suit and len(e.above(honour)) <= min(3, len(e.view.holding(suit)) - 1):
            same = e.rival in e.view.equals(honour) or None
            yield say.WAIT_FOR_THE_SUIT(
                gain.tricks, same=same, outranked=e.outranked(honour), **slots
            )
    if e.master(e.rival) and not e.master(e.card) and e.gain(e.rival).chance > 0.75:
        yield say.KEEP_THE_MASTER(0.05, trump=e.is_trump(e.rival) or None)
    untouched = all(trick.led_suit is not suit for trick in e.view.tricks)
    passive = untouched and not e.master(e.card) and e.good.takes_now(e.view.seat) < 0.4
    if passive and not (e.same_suit or e.is_trump(e.rival) or e.is_trump(e.card)):

        def given(foe: int) -> float:
            return e.bad.tricks_of(foe, suit) - e.good.tricks_of(foe, suit)

        foe = max(e.view.opponents, key=given)
        yield say.PASSIVE_LEAD(SHALLOW * given(foe), suit=suit, foe=foe)


def _force(e: Evidence) -> Iterator[Point]:
    foe = max(e.foes, key=e.good.trumps_now)
    short = e.short(foe, e.suit(e.card))
    forced = sum(e.good.trumps_now(each) - e.bad.trumps_now(each) for each in e.foes)
    if short and forced > 0.3 and not e.is_trump(e.rival):
        gained = float((e.good.our_tricks - e.bad.our_tricks).mean())
        theirs_without_trumping = 1 - e.bad.ours_now - sum(map(e.bad.trumps_now, e.foes))
        free = True if theirs_without_trumping > 0.5 else None
        yield say.MAKE_THEM_SPEND(max(keeping.LAST_RESORT, 0.7 * gained), short=short, free=free)
    if short and e.good.trumps_now(foe) > 0.4:
        for winner in e.tops:
            gain = e.gain(winner)
            exposed = e.is_trump(winner) and not e.master(winner)
            if exposed and e.rival not in e.view.equals(winner) and gain.tricks > 0.08:
                yield say.FORCE_A_TRUMP(gain.tricks, short=short, winner=winner, change=gain.change)


def _this_trick(e: Evidence) -> Iterator[Point]:
    if e.this_trick > 0.1:
        change = forecast("ours-now", e.good.ours_now, e.bad.ours_now)
        if e.is_higher(e.card, e.rival) and not e.master(e.card):
            yield say.LEAD_HIGH(SHALLOW * e.this_trick, change=change)
        else:
            yield say.BEST_CHANCE_NOW(keeping.LAST_RESORT, change=change)
