"""A hand exported from Trickster Cards, in its bracketed notation. See docs/analysis.md."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from engine import record_values as values
from engine.cards import Card
from engine.errors import MalformedError, RecordError, SpadesError, quoted
from engine.moves import Bid
from engine.notation import parse_cards
from engine.partial.notes import Notes, seat_parts
from engine.partial.trickster_rules import read_rules
from engine.public import PublicRound, opening
from engine.round import check_cards
from engine.rules import Rules
from engine.text import split_lines
from engine.words import listed

T = TypeVar("T")
#: A tag's value, and the text between it and the next tag.
Tags = dict[str, tuple[str, str]]

_AS_TYPED = str.maketrans("“”„−–\xa0\t", '"""--  ')
_TAG = re.compile(r'\\?\[(\w+) ?"')
#: Real exports leave the quotes inside a value unescaped, and may lack a closing bracket.
_VALUE = re.compile(r'(.*?)"(?: ?\\?\]| *$)(.*)', re.DOTALL | re.MULTILINE)
_CARD = re.compile(r"[SHDC](?:10|[2-9TJQKA])|J[HL]", re.IGNORECASE)
_CALL = re.compile(r"(?:blind ?)?(?:nil|[0-9]{1,2})\b|[-*]", re.IGNORECASE)
_JOKERS = {"H": "BJ", "L": "LJ"}


def is_export(text: str) -> bool:
    return bool(_TAG.search(_plain(text)))


def read_export(text: str) -> tuple[Notes, list[str]]:
    """The last hand of an export, and remarks on it. Raises `RecordError`, naming the tag."""
    tags = _tags(text)
    game = tags.get("gamecode", ("Spades", ""))[0]
    if game.lower() != "spades":
        raise RecordError(f"This is a hand of {quoted(game)}, not of Spades.")
    if "deal" not in tags:
        raise RecordError("This export has no [Deal] line. Copy all of it.")
    try:
        return _read(tags)
    except SpadesError as error:
        raise RecordError(f"This Trickster hand can't be read. {error}") from None


def _plain(text: str) -> str:
    return text.translate(_AS_TYPED)


def _tags(text: str) -> Tags:
    unquoted = re.sub(r"(?m)^[> ]*(%[^\[\n]*)?", "", "\n".join(split_lines(_plain(text))))
    _, *pieces = _TAG.split(unquoted)
    tags: Tags = {}
    for name, rest in zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True):
        if not (found := _VALUE.match(rest)):
            raise RecordError(
                f"The export is cut short in its {quoted(name)} line. Copy all of it."
            )
        if name == "deal" and name in tags:  # another hand of the same game
            tags = {key: tag for key, tag in tags.items() if key not in ("auction", "play")}
        tags[name] = " ".join(found[1].split()), found[2]
    return tags


def _read(tags: Tags) -> tuple[Notes, list[str]]:
    first_hand, _, deal = tags["deal"][0].partition(":")
    held = [_hand(text) for text in deal.split()]
    if len(held) not in values.SEATS:
        raise MalformedError(f"[Deal] has {len(held)} hands, and Spades here has three or four.")
    rows = _rows(tags.get("play", ("", ""))[1], len(held))
    seen = {card for cards in (*held, *rows) for card in cards if card}
    title, options = (tags.get(name, ("", ""))[0] for name in ("event", "gameoptionsjson"))
    rules, unread = read_rules(title, options, len(held), seen)
    remarks = [f"Check the rules: Trickster's {listed(unread)} couldn't be read."] if unread else []
    check_cards(rules, sorted(seen))
    names, hands = seat_parts(rules), _by_seat(rules, first_hand, held)
    parts = {names[seat]: " ".join(hand) for seat, hand in hands.items()}
    dealer = values.read_seat(rules, tags.get("dealer", (first_hand, ""))[0])
    parts["first"] = names[rules.left_of(dealer)]

    calls = _calls(rules, *tags.get("auction", (first_hand, "")))
    parts |= {f"{names[seat]}_bid": call for seat, call in calls.items()}
    state = opening(rules, dealer, hand_number=2 if calls else 1)
    for seat, call in calls.items():
        bid, blind = values.read_call(call.split(), offering=False)
        state = state.with_bid(seat, Bid(bid), blind)
    for row in rows:
        state = _with_row(state, _by_seat(rules, tags["play"][0], row), hands)
    if passes := list(_passes(state, hands)):
        remarks.append("The pass was worked out from the play.")
    tricks = (" ".join(trick.cards) for trick in (*state.tricks, state.trick))
    parts["tricks"] = "\n".join((*passes, *tricks)).strip()
    if "gamescores" in tags:
        parts |= _standing(state, tags["gamescores"][0])
        if state.score:
            remarks.append("This hand has been taken off Trickster's score.")
    return Notes(rules, parts), remarks


def _by_seat(rules: Rules, first: str, items: list[T]) -> dict[int, T]:
    """Trickster lists seats clockwise from the one that it names."""
    start = values.read_seat(rules, first)
    return {rules.left_of(start, place): item for place, item in enumerate(items)}


