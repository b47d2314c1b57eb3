"""Rules in plain words, for the table, the rule card and forms."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.notation import cards_text
from engine.rules import (
    CLASSIC,
    PRESETS,
    Bidding,
    BlindLoss,
    FailedNil,
    FirstHand,
    FirstTrick,
    LeadSpades,
    MisdealRule,
    Renege,
    Rules,
    nearest_preset,
)
from engine.scoring import POINTS_A_TRICK, TEN_BID
from engine.words import count, signed

PRESET_NAMES = {
    "classic": "Classic",
    "jja": "Joker-Joker-Ace",
    "jjd": "Joker-Joker-Deuce",
    "jjdd": "Joker-Joker-Deuce-Deuce",
    "whiz": "Whiz",
    "mirror": "Mirror",
    "suicide": "Suicide",
    "cutthroat": "Cutthroat",
    "cookout": "Cookout",
    "solo": "Solo",
    "tournament": "Tournament",
}
PRESET_BLURBS = {
    "classic": "Partners, 52 cards, Nil and bags. Start here.",
    "jja": "Two jokers rank above the A♠.",
    "jjd": "Two jokers, then the 2♠, rank above the A♠.",
    "jjdd": "Two jokers, the 2♦ and the 2♠ rank above the A♠.",
    "whiz": "Bid your number of spades, or Nil.",
    "mirror": "Bid your number of spades. No choice.",
    "suicide": "One partner must bid Nil, the other at least 4.",
    "cutthroat": "Three players, each playing alone.",
    "cookout": "Jokers and deuces, a board of 4, no Nil, ten for 200.",
    "solo": "Four players, each playing alone.",
    "tournament": "Jokers and the 2♠, one bid a team, to 350. Two sets lose.",
}

_BIDDING = {
    Bidding.FREE: "Bid the number of tricks that you expect to take.",
    Bidding.WHIZ: "Whiz: bid your number of spades, or Nil.",
    Bidding.MIRROR: "Mirror: bid your number of spades.",
    Bidding.SUICIDE: "Suicide: exactly one player in each partnership bids Nil.",
    Bidding.PAIRED_NIL: "Paired Nil: both partners bid Nil, or neither does.",
    Bidding.TEAM: (
        "Bid as a team: one partner offers a number, perhaps with a possible, "
        "and the other makes the side's one bid."
    ),
}
_FAILED_NIL = {
    FailedNil.HELPS: "A failed Nil's tricks count toward the contract, and any extra are bags.",
    FailedNil.BAGS: "A failed Nil's tricks are bags, and don't count toward the contract.",
    FailedNil.IGNORED: "A failed Nil's tricks count neither toward the contract nor as bags.",
}
_LEADING = {
    LeadSpades.BROKEN: "Don't lead a spade until one has been played, unless you have to.",
    LeadSpades.ANYTIME: "Spades may be led at any time.",
}
_BAG_WORTH = {1: "worth 1 point", 0: "worth no points", -1: "and costs 1 point"}
_RENEGE = {
    Renege.BLOCKED: "No renege stands: a card that fails to follow suit is taken back.",
    Renege.THREE_TRICKS: "A side caught reneging hands three tricks to its opponents.",
    Renege.FORFEIT: "A side caught reneging is set, and its opponents make their contract.",
}


class RuleLine(NamedTuple):
    title: str
    text: str


def rules_name(rules: Rules) -> str:
    """What to call these rules: "Classic", or "Cookout with house rules"."""
    preset = nearest_preset(rules)
    name = PRESET_NAMES[preset]
    return name if rules == PRESETS[preset] else f"{name} with house rules"


def rules_in_words(rules: Rules) -> list[RuleLine]:
    """The rules in force, a line for each topic."""
    return [RuleLine(title, " ".join(said)) for title, said in sentences_by_topic(rules).items()]


def sentences_by_topic(rules: Rules) -> dict[str, list[str]]:
    """The sentences of `rules_in_words`, kept apart, by title."""
    topics = {title: list(topic(rules)) for title, topic in _TOPICS.items()}
    return {title: sentences for title, sentences in topics.items() if sentences}


def differences_in_words(rules: Rules) -> list[str]:
    """A sentence for each way that these rules play differently from Classic."""
    classic = set(_sentences(CLASSIC))
    return [sentence for sentence in _sentences(rules) if sentence not in classic]


def top_trumps(rules: Rules) -> tuple[Card, ...]:
    """The trumps from the highest down to the A♠."""
    trumps = rules.pack.suits[Suit.SPADES]
    return trumps[: trumps.index(Card("AS")) + 1]


def _sentences(rules: Rules) -> Iterator[str]:
    for topic in _TOPICS.values():
        yield from topic(rules)


def _players(rules: Rules) -> Iterator[str]:
    if rules.partnerships:
        yield "Four players in two partnerships, with partners sitting opposite."
    else:
        yield f"{'Three' if rules.players == 3 else 'Four'} players, each playing alone."


def _cards(rules: Rules) -> Iterator[str]:
    pack = rules.pack
    jokers = " and both jokers" if any(card.is_joker for card in pack.cards) else ""
    without = f", less the {cards_text(pack.left_out)}" if pack.left_out else ""
    yield f"Use a standard deck{jokers}{without}: {rules.tricks} cards each."
    if rules.misdeal is MisdealRule.NO_SPADES:
        yield "A player dealt no spade may throw the hand in before bidding, for a new deal."


def _trumps(rules: Rules) -> Iterator[str]:
    yield "Spades are trumps."
    *promoted, ace = top_trumps(rules)
    if not promoted:
        yield "Aces are high."
        return
    lowest = rules.pack.suits[Suit.SPADES][-1]
    order = ", ".join(card.symbol for card in promoted)
    yield f"Trumps from the top: {order}, then {ace.symbol} down to {lowest.symbol}."
    disguised = [card for card in promoted if card.printed_suit is not Suit.SPADES]
    yield f"The {cards_text(disguised)} count as spades in every way."


def _bidding(rules: Rules) -> Iterator[str]:
    yield _BIDDING[rules.bidding]
    if rules.bidding is Bidding.TEAM:
        yield "An offer is only talk, and scores nothing."
    elif rules.partnerships:
        yield "Partners' bids add up to their contract."
    if rules.board and not rules.bids_count_spades:
        unless = ", unless both bid Nil" if rules.bidding is Bidding.PAIRED_NIL else ""
        yield f"A partnership must bid at least {rules.board} (the board){unless}."
    if rules.first_hand is FirstHand.BIDS_ITSELF:
        yield (
            f"The first hand bids itself: nobody bids, and each trick scores {POINTS_A_TRICK}, "
            "with no set and no bags."
        )


def _nil(rules: Rules) -> Iterator[str]:
    if not rules.nil:
        yield "There is no Nil: a bid of 0 earns no bonus and risks no penalty."
        return
    worth = rules.nil_points
    yield f"Nil scores {signed(worth)} if the bidder takes no trick, and {signed(-worth)} if not."
    if rules.partnerships:
        yield _FAILED_NIL[rules.failed_nil]
    elif rules.failed_nil is FailedNil.IGNORED:
        yield "A failed Nil's tricks are not bags."
    else:
        yield "A failed Nil's tricks are bags."


def _passing(rules: Rules) -> Iterator[str]:
    for bid, size in (("Nil", rules.nil_pass), ("Blind Nil", rules.blind_nil_pass)):
        if size:
            yield (
                f"After the last bid, a {bid} bidder gives partner {count(size, 'card')} "
                f"face down; partner looks, and returns {size}."
            )
    if rules.nil_pass and rules.blind_nil and not rules.blind_nil_pass:
        yield "Nothing is passed on a Blind Nil."
    if (rules.nil_pass or rules.blind_nil_pass) and rules.bidding is not Bidding.SUICIDE:
        yield "Nothing is passed if both partners bid Nil."


def _blind(rules: Rules) -> Iterator[str]:
    if rules.blind_nil:
        yield f"Blind Nil, bid before you look, wins or loses {2 * rules.nil_points}."
    if rules.blind_bid:
        double_loss = rules.set_penalty and rules.blind_loss is BlindLoss.DOUBLE
        stake = "wins or loses" if double_loss else "wins"
        yield f"A number bid before you look {stake} {POINTS_A_TRICK} more for each trick bid."
        if rules.set_penalty and not double_loss:
            yield "If it is set, it loses no more than an ordinary bid."
    if rules.blind_minimum:
        yield f"A blind number must be at least {rules.blind_minimum}."
    if rules.blind_deficit and (rules.blind_nil or rules.blind_bid):
        yield f"Only a side at least {rules.blind_deficit} behind may bid blind."


def _play(rules: Rules) -> Iterator[str]:
    if rules.bidding is Bidding.TEAM:
        yield "The side that didn't deal bids first, and the player left of the dealer leads."
    else:
        yield "The player left of the dealer bids first and leads first."
    yield "Follow suit if you can; if you can't, play any card."
    yield "The highest spade wins, or else the highest card of the suit led."
    yield _LEADING[rules.lead_spades]
    if rules.first_trick is FirstTrick.LOWEST_CLUB:
        yield "On the first trick everybody plays their lowest club, and the highest club wins."
    if rules.first_trick is not FirstTrick.FREE:
        yield "No spade may be played to the first trick, unless you hold nothing else."


def _scoring(rules: Rules) -> Iterator[str]:
    yield f"A contract made scores {POINTS_A_TRICK} for each trick bid."
    if rules.set_penalty:
        yield f"A set contract loses {POINTS_A_TRICK} for each trick bid."
    else:
        yield "A set contract scores nothing, and loses nothing."
    if rules.ten_for_200:
        stake = f"wins {rules.ten_made}"
        if rules.set_penalty and rules.ten_set == rules.ten_made:
            stake = f"wins or loses {rules.ten_made}"
        elif rules.set_penalty:
            stake += f" or loses {rules.ten_set}"
        yield f"A contract of {TEN_BID} or more {stake} instead."
    if rules.boston:
        yield f"Taking every trick (a Boston) earns {rules.boston} more."
    if rules.boston_bid:
        yield f"A Boston counts only on a contract of {rules.tricks}."


def _bags(rules: Rules) -> Iterator[str]:
    yield f"Each trick over the contract is a bag, {_BAG_WORTH[rules.overtrick_points]}."
    if not (rules.bag_limit and rules.bag_penalty):
        yield "Bags carry no penalty."
        return
    bags = "bag costs" if rules.bag_limit == 1 else f"{rules.bag_limit} bags cost"
    yield f"Every {bags} {count(rules.bag_penalty, 'point')}."
    if rules.bag_carry:
        yield "Bags past the penalty carry over."
    else:
        yield "After a bag penalty the count starts again from 0."


def _reneging(rules: Rules) -> Iterator[str]:
    yield _RENEGE[rules.renege]


def _winning(rules: Rules) -> Iterator[str]:
    yield f"The game ends after the hand in which a side reaches {rules.target}."
    if rules.floor is not None:
        yield f"The game also ends when a side is on {signed(rules.floor)} or less."
    if rules.hand_limit:
        yield f"The game also ends after {count(rules.hand_limit, 'hand')}."
    yield "The highest score wins; a tie plays another hand."
    if rules.sets_to_lose:
        times = {1: "once", 2: "twice"}.get(rules.sets_to_lose, f"{rules.sets_to_lose} times")
        running = " in a row" if rules.sets_in_a_row and rules.sets_to_lose > 1 else ""
        rest = "" if rules.partnerships else ", and the best of the rest wins"
        yield f"A side that is set {times}{running} loses, whatever the score{rest}."
    if rules.boston_wins:
        yield "Taking every trick (a Boston) wins the game at once."


_TOPICS: dict[str, Callable[[Rules], Iterator[str]]] = {
    "Players": _players,
    "Cards": _cards,
    "Trumps": _trumps,
    "Bidding": _bidding,
    "Nil": _nil,
    "Blind bids": _blind,
    "Passing cards": _passing,
    "Play": _play,
    "Scoring": _scoring,
    "Bags": _bags,
    "Reneging": _reneging,
    "Winning": _winning,
}
