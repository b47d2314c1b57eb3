"""Rules as data: one frozen value holds every option, and refuses meaningless ones."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from engine.errors import RulesError, quoted
from engine.pack import Deck, Pack, TopDeuce, pack_for
from engine.words import listed


class Bidding(StrEnum):
    FREE = "free"
    WHIZ = "whiz"
    MIRROR = "mirror"
    SUICIDE = "suicide"
    PAIRED_NIL = "paired-nil"
    TEAM = "team"


class FailedNil(StrEnum):
    HELPS = "helps"
    BAGS = "bags"
    IGNORED = "ignored"


class LeadSpades(StrEnum):
    BROKEN = "broken"
    ANYTIME = "anytime"


class Renege(StrEnum):
    BLOCKED = "blocked"
    THREE_TRICKS = "three-tricks"
    FORFEIT = "forfeit"


class BlindLoss(StrEnum):
    DOUBLE = "double"
    SINGLE = "single"


class FirstHand(StrEnum):
    BID = "bid"
    BIDS_ITSELF = "bids-itself"


class FirstTrick(StrEnum):
    FREE = "free"
    NO_TRUMPING = "no-trumping"
    LOWEST_CLUB = "lowest-club"


class MisdealRule(StrEnum):
    NEVER = "never"
    NO_SPADES = "no-spades"


MOST_POINTS = 1_000_000
MOST_PASSED = 4
CHOICES: dict[str, type[StrEnum]] = {
    "deck": Deck,
    "bidding": Bidding,
    "failed_nil": FailedNil,
    "lead_spades": LeadSpades,
    "renege": Renege,
    "blind_loss": BlindLoss,
    "first_hand": FirstHand,
    "first_trick": FirstTrick,
    "top_deuce": TopDeuce,
    "misdeal": MisdealRule,
}
RANGES: dict[str, tuple[int, int]] = {
    "players": (3, 4),
    "nil_points": (0, MOST_POINTS),
    "blind_deficit": (0, MOST_POINTS),
    "board": (0, 13),
    "bag_limit": (0, 1000),
    "bag_penalty": (0, MOST_POINTS),
    "boston": (0, MOST_POINTS),
    "target": (1, MOST_POINTS),
    "floor": (-MOST_POINTS, 0),
    "nil_pass": (0, MOST_PASSED),
    "blind_nil_pass": (0, MOST_PASSED),
    "blind_minimum": (0, 13),
    "overtrick_points": (-1, 1),
    "ten_made": (0, MOST_POINTS),
    "ten_set": (0, MOST_POINTS),
    "sets_to_lose": (0, 100),
    "hand_limit": (0, 1000),
}


@dataclass(frozen=True, repr=False)
class Rules:
    """Every option of a game. The defaults are Classic; docs/rules.md explains each one."""

    deck: Deck = Deck.CLASSIC
    players: int = 4
    bidding: Bidding = Bidding.FREE
    nil: bool = True
    nil_points: int = 100
    blind_nil: bool = False
    blind_bid: bool = False
    blind_deficit: int = 0
    board: int = 0
    failed_nil: FailedNil = FailedNil.HELPS
    set_penalty: bool = True
    bag_limit: int = 10
    bag_penalty: int = 100
    bag_carry: bool = True
    lead_spades: LeadSpades = LeadSpades.BROKEN
    ten_for_200: bool = False
    boston: int = 0
    target: int = 500
    floor: int | None = None
    renege: Renege = Renege.BLOCKED
    partners: bool = True
    nil_pass: int = 0
    blind_nil_pass: int = 0
    blind_minimum: int = 0
    blind_loss: BlindLoss = BlindLoss.DOUBLE
    first_hand: FirstHand = FirstHand.BID
    first_trick: FirstTrick = FirstTrick.FREE
    top_deuce: TopDeuce = TopDeuce.DIAMOND
    overtrick_points: int = 1
    ten_made: int = 200
    ten_set: int = 200
    boston_bid: bool = False
    boston_wins: bool = False
    sets_to_lose: int = 0
    sets_in_a_row: bool = False
    hand_limit: int = 0
    misdeal: MisdealRule = MisdealRule.NEVER
    club_deuce_out: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, _checked(field.name, getattr(self, field.name)))
        # One game is one value, whether or not it spells out what another option implies.
        if self.bidding is Bidding.TEAM:
            object.__setattr__(self, "nil", False)
        if self.players == 3:
            object.__setattr__(self, "partners", True)
        for option, message in (*_conflicts(self), *_idle_options(self)):
            raise RulesError(message, option)

    def __repr__(self) -> str:
        changed = self.differences(CLASSIC)
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in changed.items())})"

    @cached_property
    def pack(self) -> Pack:
        return pack_for(self.deck, self.players, self.top_deuce, self.club_deuce_out)

    @cached_property
    def tricks(self) -> int:
        """How many tricks a hand has, which is how many cards each seat is dealt."""
        return len(self.pack.cards) // self.players

    @cached_property
    def partnerships(self) -> bool:
        """Whether anybody has a partner: not so in Cutthroat or Solo."""
        return self.players == 4 and self.partners

    @property
    def counts_hands(self) -> bool:
        """Whether any rule depends on which hand of the game it is."""
        return self.hand_limit > 0 or self.first_hand is FirstHand.BIDS_ITSELF

    @property
    def bids_count_spades(self) -> bool:
        """Whiz and Mirror: the cap on a contract and `board` don't apply."""
        return self.bidding in (Bidding.WHIZ, Bidding.MIRROR)

    @cached_property
    def seats(self) -> range:
        return range(self.players)

    @cached_property
    def sides(self) -> range:
        return range(2 if self.partnerships else self.players)

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(self.seats[side :: len(self.sides)])

    def partner_of(self, seat: int) -> int | None:
        return (seat + 2) % self.players if self.partnerships else None

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def is_nil(self, bid: int | None) -> bool:
        """Whether a bid is Nil. With `nil` off, 0 is a plain zero."""
        return bid == 0 and self.nil

    def bids_itself(self, hand_number: int) -> bool:
        """Whether nobody bids on this hand of a game, counting from 1."""
        return hand_number == 1 and self.first_hand is FirstHand.BIDS_ITSELF

    def pass_size(self, blind: bool) -> int:
        """How many cards a Nil bidder and their partner exchange."""
        return self.blind_nil_pass if blind else self.nil_pass

    def to_json(self) -> dict[str, Any]:
        """Every option, so that a stored game doesn't depend on defaults."""
        return {name: _plain(getattr(self, name)) for name in OPTIONS}

    def differences(self, other: "Rules") -> dict[str, Any]:
        """The options where these rules differ from `other`, as JSON values."""
        changed = (name for name in OPTIONS if getattr(self, name) != getattr(other, name))
        return {name: _plain(getattr(self, name)) for name in changed}

    @staticmethod
    def from_json(data: object) -> "Rules":
        """Read a preset's name, or an object of options with an optional `preset`."""
        if isinstance(data, str):
            return preset(data)
        if not isinstance(data, dict):
            raise RulesError(
                f"rules must be a preset's name or an object of options, not {quoted(data)}."
            )
        options = dict(data)
        base = preset(options.pop("preset", "classic"))
        for name in options:
            if name not in OPTIONS:
                raise RulesError(f"Unknown option {quoted(name)}. Options: {', '.join(OPTIONS)}.")
        rules = replace(base, **options)
        if options.get("nil") and not rules.nil:
            raise RulesError("Team bidding has no Nil: the side makes one bid.", "nil")
        return rules


