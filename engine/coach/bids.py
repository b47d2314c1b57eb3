"""Why one bid is better than another, and the price of Nil."""

from collections.abc import Callable

from engine.ai.estimates import Estimate, Evaluation
from engine.cards import Card, Suit
from engine.coach.advice import BidAdvice, NilPrice, Reason
from engine.coach.concepts import Concept
from engine.coach.handcount import count_hand, depth, too_long, usual_length
from engine.coach.phrases import about_points, halves, named, percent, sentences, the
from engine.coach.stakes import contract_worth
from engine.moves import LOOK, NIL, Move
from engine.notation import cards_text
from engine.rules import Bidding
from engine.scoring import TEN_BID, TEN_BID_POINTS
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count, listed

COUNT_NUDGE = "Count suit by suit: aces, guarded kings, then high and long spades."
NIL_NUDGE = "Before you count winners, look at your lowest cards in each suit, and at your spades."


def bid_advice(view: SeatView, found: Evaluation) -> BidAdvice:
    suits = count_hand(view)
    total = sum(suit.tricks for suit in suits)
    nil = next((o for o in found.options if _is_nil(view, o.move)), None)
    number = next((o for o in found.options if o is not nil), None)
    played = number or found.best
    mean = sum(tricks * chance for tricks, chance in enumerate(played.my_tricks))
    summary = sentences(
        f"By rule of thumb that comes to {halves(total)}",
        f"Played out with {named(view, played.move)}, this hand takes {mean:.1f} on average",
    )
    price = _nil_price(view, nil, number) if nil and number else None
    return BidAdvice(suits, total, summary, tuple(round(p, 3) for p in played.my_tricks), price)


def _is_nil(view: SeatView, move: Move) -> bool:
    return isinstance(move, int) and view.rules.is_nil(move)


def _nil_price(view: SeatView, nil: Estimate, number: Estimate) -> NilPrice:
    chance, gap = nil.nil_made[view.seat] or 0.0, nil.points - number.points
    text = sentences(
        f"Nil would succeed about {percent(chance)} of the time, "
        f"to win or lose {view.rules.nil_points}",
        f"That makes it {about_points(gap)} {'better' if gap > 0 else 'worse'} "
        f"than {named(view, number.move)}",
    )
    return NilPrice(round(chance, 3), round(gap, 1), text)


def forced_bid(view: SeatView, bid: Move) -> Reason:
    """Why this is the only bid that the rules allow."""
    rules, nudge = view.rules, "The rules leave you only one bid. Which?"
    if rules.bids_count_spades:
        spades = len(view.holding(Suit.SPADES))
        text = f"In {rules.bidding.title()} you bid your number of spades, and you hold {spades}."
        return Reason(Concept.SPADE_COUNT_BID, text, nudge)
    if bid == NIL and rules.bidding is Bidding.SUICIDE:
        text = "In Suicide one partner must bid Nil, and Partner bid a number."
        return Reason(Concept.SUICIDE_BID, text, nudge)
    if bid == NIL and rules.bidding is Bidding.PAIRED_NIL:
        text = "Here both partners bid Nil or neither does, and Partner bid Nil."
        return Reason(Concept.SUICIDE_BID, text, nudge)
    return Reason(Concept.ONLY_CHOICE, "The rules allow no other bid here.", nudge)


def bid_reason(view: SeatView, bid: Move, rival: Move, for_the_game: bool) -> Reason | None:
    """`for_the_game` says that `rival` scores more this hand, yet wins the game less often."""
    if not view.looked or not isinstance(bid, int) or not isinstance(rival, int):
        return _blind(view, bid, rival)
    rules: list[Callable[[SeatView, int, int], Reason | None]] = [_nil, _no_nil, _ten, _board]
    rules += [_long_suit, _spades, _count, _table]
    for rule in [_last_hand] * for_the_game + rules:
        if reason := rule(view, bid, rival):
            return reason
    return None


def _standing(view: SeatView) -> str:
    ours = view.scores[view.side]
    theirs = max(score for side, score in enumerate(view.scores) if side != view.side)
    lead = f"{abs(ours - theirs)} {'ahead' if ours > theirs else 'behind'}"
    where = "the scores are level" if ours == theirs else f"you are {lead}"
    return f"{where}, on {ours} in a game to {view.rules.target}".replace("-", "−")


def _blind(view: SeatView, bid: Move, rival: Move) -> Reason | None:
    nudge = "A blind bid doubles the stakes on cards that you haven't seen. Look at the score."
    if bid == LOOK:
        point = f"{named(view, rival)} doubles the stakes on cards that you haven't seen"
        then = "Looking first lets you fit the bid to the hand"
    elif rival == LOOK:
        point = f"{named(view, bid)} is a gamble, but it pays double"
        then = "Once you look, that chance is gone"
    else:
        return None
    return Reason(Concept.BLIND_BID, sentences(_standing(view), point, then), nudge)


