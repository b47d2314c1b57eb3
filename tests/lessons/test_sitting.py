import pytest

from engine.cards import Card
from lessons import commentary
from lessons.core import films
from lessons.core.progress import Status, Tone
from lessons.core.sitting import Sitting
from tests.lessons.builders import ASK, COVER, EXPLAIN, GOAL, after, sitting_at, spec


def test_a_wrong_card_gets_its_own_reply_and_another_try():
    wrong = after(sitting_at(COVER), "move 4H")
    assert (wrong.progress.reply, wrong.progress.tone) == ("That sinks the Nil.", Tone.WRONG)
    assert wrong.progress.moves == ()
    right = after(wrong, "move KH")
    assert (right.progress.reply, right.progress.status) == ("Covered.", Status.DONE)
    assert right.slipped == {"cover"}


def test_an_illegal_card_gets_the_rule_and_costs_no_star():
    tried = after(sitting_at(COVER), "move QS")
    assert "you must follow suit" in tried.progress.reply
    assert not tried.slipped


def test_the_coach_answers_a_wrong_card_that_the_author_left_out():
    reply = after(sitting_at(COVER, wrong=None), "move 4H").progress.reply
    assert reply.startswith("Not the 4♥.")
    assert "Nil" in reply


def test_an_equally_good_card_is_accepted_unlisted():
    sitting = sitting_at(COVER, hands={"you": "QS 8S KH QH 4H 5C 7D"})
    done = after(sitting, "move QH")
    assert done.progress.status is Status.DONE
    assert done.progress.reply.startswith("That is as good as the K♥.")
    assert not done.slipped


@pytest.mark.parametrize("called_wrong", [{"wrong": {"QH": "Not her."}}, {"watch": "QH"}])
def test_the_authors_word_wins_over_a_touching_card(called_wrong):
    sitting = sitting_at(COVER, hands={"you": "QS 8S KH QH 4H 5C 7D"}, **called_wrong)
    assert after(sitting, "move QH").progress.tone is Tone.WRONG


def test_a_convention_accepts_only_what_is_listed():
    sitting = sitting_at(COVER, hands={"you": "QS 8S KH QH 4H 5C 7D"}, teaches="convention")
    assert after(sitting, "move QH").progress.tone is Tone.WRONG


@pytest.mark.parametrize(("base", "answer"), [(COVER, "K♥"), (ASK, "9♣")])
def test_the_first_hint_is_free_and_the_second_gives_the_answer(base, answer):
    nudged = after(sitting_at(base), "hint")
    assert (nudged.progress.hint, nudged.slipped) == (base["help"], set())
    told = after(nudged, "hint")
    assert answer in told.progress.hint
    assert told.slipped == {base["key"]}


def test_the_typical_mistake_plays_out_to_a_worse_score_and_changes_nothing():
    watching = after(sitting_at(COVER), "move 4H", "watch")
    assert films.frame(watching.run).tricks[-1].winner == 2
    assert after(watching, "move KH").progress.film
    ended = after(watching, "end")
    assert "Nil failed" in [item.label for item in films.frame(ended.run).score.sides[0].items]
    again = after(ended, "next")
    assert (again.progress.film, again.progress.moves) == ((), ())
    assert after(again, "move KH").progress.status is Status.DONE


def test_without_bids_a_mistake_is_counted_in_tricks():
    sitting = sitting_at(GOAL, bids=None, goal=None, accept="3S", watch="AS")
    assert after(sitting, "move AS", "watch", "end").progress.reply == (
        "With the A♠, your side ends the hand with **5 tricks**.\n\n"
        "With the 3♠, your side ends the hand with **6 tricks**."
    )


def test_a_film_moves_only_cards_that_were_neither_seen_nor_named():
    run = sitting_at(COVER, hands={**COVER["hands"], "west": "AS"}, voids={"east": "diamonds"}).run
    layouts = [films.laid_out(run, layout) for layout in range(films.MOST_LAYOUTS)]
    assert len({state.dealt for state in layouts}) > 1
    for state in layouts:
        assert state.view(0) == run.view
        assert Card("AS") in state.hand(1)
        assert not [card for card in state.hand(3) if card.endswith("D")]


