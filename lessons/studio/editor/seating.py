"""What follows from a change of rules, of dealer or of the tricks already won."""

from engine.notation import cards_text
from engine.words import count
from lessons.core.values import Seat
from lessons.studio.editor import recording
from lessons.studio.editor.draft import GONE, Draft, EditError
from lessons.studio.editor.refitting import Recording, refit


def follow(draft: Draft, before: Draft) -> None:
    """Fit the position to the rules, dealer or tricks won that the author has just chosen."""
    if _seating(draft) == _seating(before):
        return
    untouched = [
        name
        for name in ("hands", "dealer", "leader")
        if getattr(draft.table, name) == getattr(before.table, name)
    ]
    recorded = Recording.of(before)
    draft.place(**{name: getattr(before.table, name) for name in untouched})
    _reseat(draft, recorded, recording.learner_bids(before))


def _seating(draft: Draft) -> tuple[object, ...]:
    return draft.game_rules, draft.table.dealer, draft.table.leader, draft.table.taken


def fit(draft: Draft) -> None:
    """Fit the position to the lesson's rules, after those have changed."""
    _reseat(draft, Recording.of(draft), recording.learner_bids(draft))


def fits_rules(draft: Draft) -> bool:
    """False once the lesson's rules have changed to a game without some card or seat."""
    table, pack = draft.table, draft.game_rules.pack
    in_pack = all(card in pack for hand in table.hands.values() for card in hand)
    return in_pack and {*table.hands, *table.bids} <= {*draft.seats}


def _reseat(draft: Draft, recorded: Recording, learner_bids: bool) -> None:
    _fit_rules(draft)
    rules, table = draft.game_rules, draft.table
    won = [seat for seat in draft.seats if table.taken.get(seat)]
    if won and draft.hand_size > 0:
        if learner_bids:
            raise EditError("To start in mid-hand, first give the learner a bid.")
        draft.place(leader=table.leader if table.leader in won else won[0])
        _trim_hands(draft)
    elif not won:
        dealer = table.dealer or Seat.EAST
        leader = None if learner_bids else draft.seats[rules.left_of(dealer.number(rules))]
        draft.place(dealer=dealer, leader=leader, taken={}, gone=(), broken=None)
        _trim_hands(draft)
        draft.desk.brush = Seat.YOU if draft.desk.brush == "gone" else draft.desk.brush
    refit(draft, recorded)


def _fit_rules(draft: Draft) -> None:
    table, seats, pack = draft.table, draft.seats, draft.game_rules.pack
    for name in ("hands", "bids", "voids", "taken"):
        draft.place(**{name: {s: x for s, x in getattr(table, name).items() if s in seats}})
    for name in ("dealer", "leader"):
        draft.place(**{name: getattr(table, name) if getattr(table, name) in seats else None})
    sides = side_names(draft)
    renamed = {"us": "you", "them": "west", "you": "us", "west": "them"}
    for name in ("scores", "bags"):
        given = {k if k in sides else renamed.get(k): x for k, x in getattr(table, name).items()}
        draft.place(**{name: {side: x for side, x in given.items() if side in sides}})
    draft.desk.brush = draft.desk.brush if draft.desk.brush in (*seats, GONE) else Seat.YOU
    hands = draft.table.hands
    strays = [card for hand in hands.values() for card in hand if card not in pack]
    draft.place(
        hands={seat: tuple(c for c in hand if c in pack) for seat, hand in hands.items()},
        gone=tuple(card for card in table.gone if card in pack),
        blind=tuple(seat for seat in table.blind if seat in seats),
    )
    if strays:
        draft.say(f"This game is played without the {cards_text(strays)}.")


def side_names(draft: Draft) -> list[str]:
    return ["us", "them"] if draft.game_rules.partnerships else [s.value for s in draft.seats]


def _trim_hands(draft: Draft) -> None:
    """Hands that have become too long keep their recorded cards; yours keeps all that it can."""
    size, hands = draft.hand_size, dict(draft.table.hands)
    if not (long := [seat for seat, hand in hands.items() if len(hand) > size]):
        return
    for seat in long:
        recorded = [card for card in draft.line if card in hands[seat]]
        spare = [card for card in hands[seat] if card not in recorded and seat is Seat.YOU]
        hands[seat] = draft.game_rules.pack.sorted([*recorded, *spare][:size])
    draft.place(hands=hands)
    draft.say(f"A hand now has {count(size, 'card')}, so some went back to the pack.")
