"""Recording a step's play."""

from engine.cards import Card
from engine.exercise.bots import bot_move
from engine.legal import objection
from engine.moves import Move
from engine.round import Round
from engine.seats import seat_name
from engine.words import count
from lessons.core.schema import MOST_DECISIONS, Play
from lessons.core.values import YOU, Seat
from lessons.studio.editor import recording
from lessons.studio.editor.draft import Draft, EditError, accepting
from play.web.thinking import COACH


def play(draft: Draft, code: str) -> None:
    """Record the next card. One of the learner's becomes a decision with that right answer."""
    card = Card(code)
    recording.pin(draft)
    state = recording.now(draft)
    if state.turn is None:
        raise EditError("Every card has been played.")
    name, seat = seat_name(state.rules, YOU, state.turn), draft.seats[state.turn]
    if card not in state.hand(state.turn):
        raise EditError(f"It is {draft.whose(seat)} turn, so choose one of those cards.")
    if found := objection(state.view(state.turn), card):
        raise EditError(f"{name} can't play the {card.symbol}. {found.message}")
    if card not in draft.hand(seat):
        draft.place(hands={**draft.table.hands, seat: (*draft.hand(seat), card)})
    asks = isinstance(draft.step, Play) and not draft.to_master
    if asks and (seat is Seat.YOU or draft.script or recording.learner_bids(draft)):
        if seat is Seat.YOU:
            _ask_about(draft, card)
        draft.change(script=(*draft.script, card))
    else:
        draft.place(played=(*draft.table.played, card))


def _ask_about(draft: Draft, card: Card) -> None:
    index = recording.turns_recorded(draft)
    if index == len(draft.decisions) < MOST_DECISIONS:
        draft.change(decisions=(*draft.decisions, accepting(card)))
    elif index < len(draft.decisions) and card not in (right := recording.answers(draft, index)):
        draft.change_decision(index, accept=(card, *right), watch=())


def bots(draft: Draft) -> None:
    """The coach plays the next card, and then bots play on to the learner's turn."""
    recording.pin(draft)
    said: list[str] = []
    state = recording.now(draft)
    while state.turn is not None and not (said and state.turn == YOU):
        card = Card(coachs_move(state))
        said.append(f"{seat_name(state.rules, YOU, state.turn)} {card.symbol}")
        play(draft, card)
        state = recording.now(draft)
    if said:
        draft.say(f"Played: {', '.join(said)}.")


def take_back(draft: Draft) -> None:
    """Take back the last card, with the decisions that depended on it."""
    if not draft.line:
        raise EditError("No card has been played yet.")
    recording.pin(draft)
    card, had = draft.line[-1], len(draft.decisions)
    if draft.script:
        draft.change(script=draft.script[:-1])
    else:
        draft.place(played=draft.table.played[:-1])
    draft.keep_decisions(recording.turns_recorded(draft))
    lost = had - len(draft.decisions)
    too = f", and {count(lost, 'decision')}" if lost else ""
    draft.say(f"Took back the {card.symbol}{too}.")


def start_at(draft: Draft, code: str) -> None:
    """The learner comes in at this card of theirs, and only watches the ones before."""
    recording.settle(draft)
    if recording.learner_bids(draft):
        raise EditError("The learner bids in this step, so they play from the first trick.")
    own = [card for card in draft.line if draft.holder(card) is Seat.YOU]
    was, place = len(own) - len(recording.own_cards(draft)), own.index(Card(code))
    decisions = (*map(accepting, own[place:was]), *draft.decisions[max(0, place - was) :])
    start = draft.line.index(Card(code))
    draft.change(played=draft.line[:start], script=draft.line[start:], decisions=decisions)
    draft.desk.decision = 0
    draft.say(f"The learner now comes in at trick {sum(draft.table.taken.values()) + place + 1}.")


def skip_tricks(draft: Draft) -> None:
    """Start in mid-hand, in place of showing the learner each earlier trick."""
    recording.pin(draft)
    size = len(draft.table.played) - len(recording.staged(draft).start.trick.cards)
    over, rest = draft.table.played[:size], draft.table.played[size:]
    before = recording.opening(draft).play(*over)
    seats = list(enumerate(draft.seats))
    draft.place(
        taken={seat: before.taken[n] for n, seat in seats if before.taken[n]},
        voids={seat: tuple(sorted(before.voids[n])) for n, seat in seats if before.voids[n]},
        hands={seat: before.hand(n) for n, seat in seats},
        broken=before.spades_broken,
        leader=draft.seats[before.trick.leader],
        played=rest,
    )
    if not recording.is_playable(draft):
        raise EditError("These tricks can't be skipped: the learner needs to see them.")
    draft.say(f"The step now opens after {count(len(before.tricks), 'trick')}.")


def ask_next(draft: Draft) -> None:
    """Make a decision of the learner's next turn that has none."""
    recording.pin(draft)
    unasked = recording.own_cards(draft)[len(draft.decisions) - recording.bidding_turns(draft) :]
    if recording.learner_bids(draft) and not draft.decisions:
        answer = coachs_move(recording.staged(draft).start)
    elif unasked:
        answer = unasked[0]
    else:
        raise EditError("Under Play, play on to the learner's next card first.")
    draft.desk.decision = len(draft.decisions)
    draft.change(decisions=(*draft.decisions, accepting(answer)))


def coachs_move(state: Round) -> Move:
    return COACH.submit(lambda: bot_move(state)).result()