def _partner_bid(view: SeatView) -> int | None:
    return None if view.partner is None else view.bids[view.partner]


def _last_hand(view: SeatView, bid: int, rival: int) -> Reason | None:
    rules, ours = view.rules, view.scores[view.side]

    def reach(side: int, extra: int | None = None) -> int:
        bids = [view.bids[seat] for seat in rules.seats_of(side)] + [extra]
        nils = rules.nil_points * sum(map(rules.is_nil, bids))
        return view.scores[side] + contract_worth(rules, sum(b or 0 for b in bids)) + nils

    others = [side for side in rules.sides if side != view.side]
    theirs, mine = max(map(reach, others)), reach(view.side, bid)
    unknown = any(view.bids[seat] is None for seat in rules.seats if seat != view.seat)
    if max(theirs, mine) < rules.target or any(view.blind) or min(ours, *view.scores) < 0:
        return None
    text = sentences(
        f"This hand can end the game, which goes to {rules.target}",
        f"If the bids {'so far ' * unknown}are made exactly, {named(view, bid)} takes you to "
        f"{mine} and {named(view, rival)} to {reach(view.side, rival)}, against their {theirs}",
        "Bid for the game, not for the most points",
    )
    return Reason(Concept.LAST_HAND, text, "Look at the score. What would win or lose the game?")


def nil_dangers(view: SeatView) -> list[tuple[Suit, str]]:
    """What stands in the way of a Nil, the worst first."""
    spades, found = view.holding(Suit.SPADES), []
    if spades and depth(view, spades[0]) == 0:
        found.append((9, Suit.SPADES, f"{the(spades[0])} is sure to win a trick"))
    elif len(spades) > usual_length(view):
        text = f"you hold {count(len(spades), 'spade')}, and a long spade usually wins a trick"
        found.append((8, Suit.SPADES, text))
    elif spades and depth(view, spades[0]) < 4:
        found.append(
            (7, Suit.SPADES, f"{the(spades[0])} is a high trump, and can't be thrown away")
        )
    for suit in list(Suit)[1:]:
        low = view.holding(suit)[::-1]
        for index, card in enumerate(low[:3]):
            excess = view.rules.pack.strength(card) - (6 + 2 * index)
            if excess >= 0:
                found.append((min(excess, 6), suit, _exposed(suit, card, low[:index], len(low))))
                break
    return [(suit, text) for _, suit, text in sorted(found, key=lambda danger: -danger[0])]


def _exposed(suit: Suit, card: Card, below: tuple[Card, ...], length: int) -> str:
    if below:
        return f"{the(card)} has only the {cards_text(below[::-1])} beneath it"
    return f"{the(card)} is your {'only' if length == 1 else 'lowest'} {suit.singular}"


def _nil_concept(view: SeatView, usual: Concept) -> tuple[Concept, str]:
    if view.rules.bidding is Bidding.SUICIDE:
        return Concept.SUICIDE_BID, "In Suicide either you or Partner must bid Nil"
    if view.rules.bidding is Bidding.WHIZ:
        spades = len(view.holding(Suit.SPADES))
        return Concept.SPADE_COUNT_BID, f"In Whiz you bid Nil or your number of spades, {spades}"
    return usual, ""


def _nil(view: SeatView, bid: int, rival: int) -> Reason | None:
    if not _is_nil(view, bid):
        return None
    dangers, spades = nil_dangers(view), view.holding(Suit.SPADES)
    risky = {suit for suit, _ in dangers}
    lows = [
        held[-1] for suit in list(Suit)[1:] if suit not in risky and (held := view.holding(suit))
    ]
    good = []
    if Suit.SPADES not in risky:
        good.append(f"your highest spade is {the(spades[0])}" if spades else "you have no spades")
    if lows:
        good.append(f"you can duck with the {cards_text(lows)}")
    if not good:
        return None
    concept, rule = _nil_concept(view, Concept.BID_NIL)
    partner = _partner_bid(view) or 0
    text = sentences(
        rule,
        ", and ".join(good),
        f"The main risk is that {dangers[0][1]}" if dangers else "",
        f"Partner bid {partner}, which suggests high cards to cover you" if partner > 3 else "",
        f"Nil pays {view.rules.nil_points}, where {named(view, rival)} adds {10 * rival}",
    )
    return Reason(concept, text, NIL_NUDGE)


def _no_nil(view: SeatView, bid: int, rival: int) -> Reason | None:
    dangers = [text for _, text in nil_dangers(view)[:2]]
    if not _is_nil(view, rival):
        return None
    if view.partner_nil_alive:
        dangers.insert(0, "Partner bid Nil too, so nobody would cover either of you")
    if not dangers:
        return None
    concept, rule = _nil_concept(view, Concept.RISKY_NIL)
    cost = f"One trick would turn Nil into a loss of {view.rules.nil_points}"
    return Reason(
        concept, sentences(rule, f"Nil is risky: {dangers[0]}", *dangers[1:2], cost), NIL_NUDGE
    )