OPTIONS = tuple(field.name for field in fields(Rules))


def _plain(value: object) -> object:
    return value.value if isinstance(value, StrEnum) else value


def _checked(name: str, value: object) -> object:
    if name in CHOICES:
        allowed = [choice.value for choice in CHOICES[name]]
        if isinstance(value, str) and value in allowed:
            return CHOICES[name](value)
        raise RulesError(f"{name} must be {listed(allowed, 'or')}, not {quoted(value)}.", name)
    if name in RANGES:
        low, high = RANGES[name]
        if (name == "floor" and value is None) or (type(value) is int and low <= value <= high):
            return value
        message = f"{name} must be a whole number from {low} to {high}, not {quoted(value)}."
        raise RulesError(message, name)
    if not isinstance(value, bool):
        raise RulesError(f"{name} must be true or false, not {quoted(value)}.", name)
    return value


def _conflicts(rules: Rules) -> Iterator[tuple[str, str]]:
    """Each pair of options that contradict each other: the option to change, and why."""
    style = {Bidding.PAIRED_NIL: "Paired Nil"}.get(rules.bidding, rules.bidding.title())
    alone = "three players" if rules.players == 3 else "Solo players"
    no_nil = "team bidding has none" if rules.bidding is Bidding.TEAM else "Nil is off"
    on_nil = rules.bidding in (Bidding.SUICIDE, Bidding.PAIRED_NIL)
    if (on_nil or rules.bidding is Bidding.TEAM) and not rules.partnerships:
        yield "bidding", f"{style} bidding needs partners, and {alone} have none."
    if (on_nil or rules.bidding is Bidding.WHIZ) and not rules.nil:
        yield "nil", f"{style} bidding needs Nil, but Nil is off."
    if rules.blind_nil and not rules.nil:
        yield "blind_nil", f"Blind Nil needs Nil, but {no_nil}."
    if rules.blind_nil and rules.bidding is Bidding.MIRROR:
        yield "blind_nil", "Blind Nil can't be bid in Mirror: you must count your spades first."
    if rules.blind_bid and rules.bids_count_spades:
        yield "blind_bid", f"A blind bid can't be made in {style}: you must count your spades."
    if rules.board and not rules.partnerships and not rules.bids_count_spades:
        yield "board", f"A board is a partnership's least bid, and {alone} have no partners."
    if rules.renege is Renege.THREE_TRICKS and not rules.partnerships:
        sides = "three" if rules.players == 3 else "four"
        yield "renege", f"The three-tricks renege penalty needs two sides; {alone} are {sides}."
    if rules.nil_pass or rules.blind_nil_pass:
        option = "nil_pass" if rules.nil_pass else "blind_nil_pass"
        if not rules.partnerships:
            yield option, f"A card pass needs partners, and {alone} have none."
        if not rules.nil:
            yield option, f"A card pass needs Nil, but {no_nil}."
        if rules.bidding is Bidding.PAIRED_NIL:
            yield option, "Nothing is passed when both partners bid Nil, as in Paired Nil."


