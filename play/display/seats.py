"""One seat as it is drawn: a face, a name, the cards held and won, and a bid meter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from engine.ai.levels import Level
from engine.cards import Card
from engine.notation import call_text
from engine.public import Phase
from engine.rules import Bidding
from engine.seats import place
from engine.view import SeatView
from play.display import seat_art
from play.display.bots import bot_name
from play.display.card_art import sprite_url
from play.display.markup import pack_face


@dataclass(frozen=True, slots=True)
class SeatPanel:
    place: str
    name: str
    note: str
    tally: str  #: "2 / 4", tricks taken of the bid
    spoken: str
    on_turn: bool
    dealer: bool
    open_hand: tuple[SafeString, ...]
    bot: str  #: its own name, if the seat is a bot's
    figure: SafeString  #: the face, the fan of backs and the pile of tricks
    meter: SafeString

    def without_bid(self, tally: str, spoken: str) -> "SeatPanel":
        """For a question in which bids play no part: these words, and no meter or dealer."""
        return replace(self, tally=tally, spoken=spoken, dealer=False, meter=SafeString())


def seat_panel(
    view: SeatView, seat: int, name: str, note: str, level: Level | None, shown: Sequence[Card]
) -> SeatPanel:
    """`level` is that of the bot whose seat it is. Any cards `shown` are drawn face up."""
    rules, (tally, spoken) = view.rules, _tally(view, seat)
    backs = 0 if shown or seat == view.seat else view.cards_held(seat)
    return SeatPanel(
        place=place(rules, view.seat, seat),
        name=name,
        note=note,
        tally=tally,
        spoken=spoken,
        on_turn=view.turn == seat,
        dealer=view.dealer == seat,
        open_hand=tuple(pack_face(rules.pack, card) for card in rules.pack.sorted(shown)),
        bot=bot_name(rules, seat, level) if level else "",
        figure=_figure(level or seat_art.PEOPLE[seat], backs, view.taken[seat]),
        meter=_meter(view, seat),
    )


def _tally(view: SeatView, seat: int) -> tuple[str, str]:
    """A seat's bid and tricks, as its plate shows them and as they are spoken."""
    call, taken = call_text(view, seat), view.taken[seat]
    if view.phase in (Phase.BIDDING, Phase.PASSING, Phase.THROWN_IN):
        if view.offers[seat]:
            return f"Offers {call.replace(' and a possible', '+')}", f"offers {call}"
        return (f"Bid {call}", f"bid {call}") if call else ("–", "no bid yet")
    if view.bids_itself or view.rules.bidding is Bidding.TEAM:  # No bid is one seat's own.
        return f"Took {taken}", f"took {taken}"
    return f"{taken} / {call}", f"bid {call}, took {taken}"


@cache
def _figure(face: str, backs: int, tricks: int) -> SafeString:
    drawings = (
        ("backs", seat_art.FAN_BOX, f"fan-{backs}"),
        ("face", seat_art.FACE_BOX, f"face-{face}"),
        ("pile", seat_art.PILE_BOX, f"pile-{tricks}"),
    )
    return mark_safe(
        "".join(
            f'<svg class="{kind}" viewBox="{box}"><use href="{sprite_url()}#{part}"/></svg>'
            for kind, box, part in drawings
        )
    )


def _meter(view: SeatView, seat: int) -> SafeString:
    """A pip for each trick won, each still owed and each bag, and how the Nil or contract stands.

    A trick over a seat's own bid is no bag while partner is short, so the side's count decides.
    """
    rules, bid, taken = view.rules, view.bids[seat], view.taken[seat]
    if bid is None:
        return _pips("", taken, 0, 0)
    if rules.is_nil(bid):
        return _pips("failed" if taken else "nil", 0, 0, 0)
    side = rules.side_of(seat)
    bags = min(max(taken - bid, 0), view.new_bags(side))
    owed = 0 if rules.bidding is Bidding.TEAM else max(bid - taken, 0)
    return _pips(_contract_state(view, side), taken - bags, owed, bags)


def _contract_state(view: SeatView, side: int) -> str:
    if not view.tricks or not view.contract(side):
        return ""
    if view.score:  # A renege may have overturned the count.
        return "made" if view.score.sides[side].made else "failed"
    if view.is_set(side):
        return "failed"
    return "" if view.needed(side) else "made"


@cache
def _pips(state: str, won: int, owed: int, bags: int) -> SafeString:
    pips = "<i></i>" * won + '<i class="owed"></i>' * owed + '<i class="bag"></i>' * bags
    return format_html('<span class="meter {}">{}</span>', state, mark_safe(pips))
