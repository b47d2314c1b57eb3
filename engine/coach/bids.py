"""Why one bid is better than another."""

from dataclasses import dataclass

from engine.ai.estimates import Evaluation
from engine.cards import Suit
from engine.coach.advice import BidAdvice, Reason, SuitCount
from engine.coach.concepts import Concept
from engine.coach.handcount import SIDE_SUITS, count_hand, too_long
from engine.coach.nilbids import against_nil, for_nil, nil_price
from engine.coach.phrases import halves, named, sentences
from engine.coach.stakes import bags_hurt, contract_worth
from engine.moves import LOOK, NIL, Move
from engine.notation import cards_text
from engine.rules import Bidding
from engine.scoring import POINTS_A_TRICK, TEN_BID, TEN_BID_POINTS
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count, listed

COUNT_NUDGE = "Count suit by suit: aces, guarded kings, then high and long spades."


def bid_advice(view: SeatView, found: Evaluation) -> BidAdvice:
    """The count, and the tricks to expect when the hand is played to its best number bid."""
    suits = count_hand(view)
    total = sum(suit.tricks for suit in suits)
    nil = found.of(NIL) if view.rules.nil and any(o.move == NIL for o in found.options) else None
    number = next((o for o in found.options if o is not nil), None)
    played = number or found.best
    mean = sum(tricks * chance for tricks, chance in enumerate(played.my_tricks))
    summary = sentences(
        f"By rule of thumb that comes to {halves(total)}",
        f"Played out with {named(view, played.move)}, this hand takes {mean:.1f} on average",
    )
    price = nil_price(view, nil, number) if nil and number else None
    return BidAdvice(suits, total, summary, tuple(round(p, 3) for p in played.my_tricks), price)


def forced_bid(view: SeatView, bid: Move) -> Reason:
    """Why this is the only bid that the rules allow."""
    rules, nudge = view.rules, "The rules leave you only one bid. Which?"
    if rules.bids_count_spades:
        spades = count(len(view.holding(Suit.SPADES)), "spade")
        text = f"In {rules.bidding.title()} you bid your number of spades, and you hold {spades}."
        return Reason(Concept.SPADE_COUNT_BID, text, nudge)
    if not view.looked:
        return Reason(Concept.BLIND_BID, "The rules allow you no blind bid here.", nudge)
    if bid == NIL and rules.bidding is Bidding.SUICIDE:
        text = "In Suicide one partner must bid Nil, and Partner bid a number."
        return Reason(Concept.SUICIDE_BID, text, nudge)
    if bid == NIL and rules.bidding is Bidding.PAIRED_NIL:
        text = "Here both partners bid Nil or neither does, and Partner bid Nil."
        return Reason(Concept.SUICIDE_BID, text, nudge)
    return Reason(Concept.ONLY_CHOICE, "The rules allow no other bid here.", nudge)


def bid_reason(
    view: SeatView, bid: Move, rival: Move, for_the_game: bool = False, mean: float | None = None
) -> Reason | None:
    """Why `bid` is better than `rival`, if an idea shows it.

    `for_the_game` says that the rival scores more this hand, yet wins the game less often.
    `mean` is the tricks that the search expects with this bid.
    """
    if not view.looked or not isinstance(bid, int) or not isinstance(rival, int):
        return _blind(view, bid, rival)
    if for_the_game and (reason := _last_hand(view, bid, rival)):
        return reason
    if view.rules.is_nil(bid):
        return for_nil(view, rival)
    if view.rules.is_nil(rival):
        return against_nil(view)
    choice = _Choice(view, bid, rival, count_hand(view), mean)
    rules = (_ten, _board, _long_suit, _spades, _count, _nil_heard, _table, _beyond_the_count)
    return next(filter(None, (rule(choice) for rule in rules)), None)


def _score(points: int) -> str:
    return str(points).replace("-", "−")


