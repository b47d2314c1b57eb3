"""A hand counted aloud, suit by suit, by the rules of thumb that the lessons teach."""

from engine.cards import Card, Suit
from engine.coach.advice import SuitCount
from engine.coach.phrases import halves, opening, sentences, the
from engine.notation import cards_text
from engine.view import SeatView
from engine.words import count

Part = tuple[float, str]
SIDE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def count_hand(view: SeatView) -> tuple[SuitCount, ...]:
    """Spades first. No spade is counted twice: as a high card, for length or for trumping."""
    parts = {Suit.SPADES: _spades(view)}
    spare = len(view.holding(Suit.SPADES)) - sum(tricks for tricks, _ in parts[Suit.SPADES])
    for suit in sorted(SIDE_SUITS, key=lambda suit: len(view.holding(suit))):
        ruffs = _ruffs(view, suit, spare)
        spare -= sum(tricks for tricks, _ in ruffs)
        parts[suit] = _honours(view, suit) + ruffs
    return tuple(_tell(view, suit, parts[suit]) for suit in Suit)


def depth(view: SeatView, card: Card) -> int:
    """How many cards of the pack's suit rank above this one."""
    pack = view.rules.pack
    return pack.suits[pack.suit(card)].index(card)


def usual_length(view: SeatView) -> int:
    """A seat's share of a suit, rounded down."""
    return 3 if view.rules.partnerships else 4


def too_long(view: SeatView, suit: Suit) -> list[Card]:
    """The kings and queens of a side suit that its length marks down."""
    held = view.holding(suit)
    extra = len(held) - usual_length(view)
    return [card for card in held if depth(view, card) in (1, 2) and extra > 2 - depth(view, card)]


def _tell(view: SeatView, suit: Suit, parts: list[Part]) -> SuitCount:
    held, tricks = view.holding(suit), sum(tricks for tricks, _ in parts)
    if not parts:
        parts = [(0, f"nothing above {the(held[0])}" if held else "you have none")]
    text = sentences(f"{suit.plural.title()}: {halves(tricks)}", *(words for _, words in parts))
    return SuitCount(suit, held, float(tricks), opening(text))


def _spades(view: SeatView) -> list[Part]:
    held = view.holding(Suit.SPADES)
    tops = [card for index, card in enumerate(held) if depth(view, card) == index]
    guards, guarded, bare = len(held) - len(tops), [], []
    for index, card in enumerate(held):
        if card in tops or depth(view, card) > 3:
            continue
        missing = depth(view, card) - index
        if guards > missing:
            guarded.append(card)
            guards -= 1
        else:
            bare.append(card)
    usual = usual_length(view) + (len(view.rules.pack.suits[Suit.SPADES]) > 14)
    long = max(0, min(len(held) - usual, len(held) - len(tops) - len(guarded)))
    parts: list[Part] = []
    if tops:
        parts.append((len(tops), f"nothing beats the {cards_text(tops)}"))
    if guarded:
        verb = "have" if guarded[1:] else "has"
        text = f"the {cards_text(guarded)} {verb} enough guards to outlast the higher spades"
        parts.append((len(guarded), text))
    if bare:
        verb = "are" if bare[1:] else "is"
        parts.append((0.5, f"the {cards_text(bare)} {verb} short of guards, so count a half"))
    if long:
        text = f"with {count(len(held), 'spade')}, count {long} for length"
        parts.append((long, text))
    return parts


def _honours(view: SeatView, suit: Suit) -> list[Part]:
    held, parts = view.holding(suit), list[Part]()
    extra, length = len(held) - usual_length(view), count(len(held), suit.singular)
    for index, card in enumerate(held[:3]):
        rank, name = depth(view, card), the(card)
        if rank == 0:
            risky = extra > 3
            text = f"with {length}, even {name} may be trumped" if risky else f"{name} should win"
            parts.append((0.5 if risky else 1, text))
        elif rank > 2:
            break
        elif len(held) <= rank:
            parts.append((0, f"{name} has too few guards, so a higher card may catch it"))
        elif card in too_long(view, suit):
            worth = 0.5 if rank == 1 and extra == 2 else 0
            parts.append((worth, f"with {length}, {name} may well be trumped"))
        elif rank == 1 and (index or depth(view, held[1]) == 2):
            backer = held[0] if index else held[1]
            parts.append((1, f"{name} should win, backed by {the(backer)}"))
        elif not view.rules.partnerships:
            odds = "should win" if rank == 1 else "may win, so count a half"
            parts.append((1 / rank, f"with three players a suit lasts longer: {name} {odds}"))
        elif rank == 1:
            parts.append((0.5, f"{name} is guarded, but the ace is out, so count a half"))
        elif index:
            parts.append((0.5, f"{name} may win the third round, so count a half"))
        else:
            parts.append((0, f"{name} has both the ace and the king against it"))
    return parts


def _ruffs(view: SeatView, suit: Suit, spare: float) -> list[Part]:
    held = view.holding(suit)
    short = usual_length(view) - 1 - len(held)
    worth = min(int(spare), 1 if short > 1 else 0.5)
    if short <= 0 or worth <= 0:
        return []
    if not held:
        return [(worth, "you have none, so a spare spade can trump the first round")]
    return [(worth, f"with only {count(len(held), suit.singular)}, a spare spade may soon trump")]
