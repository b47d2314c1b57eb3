"""The editor's pack and card table, ready to draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.cards import BIG_JOKER, LITTLE_JOKER, Card, Suit
from engine.legal import legal_moves
from engine.notation import bid_text
from engine.round import Round
from engine.rules import CLASSIC
from engine.seats import place, seat_name
from engine.trick import Trick
from lessons.core.errors import StepError
from lessons.core.schema import Play
from lessons.core.values import YOU
from lessons.studio.editor import recording
from lessons.studio.editor.draft import Draft
from lessons.studio.editor.seating import fits_rules, side_names
from lessons.studio.wording import plainly

Context = dict[str, Any]


@dataclass(frozen=True)
class Slot:
    card: Card
    tag: str = ""  #: where a card of the pack has gone
    playable: bool = False


def sides(draft: Draft) -> dict[str, str]:
    """Each side's label, by the name that the position uses: a file may use one of its seats."""
    given = {*draft.table.scores, *draft.table.bags} if draft.has_table else set()
    names = [*side_names(draft), *sorted(given - set(side_names(draft)))]
    return {name: draft.name(name) for name in names}


def picker(draft: Draft, chosen: Sequence[Card], everything: bool = False) -> list[list[Slot]]:
    """The pack by suit, with cards that this game lacks if asked for or already chosen."""
    suits = draft.game_rules.pack.suits
    if everything or any(card not in draft.game_rules.pack for card in chosen):
        spades = (BIG_JOKER, LITTLE_JOKER, *CLASSIC.pack.suits[Suit.SPADES])
        suits = {**CLASSIC.pack.suits, Suit.SPADES: spades}
    return _rows(suits, dict.fromkeys(chosen, "✓"))


def _rows(suits: Mapping[Suit, Sequence[Card]], tags: Mapping[Card, str]) -> list[list[Slot]]:
    return [[Slot(card, tags.get(card, "")) for card in run] for run in suits.values()]


def table(draft: Draft) -> Context:
    settled = recording.settled(draft)
    position, seats = settled.table, draft.seats
    tags = {card: draft.name(seat) for seat, hand in position.hands.items() for card in hand}
    tabs: tuple[str, ...] = ("deal", "play")
    if isinstance(draft.step, Play):
        tabs += ("goal", "layouts", "plan") if draft.to_master else ("answers", "goal")
    context: Context = {
        "tabs": tabs,
        "tab": draft.desk.tab if draft.desk.tab in tabs else "deal",
        "pack": _rows(draft.game_rules.pack.suits, tags | dict.fromkeys(position.gone, "Gone")),
        "midway": any(position.taken.values()),
        "learner_bids": recording.learner_bids(draft),
        "blind_played": draft.game_rules.blind_nil or draft.game_rules.blind_bid,
        "wins": {str(tricks): str(tricks) for tricks in range(1, draft.game_rules.tricks)},
        "leaders": {seat.value: draft.name(seat) for seat, won in position.taken.items() if won},
        # The author chooses who goes first, and the step stores the dealer to that seat's right.
        "openers": {seats[n - 1].value: draft.name(seat) for n, seat in enumerate(seats)},
        "any_dealer": "" if draft.table.dealer else "Not given",
        "any_leader": "" if draft.table.leader else "Not given",
    }
    state = None
    try:
        state = recording.now(draft)
        context |= _recording(settled, state)
    except StepError as error:
        context["impossible"] = plainly(str(error))
        context["may_fit"] = not fits_rules(draft)
    context["hands"] = [
        _hand(settled, number, state if context["tab"] == "play" else None)
        for number in draft.game_rules.seats
    ]
    return context


def _hand(draft: Draft, number: int, state: Round | None) -> Context:
    rules, seat = draft.game_rules, draft.seats[number]
    named = rules.pack.sorted(card for card in draft.hand(seat) if card in rules.pack)
    legal = legal_moves(state.view(number)) if state and state.turn == number else ()
    cards, bid = state.hand(number) if state else named, draft.table.bids.get(seat)
    return {
        "seat": seat,
        "name": draft.name(seat),
        "place": place(rules, YOU, number),
        "slots": [Slot(card, playable=card in legal) for card in cards],
        "room": draft.hand_size - len(named),
        "on_turn": bool(legal),
        "bid": None if bid is None else bid_text(rules, bid, seat in draft.table.blind),
        "won": state.taken[number] if state else 0,
        "voids": draft.table.voids.get(seat, ()),
    }


def _recording(draft: Draft, state: Round) -> Context:
    rules, skipped = state.rules, sum(draft.table.taken.values())
    tricks = [trick for trick in (*state.tricks[skipped:], state.trick) if trick.cards]
    own, first = recording.own_cards(draft), recording.bidding_turns(draft)
    decided = dict(zip(own, range(first, len(draft.decisions)), strict=False))
    rows = []
    for number, trick in enumerate(tricks, skipped + 1):
        mine = trick.card_of(YOU)
        rows.append(
            {
                "number": number,
                "name": f"Trick {number}",
                "plays": plays(trick),
                "mine": mine,
                "decision": decided.get(mine) if mine else None,
                "watched": mine in draft.table.played,
                "starts": mine is not None and own[:1] == [mine],
            }
        )
    start = recording.staged(draft).start
    return {
        "learner": {"hand": start.view(YOU).hand, "trick": plays(start.trick)},
        "tricks": rows,
        "to_play": None if state.turn is None else seat_name(rules, YOU, state.turn),
        "may_skip": len(draft.table.played) >= rules.players,
    }


def plays(trick: Trick) -> list[Context]:
    return [
        {
            "card": card,
            "name": seat_name(trick.rules, YOU, seat),
            "won": trick.complete and seat == trick.winner,
        }
        for seat, card in trick.plays
    ]
