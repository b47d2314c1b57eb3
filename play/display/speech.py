"""A round in sentences, for a screen reader."""

from collections.abc import Iterator, Sequence

from engine.cards import Card
from engine.notation import bid_text
from engine.public import Phase
from engine.trick import Trick
from engine.view import SeatView


class Speech:
    """`names` go by seat; the viewer's is "You"."""

    def __init__(self, view: SeatView, names: Sequence[str]) -> None:
        self.view, self.names = view, names

    def events(self) -> Iterator[tuple[str, str]]:
        """The latest bids, cards and tricks in order, each with a key that tells it apart."""
        view = self.view
        if not view.tricks:
            for seat in view.bidding_order:
                if view.bids[seat] is not None:
                    yield f"bid-{seat}-{view.bids[seat]}", self._bid(seat)
        for trick in (*view.tricks[-2:], view.trick):
            for seat, card in trick.plays:
                yield f"card-{card}", self._card(trick, seat, card)
            if trick.complete:
                yield f"trick-{trick.cards[-1]}", self._winner(trick)
        for renege in view.reneges:
            yield f"renege-{renege.seat}-{renege.trick}-{renege.suit}", self.renege(renege.seat)

    def prompt(self) -> str:
        view = self.view
        if view.turn != view.seat:
            return ""
        if view.phase is Phase.BIDDING:
            return "Your bid." if view.looked else "Look at your cards, or bid blind."
        return (
            f"Your turn. {view.led_suit.plural.title()} were led."
            if view.led_suit
            else "Your lead."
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
        made = [
            f"{self.names[seat]} bid {bid_text(view.rules, bid, view.blind[seat])}, "
            f"took {view.taken[seat]}."
            for seat in view.bidding_order
            if (bid := view.bids[seat]) is not None
        ]
        return " ".join(made) or "Nobody has bid yet."

    def renege(self, seat: int) -> str:
        return f"Renege! {self.names[seat]} failed to follow suit, and it has been called."

    def _bid(self, seat: int) -> str:
        bid = bid_text(self.view.rules, self.view.bids[seat] or 0, self.view.blind[seat])
        return f"{self._does(seat, 'bid')} {bid}."

    def _cards(self, trick: Trick) -> str:
        spoken = self.view.rules.pack.spoken
        return " ".join(f"{self.names[seat]}: {spoken(card)}." for seat, card in trick.plays)

    def _card(self, trick: Trick, seat: int, card: Card) -> str:
        verb = "lead" if seat == trick.leader else "play"
        return f"{self._does(seat, verb)} the {self.view.rules.pack.spoken(card)}."

    def _winner(self, trick: Trick) -> str:
        return f"{self._does(trick.winner, 'win')} the trick."

    def _does(self, seat: int, verb: str) -> str:
        return f"{self.names[seat]} {verb}{'' if seat == self.view.seat else 's'}"
