"""Bids and tricks as people write them down."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from engine.bidding import bid_objection, check_auction
from engine.errors import ImpossibleError, MalformedError, quoted
from engine.notation import bid_text
from engine.public import opening
from engine.rules import Bidding, FirstHand, Rules

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen"
)
_NIL = ("nil", "nill", "n")
_WORDS = {word: number for number, word in enumerate(_NUMBERS.split())}
_WORDS |= dict.fromkeys((*_NIL, "none"), 0)
_BLIND = re.compile(r"(?:blind|b)[ -]?(.+)|(.+?) ?\(?blind\)?")


def _tidy(text: str) -> str:
    # Phone keyboards add capitals and full stops, and pasted text brings invisible marks.
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return " ".join("".join(visible).lower().split()).removesuffix(".")


def _number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,2}", word) else _WORDS.get(word)


def read_bid(rules: Rules, text: str) -> tuple[int, bool]:
    """A bid and whether it was blind, from `3`, `three`, `0`, ` NIL `, `blind nil` or `b6`."""
    word = _tidy(text)
    if blind := _BLIND.fullmatch(word):
        word = blind[1] or blind[2]
    bid = _number(word)
    if bid is None or bid > rules.tricks:
        lowest = "Nil or 1" if rules.nil else "0"
        raise MalformedError(
            f"{quoted(text.strip())} is not a bid. Write {lowest} to {rules.tricks}."
        )
    if word in _NIL and not rules.nil:
        raise ImpossibleError("These rules have no Nil. Write 0 for a plain zero.")
    return bid, bool(blind)


def read_tricks(rules: Rules, text: str) -> int:
    tricks = _number(_tidy(text))
    if tricks is None or tricks > rules.tricks:
        raise MalformedError(
            f"{quoted(text.strip())} is not a number of tricks. Write 0 to {rules.tricks}."
        )
    return tricks


def bid_faults(
    rules: Rules,
    dealer: int,
    bids: Sequence[int],
    blind: Sequence[bool],
    scores: Sequence[int],
    excused: Collection[int] = (),
) -> Iterator[tuple[int | None, str]]:
    """Each bid that the rules forbid: its seat (None if it is the total), and why.

    A team's bid is its two seats' together, and is blamed on the first. The seats in `excused`
    may bid blind whatever the score.
    """
    rules = replace(rules, first_hand=FirstHand.BID)
    public, faulty = opening(rules, dealer, tuple(scores)), False
    team = rules.bidding is Bidding.TEAM
    for seat in rules.sides if team else public.bidding_order:
        bid, unseen, partner = bids[seat], blind[seat], rules.partner_of(seat)
        partner_bid = None if partner is None else public.bids[partner]
        if team and partner is not None:
            bid, unseen, partner_bid = bid + bids[partner], unseen or blind[partner], 0
        fault = None
        if unseen and not (rules.blind_bid if bid else rules.blind_nil):
            what = "a blind number" if bid else "Blind Nil"
            fault = f"These rules don't allow {what}. It is one of the house rules."
        elif unseen and not public.may_bid_blind(seat) and seat not in excused:
            fault = f"Only a side at least {rules.blind_deficit} behind may bid blind."
        elif found := bid_objection(rules, bid, partner_bid, None, unseen):
            fault = found.message
        if fault:
            faulty = True
            yield seat, fault
        public = public.with_bid(seat, bid)
    if rules.bids_count_spades and not faulty:
        try:
            check_auction(rules, dealer, bids)
        except ImpossibleError as error:
            yield None, str(error)


def side_bid_text(rules: Rules, side: int, bids: Sequence[int], blind: Sequence[bool]) -> str:
    """A side's bids as written on a score sheet: "4 + Nil", or a team's "Blind 7"."""
    seats = rules.seats_of(side)
    if rules.bidding is Bidding.TEAM:
        return bid_text(rules, sum(bids[s] for s in seats), any(blind[s] for s in seats))
    return " + ".join(bid_text(rules, bids[seat], blind[seat]) for seat in seats)
