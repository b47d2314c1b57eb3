"""Recording a step's play, and marking the answers to each decision."""

from engine.cards import Card
from engine.legal import objection
from engine.moves import Move
from engine.notation import move_text
from engine.round import Round
from engine.seats import seat_name
from engine.words import count
from lessons.core.bots import bot_move
from lessons.core.runner import Run
from lessons.core.values import YOU, Seat
from lessons.studio.editor import recording
from lessons.studio.editor.draft import MOST_TURNS, Draft, EditError, Turn
from lessons.studio.editor.refitting import Take, refit
from play.web.thinking import COACH


def play(draft: Draft, code: str) -> list[str]:
    """Record the next card. One of the learner's becomes a decision with that right answer."""
    card = Card(code)
    recording.pin(draft)
    state = recording.now(draft)
    if state.turn is None:
        raise EditError("Every card has been played.")
    name = seat_name(state.rules, YOU, state.turn)
    if card not in state.hand(state.turn):
        turn = "your" if state.turn == YOU else f"{name}'s"
        raise EditError(f"It is {turn} turn, so choose one of those cards.")
    if found := objection(state.view(state.turn), card):
        raise EditError(f"{name} can't play the {card.symbol}. {found.message}")
    seat = draft.seats[state.turn]
    if card not in draft.hand(seat):
        draft.place(hands={**draft.table.hands, seat: (*draft.hand(seat), card)})
    asked = state.turn == YOU and draft.kind == "play"
    if asked:
        _ask_about(draft, card)
    if asked or draft.script or recording.learner_bids(draft):
        draft.script += (card,)
    else:
        draft.place(played=(*draft.table.played, card))
    return []


def _ask_about(draft: Draft, card: Card) -> None:
    index = recording.bidding_turns(draft) + len(recording.own_cards(draft))
    if index == len(draft.turns) < MOST_TURNS:
        draft.turns.append(Turn(accept=(card,)))
    elif index < len(draft.turns):
        turn = draft.turns[index]
        answers = recording.answers(turn, _run(draft, index))
        if card not in answers:
            turn.rule, turn.accept, turn.watch = None, (card, *answers), ()


def bots(draft: Draft) -> list[str]:
    """The coach plays the next card, and then bots play on to the learner's turn."""
    recording.pin(draft)
    said: list[str] = []
    state = recording.now(draft)
    while state.turn is not None and not (said and state.turn == YOU):
        card = Card(_coachs_move(state))
        said.append(f"{seat_name(state.rules, YOU, state.turn)} {card.symbol}")
        play(draft, card)
        state = recording.now(draft)
    return [f"Played: {', '.join(said)}."] if said else []


def take_back(draft: Draft) -> list[str]:
    """Take back the last card, with the decisions that depended on it."""
    if not draft.line:
        raise EditError("No card has been played yet.")
    recording.pin(draft)
    card, bids, had = draft.line[-1], recording.bidding_turns(draft), len(draft.turns)
    if draft.script:
        draft.script = draft.script[:-1]
    else:
        draft.place(played=draft.table.played[:-1])
    del draft.turns[bids + len(recording.own_cards(draft)) :]
    lost = f", and {count(had - len(draft.turns), 'decision')}" if had > len(draft.turns) else ""
    return [f"Took back the {card.symbol}{lost}."]


def start_at(draft: Draft, code: str) -> list[str]:
    """The learner comes in at this card of theirs, and only watches the ones before."""
    recording.settle(draft)
    if recording.learner_bids(draft):
        raise EditError("The learner bids in this step, so they play from the first trick.")
    own = [card for card in draft.line if draft.holder(card) is Seat.YOU]
    was, place = len(own) - len(recording.own_cards(draft)), own.index(Card(code))
    earlier = [Turn(accept=(card,)) for card in own[place:was]]
    draft.turns = [*earlier, *draft.turns[max(0, place - was) :]]
    line, start = draft.line, draft.line.index(Card(code))
    draft.place(played=line[:start])
    draft.script, draft.desk.turn = line[start:], 0
    return [f"The learner now comes in at trick {_trick_number(draft, place)}."]