def _idle_options(rules: Rules) -> Iterator[tuple[str, str]]:
    """Each option that adjusts something which these rules don't play, and why it is idle."""
    if rules.blind_nil_pass and not rules.blind_nil:
        yield "blind_nil_pass", "A pass on a Blind Nil needs Blind Nil, but that is off."
    if rules.blind_minimum and not rules.blind_bid:
        yield "blind_minimum", "A least blind bid needs blind number bids, but those are off."
    if rules.blind_loss is BlindLoss.SINGLE and not rules.blind_bid:
        yield "blind_loss", "A single loss applies to blind number bids, but those are off."
    if rules.top_deuce is TopDeuce.SPADE and rules.deck is not Deck.JJDD:
        yield "top_deuce", "Only Joker-Joker-Deuce-Deuce has two deuces to rank."
    if rules.club_deuce_out and (rules.players, rules.deck) not in ((4, Deck.JJA), (4, Deck.JJD)):
        yield "club_deuce_out", "This game doesn't leave out the 2♦, so the 2♣ can't go instead."
    if (rules.ten_made, rules.ten_set) != (200, 200) and not rules.ten_for_200:
        option = "ten_made" if rules.ten_made != 200 else "ten_set"
        yield option, "A price for a bid of 10 needs ten for 200, but that is off."
    if rules.boston_bid and not (rules.boston or rules.boston_wins):
        yield "boston_bid", "A Boston earns nothing here, so there is no reason to bid it."
    if rules.sets_in_a_row and not rules.sets_to_lose:
        yield "sets_in_a_row", "Sets in a row need a number of sets that loses, but none is given."


CLASSIC = Rules()
PRESETS: dict[str, Rules] = {
    "classic": CLASSIC,
    "jja": Rules(deck=Deck.JJA),
    "jjd": Rules(deck=Deck.JJD),
    "jjdd": Rules(deck=Deck.JJDD),
    "whiz": Rules(bidding=Bidding.WHIZ),
    "mirror": Rules(bidding=Bidding.MIRROR),
    "suicide": Rules(bidding=Bidding.SUICIDE, board=4),
    "cutthroat": Rules(players=3),
    "cookout": Rules(deck=Deck.JJDD, board=4, nil=False, ten_for_200=True),
    "solo": Rules(partners=False),
    "tournament": Rules(deck=Deck.JJD, bidding=Bidding.TEAM, board=4, target=350, sets_to_lose=2),
}


def preset(name: object) -> Rules:
    if isinstance(name, str) and name in PRESETS:
        return PRESETS[name]
    raise RulesError(f"Unknown preset {quoted(name)}. Presets: {', '.join(PRESETS)}.", "preset")


@lru_cache(maxsize=256)
def nearest_preset(rules: Rules) -> str:
    """The preset most like these rules: by sides, then bidding, then fewest differences."""

    def distance(name: str) -> tuple[bool, bool, int]:
        changed = rules.differences(PRESETS[name])
        return len(rules.sides) != len(PRESETS[name].sides), "bidding" in changed, len(changed)

    return min(PRESETS, key=distance)