def _total(view: SeatView) -> float:
    return sum(suit.tricks for suit in count_hand(view))


def _counted(view: SeatView) -> str:
    suits = [suit for suit in count_hand(view) if suit.tricks]
    shares = listed(f"{_short(suit.tricks)} in {suit.suit.plural}" for suit in suits)
    return f"Your hand counts to {halves(_total(view))}{': ' * bool(suits)}{shares}"


def _short(tricks: float) -> str:
    return halves(tricks).split()[0].replace("half", "½")


def _rival(view: SeatView, bid: int, rival: int) -> str:
    if rival > bid:
        return f"{named(view, rival)} needs more than that, and risks a set"
    return f"{named(view, rival)} scores {10 * (bid - rival)} less, and turns winners into bags"


def _agrees(view: SeatView, bid: int, rival: int) -> bool:
    """Whether the count points to this bid at least as much as to its rival."""
    total = _total(view)
    plain = not _is_nil(view, bid) and not _is_nil(view, rival)
    return plain and abs(total - bid) <= abs(total - rival)


def _ten(view: SeatView, bid: int, rival: int) -> Reason | None:
    partner = _partner_bid(view) or 0
    if not view.rules.ten_for_200 or not partner + bid >= TEN_BID > partner + rival:
        return None
    text = sentences(
        _counted(view),
        f"{named(view, bid)} makes the contract {partner + bid}, which is worth {TEN_BID_POINTS}",
        f"{named(view, rival)} plays for only {10 * (partner + rival)}",
    )
    return Reason(Concept.TEN_BID, text, "What is a contract of 10 worth under these rules?")


def _board(view: SeatView, bid: int, rival: int) -> Reason | None:
    partner, board = _partner_bid(view), view.rules.board
    if partner is None or partner + bid != board or rival < bid or _total(view) >= bid or not bid:
        return None
    text = sentences(
        f"Your side must bid at least {board}, and Partner bid {partner or 'none'}",
        _counted(view),
        f"So bid the least allowed: {_rival(view, bid, rival)}",
    )
    return Reason(Concept.BOARD, text, "What is the least that your side may bid?")


def _long_suit(view: SeatView, bid: int, rival: int) -> Reason | None:
    suit = max(list(Suit)[1:], key=lambda suit: len(too_long(view, suit)))
    doubtful = too_long(view, suit)
    if rival < bid or not doubtful or not _agrees(view, bid, rival):
        return None
    length = count(len(view.holding(suit)), suit.singular)
    text = sentences(
        f"With {length} in your hand, the {cards_text(doubtful)} may well be trumped",
        _counted(view),
        _rival(view, bid, rival),
    )
    return Reason(Concept.LONG_SUIT, text, "How many rounds of your long suit will go untrumped?")


def _spades(view: SeatView, bid: int, rival: int) -> Reason | None:
    spades = count_hand(view)[0]
    if rival > bid or spades.tricks < max(2, _total(view) / 2) or not _agrees(view, bid, rival):
        return None
    text = sentences(
        f"Your strength is in trumps: {count(len(spades.cards), 'spade')}, "
        f"headed by the {cards_text(spades.cards[:2])}",
        _counted(view),
        _rival(view, bid, rival),
    )
    return Reason(Concept.VALUE_SPADES, text, "Start with your spades: how high, and how many?")


def _count(view: SeatView, bid: int, rival: int) -> Reason | None:
    if not _agrees(view, bid, rival):
        return None
    text = sentences(_counted(view), _rival(view, bid, rival))
    return Reason(Concept.COUNT_TRICKS, text, COUNT_NUDGE)


def _table(view: SeatView, bid: int, rival: int) -> Reason | None:
    """The count points the other way, and the earlier bids say why."""
    rules = view.rules
    made = {seat: b for seat in view.bidding_order if (b := view.bids[seat]) is not None}
    if not made or _is_nil(view, bid) or _is_nil(view, rival):
        return None
    total = sum(made.values())
    surplus = total - len(made) * (rules.tricks - 1 - _total(view)) / (rules.players - 1)
    if abs(surplus) < 0.75 or (surplus > 0) != (bid < rival):
        return None
    names = listed(seat_name(rules, view.seat, seat) for seat in made)
    heard = f"{names} bid {total}{' between them' * (len(made) > 1)}"
    point = "which leaves fewer tricks for you" if surplus > 0 else "so there are tricks to spare"
    lean = f"Lean {'down' if surplus > 0 else 'up'} from {rival} to {bid}"
    text = sentences(_counted(view), f"But {heard}, {point}", lean)
    return Reason(Concept.TABLE_TOTAL, text, "Count your hand, then add up the bids so far.")