def _trick_number(draft: Draft, place: int) -> int:
    return sum(draft.table.taken.values()) + place + 1


def skip_tricks(draft: Draft) -> list[str]:
    """Start in mid-hand, in place of showing the learner each earlier trick."""
    recording.pin(draft)
    state = recording.staged(draft).start
    size = len(draft.table.played) - len(state.trick.cards)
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
    return [f"The step now opens after {count(len(before.tricks), 'trick')}."]


def _run(draft: Draft, index: int) -> Run:
    runs = recording.runs(draft)
    if index >= len(runs):
        raise EditError("The play doesn't reach that decision. Mend the earlier ones first.")
    return runs[index]


def accept(draft: Draft, number: str, text: str) -> list[str]:
    """Mark a move right, or no longer right."""
    index, move = int(number), recording.move_of(text)
    recording.pin(draft)
    turn, run = draft.turns[index], _run(draft, index)
    if found := objection(run.view, move):
        raise EditError(found.message)
    answers = recording.answers(turn, run)
    if answers == (move,):
        raise EditError("A decision needs a right answer. Mark the new one first.")
    kept = tuple(each for each in answers if each != move)
    turn.rule, turn.accept = None, kept if move in answers else (*kept, move)
    return follow_answers(draft, index)


def follow_answers(draft: Draft, index: int) -> list[str]:
    """Keep a decision's replies and the recorded play in step with its right answers."""
    turn, run = draft.turns[index], _run(draft, index)
    turn.accept = recording.answers(turn, run)
    if not turn.accept:
        raise EditError("No legal move fits that description here.")
    if turn.watch and turn.watch[0] in turn.accept:
        turn.watch = ()
    old, new = run.scripted, turn.accept[0]
    if old in turn.accept or not (isinstance(old, Card) and isinstance(new, Card)):
        return []
    take, swaps = Take.of(draft), {old: new, new: old}
    for later in draft.turns[index + 1 :]:
        later.accept = tuple(old if move == new else move for move in later.accept)
    return [f"The recording now goes on with the {new.symbol}.", *refit(draft, take, swaps)]


def watch(draft: Draft, number: str, text: str) -> list[str]:
    """Choose the mistake that the learner may watch played out."""
    turn, move = draft.turns[int(number)], recording.move_of(text)
    if turn.watch[:1] == (move,):
        turn.watch = ()
        return []
    turn.watch = (move,)
    return [f"A learner who tries {move_text(draft.game_rules, move)} can watch what it costs."]


def stop_asking(draft: Draft, number: str) -> list[str]:
    """Drop this decision and the later ones. With a goal, the learner then plays freely."""
    lost = len(draft.turns[int(number) :])
    recording.settle(draft)
    if int(number) < recording.bidding_turns(draft) and not draft.goals:
        raise EditError("Set a goal first, or give the learner a bid under Deal.")
    del draft.turns[int(number) :]
    return [f"Dropped {count(lost, 'decision')}."]


def ask_next(draft: Draft) -> list[str]:
    """Make a decision of the learner's next turn that has none."""
    recording.pin(draft)
    if recording.learner_bids(draft) and not draft.turns:
        state = recording.staged(draft).start
        draft.turns.append(Turn(accept=(_coachs_move(state),)))
    else:
        own = recording.own_cards(draft)[len(draft.turns) - recording.bidding_turns(draft) :]
        if not own:
            raise EditError("Under Play, play on to the learner's next card first.")
        draft.turns.append(Turn(accept=(own[0],)))
    draft.desk.turn = len(draft.turns) - 1
    return []


def _coachs_move(state: Round) -> Move:
    return COACH.submit(lambda: bot_move(state)).result()