def _blind(view: SeatView, bid: Move, rival: Move) -> Reason | None:
    if bid == LOOK:
        point = f"{named(view, rival)} doubles the stakes on cards that you haven't seen"
        then = "Looking first lets you fit the bid to the hand"
    elif rival == LOOK:
        point = f"{named(view, bid)} is a gamble, but it pays double"
        then = "Looking first gives up that chance"
    else:
        return None
    ours = view.scores[view.side]
    theirs = max(score for side, score in enumerate(view.scores) if side != view.side)
    standing = (
        f"You have {_score(ours)} to their {_score(theirs)}, in a game to {view.rules.target}"
    )
    nudge = "A blind bid doubles the stakes on cards that you haven't seen. Look at the score."
    return Reason(Concept.BLIND_BID, sentences(standing, point, then), nudge)


def _last_hand(view: SeatView, bid: int, rival: int) -> Reason | None:
    rules = view.rules

    def reach(side: int, extra: int | None = None) -> int:
        bids = [view.bids[seat] for seat in rules.seats_of(side)] + [extra]
        nils = rules.nil_points * sum(map(rules.is_nil, bids))
        return view.scores[side] + contract_worth(rules, sum(b or 0 for b in bids)) + nils

    theirs = max(reach(side) for side in rules.sides if side != view.side)
    mine, other = reach(view.side, bid), reach(view.side, rival)
    if max(theirs, mine, other) < rules.target or any(view.blind):
        return None
    text = sentences(
        f"This hand can end the game, which goes to {rules.target}",
        f"If the bids so far are made exactly, {named(view, bid)} takes you to {_score(mine)} "
        f"and {named(view, rival)} to {_score(other)}, against their {_score(theirs)}",
        "Bid to win the game, not for the most points",
    )
    return Reason(Concept.LAST_HAND, text, "Look at the score. What would win or lose the game?")


@dataclass(frozen=True)
class _Choice:
    """Two number bids, and the hand's count."""

    view: SeatView
    bid: int
    rival: int
    suits: tuple[SuitCount, ...]
    mean: float | None

    @property
    def total(self) -> float:
        return sum(suit.tricks for suit in self.suits)

    @property
    def partner_bid(self) -> int | None:
        return None if self.view.partner is None else self.view.bids[self.view.partner]

    @property
    def agrees(self) -> bool:
        """Whether the count comes to this bid, give or take a half."""
        return abs(self.total - self.bid) <= 0.5

    @property
    def counted(self) -> str:
        shares = listed(
            f"{halves(suit.tricks).split()[0].replace('half', '½')} in {suit.suit.plural}"
            for suit in self.suits
            if suit.tricks
        )
        if len(scoring := [suit.suit for suit in self.suits if suit.tricks]) == 1:
            return f"Your hand counts to {halves(self.total)}, in {scoring[0].plural}"
        if not shares:
            return "Your hand has no likely winner"
        return f"Your hand counts to {halves(self.total)}: {shares}"

    @property
    def drawback(self) -> str:
        rival = named(self.view, self.rival)
        if self.rival > self.bid:
            return f"{rival} runs more risk of a set, which would lose your whole contract"
        rules, partner = self.view.rules, self.partner_bid or 0
        less = contract_worth(rules, partner + self.bid) - contract_worth(
            rules, partner + self.rival
        )
        if not less:
            return f"{rival} would turn winners into bags"
        bags = ", and turns winners into bags" * bags_hurt(self.view.rules)
        return f"{rival} plays for {less} points less{bags}"


def _ten(c: _Choice) -> Reason | None:
    partner, view = c.partner_bid or 0, c.view
    ours, other = partner + c.bid, partner + c.rival
    if not view.rules.ten_for_200 or max(ours, other) < TEN_BID:
        return None
    if other < TEN_BID:
        point = (
            f"{named(view, c.bid)} makes the contract {ours}, which is worth {TEN_BID_POINTS}; "
            f"{named(view, c.rival)} plays for only {POINTS_A_TRICK * other}"
        )
    else:
        point = f"{named(view, c.rival)} makes the contract {other}, which stakes {TEN_BID_POINTS}"
        if other < ours:
            return None
        point += " on more tricks than you can count on"
    nudge = "What is a contract of 10 worth under these rules?"
    return Reason(Concept.TEN_BID, sentences(c.counted, point), nudge)


