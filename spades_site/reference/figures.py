"""The figures of a rules page. The engine works out each winner, legal card and score."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.cards import Card, Suit
from engine.describe import PRESET_NAMES, rules_name, top_trumps
from engine.errors import ImpossibleError, MalformedError, quoted
from engine.legal import honest_moves
from engine.notation import bid_text, cards_text, parse_card, parse_cards
from engine.public import opening
from engine.round import check_cards
from engine.rules import CLASSIC, PRESETS, Bidding, FirstTrick, Rules
from engine.scoring import score_round
from engine.view import SeatView
from engine.words import listed
from play.rules_options import in_words
from spades_site.reference.entries import bid_faults, read_bid, read_tricks, side_bid_text
from spades_site.reference.sheets import sheets, usual_names

Values = Mapping[str, str]
Context = dict[str, Any]
_PLACES = ("Led", "2nd", "3rd", "4th")


def _cards(rules: Rules, values: Values) -> tuple[Card, ...]:
    some = parse_cards(values["cards"])
    check_cards(rules, some)
    if not 1 <= len(some) <= rules.tricks:
        raise ImpossibleError(f"It can show 1 to {rules.tricks} cards, not {len(some)}.")
    return some


def cards(rules: Rules, values: Values) -> Context:
    return {"cards": _cards(rules, values)}


def trumps(rules: Rules, values: Values) -> Context:
    run = rules.pack.suits[Suit.SPADES]
    verdict = f"{rules_name(rules)}: trumps from the top, and on down to the {run[-1].symbol}."
    if rules.pack.left_out:
        verdict += f" Take out the {cards_text(rules.pack.left_out)}."
    return {"cards": run[: len(top_trumps(rules)) + 1], "verdict": verdict, "spread": True}


def trick(rules: Rules, values: Values) -> Context:
    played, pack = _cards(rules, values), rules.pack
    if len(played) != rules.players:
        raise ImpossibleError(f"A trick has {rules.players} cards, not {len(played)}.")
    winner = played[pack.winning_index(played)]
    suit = pack.suit(winner)
    why = "highest" if len(pack.holding(played, suit)) > 1 else "only"
    led = "" if suit is Suit.SPADES else ", the suit led"
    return {
        "plays": list(zip(_PLACES, played, strict=False)),
        "winner": winner,
        "verdict": f"The {winner.symbol} wins: it is the {why} {suit.singular}{led}.",
    }


def playable(rules: Rules, values: Values) -> Context:
    """Which of some cards may follow `led`, or be led before spades are broken."""
    held = _cards(rules, values)
    public = opening(rules, rules.players - 1)
    for seat in rules.seats:
        public = public.with_bid(seat, 1)
    scene, led = "It is your lead, and spades aren't broken.", None
    if values.get("led"):
        led = parse_card(values["led"])
        check_cards(rules, (*held, led))
        public, scene = public.with_card(led), f"The {led.symbol} is led."
    if rules.first_trick is not FirstTrick.FREE:
        scene = f"This is the first trick. {scene if led else 'It is your lead.'}"
    legal = honest_moves(SeatView.of(public, 1 if led else 0, held))
    allowed = [card for card in held if card in legal]
    choice = "any card" if len(allowed) == len(held) else f"the {cards_text(allowed, 'or')}"
    verb = "must" if len(allowed) == 1 else "may"
    verdict = f"{scene} You {verb} play {choice}."
    return {"cards": held, "allowed": allowed, "led": led, "verdict": verdict}


def _each(values: Values, key: str, names: list[str]) -> list[str]:
    text = values.get(key) or ",".join("0" for _ in names)
    parts = text.split(",") if "," in text else text.split()
    if len(parts) != len(names):
        raise MalformedError(
            f"“{key}” needs {len(names)} values with commas between, for {listed(names)}."
        )
    return parts


def _numbers(values: Values, key: str, names: list[str]) -> list[int]:
    parts = _each(values, key, names)
    try:
        return [int(part.replace("−", "-")) for part in parts]
    except ValueError:
        raise MalformedError(f"“{key}” needs whole numbers, not {quoted(values[key])}.") from None


def _reneges(values: Values, seats: list[str]) -> list[int]:
    named = values.get("reneged", "").replace(",", " ").title().split()
    for name in named:
        if name not in seats:
            raise MalformedError(f"“reneged” is {listed(seats, 'or')}, not {quoted(name)}.")
    return [named.count(name) for name in seats]


def _bids(rules: Rules, values: Values, scores: list[int]) -> tuple[list[int], list[bool]]:
    """The bids by seat, and which were blind. A team's is written once, and a first hand's not."""
    seats, sides = usual_names(rules)
    bids, blind = [0] * rules.players, [False] * rules.players
    if rules.bids_itself(1):
        return bids, blind
    if not values.get("bids"):
        raise MalformedError("It needs a “bids:” line.")
    bidders = sides if rules.bidding is Bidding.TEAM else seats
    for seat, text in enumerate(_each(values, "bids", bidders)):
        bids[seat], blind[seat] = read_bid(rules, text)
    for bidder, fault in bid_faults(rules, rules.players - 1, bids, blind, scores):
        raise ImpossibleError(fault if bidder is None else f"{bidders[bidder]}: {fault}")
    return bids, blind


def score(rules: Rules, values: Values) -> Context:
    seats, sides = usual_names(rules)
    scores, bags, sets = (_numbers(values, key, sides) for key in ("scores", "bags", "sets"))
    bids, blind = _bids(rules, values, scores)
    tricks = [read_tricks(rules, text) for text in _each(values, "tricks", seats)]
    result = score_round(rules, bids, tricks, scores, bags, blind, _reneges(values, seats), sets)
    show = values.get("show", "").lower()
    if show not in ("", "us", "both", "all"):
        raise MalformedError(f"“show” is us, both or all, not {quoted(show)}.")

    def facts(side: int) -> str:
        took = sum(tricks[seat] for seat in rules.seats_of(side))
        if rules.bids_itself(1):
            return f"Took {took}."
        if rules.bidding is Bidding.TEAM:
            return f"Bid {side_bid_text(rules, side, bids, blind)} and took {took}."
        return " ".join(
            f"{seats[seat]} bid {bid_text(rules, bids[seat], blind[seat])} and took {tricks[seat]}."
            for seat in rules.seats_of(side)
        )

    shown = [
        {"sheet": sheet, "facts": facts(side), "bags": bags[side], "sets": sets[side]}
        for side, sheet in enumerate(sheets(rules, result, seats, sides))
    ]
    return {
        "sides": shown if show in ("both", "all") else shown[:1],
        "running": bool(values.keys() & {"scores", "bags", "sets"}),
        "counts_sets": rules.sets_to_lose,
        "rules_name": rules_name(rules) if rules != CLASSIC else "",
    }


def variants(rules: Rules, values: Values) -> Context:
    return {"rows": [_variant(preset, game) for preset, game in PRESETS.items()]}


def _variant(preset: str, game: Rules) -> Context:
    style = in_words("bidding", game.bidding).split(": ")[-1]
    bidding = [style[0].upper() + style[1:]]
    if game.board:
        bidding.append(f"board of {game.board}")
    if not game.nil:
        bidding.append("no Nil")
    if game.ten_for_200:
        bidding.append("ten for 200")
    alone = "" if game.partnerships else " alone"
    return {
        "preset": preset,
        "name": PRESET_NAMES[preset],
        "players": f"{game.players} players{alone}, {game.tricks} tricks",
        "trumps": in_words("deck", game.deck),
        "bidding": "; ".join(bidding),
    }


@dataclass(frozen=True)
class Figure:
    compute: Callable[[Rules, Values], Context]
    template: str
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


FIGURES = {
    "cards": Figure(cards, "cards", ("cards",)),
    "trick": Figure(trick, "trick", ("cards",)),
    "playable": Figure(playable, "playable", ("cards",), ("led",)),
    "trumps": Figure(trumps, "cards"),
    "score": Figure(
        score, "score", ("tricks",), ("bids", "scores", "bags", "sets", "reneged", "show")
    ),
    "variants": Figure(variants, "variants"),
}