def _hand(text: str) -> tuple[Card, ...]:
    """Read "KQ2.A4..J85.H": spades, hearts, diamonds, clubs and perhaps jokers. "-" is unknown."""
    if text == "-":
        return ()
    holdings = text.upper().split(".")
    jokers = "".join(holdings[4:])
    if len(holdings) not in (4, 5) or not set(jokers) <= set(_JOKERS):
        raise MalformedError(f"{quoted(text)} in [Deal] is not a hand such as KQ2.A4..J85.")
    suits = (f"{suit} {ranks}" for suit, ranks in zip("♠♥♦♣", holdings, strict=False))
    return parse_cards(" ".join((*(_JOKERS[joker] for joker in jokers), *suits)))


def _rows(text: str, players: int) -> list[list[Card | None]]:
    """The tricks of [Play], with None for a card not yet played. A message may follow them."""
    cards: list[Card | None] = []
    for words in filter(None, map(str.split, text.splitlines())):
        if not any(map(_CARD.fullmatch, words)):
            break
        cards += [None if word in "-*" else _card(word) for word in words]
        cards += [None] * (-len(cards) % players)
    return [cards[start : start + players] for start in range(0, len(cards), players)]


def _card(word: str) -> Card:
    if not _CARD.fullmatch(word):
        raise MalformedError(f"{quoted(word)} in [Play] is not a card such as SA or H7.")
    suit, rank = word[0].upper(), word[1:].upper().replace("10", "T")
    return Card(_JOKERS[rank] if suit == "J" else rank + suit)


def _with_row(
    state: PublicRound, row: dict[int, Card | None], hands: dict[int, tuple[Card, ...]]
) -> PublicRound:
    """A row has a column for each seat, whoever led. In an unfinished one, go by the deal."""
    played = {seat: card for seat, card in row.items() if card}
    if len(played) < len(row):
        holders = {card: seat for seat, hand in hands.items() for card in hand}
        by_holder = {holders.get(card, seat): card for seat, card in played.items()}
        if len(by_holder) < len(played):
            number = len(state.tricks) + 1
            raise MalformedError(f"Trick {number} of [Play] has two cards from one hand.")
        played = by_holder
    if played and (state.trick.cards or not state.tricks_left):
        raise MalformedError(f"[Play] goes on after trick {len(state.tricks) + 1} broke off.")
    waiting = state.trick.waiting[: len(played)]
    for seat in waiting:
        if seat not in played:
            name = values.SEATS[state.rules.players][seat]
            raise MalformedError(f"Trick {len(state.tricks) + 1} of [Play] lacks {name}'s card.")
    return state.with_cards(played[seat] for seat in waiting)


def _passes(state: PublicRound, hands: dict[int, tuple[Card, ...]]) -> Iterator[str]:
    """A line for each pass that the play shows. Any other cards in it went and came back."""
    for bidder, partner, size in state.exchanges:
        gave = [card for card in hands[bidder] if card in state.played_by(partner)]
        returned = [card for card in hands[partner] if card in state.played_by(bidder)]
        if gave and len(gave) == len(returned):
            same = [card for card in hands[bidder] if card not in gave][: max(size - len(gave), 0)]
            for seat, cards in ((bidder, gave), (partner, returned)):
                yield " ".join(("Pass:", values.SEATS[state.rules.players][seat], *cards, *same))


def _calls(rules: Rules, first: str, text: str) -> dict[int, str]:
    line = next(filter(None, map(str.strip, text.splitlines())), "")
    if odd := _CALL.sub("", line).split():
        raise MalformedError(f"{quoted(odd[0])} in [Auction] is not a bid such as 3 or Nil.")
    calls = [call.lower().replace("blind", "blind ") for call in _CALL.findall(line)]
    if len(calls) > rules.players:
        raise MalformedError(f"[Auction] has {len(calls)} bids for {rules.players} players.")
    return {seat: call for seat, call in _by_seat(rules, first, calls).items() if call not in "-*"}


def _standing(state: PublicRound, text: str) -> dict[str, str]:
    """The score as the hand began. A total's last digit is its bags."""
    rules, (first, _, numbers) = state.rules, text.partition(":")
    totals = _by_seat(rules, first, list(values.read_numbers(numbers)))
    if len(totals) != rules.players:
        raise MalformedError(f"[GameScores] has {len(totals)} scores for {rules.players} players.")
    scores = [totals[side] for side in rules.sides]
    taken = [state.new_bags(side) if state.score else 0 for side in rules.sides]
    bags = [(s - t) % 10 if rules.bag_limit else 0 for s, t in zip(scores, taken, strict=True)]
    if gained := replace(state, bags=tuple(bags)).score:
        scores = [total - points for total, points in zip(scores, gained.scores, strict=True)]
    return {"score": values.numbers_text(scores), "bags": values.numbers_text(bags)}