def play_out(sitting, *cards):
    for card in cards:
        while not sitting.run.may_move and sitting.run.paused:
            sitting = after(sitting, "next")
        sitting = after(sitting, f"move {card}")
    return sitting


def test_a_goal_is_won_or_lost_and_can_be_undone_or_tried_again():
    assert play_out(sitting_at(GOAL), "3S", "AS").progress.status is Status.DONE
    lost = play_out(sitting_at(GOAL), "5C", "3S")
    assert (lost.progress.status, lost.slipped) == (Status.FAILED, {"make-it"})
    undone = after(lost, "undo").run
    assert (undone.may_move, len(undone.view.hand)) == (True, 2)
    assert len(after(lost, "next").run.view.hand) == 3


def test_a_step_can_be_skipped_only_after_a_go():
    sitting = Sitting.at(spec(ASK, EXPLAIN))
    assert after(sitting, "skip", "next").index == 0
    assert after(sitting, "answer AH", "skip").index == 1


@pytest.mark.parametrize(
    "action", ["move", "move XX", "move 99999999999", "undo", "watch", "end", "back", "dance"]
)
@pytest.mark.parametrize("base", [ASK, COVER])
def test_an_action_that_means_nothing_moves_nothing(base, action):
    sitting = after(sitting_at(base), action)
    assert (sitting.index, sitting.progress.moves, sitting.slipped) == (0, (), set())


@pytest.mark.parametrize("typed", ["-70", " −70 ", "- 70"])
def test_a_number_is_read_as_people_type_it(typed):
    sitting = sitting_at(ASK, compute="score 7 6", wrong=None)
    assert sitting.act("answer", [typed]).progress.status is Status.DONE


def test_an_answer_that_is_no_number_is_not_counted_wrong():
    sitting = after(sitting_at(ASK, compute="score 7 6", wrong=None), "answer lots")
    assert ("whole number" in sitting.progress.reply, sitting.slipped) == (True, set())


@pytest.mark.parametrize(("missed", "stars"), [(0, 3), (1, 3), (2, 2), (3, 1), (5, 1)])
def test_stars_follow_the_share_right_first_time(missed, stars):
    sitting = Sitting.at(spec(*({**ASK, "key": f"q{n}"} for n in range(5))))
    for number in range(5):
        sitting = after(sitting, *["answer AH"] * (number < missed), "answer 9C", "next")
    assert (sitting.finished, sitting.stars) == (True, stars)


def test_stored_progress_that_no_longer_replays_starts_its_step_again():
    sitting = Sitting.resumed(spec(), 2, {"version": 1, "moves": ["2S"]}, ["winner"])
    assert (sitting.index, sitting.progress.moves, sitting.slipped) == (2, (), {"winner"})


def test_a_missed_goal_shows_the_trick_that_lost_it_and_goes_on_from_there():
    lost = play_out(sitting_at(GOAL), "5C", "3S")
    assert commentary.play_words(lost.run).reply.startswith("That misses the goal: make your")
    shown = after(lost, "why")
    assert shown.progress.reply.startswith(
        "At trick 11 you played the 5♣. The way to the goal was **the 3♠**."
    )
    assert films.frame(shown.run).tricks[-1].card_of(0) == "5C"
    again = after(shown, "next")
    assert (again.progress.moves, again.progress.hint) == ((), "This time, try the 3♠.")
    assert play_out(again, "3S", "AS").progress.status is Status.DONE


def test_where_no_card_would_have_reached_the_goal_it_says_so():
    lost = play_out(sitting_at(GOAL, goal="tricks 5"), "5C")
    assert "No one card lost it" in commentary.play_words(after(lost, "why").run).reply
