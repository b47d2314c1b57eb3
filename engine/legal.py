"""One function says why a move is illegal, so enforcing a rule and teaching it can't differ."""

from collections.abc import Iterable
from itertools import combinations

from engine.bidding import bid_objection, offer_objection
from engine.cards import Card, Suit
from engine.moves import (
    LOOK,
    MISDEAL,
    Bid,
    Look,
    Misdeal,
    Move,
    NamedMove,
    Offer,
    Pass,
    Play,
    named,
)
from engine.notation import cards_text
from engine.objections import Objection, Rule
from engine.public import Phase
from engine.rules import Bidding, FirstTrick, LeadSpades, MisdealRule, Renege, Rules
from engine.trick import Trick
from engine.view import SeatView
from engine.words import count


def objection(view: SeatView, move: Move) -> Objection | None:
    """Why this seat may not make this move now, or None if it may."""
    move = named(move)
    if isinstance(move, Look) and view.looked:
        return Objection(Rule.PHASE, "You have already seen your cards.")
    if reason := _wrong_phase(view, move):
        return Objection(Rule.PHASE, reason)
    if view.turn != view.seat and not isinstance(move, Look):
        return Objection(Rule.TURN, "It isn't your turn yet.")
    match move:
        case Play(card):
            return _card_objection(view, card)
        case Bid() | Offer():
            return _call_objection(view, move)
        case Pass():
            return _pass_objection(view, move)
        case Misdeal():
            return _misdeal_objection(view)
        case Look():
            return None


def _wrong_phase(view: SeatView, move: NamedMove) -> str | None:
    """Why no move of this kind can be made at this stage of the hand."""
    match move, view.phase:
        case Play(), Phase.PLAYING:  # first, as it is nearly every move
            return None
        case _, Phase.SCORED | Phase.OVER | Phase.THROWN_IN:
            return "This hand is over."
        case Bid() | Offer(), _ if view.bids_itself:
            return "Nobody bids on the first hand. Play a card."
        case Bid() | Offer(), Phase.PLAYING:
            return "The bidding is over. Play a card."
        case Bid() | Offer(), Phase.PASSING:
            return "The bidding is over, and cards are being passed."
        case Play(), Phase.BIDDING:
            return "Everyone bids before any card is played."
        case Play(), Phase.PASSING:
            return "Cards are passed before any is played."
        case Pass(), Phase.BIDDING | Phase.PLAYING:
            return "There is nothing to pass now."
    return None


def _call_objection(view: SeatView, call: Bid | Offer) -> Objection | None:
    rules, blind = view.rules, not view.looked
    if isinstance(call, Offer):
        if view.must_offer(view.seat):
            return offer_objection(rules, call, blind)
        if rules.bidding is Bidding.TEAM:
            return Objection(Rule.BIDDING_STYLE, "Your partner has offered. Make your side's bid.")
        return Objection(Rule.BIDDING_STYLE, "Offers are only for team bidding. Make your bid.")
    if view.must_offer(view.seat):
        message = "Your partner makes your side's bid. Offer the tricks that you can take."
        return Objection(Rule.BIDDING_STYLE, message)
    partner_bid = None if view.partner is None else view.bids[view.partner]
    spades = None if blind else len(view.holding(Suit.SPADES))
    return bid_objection(rules, call, partner_bid, spades, blind)


def _pass_objection(view: SeatView, move: Pass) -> Objection | None:
    cards = move.cards
    for card in cards:
        if card not in view.hand:
            return Objection(Rule.NOT_HELD, f"You don't hold the {card.symbol}.")
    if len(set(cards)) < len(cards):
        return Objection(Rule.PASS, "You can't pass the same card twice.")
    if len(cards) != view.pass_size:
        return Objection(Rule.PASS, f"Pass {count(view.pass_size, 'card')}, not {len(cards)}.")
    return None


def _misdeal_objection(view: SeatView) -> Objection | None:
    if view.rules.misdeal is MisdealRule.NEVER:
        message = "Every deal is played here: a hand can't be thrown in."
    elif view.tricks or not (view.phase is Phase.BIDDING or view.bids_itself):
        message = "It is too late to throw this hand in."
    elif not view.looked:
        message = "Look at your cards first."
    elif view.holding(Suit.SPADES):
        message = "Only a hand with no spade may be thrown in."
    else:
        return None
    return Objection(Rule.MISDEAL, message)


