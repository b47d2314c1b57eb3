"""Reads the coach's sentences, and checks each statement of fact against the real deal.

A claim is a pattern and a test. In a pattern, {C} is a card, {L} a list of cards, {P} a seat,
{W} a side, {S} a suit and {N} a number.
"""

import re

from engine.cards import Suit
from engine.notation import parse_card
from tests.engine.coach.truth import Truth

CARD = r"(?:(?:10|[2-9jqka])[♠♥♦♣]|(?:big|little) joker)"
SLOTS = {
    "C": (CARD, lambda t, text: parse_card(text)),
    "L": (
        rf"{CARD}(?:(?:, | and | or ){CARD})*",
        lambda t, text: {parse_card(card) for card in re.findall(CARD, text)},
    ),
    "P": (r"\b(?:west|east|partner|you)", lambda t, text: t.seats[text]),
    "W": (r"\b(?:your side|you|they|west|east)", lambda t, text: t.side_named(text)),
    "S": (r"(?:spade|heart|club|diamond)s?", lambda t, text: Suit(text[0].upper())),
    "N": (r"−?\d+", lambda t, text: int(text.replace("−", "-"))),
}
SPADES = Suit.SPADES


def last_winner(t, seat, card):
    trick = t.state.tricks[-1]
    return trick.winner == seat and trick.card_of(seat) == card


def spare(t):
    return t.left - sum(n for side in t.rules.sides if 0 < (n := t.short(side)) <= t.left)


def worth(t, contract):
    return 200 if t.rules.ten_for_200 and contract >= 10 else 10 * contract


def reach(t, side, bid=None):
    bids = [t.state.bids[s] for s in t.rules.seats_of(side)] + [bid]
    nils = sum(t.rules.nil_points for b in bids if t.rules.is_nil(b))
    return t.state.scores[side] + worth(t, sum(b or 0 for b in bids)) + nils


def theirs(t, value):
    return max(value(side) for side in t.rules.sides if side != t.side)


