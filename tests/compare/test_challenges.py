"""Challenges and replays."""

from dataclasses import replace

import pytest
from django.utils import timezone

from engine.ai import Level
from engine.history import moves_of, step_of
from engine.rules import CLASSIC, MisdealRule, preset
from play.compare import challenges
from play.compare.models import Challenge, Deal, Entry, Try
from play.models import Player, Table
from play.tables import moves, opening
from play.tables.state import load
from spades_site.accounts.data import forget
from tests.compare.players import Person, oddly, play_out
from tests.games import deal
from tests.tables import finish_hand, private_game

pytestmark = pytest.mark.django_db


def as_in(played, seat=0):
    """A player who repeats what this seat did."""
    own = iter(made.move for made in moves_of(played) if made.seat == seat)
    return lambda view: next(own)


@pytest.mark.parametrize(
    "rules",
    [
        replace(CLASSIC, blind_nil=True, blind_deficit=0, nil_pass=1, target=1, floor=-1),
        replace(CLASSIC, misdeal=MisdealRule.NO_SPADES),
        *map(preset, ("cutthroat", "tournament")),
    ],
)
def test_a_replay_keeps_the_bots_and_the_same_moves_give_the_same_hand(rules, monkeypatch):
    monkeypatch.setattr(opening, "begin", seeded_begin)
    ann = Person()
    table = opening.practice(ann.player, rules, Level.CASUAL, Level.BEGINNER)
    played = finish_hand(table).round
    again = ann.play(f"/review/{table.key}/1/replay/", as_in(played), stored=True)
    replayed = load(again.pk).round
    assert (again.partner_level, again.opponent_level) == ("casual", "beginner")
    assert list(moves_of(replayed)) == list(moves_of(played))
    assert replayed.rules.misdeal is MisdealRule.NEVER
    assert f'href="{again.return_to}"' in ann.read(again.get_absolute_url())
    assert "Nowhere: Your first try made every choice" in ann.read(again.return_to)


def seeded_begin(state):
    state.deal(deal(rules=state.rules, seed=4))


def test_a_replay_allows_undo_and_is_shown_beside_the_first_try():
    ann = Person()
    first = ann.play("/daily/")
    again = ann.sit(f"/review/{first.key}/1/replay/")
    assert ann.sit(first.return_to) == again
    assert (again.hints, again.replayed) == (True, True)
    play_out(again, most=4)
    assert step_of(moves.ask_undo(again.pk, 0, 5).round) < 4
    play_out(again, oddly)
    page = ann.read(again.return_to)
    assert all(words in page for words in ("Your first try", "Your replay", "had hints or undo"))
    assert "<b>Bids.</b>" in page
    assert Deal.objects.count() == 1


def test_a_shared_hand_is_replayed_against_the_original_without_giving_away_its_table():
    ann, ben = Person("Annabel"), Person()
    table = private_game(ann.player)
    finish_hand(table)
    page = ben.read(ben.play(ann.share(table) + "1/replay/").return_to)
    assert "The original" in page
    assert table.key not in page
    assert "Annabel" not in page


def test_results_show_only_once_both_have_played_with_the_challengers_help_labelled():
    ann, ben = Person("<b>Ann"), Person()
    table = opening.practice(ann.player, CLASSIC)
    table.seats.get().helped_hands.create(number=1)
    finish_hand(table)
    link = ann.challenge(table)
    assert ann.challenge(table) == link
    own = ben.sit(link, name="Ben")
    for page in (ann.read(link), ben.read(link)):
        assert "Results show once you both" in page
        assert "?with=" not in page
    play_out(own)
    assert "?with=" in ann.read(link)
    page = ben.read(own.return_to)
    assert "&lt;b&gt;Ann" in page
    assert "<b>Ann" not in page
    assert "had hints or undo" in page
    assert "had seen" not in page
    assert page.count('<span class="sr-only">Trick </span>') == 13


def test_a_challenge_from_a_replay_shows_that_result_as_seen():
    ann, ben = Person(), Person()
    again = ann.play(ann.play("/daily/", oddly).return_to)
    link = ann.challenge(again)
    ben.play(link)
    page = ben.read(link)
    assert "You are level." in page
    assert "had seen the cards" in page
    bens = Try.objects.get(player=ben.player)
    assert "Nowhere: Player 2" in ann.read(f"{again.return_to}?with={bens.pk}")


def test_a_set_is_played_in_order_and_totalled_over_the_hands_that_both_have_played():
    ann, ben = Person("Ann"), Person("Ben")
    link = ann.post("/challenges/", {"hands": 4}).url
    ours = [ann.play(link) for _ in range(4)]
    theirs = [ben.play(link, oddly) for _ in range(2)]
    assert [load(each.pk).round.dealer for each in ours] == [3, 0, 1, 2]
    assert [each.return_to for each in theirs] == [each.return_to for each in ours[:2]]
    lead = sum(
        a.scores[0] - a.scores[1] - b.scores[0] + b.scores[1]
        for a, b in zip(ours, theirs, strict=False)
    )
    page = ben.read(link)
    assert f"over 2 of 4 hands: <b>Ann is ahead by {lead} points." in page
    assert "Play hand 3 of 4" in page
    assert ours[2].return_to not in page
    assert "Next hand" in ben.read(theirs[1].return_to)
    assert "4 hands from Ann" in ben.read("/challenges/")
    assert ann.post(link).url == link


def test_bad_input_and_limits_are_named(monkeypatch):
    ann, ben = Person(), Person()
    assert "A set has 4 or 8 hands." in ann.post("/challenges/", {"hands": 5}).text
    assert "has been deleted" in ann.get("/challenges/none/").text
    link = ann.post("/challenges/", {"hands": 8}).url
    assert "Pick another name" in ben.post(link, {"name": "West"}).text
    monkeypatch.setattr(challenges, "MOST_ENTRIES", 1)
    monkeypatch.setattr(challenges, "MOST_OPEN", 1)
    assert "which is the limit" in ben.post(link).text
    assert "which is the limit" in ann.post("/challenges/", {"hands": 4}).text
    Challenge.objects.update(closes_at=timezone.now())
    assert "closed on" in ben.post(link).text
    assert not Table.objects.exists()


def test_deleting_takes_only_what_is_yours(django_capture_on_commit_callbacks):
    ann, ben = Person(), Person()
    link = ann.post("/challenges/", {"hands": 4}).url
    table = ben.play(link)
    ben.post(link + "delete/")
    assert Challenge.objects.exists()
    with django_capture_on_commit_callbacks(execute=True):
        forget(Player.objects.filter(pk=ann.player.pk))
    assert (Deal.objects.count(), Entry.objects.count()) == (1, 0)
    assert "data-points" in ben.read(table.return_to)
    with django_capture_on_commit_callbacks(execute=True):
        forget(Player.objects.all())
    assert (Deal.objects.count(), Try.objects.count()) == (0, 0)


@pytest.mark.parametrize("guest_made_it", [True, False])
def test_taking_up_your_own_challenge_and_then_logging_in_leaves_one_entry(guest_made_it):
    account, visitor, friend = Person("Ann"), Person("Ann"), Person("Fay")
    maker, taker = (visitor, account) if guest_made_it else (account, visitor)
    link = maker.challenge(maker.play("/daily/"))
    friend.play(link)
    taker.play(link)
    visitor.log_in_as(account)
    assert "Your challenge" in visitor.read(link)
    page = friend.read(link)
    assert "A challenge from Ann" in page
    assert page.count("data-duel") == 1