def first_trick_objection(trick: Trick, held: tuple[Card, ...], card: Card) -> Objection | None:
    """Why `first_trick` forbids adding this card, from those held, to the first trick so far."""
    rules = trick.rules
    # A leader with only spades leads one, and then the others follow suit as usual.
    if rules.first_trick is FirstTrick.FREE or trick.led_suit is Suit.SPADES:
        return None
    pack = rules.pack
    clubs = pack.sorted(pack.holding(held, Suit.CLUBS))
    if rules.first_trick is FirstTrick.LOWEST_CLUB and clubs and card != clubs[-1]:
        message = f"Everybody plays their lowest club to the first trick: the {clubs[-1].symbol}."
        return Objection(Rule.FIRST_TRICK, message, clubs[-1:])
    others = tuple(other for other in held if not pack.is_trump(other))
    if others and pack.is_trump(card):
        message = "No spade may be played to the first trick, unless you hold nothing else."
        return Objection(Rule.FIRST_TRICK, _disguise(rules, card) + message, others)
    return None


def _card_objection(view: SeatView, card: Card) -> Objection | None:
    if card not in view.hand:
        return Objection(Rule.NOT_HELD, f"You don't hold the {card.symbol}.")
    if not view.tricks and (found := first_trick_objection(view.trick, view.hand, card)):
        # Name only the cards that may really be played: suit must still be followed.
        followers = tuple(other for other in found.cards if other in view.holding(view.led_suit))
        return Objection(found.rule, found.message, followers or found.cards)
    if view.trick.cards:
        return failure_to_follow(view, card) if view.rules.renege is Renege.BLOCKED else None
    pack = view.rules.pack
    if not pack.is_trump(card) or view.rules.lead_spades is LeadSpades.ANYTIME:
        return None
    others = tuple(other for other in view.hand if not pack.is_trump(other))
    if others and not view.spades_broken:
        message = (
            f"{_disguise(view.rules, card)}Spades aren't broken yet: nobody has played one. "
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
    notes = _disguise(view.rules, card) or _disguise(view.rules, view.trick.cards[0])
    message = (
        f"{notes}{led.plural.title()} were led, and you must follow suit when you can. "
        f"Play the {cards_text(followers, 'or')}."
    )
    return Objection(Rule.FOLLOW_SUIT, message, followers)


def _disguise(rules: Rules, card: Card) -> str:
    if rules.pack.suit(card) is card.printed_suit:
        return ""
    return f"The {card.symbol} counts as a spade in this game. "


def legal_moves(view: SeatView) -> tuple[NamedMove, ...]:
    """Every move that the table accepts from this seat now: bids rising, cards in hand order."""
    moves = list(_moves_of_the_phase(view)) if view.turn == view.seat else []
    if not view.looked and objection(view, LOOK) is None:
        moves.append(LOOK)
    if view.rules.misdeal is not MisdealRule.NEVER and objection(view, MISDEAL) is None:
        moves.append(MISDEAL)
    return tuple(moves)


def _moves_of_the_phase(view: SeatView) -> Iterable[NamedMove]:
    """The cards, passes or calls open to the seat whose turn it is."""
    if view.phase is Phase.PLAYING:
        cards = view.hand
        if view.rules.renege is Renege.BLOCKED:  # saves wording an objection to each other card
            cards = view.holding(view.led_suit) or view.hand
        return (card for card in cards if _card_objection(view, card) is None)
    if view.phase is Phase.PASSING:
        return map(Pass, combinations(view.hand, view.pass_size))
    numbers = range(view.rules.tricks + 1)
    calls: Iterable[Bid | Offer] = map(Bid, numbers)
    if view.must_offer(view.seat):
        calls = (Offer(tricks, possible) for tricks in numbers for possible in (False, True))
    return (call for call in calls if _call_objection(view, call) is None)


def honest_moves(view: SeatView) -> tuple[NamedMove, ...]:
    """The legal moves that are no renege. Bots and hints choose among these."""
    followers = view.holding(view.led_suit)
    reneges = set(view.hand).difference(followers) if followers else set()
    return tuple(move for move in legal_moves(view) if move not in reneges)