CLAIMS = {
    # Where a card stands in its suit.
    "no {S} still out beats the {C}": lambda t, s, c: t.suit(c) is s and not t.above(c),
    "of the {S} still out, only the {L} beats? the {C}": lambda t, s, up, c: t.above(c) == up,
    "the {C} is lower than every {S} still out": lambda t, c, s: t.out(s) and not t.below(c),
    "the {C} beats {N} of the {N} {S} still out": lambda t, c, n, of, s: (
        (len(t.below(c)), len(t.out(s))) == (n, of)
    ),
    "the {L} would beat the {C}(?!, but not)": lambda t, up, c: t.above(c) == up,
    "{N} {S} still out would beat the {C}(?!, but not)": lambda t, n, s, c: len(t.above(c)) == n,
    "the {L} would beat the {C}, but not the {C}": lambda t, up, c, d: (
        t.above(c) - t.above(d) == up
    ),
    "{N} {S} still out would beat the {C}, but not the {C}": lambda t, n, s, c, d: (
        len(t.above(c) - t.above(d)) == n
    ),
    "the {L} are equals": lambda t, run: len({frozenset(t.above(c)) for c in run}) == 1,
    "{N} {S} (?:is|are) still out": lambda t, n, s: len(t.out(s)) == n,
    "nobody else has any {S}": lambda t, s: not t.out(s),
    "the {C} is still out": lambda t, c: c in t.out(t.suit(c)),
    "the {C} is the highest {S} left": lambda t, c, s: c in t.held(s) and not t.above(c),
    "the {C} is a winner whenever you want": lambda t, c: t.is_trump(c) and not t.above(c),
    "the {C} can wait, because nobody can trump it": lambda t, c: t.is_trump(c),
    "the {C} is the highest trump of all": lambda t, c: c == t.pack.suits[SPADES][0],
    "nothing beats the {L}": lambda t, top: all(t.is_trump(c) and not t.above(c) for c in top),
    # The hand.
    "you hold {N} {S}": lambda t, n, s: len(t.held(s)) == n,
    "with (?:only )?{N} {S},": lambda t, n, s: len(t.held(s)) == n,
    "you hold the {L}": lambda t, held: held <= set(t.hand),
    "(?:keeps?|still have|guard|spend|rid of|duck with) (?:the|your) {L}": lambda t, held: (
        held <= set(t.hand)
    ),
    "the {C} is your only {S}": lambda t, c, s: t.held(s) == [c],
    "the {C} is your lowest {S}": lambda t, c, s: t.held(s)[-1] == c,
    "your highest spade is the {C}": lambda t, c: t.held(SPADES)[0] == c,
    "nothing above the {C}": lambda t, c: t.held(t.suit(c))[0] == c,
    "the {C} has only the {L} beneath it": lambda t, c, low: (
        {x for x in t.held(t.suit(c)) if t.pack.beats(c, x)} == low
    ),
    "you have no {S}": lambda t, s: not t.held(s),
    "you have {S}, so you must play one": lambda t, s: t.held(s) and t.state.led_suit is s,
    "playing the {C} would still leave you {N} {S}": lambda t, c, n, s: len(t.held(s)) == n + 1,
    "once that suit is gone, you can (?:trump|cover) it": lambda t: t.held(SPADES),
    # The trick.
    "{P}'s {C} is winning": Truth.winning,
    "(?<!nor )the {C} (?:already beats|beats|is enough to beat) {P}'s {C}": lambda t, c, p, w: (
        t.winning(p, w) and t.ahead(c)
    ),
    "the {C} trumps {P}'s {C}": lambda t, c, p, w: (
        t.winning(p, w) and t.ahead(c) and t.is_trump(c) and not t.is_trump(w)
    ),
    "the {C} loses to {P}'s {C}": lambda t, c, p, w: t.winning(p, w) and not t.ahead(c),
    "both the {C} and the {C} beat {P}'s {C}": lambda t, c, d, p, w: (
        t.winning(p, w) and t.ahead(c) and t.ahead(d)
    ),
    "(?:both|neither) the {C} (?:and|nor) the {C} (?:lose to|beats) {P}'s {C}": (
        lambda t, c, d, p, w: t.winning(p, w) and not t.ahead(c) and not t.ahead(d)
    ),
    r"and the {C} doesn't\.": lambda t, c: not t.ahead(c),
    "the {C} (?:overtakes it|trumps it|is enough to cover it)": Truth.ahead,
    "the {L} would put you (?:ahead|in the lead)": lambda t, some: all(map(t.ahead, some)),
    "the {L} (?:would win|would take|wins) the trick": lambda t, some: (
        not t.later and all(map(t.ahead, some))
    ),
    "the {C} would only (?:trump|overtake) your own side's card": lambda t, c: (
        t.ahead(c) and t.state.winning_seat == t.partner
    ),
    "none of your cards can take the lead": lambda t: (
        not any(map(t.ahead, t.held(t.state.led_suit) or t.hand))
    ),
    "no opponent can beat the {C} on this trick": lambda t, c: not t.beaters(c),
    "unless {P} holds the {C}(?: or trumps)?, no opponent beats the {C}": lambda t, p, up, c: (
        t.foes == [p] and t.above(c) == {up}
    ),
    "this trick is your side's with either card, so spend the {C}": lambda t, c: (
        t.ahead(c) and not t.foes
    ),
    "you play last": lambda t: not t.later,
    "you play second and partner plays last": lambda t: t.later[1:] == (t.partner,),
    "{P} (?:bid nil and )?(?:is|are) still to play": lambda t, p: p in t.later,
    "partner has played": lambda t: t.state.trick.card_of(t.partner),
    "{P} led the {C}": lambda t, p, c: (t.state.trick.leader, t.table[0]) == (p, c),
    "{P} won the trick with the {C}": last_winner,
    "{P} (?:plays|leads|bids) next": lambda t, p: t.state.turn == p,
    "spades are now broken": lambda t: (
        t.state.spades_broken
        and not any(t.is_trump(c) for k in t.state.tricks[:-1] for c in k.cards)
    ),
    "spades aren't broken": lambda t: not any(map(t.is_trump, t.state.plays)),
    # Voids.
    "{P} is out of {S}": lambda t, p, s: not t.held(s, p),
    "{P} has shown out of {S}": lambda t, p, s: (
        t.failed_to_follow(p, s) or any(map(t.is_trump, t.state.played_by(p)))
    ),
    "no opponent has shown out of {S}": lambda t, s: (
        t.rules.renege != "blocked" or not any(t.failed_to_follow(foe, s) for foe in t.foes)
    ),
    "{P} is out of {S} and plays after you": lambda t, p, s: p in t.later,
    # Nil.
    "(?<!whiz ){P} bid (?:blind )?nil": Truth.nil,
    "partner's nil is safe on this trick, under {P}'s {C}": lambda t, p, c: (
        t.nil_alive(t.partner) and t.partner not in t.later and t.winning(p, c) and p != t.partner
    ),
    "{P} bid nil, but is already safe": lambda t, p: (
        t.nil_alive(p) and p not in t.later and t.state.winning_seat != p
    ),
    "the {C} would let the nil fail": lambda t, c: t.state.with_card(c).taken[t.partner] == 1,
    "the {C} leaves it to win, which breaks the nil": lambda t, c: (
        t.nil_alive(t.state.winning_seat) and t.state.with_card(c).taken[t.state.winning_seat]
    ),
    "the {C} would rescue {P}": lambda t, c, p: t.ahead(c) and t.state.winning_seat == p,
    "the {C} would keep your nil safe": lambda t, c: t.nil_alive(t.seat) and not t.ahead(c),
    "the {C} would cover partner's nil": lambda t, c: (
        t.nil_alive(t.partner) and t.state.winning_seat == t.partner and t.ahead(c)
    ),
    "the {C} would stay under {P}'s nil": lambda t, c, p: (
        t.nil_alive(p) and t.state.winning_seat == p and not t.ahead(c)
    ),
    "that ends {P}(?:'s|r) nil": lambda t, p: t.nil(p) and t.state.taken[p] == 1,
    "nil (?:plays for|into a loss of) {N}": lambda t, n: t.rules.nil_points == n,
    # Contracts and bags.
    "{W} needs? {N} (?:more )?trick": lambda t, w, n: t.short(w) == n,
    "with {N} tricks? left": lambda t, n: t.left == n,
    r"{W} ha(?:s|ve) made \w+ bid of {N}": lambda t, w, n: t.contract(w) == n and t.short(w) <= 0,
    r"{W} can no longer make \w+ bid of {N}": lambda t, w, n: (
        t.contract(w) == n and t.short(w) > t.left
    ),
    r"{W} missed \w+ bid of {N}": lambda t, w, n: t.contract(w) == n and t.short(w) > 0,
    "{W} ha(?:s|ve) no tricks to make": lambda t, w: not t.contract(w),
    "if {W} loses? {N}, that is a set": lambda t, w, n: t.left - n == t.short(w) - 1,
    "so this one can set them": lambda t: any(
        t.short(side) == t.left for side in t.rules.sides if side != t.side
    ),
    "so you can't spare this one": lambda t: t.short(t.side) == t.left,
    "so that trick is a bag": lambda t: t.short(t.rules.side_of(t.state.tricks[-1].winner)) < 0,
    "the bids leave {N} tricks? over": lambda t, n: spare(t) == n,
    "{N} tricks will be left over": lambda t, n: spare(t) == n,
    "you have {N} bags?,": lambda t, n: t.state.bags[t.side] + max(0, -t.short(t.side)) == n,
    "every {N} bags? costs? {N} points": lambda t, n, cost: (
        (t.rules.bag_limit, t.rules.bag_penalty) == (n, cost)
    ),
    "{W} bid {N} and took {N} tricks?, for a score of [+]?{N}": lambda t, w, bid, took, points: (
        (bid, points) == (t.contract(w), t.state.score.points[w])
        and took == sum(t.state.taken[s] for s in t.rules.seats_of(w))
    ),
    # Bidding.
    r"{P} bid (?:blind )?{N}\b(?! between| and took)": lambda t, p, n: t.state.bids[p] == n,
    "partner's bid of {N}": lambda t, n: t.state.bids[t.partner] == n,
    "bid {N} between them": lambda t, n: sum(b or 0 for b in t.state.bids) == n,
    "add up to {N} of {N} tricks": lambda t, n, of: (
        (sum(b or 0 for b in t.state.bids), t.rules.tricks) == (n, of)
    ),
    "must bid at least {N}": lambda t, n: t.rules.board == n,
    "a bid of {N} makes the contract {N}, which (?:is worth|stakes) {N}": lambda t, b, n, points: (
        t.contract(t.side) + b == n and worth(t, n) == points
    ),
    "a bid of {N} plays for only {N}": lambda t, b, n: worth(t, t.contract(t.side) + b) == n,
    "you have {N} to their {N}, in a game to {N}": lambda t, us, them, target: (
        (us, them, target)
        == (t.state.scores[t.side], theirs(t, t.state.scores.__getitem__), t.rules.target)
    ),
    "which goes to {N}": lambda t, n: t.rules.target == n,
    "a bid of {N} (?:takes you )?to {N}": lambda t, b, n: reach(t, t.side, b) == n,
    "nil (?:takes you )?to {N}": lambda t, n: reach(t, t.side, 0) == n,
    "against their {N}": lambda t, n: theirs(t, lambda side: reach(t, side)) == n,
}
#: Numbers that are a move's name, a rule of thumb or an estimate, and so no fact of the deal.
OPINIONS = re.compile(
    r"(?:a bid of|blind) \d+|plays for \d+ points less|count \d+ for length"
    r"|(?:counts to|s:) \d+½? tricks?|\d+½? in (?:spade|heart|club|diamond)s"
    r"|\d+%|about \d+ points?|\d+\.\d|^bid (?:blind )?\d+\."
)


