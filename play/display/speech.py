"""A round in sentences, for a screen reader."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine import events
from engine.cards import Card
from engine.legal import objection
from engine.moves import MISDEAL
from engine.notation import bid_text, call_text, offer_text
from engine.public import CalledRenege, Phase, PublicRound
from engine.rules import Bidding
from engine.scoring import Kind
from engine.seats import place
from engine.trick import Trick
from engine.view import SeatView
from engine.words import count, listed


@dataclass(frozen=True, slots=True)
class Moment:
    """Something big enough for a banner on the felt. Its line says it aloud."""

    kind: Kind
    ours: bool  #: whether it happened to the viewer's side
    title: str
    detail: str


@dataclass(frozen=True, slots=True)
class Line:
    """One thing that happened. The page announces and animates those whose key is new to it."""

    key: str  #: the move behind it, and after a "/" what tells it from that move's other lines
    kind: str  #: "bid", "pass", "card", "trick", "score" or "turn"
    text: str
    about: str = ""  #: the card played, or where a pass goes: "south north"
    moments: tuple[Moment, ...] = ()


class Speech:
    """`names` go by seat; the viewer's is "You"."""

    def __init__(self, view: SeatView, names: Sequence[str]) -> None:
        self.view, self.names = view, names

    def lines(self, since: PublicRound | None = None) -> list[Line]:
        """What has happened `since` an earlier point of this round.

        Without one, the last two tricks and the one on the table; early on, the bids too.
        """
        view = self.view
        if since is None:
            happened = events.events_of(view, from_trick=len(view.tricks) - 1)
        else:
            happened = events.events_between(since, view)
        lines: list[Line] = []
        for event in happened:
            match event:
                case events.BidMade(seat, bid, blind):
                    text = f"{self._does(seat, 'bid')} {bid_text(view.rules, bid, blind)}."
                    lines.append(Line(self._bid_key(seat), "bid", text))
                case events.OfferMade(seat, offer, blind):
                    text = f"{self._does(seat, 'offer')} {offer_text(offer, blind)}."
                    lines.append(Line(self._bid_key(seat), "bid", text))
                case events.CardsPassed(seat, to, size):
                    path = " ".join(place(view.rules, view.seat, each) for each in (seat, to))
                    text = self._pass(seat, to, size, view.rules.pack.spoken)
                    lines.append(Line(f"pass-{seat}", "pass", text, path))
                case events.ThrownIn(seat):
                    text = f"{self._does(seat, 'throw')} the hand in, having no spade."
                    lines.append(Line("thrown-in", "score", text))
                case events.CardPlayed(seat, card, led):
                    verb = self._does(seat, "lead" if led else "play")
                    text = f"{verb} the {view.rules.pack.spoken(card)}."
                    lines.append(Line(f"{view.plays.index(card)}-{card}", "card", text, card))
                case events.TrickWon(_, trick, _):
                    lines.append(Line(f"{lines[-1].key}/won", "trick", self._winner(trick)))
                case _ if outcome := self._outcome(event):
                    text, moments = f"{lines[-1].text} {outcome}", self._moments(event)
                    lines[-1] = replace(lines[-1], text=text, moments=lines[-1].moments + moments)
        return lines

    def moves_made(self) -> str:
        """The key of every move so far. An undo brings old lines back, and they aren't news."""
        view = self.view
        bids = [self._bid_key(seat) for seat in view.rules.seats if view.bids[seat] is not None]
        passes = [f"pass-{seat}" for seat in view.passers[: view.passes_made]]
        cards = [f"{index}-{card}" for index, card in enumerate(view.plays)]
        return " ".join([*bids, *passes, *cards])

    def prompt(self) -> str:
        """What the viewer is asked to do; "" if it isn't their turn."""
        if self.view.turn != self.view.seat:
            return ""
        if objection(self.view, MISDEAL):
            return self._ask()
        return f"{self._ask()} You have no spade, so you may throw the hand in."

    def _ask(self) -> str:
        view = self.view
        if view.phase is Phase.PASSING:
            assert view.partner is not None
            back = "back " if view.passes_made % 2 else ""
            return f"Pass {count(view.pass_size, 'card')} {back}to {self.names[view.partner]}."
        if view.phase is Phase.PLAYING:
            led = view.led_suit
            return f"Your turn. {led.plural.title()} were led." if led else "Your lead."
        if not view.looked:
            return "Look at your cards, or bid blind."
        if view.must_offer(view.seat):
            return "Your offer."
        return "Bid for your side." if view.rules.bidding is Bidding.TEAM else "Your bid."

    def exchange(self, word: Callable[[Card], str] = lambda card: card.symbol) -> str:
        """The passes between the viewer and their partner, with each card as `word` gives it."""
        return " ".join(
            self._pass(seat, to, size, word)
            for bidder, partner, size in self.view.exchanges
            for seat, to in ((bidder, partner), (partner, bidder))
            if self.view.side == self.view.rules.side_of(seat)
            and seat in self.view.passers[: self.view.passes_made]
        )

    def trick(self) -> str:
        trick = self.view.trick
        if not trick.cards:
            return "No card has been played to this trick."
        winning = "You are" if trick.winner == self.view.seat else f"{self.names[trick.winner]} is"
        return f"{self._cards(trick)} {winning} winning."

    def last_trick(self) -> str:
        if not self.view.tricks:
            return "No trick has been finished yet."
        trick = self.view.tricks[-1]
        return f"Last trick. {self._cards(trick)} {self._winner(trick)}"

    def bids(self) -> str:
        view = self.view
        told = []
        for seat in view.bidding_order:
            call, took = call_text(view, seat), f"took {view.taken[seat]}"
            if view.bids_itself:
                told.append(f"{self.names[seat]} {took}.")
            elif call:
                verb = "offered" if view.offers[seat] else "bid"
                told.append(f"{self.names[seat]} {verb} {call}, {took}.")
        told.append(self.exchange(view.rules.pack.spoken))
        return " ".join(told).strip() or "Nobody has bid yet."

    def renege(self, seat: int) -> str:
        return f"Renege! {self.names[seat]} failed to follow suit, and it has been called."

    def _bid_key(self, seat: int) -> str:
        return f"bid-{seat}-{self.view.bids[seat]}"

    def _pass(self, seat: int, to: int, size: int, word: Callable[[Card], str]) -> str:
        """Only the two partners are told which cards."""
        view = self.view
        if seat == view.seat:
            return f"You passed the {listed(map(word, view.gave))}."
        if to == view.seat:
            return f"{self.names[seat]} passed you the {listed(map(word, view.received))}."
        return f"{self.names[seat]} passed {count(size, 'card')} to {self.names[to]}."

    def _outcome(self, event: events.RoundEvent) -> str:
        """What a card or a trick has brought about, if it is worth hearing."""
        match event:
            case events.SpadesBroken():
                return "Spades are broken."
            case CalledRenege(seat=seat):
                return self.renege(seat)
            case events.NilBroken(seat):
                return f"That ends {self._whose(seat)} Nil."
            case events.ContractMade(side):
                return f"That makes {self._sides(side)} bid."
            case events.ContractSet(side):
                return f"That sets {self._sides(side)} bid."
            case events.NilMade(seat):
                return f"That makes {self._whose(seat)} Nil."
            case events.HandScored():
                return " ".join(f"Bag penalty: {each.detail}." for each in self._moments(event))
        return ""

    def _moments(self, event: events.RoundEvent) -> tuple[Moment, ...]:
        view = self.view
        match event:
            case events.NilMade(seat):
                ours = view.rules.side_of(seat) == view.side
                return (Moment(Kind.NIL, ours, "Nil made!", f"{self.names[seat]} took no trick"),)
            case events.NilBroken(seat):
                ours, took = (
                    view.rules.side_of(seat) == view.side,
                    f"{self.names[seat]} took a trick",
                )
                return (Moment(Kind.FAILED_NIL, ours, "Nil broken", took),)
            case events.ContractSet(side):
                short = f"{self._they(side)} can’t make {view.contract(side)}"
                return (Moment(Kind.SET, side == view.side, "Set!", short),)
            case events.HandScored(score):
                return tuple(
                    Moment(
                        item.kind,
                        side == view.side,
                        item.label,
                        f"{self._they(side)} lost {-item.points}",
                    )
                    for side, scored in enumerate(score.sides)
                    for item in scored.items
                    if item.kind is Kind.BAG_PENALTY
                )
        return ()

    def _they(self, side: int) -> str:
        if not self.view.rules.partnerships:
            return self.names[side]
        return "Your side" if side == self.view.side else "They"

    def _whose(self, seat: int) -> str:
        return "your" if seat == self.view.seat else f"{self.names[seat]}'s"

    def _sides(self, side: int) -> str:
        if not self.view.rules.partnerships:
            return self._whose(side)
        return "your side's" if side == self.view.side else "their"

    def _cards(self, trick: Trick) -> str:
        spoken = self.view.rules.pack.spoken
        return " ".join(f"{self.names[seat]}: {spoken(card)}." for seat, card in trick.plays)

    def _winner(self, trick: Trick) -> str:
        return f"{self._does(trick.winner, 'win')} the trick."

    def _does(self, seat: int, verb: str) -> str:
        return f"{self.names[seat]} {verb}{'' if seat == self.view.seat else 's'}"
