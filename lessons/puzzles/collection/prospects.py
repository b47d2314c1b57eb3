"""Which themes a position could have, from counting alone. It spares most of the searches."""

from engine.cards import Card
from engine.coach.endings import in_sight
from engine.coach.stakes import is_open, set_by, spare
from engine.moves import NIL, Move
from engine.view import SeatView
from lessons.puzzles.collection.themes import Theme

#: Tricks are fought for while the bids leave no more than this over.
MOST_SPARE = 1
#: A set is in view when it takes no more tricks than this.
NEAR_SET = 4
#: Before the last this many tricks, a lead or a low card is hardly ever clearly best.
LATE = 7


def prospects(view: SeatView, move: Move) -> set[Theme]:
    """The themes that are plausible if `move` turns out to be the answer."""
    if not isinstance(move, Card):
        bid = Theme.CHOOSING_NIL if move == NIL else Theme.COUNTING_TRICKS
        return {bid, Theme.THE_SCORE} if in_sight(view) else {bid}
    if view.nil_alive(view.seat):
        return {Theme.OWN_NIL}
    over = spare(view).tricks
    fits = {
        Theme.COVERING: view.partner_nil_alive,
        Theme.BREAKING_A_NIL: any(map(view.nil_alive, view.opponents)),
        Theme.DUCKING: over > 0,
        Theme.SHEDDING: over > 0,
    }
    if over <= MOST_SPARE:
        fits |= _for_tricks(view, move)
    return {theme for theme, fit in fits.items() if fit}


def _for_tricks(view: SeatView, card: Card) -> dict[Theme, bool]:
    pack, leading = view.rules.pack, not view.trick.cards
    wins, partner_has_played = view.would_overtake(card), len(view.trick.cards) > 1
    ruffs = not leading and pack.is_trump(card) and pack.suit(card) is not view.led_suit
    theirs = (side for side in view.rules.sides if side != view.side and is_open(view, side))
    voids = any(view.voids[seat] for seat in view.trick.waiting[1:])
    has_trumps = any(map(pack.is_trump, view.hand))
    late = view.tricks_left <= LATE
    return {
        Theme.SETTING: any(set_by(view, side).tricks <= NEAR_SET for side in theirs),
        Theme.LEADS: late and leading,
        Theme.TRUMP_CONTROL: late and has_trumps and (leading or not wins),
        Theme.TRUMPING: ruffs,
        Theme.WINNING_TRICKS: not leading and wins,
        Theme.PARTNERS_CARD: partner_has_played and not ruffs,
        Theme.HOLDING_BACK: late and (voids if leading else not wins),
    }
