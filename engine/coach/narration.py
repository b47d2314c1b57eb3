"""Commentary for somebody's first hand: what just happened, and what matters now. No search."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine import events
from engine.cards import Card, Suit
from engine.coach.phrases import sentences, the
from engine.coach.planning import plan
from engine.coach.stakes import bags_hurt, needs, tricks_count
from engine.legal import honest_moves
from engine.notation import call_text, cards_text
from engine.public import Phase
from engine.rules import Bidding, FirstTrick, LeadSpades
from engine.seats import seat_name
from engine.trick import Trick
from engine.view import SeatView
from engine.words import count, listed, signed


@dataclass(frozen=True, slots=True)
class Narration:
    happened: str  #: may be empty
    now: str

    @property
    def text(self) -> str:
        return f"{self.happened} {self.now}".strip()


def narrate(view: SeatView) -> Narration:
    """Commentary at any point of a round. It states rules and facts, and advises no one move.

    The last trick is told until this seat has played to the next.
    """
    if view.phase is Phase.BIDDING:
        return Narration(sentences(_bids(view)), sentences(*_bidding_now(view)))
    if view.thrown_in is not None:
        thrown = f"{_name(view, view.thrown_in)} had no spade, and threw the hand in"
        return Narration(sentences(thrown), "The same dealer deals again.")
    if view.phase is Phase.PASSING:
        return Narration(sentences(_bids(view)), sentences(_passing_now(view)))
    happened: list[str] = []
    if view.trick.card_of(view.seat) is None:
        happened += _last_trick(view) if view.tricks else _contracts(view)
    if view.trick.cards:
        happened += _trick_so_far(view)
    return Narration(sentences(*happened), sentences(*_now(view)))


def _name(view: SeatView, seat: int) -> str:
    return "you" if seat == view.seat else seat_name(view.rules, view.seat, seat)


def _whose(view: SeatView, seat: int) -> str:
    return "your" if seat == view.seat else f"{_name(view, seat)}'s"


def _bids(view: SeatView) -> str:
    return listed(
        f"{_name(view, seat)} {'offered' if view.offers[seat] else 'bid'} {call}"
        for seat in view.bidding_order
        if (call := call_text(view, seat))
    )


def _passing_now(view: SeatView) -> str:
    assert view.turn is not None
    verb = "pass" if view.turn == view.seat else "passes"
    way = "back to" if view.passes_made % 2 else "across from"
    return f"{_name(view, view.turn)} {verb} {count(view.pass_size, 'card')} {way} the Nil hand"


def _bidding_now(view: SeatView) -> Iterator[str]:
    if view.turn is not None and view.turn != view.seat:
        yield f"{_name(view, view.turn)} bids next"
        return
    if view.must_offer(view.seat):
        yield "Tell Partner how many tricks you expect to win, and Partner bids for you both"
        return
    if view.rules.bidding is Bidding.TEAM:
        yield "Add your tricks to Partner's offer, and make one bid for you both"
        return
    yield "It is your turn to bid: say how many tricks you expect to win"
    if view.partner is not None:
        yield "Your bid and Partner's add up to your side's contract"
    yield plan(view).text


def _contracts(view: SeatView) -> Iterator[str]:
    if view.bids_itself:
        yield "Nobody bids on this hand, and each trick scores 10"
        return
    yield _bids(view)
    sides = sorted(view.rules.sides, key=lambda side: side != view.side)
    yield f"So {listed(needs(view, side).words(view) for side in sides)}"


def _last_trick(view: SeatView) -> Iterator[str]:
    trick, happened = view.tricks[-1], events.events_of(view, from_trick=len(view.tricks))
    won = next(i for i, event in enumerate(happened) if isinstance(event, events.TrickWon))
    yield from _how_it_was_won(view, trick)
    if any(isinstance(event, events.SpadesBroken) for event in happened[:won]):
        yield "Spades are now broken, so anyone may lead them"
    side = view.rules.side_of(trick.winner)
    if events.NilBroken(trick.winner) in happened:
        yield f"That ends {_whose(view, trick.winner)} Nil"
    elif view.bids_itself or view.rules.is_nil(view.bids[trick.winner]):
        return
    elif view.phase is Phase.PLAYING:
        bag = ", so that trick is a bag" if events.BagTaken(side) in happened else ""
        yield needs(view, side).words(view) + bag


def _how_it_was_won(view: SeatView, trick: Trick) -> Iterator[str]:
    card, led, pack = trick.winning_card, trick.led_suit, view.rules.pack
    assert card is not None
    assert led is not None
    if pack.suit(card) is led:
        how = f"the highest {led.singular} played"
    elif len(pack.holding(trick.cards, Suit.SPADES)) > 1:
        how = "the highest spade played"
    else:
        how = f"because a spade beats any {led.singular}"
    yield f"{_name(view, trick.winner)} won the trick with {the(card)}, {how}"
    mine = trick.card_of(view.seat)
    if mine and pack.suit(mine) not in (led, Suit.SPADES) and not trick.club_trick:
        was = "not" if led is Suit.SPADES else f"neither a {led.singular} nor"
        yield f"Your {mine.symbol} was {was} a spade, so it couldn't win"


def _trick_so_far(view: SeatView) -> Iterator[str]:
    trick, best = view.trick, view.winning_card
    assert best is not None
    lead = f"{_name(view, trick.leader)} led {the(trick.cards[0])}"
    if len(trick.cards) == 1:
        yield lead
    elif trick.winner == trick.leader:
        yield f"{lead}, and it is still winning"
    else:
        followed = view.rules.pack.suit(best) is view.led_suit
        trumped = "" if followed else ", because spades are trumps"
        yield f"{lead}, and {_whose(view, trick.winner)} {best.symbol} is winning{trumped}"


def _now(view: SeatView) -> Iterator[str]:
    if view.score:
        ours = view.score.sides[view.side]
        who = "you" if view.partner is None else "your side"
        took = count(sum(view.taken[seat] for seat in view.rules.seats_of(view.side)), "trick")
        yield "The hand is over"
        bid = "" if view.bids_itself else f" bid {ours.contract} and"
        yield f"{who}{bid} took {took}, for a score of {signed(ours.points)}"
    elif view.turn is not None and view.turn != view.seat:
        yield f"{_name(view, view.turn)} {'plays' if view.trick.cards else 'leads'} next"
    elif len(view.hand) == 1:
        yield f"Play your last card, {the(view.hand[0])}"
    elif not view.tricks and view.rules.first_trick is FirstTrick.LOWEST_CLUB:
        yield "Everybody with a club plays their lowest to the first trick"
    elif not view.tricks and view.rules.first_trick is FirstTrick.NO_TRUMPING:
        yield "No spade may be played to the first trick, unless you hold nothing else"
    elif view.led_suit is None:
        yield from _leading(view)
    else:
        yield from _following(view, view.led_suit)


def _wants_tricks(view: SeatView) -> bool:
    if view.bids_itself:
        return True
    return not view.nil_alive(view.seat) and (
        view.needed(view.side) > 0 or not bags_hurt(view.rules)
    )


def _leading(view: SeatView) -> Iterator[str]:
    allowed = [move for move in honest_moves(view) if isinstance(move, Card)]
    if len(allowed) < len(view.hand):
        yield "It is your lead: any card but a spade, because spades aren't broken yet"
    elif not view.spades_broken and view.rules.lead_spades is LeadSpades.BROKEN:
        yield "It is your lead, and you hold only spades, so you may lead one"
    else:
        yield "It is your lead, and any card will do"
    master = next(filter(view.is_master, allowed), None)
    if not _wants_tricks(view) or view.partner_nil_alive:
        yield plan(view).text
    elif master:
        yield f"{the(master)} is the highest {view.rules.pack.suit(master).singular} left"


def _following(view: SeatView, led: Suit) -> Iterator[str]:
    held = view.holding(led)
    if len(held) == 1:
        yield f"You must follow suit, and {the(held[0])} is your only {led.singular}"
        return
    if held:
        yield f"You have {led.plural}, so you must play one"
    else:
        yield f"You have no {led.plural}, so you may play any card"
    winners = [card for card in held or view.hand if view.would_overtake(card)]
    nil_in_play = view.nil_alive(view.winning_seat) or view.partner_nil_alive
    if nil_in_play or not _wants_tricks(view):
        yield plan(view).text
    elif view.winning_seat == view.partner and tricks_count(view, view.partner):
        yield "A trick that Partner wins counts for you both"
    elif not winners:
        yield "None of your cards can take the lead, so spend one that you won't miss"
    elif not held:
        yield f"Trumping with {the(winners[-1])} would put you ahead, but you don't have to trump"
    else:
        verb = "put you ahead" if len(view.trick.waiting) > 1 else "win the trick"
        yield f"The {cards_text(winners, 'or')} would {verb}"