def _compile(pattern):
    slots = re.findall(r"\{([A-Z])\}", pattern)
    regex = re.sub(r"\{([A-Z])\}", lambda slot: f"({SLOTS[slot[1]][0]})", pattern)
    # Looking for some plain words first is far quicker than running every pattern.
    words = max(re.split(r"\{.\}|\(.*\)\??|\[.*\]|\\.\+?|.?\?", pattern), key=len)
    return words, re.compile(regex), [SLOTS[slot][1] for slot in slots]


COMPILED = {pattern: _compile(pattern) for pattern in CLAIMS}


def check(truth, text):
    """Assert each claim in `text`, and that no number escapes. Returns the patterns met."""
    unread = lower = text.lower()
    met = []
    for pattern, (words, regex, readers) in COMPILED.items():
        for found in regex.finditer(lower) if words in lower else ():
            values = [read(truth, word) for read, word in zip(readers, found.groups(), strict=True)]
            assert CLAIMS[pattern](truth, *values), f"{found[0]!r} is false in {text!r}"
            unread = unread[: found.start()] + "_" * len(found[0]) + unread[found.end() :]
            met.append(pattern)
    unread = OPINIONS.sub("", re.sub(CARD, "", unread))
    assert not re.search(r"\d", unread), f"an unchecked number in {text!r}: {unread!r}"
    return met
