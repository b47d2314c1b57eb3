"""What the viewer can choose from: the buttons on the felt, and the cards in the hand."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from engine.cards import Card
from engine.moves import Bid, Move, Offer, Pass
from engine.notation import bid_text, call_text, offer_text
from engine.pack import Pack
from engine.public import Phase
from engine.rules import Bidding
from engine.view import SeatView
from play.display.markup import card_face, pack_face


@dataclass(frozen=True, slots=True)
class BidButton:
    bid: int
    move: Bid | Offer
    label: str
    spoken: str
    marked: bool


def bid_buttons(
    view: SeatView, legal: Collection[Move], marked: Collection[Move]
) -> tuple[BidButton, ...]:
    """One for each number. An offer's "and a possible" is a switch beside them."""
    blind, buttons = not view.looked, []
    for move in legal:
        if isinstance(move, Bid):
            words = bid_text(view.rules, move, blind)
            # Thirteen buttons that each said "Blind" wouldn't fit a phone; their heading says it.
            label = words if view.rules.is_nil(move) else str(move)
            buttons.append(BidButton(move, move, label, f"Bid {words}", move in marked))
        elif isinstance(move, Offer) and not move.possible:
            advised = move in marked or Offer(move.tricks, possible=True) in marked
            spoken = f"Offer {offer_text(move, blind)}"
            buttons.append(BidButton(move.tricks, move, str(move.tricks), spoken, advised))
    return tuple(buttons)


def bid_question(view: SeatView, names: Sequence[str]) -> str:
    """The heading of the buttons on the felt."""
    if view.phase is not Phase.BIDDING:
        return ""
    if view.turn != view.seat:
        return "" if view.looked else "Look now, or wait to bid blind"
    if view.rules.bidding is not Bidding.TEAM or view.partner is None:
        return "How many tricks will you take?" if view.looked else "Look first, or bid blind"
    partner = names[view.partner]
    if view.must_offer(view.seat):
        return f"Tell {partner} your tricks" if view.looked else "Look first, or offer to go blind"
    ask = "Your side's bid?" if view.looked else "Look, or bid blind."
    return f"{partner} offers {call_text(view, view.partner)}. {ask}"


def bids_so_far(view: SeatView, names: Sequence[str]) -> str:
    """Under that heading: partner's bid and the running total."""
    if view.phase is not Phase.BIDDING or view.turn != view.seat:
        return ""
    total = f"{sum(bid or 0 for bid in view.bids)} of {view.rules.tricks} tricks bid so far"
    if view.partner is None or view.rules.bidding is Bidding.TEAM:  # The heading has the offer.
        return total
    call = call_text(view, view.partner)
    return f"{names[view.partner]} {f'bid {call}' if call else 'bids later'} · {total}"


def hand_buttons(
    view: SeatView, legal: Collection[Move], marked: Collection[Move], dimmed: bool, passing: bool
) -> SafeString:
    """The viewer's cards. While `passing`, a press picks a card and doesn't play it."""
    if not view.looked:
        return mark_safe(f'<span class="slot">{card_face(None)}</span>' * view.rules.tricks)
    advised = {card for move in marked if isinstance(move, Pass) for card in move.cards}
    buttons = []
    for card in view.hand:
        looks = {
            "dimmed": dimmed and card not in legal,
            "playable": dimmed and card in legal,
            "marked": card in marked or card in advised,
            "received": card in view.received and not view.tricks,
        }
        classes = tuple(name for name, applies in looks.items() if applies)
        press = _PICK if passing else _PLAY if card in legal else _REFUSED
        buttons.append(_card_button(view.rules.pack, card, classes, press))
    return mark_safe("".join(buttons))


_PICK = 'type="button" data-toggle aria-pressed="false"'
_PLAY = 'name="move"'
_REFUSED = 'name="move" aria-disabled="true"'
_SPOKEN_LOOKS = {"marked": ", highlighted", "received": ", passed to you"}


@cache
def _card_button(pack: Pack, card: Card, classes: tuple[str, ...], press: str) -> SafeString:
    # Cached here, not looped in the template: the hand is most of every update.
    return format_html(
        '<button id="hand-{0}" class="{1}" value="{0}" data-card="{0}" '
        'data-suit="{2}" aria-label="{3}" {4}>{5}</button>',
        card.code,
        " ".join(("slot", *classes)),
        pack.suit(card).value,
        pack.spoken(card) + "".join(_SPOKEN_LOOKS.get(name, "") for name in classes),
        mark_safe(press),
        pack_face(pack, card, named=False),
    )
