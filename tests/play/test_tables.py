"""The stored table: one way in, a log that only grows, and nothing done twice."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine.legal import honest_moves
from engine.moves import LOOK
from engine.objections import ObjectionError
from engine.public import Phase
from engine.rules import CLASSIC, PRESETS
from play.live.coaching import Coaching
from play.live.screen import screen
from play.models import LOG_FORMAT, Move, Pace, Table
from play.tables import moves, opening, seating, state
from play.tables.history import finished_rounds, moved_by_bot
from play.tables.state import RefusedError, StaleError, load
from tests.games import deal
from tests.tables import any_move, finish_hand, guest, play_until, private_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return opening.practice(guest(), CLASSIC)


def from_disk(table):
    """The table as a new process would read it."""
    state._kept.clear()
    return load(table.pk)


def test_a_practice_game_starts_on_your_bid(table):
    assert load(table.pk).round.turn == 0


def test_the_same_move_sent_twice_is_made_once(table):
    moves.submit(table.pk, 0, 3, table.seq)
    with pytest.raises(StaleError):
        moves.submit(table.pk, 0, 3, table.seq)
    assert load(table.pk).round.bids == (3, None, None, None)


@pytest.mark.parametrize(
    ("seat", "move", "why"), [(1, 3, "your turn"), (0, 14, "13"), (0, "AS", "bids")]
)
def test_a_refused_move_says_why_and_changes_nothing(table, seat, move, why):
    with pytest.raises(ObjectionError, match=why):
        moves.submit(table.pk, seat, move, table.seq)
    assert Table.objects.get().version == table.version
    assert Move.objects.count() == 1


def test_a_bot_cannot_move_for_someone_who_is_there(table):
    with pytest.raises(StaleError):
        moves.submit(table.pk, 0, 3, table.seq, bot_effort=1)


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_moves_exactly_one_is_made(table):
    def bid(number):
        try:
            return moves.submit(table.pk, 0, number, table.seq).round.bids[0]
        except StaleError:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        made = [number for number in pool.map(bid, range(1, 9)) if number]
    assert made == [from_disk(table).round.bids[0]]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.sweep
def test_the_log_replays_to_the_same_round(preset):
    table = opening.practice(guest(), PRESETS[preset])
    played = finish_hand(table)
    assert from_disk(table).round == played.round
    assert finished_rounds(table) == [played.round]


def test_a_hand_in_play_is_not_history(table):
    play_until(table, lambda now: len(now.tricks) == 12)
    assert finished_rounds(table) == []


def test_a_format_1_log_opens():
    hands = [" ".join(rank + suit for rank in "AKQJT98765432") for suit in "HCDS"]
    table = Table.objects.create(kind="practice", format=1, rules={"target": 300}, seq=5, round=1)
    rows = [
        ("deal", None, {"dealer": 3, "hands": hands, "scores": [40, 0], "bags": [2, 0]}),
        ("move", 0, {"move": 3}),
        ("move", 1, {"move": 0}),
        ("undo", 0, {"keep": 0, "seen": [0]}),
        ("move", 0, {"move": 1}),
    ]
    for seq, (kind, seat, data) in enumerate(rows, 1):
        Move.objects.create(table=table, seq=seq, round=1, kind=kind, seat=seat, data=data)
    now = load(table.pk).round
    assert (now.bids, now.scores, now.rules.target) == ((1, None, None, None), (40, 0), 300)


def test_a_later_format_is_refused_not_misread(table):
    Table.objects.update(format=LOG_FORMAT + 1)
    with pytest.raises(RefusedError, match="later release"):
        load(table.pk)


def test_undo_goes_back_to_your_last_move_and_only_adds_to_the_log(table):
    start = load(table.pk).round
    for _ in range(3):
        seq = any_move(table).table.seq
    assert moves.ask_undo(table.pk, 0, seq).round == start == from_disk(table).round
    assert [row.kind for row in Move.objects.all()] == ["deal", "move", "move", "move", "undo"]


def test_there_is_no_undo_before_a_move_or_after_the_score(table):
    with pytest.raises(RefusedError, match="nothing to undo"):
        moves.ask_undo(table.pk, 0, table.seq)
    with pytest.raises(RefusedError, match="scored"):
        moves.ask_undo(table.pk, 0, finish_hand(table).table.seq)


def test_undoing_a_blind_bid_does_not_unsee_the_cards():
    table = private_game(guest(), rules=replace(CLASSIC, blind_nil=True))
    blind = moves.submit(table.pk, 0, 0, table.seq)
    assert blind.round.blind[0]
    undone = moves.ask_undo(table.pk, 0, blind.table.seq)
    assert LOOK not in honest_moves(undone.round.view(0))
    assert not moves.submit(table.pk, 0, 0, undone.table.seq).round.blind[0]


@pytest.mark.parametrize("agreed", [True, False])
def test_undo_needs_every_other_person_to_agree(agreed):
    table = private_game(guest(), guest(), guest())
    before = play_until(table, lambda now: now.plays)
    seq = before.table.seq
    moves.ask_undo(table.pk, 0, seq)
    assert moves.answer_undo(table.pk, 1, True, seq).round == before.round
    after = moves.answer_undo(table.pk, 2, agreed, seq)
    assert (after.round != before.round) == agreed
    assert after.table.undo_seat is None


def test_the_next_hand_waits_for_everyone_present():
    table = private_game(guest(), guest())
    scored = finish_hand(table)
    assert moves.go_on(table.pk, 0, scored.table.seq).round.phase is Phase.SCORED
    dealt = moves.go_on(table.pk, 1, scored.table.seq)
    assert dealt.round.scores == scored.round.score.scores
    assert dealt.round.dealer == (scored.round.dealer + 1) % 4


def test_someone_leaving_does_not_hold_up_the_deal():
    other = guest()
    table = private_game(guest(), other)
    moves.go_on(table.pk, 0, finish_hand(table).table.seq)
    assert seating.leave(table.pk, other.pk).table.round == 2


def test_the_waiting_pace_holds_a_bots_lead_until_asked():
    position = deal("2H", "AH", "3H", "4H").play(3, 3, 3, 3, "2H", "AH", "3H", "4H")
    table = opening.practice_from(guest(), position, 0)
    assert moves.set_pace(table.pk, Pace.WAIT).held_for_next
    assert not moves.go_on(table.pk, 0, table.seq).held_for_next


def test_a_move_made_for_an_absent_player_is_not_theirs(table):
    assert moves.time_out(table.pk, 0, 4, table.seq, 1.0).people[0].away
    assert moved_by_bot(table, 1, 0) == {4}


def test_a_late_move_reads_only_its_own_hand():
    table = opening.practice(guest(), replace(CLASSIC, target=100_000))

    def cost():
        state._kept.clear()
        with CaptureQueriesContext(connection) as queries:
            any_move(table)
        return len(queries), len(from_disk(table).log.moves)

    first = cost()
    for _ in range(4):  # The same seat then bids first: a person's bid also notes their practice.
        moves.go_on(table.pk, 0, finish_hand(table).table.seq)
    assert cost() == first


def test_an_undo_still_counts_if_only_bots_have_moved_since_and_is_made_once(table):
    seen = any_move(table).table.seq
    any_move(table)
    assert moves.ask_undo(table.pk, 0, seen).round.bids == (None,) * 4
    any_move(table)
    with pytest.raises(StaleError):
        moves.ask_undo(table.pk, 0, seen)


def test_an_undo_request_must_be_answered_before_the_next_move():
    table = opening.practice_from(guest(name="Ann"), deal().play(3), 0)
    table.seats.create(player=guest(), index=1)
    moves.ask_undo(table.pk, 0, table.seq)
    with pytest.raises(RefusedError, match="Ann asks for an undo"):
        moves.submit(table.pk, 1, 2, table.seq)
    assert load(table.pk).table.undo_seat == 0


def test_an_undo_never_erases_a_friends_blind_bid_unwarned():
    table = opening.practice_from(guest(), deal(rules=replace(CLASSIC, blind_nil=True)), 0)
    friend = table.seats.create(player=guest(), index=1, name="Bob", away=True)
    for seat, move in ((0, LOOK), (0, 3), (1, 0)):
        seq = moves.submit(table.pk, seat, move, load(table.pk).table.seq).table.seq
    with pytest.raises(RefusedError, match="erase Bob's blind bid"):
        moves.ask_undo(table.pk, 0, seq)
    seating.arrive(table.pk, friend.player_id)
    asked = moves.ask_undo(table.pk, 0, seq)
    assert "erases your Blind Nil" in screen(asked, 1, Coaching(friend.player_id))
