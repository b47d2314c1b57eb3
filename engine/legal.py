"""One function says why a move is illegal, so enforcing a rule and teaching it can't differ."""

from engine.bidding import bid_objection
from engine.cards import Card, Suit
from engine.moves import LOOK, Bid, Look, Move, NamedMove, Play, named
from engine.notation import cards_text
from engine.objections import Objection, Rule
from engine.public import Phase
from engine.rules import LeadSpades, Renege
from engine.view import SeatView


def objection(view: SeatView, move: Move) -> Objection | None:
    """Why this seat may not make this move now, or None if it may."""
    move = named(move)
    if isinstance(move, Look):
        return Objection(Rule.PHASE, "You have already seen your cards.") if view.looked else None
    if view.turn is None:
        return Objection(Rule.PHASE, "This hand is over.")
    if isinstance(move, Bid) and view.phase is not Phase.BIDDING:
        return Objection(Rule.PHASE, "The bidding is over. Play a card.")
    if isinstance(move, Play) and view.phase is Phase.BIDDING:
        return Objection(Rule.PHASE, "Everyone bids before any card is played.")
    if view.turn != view.seat:
        return Objection(Rule.TURN, "It isn't your turn yet.")
    if isinstance(move, Bid):
        partner_bid = None if view.partner is None else view.bids[view.partner]
        spades = len(view.holding(Suit.SPADES)) if view.looked else None
        return bid_objection(view.rules, move, partner_bid, spades, blind=not view.looked)
    return _card_objection(view, move)


def _card_objection(view: SeatView, card: Card) -> Objection | None:
    if card not in view.hand:
        return Objection(Rule.NOT_HELD, f"You don't hold the {card.symbol}.")
    if view.trick.cards:
        return failure_to_follow(view, card) if view.rules.renege is Renege.BLOCKED else None
    pack = view.rules.pack
    if not pack.is_trump(card) or view.rules.lead_spades is LeadSpades.ANYTIME:
        return None
    others = tuple(other for other in view.hand if not pack.is_trump(other))
    if others and not view.spades_broken:
        message = (
            f"{_disguise(view, card)}Spades aren't broken yet: nobody has played one. "
            "Lead another suit while you have one."
        )
        return Objection(Rule.BREAK_SPADES, message, others)
    return None


def failure_to_follow(view: SeatView, card: Card) -> Objection | None:
    """The objection to a card that fails to follow suit, even where the table would allow it."""
    led = view.led_suit
    followers = view.holding(led)
    if led is None or not followers or card in followers:
        return None
    notes = _disguise(view, card) or _disguise(view, view.trick.cards[0])
    message = (
        f"{notes}{led.plural.title()} were led, and you must follow suit when you can. "
        f"Play the {cards_text(followers, 'or')}."
    )
    return Objection(Rule.FOLLOW_SUIT, message, followers)


def _disguise(view: SeatView, card: Card) -> str:
    if view.rules.pack.suit(card) is card.printed_suit:
        return ""
    return f"The {card.symbol} counts as a spade in this game. "


def legal_moves(view: SeatView) -> tuple[NamedMove, ...]:
    """Every move that the table accepts from this seat now: bids rising, cards in hand order."""
    candidates: tuple[NamedMove, ...] = view.hand
    if view.phase is Phase.BIDDING:
        candidates = (*map(Bid, range(view.rules.tricks + 1)), LOOK)
    elif view.turn == view.seat and view.rules.renege is Renege.BLOCKED:
        # Saves wording an objection to each other card.
        candidates = view.holding(view.led_suit) or view.hand
    return tuple(move for move in candidates if objection(view, move) is None)


def honest_moves(view: SeatView) -> tuple[NamedMove, ...]:
    """The legal moves that are no renege. Bots and hints choose among these."""
    followers = view.holding(view.led_suit)
    return tuple(move for move in legal_moves(view) if not followers or move in followers)
