import random

import pytest

from engine.cards import Card, Suit
from engine.rules import CLASSIC
from lessons.core.questions import question
from lessons.core.validator import validate
from lessons.mastery.asking import StepQuestion
from lessons.mastery.made import MAKERS, made_lesson
from lessons.mastery.topics import TOPICS
from tests.lessons.learners import SHIPPED

PACK = CLASSIC.pack


def test_makers_and_topics_name_shipped_lessons():
    assert {*MAKERS, *TOPICS} <= set(SHIPPED)
    assert not {*MAKERS} & {*TOPICS}


@pytest.mark.parametrize("slug", MAKERS)
def test_a_made_question_is_playable_varies_and_takes_its_answer_only(slug):
    made = [made_lesson(f"{slug}-{seed}") for seed in range(25)]
    assert made[0] == made_lesson(f"{slug}-0")
    assert len({lesson.digest for lesson in made}) >= 5
    for lesson in made:
        assert validate(lesson) == []
        asked, marker = question(lesson.step(0)), StepQuestion(lesson)
        assert marker.mark(asked.answers if asked.form == "cards" else asked.answers[:1]).right
        others = set(asked.options or ["999"]) - set(asked.answers)
        assert not any(marker.mark([other]).right for other in others)


def tricks_for_you(hands, leader, led=None):
    """Best play by you (0) and West (1). The other two can neither follow nor trump."""
    if led is None and not hands[0]:
        return 0
    seat, outcomes = leader if led is None else 1 - leader, []
    following = [card for card in hands[seat] if led and PACK.suit(card) is PACK.suit(led)]
    for card in following or hands[seat]:
        rest = [hand - {card} for hand in hands]
        if led is None:
            outcomes.append(tricks_for_you(rest, leader, card))
        else:
            winner = seat if following and PACK.strength(card) > PACK.strength(led) else leader
            outcomes.append((winner == 0) + tricks_for_you(rest, winner))
    return max(outcomes) if seat == 0 else min(outcomes)


@pytest.mark.parametrize("slug", ["entries", "the-throw-in"])
def test_exactly_the_accepted_leads_win_two_tricks_in_an_ending(slug):
    for seed in range(100):
        step = MAKERS[slug](random.Random(seed))
        wests, yours = set(step["show"][0]["cards"]), set(step["show"][1]["hand"])
        assert not PACK.holding(wests | yours, Suit.SPADES)
        wins = {lead for lead in yours if tricks_for_you([yours - {lead}, wests], 0, lead) >= 2}
        assert wins == set(map(Card, step["answer"]))


@pytest.mark.django_db
def test_a_made_question_can_be_shown_by_itself(client):
    assert "Pick the card that wins" in client.get("/course-tests/made/the-trick-7/").text
    for ref in ("the-trick", "nonesuch-7", "the-trick-" + "9" * 5000):
        assert client.get(f"/course-tests/made/{ref}/").status_code == 404