def _board(c: _Choice) -> Reason | None:
    board = c.view.rules.board
    if c.partner_bid is None or c.partner_bid + c.bid != board or not c.total < c.bid < c.rival:
        return None
    text = sentences(
        c.counted,
        f"But your side must bid at least {board}, so bid the least that the rules allow",
        c.drawback,
    )
    return Reason(Concept.BOARD, text, "What is the least that your side may bid?")


def _long_suit(c: _Choice) -> Reason | None:
    suit = max(SIDE_SUITS, key=lambda suit: len(too_long(c.view, suit)))
    doubtful, length = too_long(c.view, suit), len(c.view.holding(suit))
    if c.rival < c.bid or not doubtful or not c.agrees or length < 5:
        return None
    point = f"With {count(length, suit.singular)}, the {cards_text(doubtful)} may well be trumped"
    nudge = "How many rounds of your long suit will go untrumped?"
    return Reason(Concept.LONG_SUIT, sentences(point, c.counted, c.drawback), nudge)


def _spades(c: _Choice) -> Reason | None:
    spades = c.suits[0]
    if c.rival > c.bid or spades.tricks < max(3, c.total / 2) or not c.agrees:
        return None
    point = f"Your strength is in trumps: you hold the {cards_text(spades.cards)}"
    nudge = "Start with your spades: how high, and how many?"
    return Reason(Concept.VALUE_SPADES, sentences(point, c.counted, c.drawback), nudge)


def _count(c: _Choice) -> Reason | None:
    if not c.agrees:
        return None
    return Reason(Concept.COUNT_TRICKS, sentences(c.counted, c.drawback), COUNT_NUDGE)


def _nil_heard(c: _Choice) -> Reason | None:
    view = c.view
    bidder = next(filter(view.nil_alive, view.bidding_order), None)
    if bidder is None or c.bid < c.total:
        return None
    name = seat_name(view.rules, view.seat, bidder)
    point = f"But {name} bid Nil and will be ducking, so more tricks will come your way"
    nudge = "Count your hand, then think about what the Nil does to it."
    return Reason(Concept.TABLE_TOTAL, sentences(c.counted, point, c.drawback), nudge)


def _table(c: _Choice) -> Reason | None:
    """The bid departs from the count, in the direction that the earlier bids suggest."""
    view, rules = c.view, c.view.rules
    made = {seat: b for seat in view.bidding_order if (b := view.bids[seat]) is not None}
    total = sum(made.values())
    surplus = total - len(made) * (rules.tricks - 1.5 - c.total) / (rules.players - 1)
    if abs(surplus) < 1 or (surplus > 0) != (c.bid < c.total) or rules.bids_count_spades:
        return None
    names = listed(seat_name(rules, view.seat, seat) for seat in made)
    heard = f"{names} bid {total or 'no tricks'}{' between them' * (len(made) > 1)}"
    point = "which leaves fewer tricks for you" if surplus > 0 else "which leaves more for you"
    text = sentences(c.counted, f"But {heard}, {point}", c.drawback)
    return Reason(Concept.TABLE_TOTAL, text, "Count your hand, then add up the bids so far.")


def _beyond_the_count(c: _Choice) -> Reason | None:
    """The count is off, so say so rather than pretend that it leads to this bid."""
    if c.bid < c.rival and c.total <= c.rival and (c.total <= c.bid or c.partner_bid):
        # The bid is already at or past the count, or a stretch would put Partner's bid at risk.
        point = f"Partner's bid of {c.partner_bid} rides on yours too" * bool(c.partner_bid)
        if c.bid == 1 or point:
            text = sentences(c.counted, c.drawback, point)
            return Reason(Concept.COUNT_TRICKS, text, COUNT_NUDGE)
    if c.mean is None or (c.mean < c.bid - 0.5 if c.bid > c.rival else c.mean > c.rival + 0.5):
        return None
    point = f"The count is only a guide: played out, this hand takes {c.mean:.1f} on average"
    return Reason(Concept.COUNT_TRICKS, sentences(c.counted, point, c.drawback), COUNT_NUDGE)
