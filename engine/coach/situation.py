"""What a card is being played for, said before how it helps."""

from collections.abc import Sequence

from engine.ai.estimates import Estimate
from engine.cards import Suit
from engine.coach.claims import HasDucked, forecast
from engine.coach.claims.base import owner
from engine.coach.known import Known
from engine.coach.stakes import Kind, Stake, is_open, needs, penalty_in_reach, set_by, spare
from engine.coach.words import situations as words
from engine.coach.words.saying import Said, say
from engine.view import SeatView

#: A Nil's chance has to move this much to be worth quoting.
NOTICEABLE = 0.04
#: A contract with this chance is spoken of as safe.
SAFE = 0.9
#: A set that takes more tricks than this is too far off to count them out.
FEW = 4


def purpose(view: SeatView, stake: Stake, wants_tricks: bool, made: Sequence[float]) -> Said:
    """Say what the side needs. `made` has each side's chance of making its contract."""
    ours, left_over, make = needs(view, view.side), spare(view), made[view.side]
    if stake.kind is Kind.NIL:
        return Said()  # each saying about a Nil opens with it
    if stake.kind is Kind.CONTRACT and stake.is_ours(view):
        rivals = [side for side in view.rules.sides if side != view.side and is_open(view, side)]
        theirs = needs(view, rivals[0]) if len(rivals) == 1 and left_over.tricks <= 0 else None
        same = theirs and theirs.tricks == ours.tricks and view.rules.partnerships
        return say(view, words.MAKE, needs=ours, theirs=theirs, same=same or None)
    if stake.kind is Kind.CONTRACT:
        sets, open_too = set_by(view, stake.owner), is_open(view, view.side)
        return say(
            view,
            words.SET,
            theirs=needs(view, stake.owner),
            set_by=sets if sets.tricks <= FEW else None,
            needs=ours if open_too and (make < SAFE or len(view.tricks) < FEW) else None,
            safe=open_too or None,
        )
    if wants_tricks:
        scores = view.rules.overtrick_points > 0 or None
        return say(view, words.GRAB, unbid=view.bids_itself or None, scores=scores)
    if not stake.is_ours(view) and (bags := penalty_in_reach(view, stake.owner)):
        safe = is_open(view, view.side) and make >= SAFE
        return say(view, words.FEED, bags=bags, safe=safe or None)
    return say(
        view,
        words.DUCK,
        needs=ours,
        made=not ours.tricks or None,
        lost=ours.tricks > view.tricks_left or None,
        hopeless=make < 1 - SAFE or None,
        bags=penalty_in_reach(view, view.side),
        safe=make >= SAFE or None,
        spare=left_over if left_over.tricks > 0 else None,
    )


def bid_at_risk(view: SeatView, better: Estimate, worse: Estimate) -> Said:
    """Own up where the advised card makes the side's own bid much less likely."""
    make, otherwise = better.made[view.side], worse.made[view.side]
    if otherwise - make < 0.15 or view.nil_alive(view.seat):
        return Said()
    return say(view, words.BID_TRADED, change=forecast("made", make, otherwise), rival=worse.move)


def must_trump(view: SeatView) -> Said:
    known = Known(view)
    if all(map(known.would_trump, view.hand)):
        return say(view, words.ONLY_SPADES, holds=known.holds(Suit.SPADES))
    return Said()


def other_nils(
    view: SeatView, main: Stake | None, better: Estimate, worse: Estimate
) -> tuple[Said, Said]:
    """Say what a choice made for the `main` stake does to the other live Nils.

    The first part goes before the reason, and the second after it.
    """
    unmoved, moved = [], Said()
    for seat in filter(view.nil_alive, view.rules.seats):
        stake = Stake(Kind.NIL, seat)
        if stake == main:
            continue
        fails, otherwise = 1 - stake.figure(better), 1 - stake.figure(worse)
        if abs(fails - otherwise) < NOTICEABLE:
            unmoved.append(seat)
            continue
        helped = (fails < otherwise) == stake.is_ours(view)
        sentence = words.NIL_SAFER if stake.is_ours(view) else words.NIL_PRESSED
        sentence, whose = sentence if helped else words.NIL_TRADED, owner(view, seat)
        moved += say(
            view,
            sentence,
            whose=whose,
            change=forecast("nil-lost", fails, otherwise),
            rival=worse.move,
        )
    if moved or not unmoved or (main and main.kind is Kind.NIL):
        return Said(), moved
    seat = unmoved[0]
    if not unmoved[1:] and view.trick.card_of(seat) and view.winning_seat != seat:
        return say(view, words.NIL_SAFE_NOW, ducked=HasDucked(seat)), moved
    sentence = words.NILS_UNMOVED if unmoved[1:] else words.NIL_UNMOVED
    if not unmoved[1:] and Stake(Kind.NIL, seat).figure(better) < 1 - SAFE:
        sentence = words.NIL_LOST_ANYWAY
    return Said(), say(view, sentence, whose=owner(view, seat), rival=worse.move)
