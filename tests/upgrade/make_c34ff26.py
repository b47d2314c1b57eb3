"""Make the folder c34ff26/ with that release's own code and test helpers.

    git worktree add /tmp/c34ff26 c34ff26
    PYTHONPATH=/tmp/c34ff26 python tests/upgrade/make_c34ff26.py

It holds a data folder, and in `left.json` each person's cookie and where they left off.
"""

# ruff: noqa: E402 (models can be imported only once Django is set up)
import json
import lzma
import os
import sqlite3
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import django

DATA = tempfile.TemporaryDirectory()
KEY = "The key of a test fixture, which guards nothing at all."
PASSWORD = "thirteen tricks a hand"
Path(DATA.name, "secret_key").write_text(KEY)
os.environ.pop("SECRET_KEY", None)
os.environ |= {"SPADES_DATA_DIR": DATA.name, "DJANGO_SETTINGS_MODULE": "spades_site.settings"}
django.setup()

from django.contrib.auth.models import Group, User
from django.contrib.sessions.models import Session
from django.test import Client
from django.test.utils import setup_test_environment
from play.glossary.models import Term

from engine.rules import CLASSIC, PRESETS
from lessons import attempts, publishing
from lessons.models import Course, Lesson
from play.models import Player
from play.review.models import ReviewedHand, Share
from play.tables import moves, opening
from play.tables.state import load
from spades_site.prepare import prepare
from spades_site.reference.models import HouseRules, Page
from tests.lessons.learners import right_action, wrong_action
from tests.lessons.test_pages import Learner
from tests.tables import finish_hand, guest, play_until, private_game
from tests.training import solving

#: A lesson, and how many actions into it a guest stops.
STOPS = {"following-suit": 4, "bags": 2, "first-hand": 22, "covering-leads": 3, "cutthroat": 3}


def visitor(name):
    client = Client()
    client.player = guest(client, name=name)
    return client


def sign_up(client, name):
    client.post(
        "/accounts/signup/", {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    )
    return User.objects.get(username=name)


def study(client, slug, actions=200):
    """Work through a lesson with one slip, and return the step reached."""
    learner, lesson = Learner(f"/learn/{slug}/", client), Lesson.objects.get(slug=slug)
    slipped = False
    for _ in range(actions):
        _, sitting = attempts.resume(attempts.find(client.player, lesson), lesson)
        if sitting.finished:
            return None
        slip = None if slipped else wrong_action(sitting)
        slipped = slipped or bool(slip)
        learner.post(*(slip or right_action(sitting)))
    return learner.step


def teach(teacher):
    """Edit shipped content, and leave one draft unfinished and one change unpublished."""
    teacher.is_staff = True
    teacher.save()
    teacher.groups.add(Group.objects.get(name="Authors"))
    for slug, title in (("bags", "Bags at our club"), ("ruffing", "Ruffing, not yet published")):
        lesson = Lesson.objects.get(slug=slug)
        publishing.set_draft(lesson, lesson.live.spec.model_copy(update={"title": title}))
    publishing.publish(Lesson.objects.get(slug="bags"), teacher, "Our own title")
    draft = publishing.new_lesson("club-night", "Club night", Course.objects.get(slug="basics"))
    draft.steps.create(key="hello", position=1, data={"kind": "explain", "text": "Bring a pen."})
    draft.steps.create(key="unfinished", position=2, data={"kind": "ask", "text": "Who deals?"})
    Term.objects.filter(slug="bag").update(definition="What our club calls a sandbag.")
    Page.objects.filter(slug="bags").update(body="Our club plays ten bags.")


def games(member, friend):
    """Three games in mid-hand, the first with a scored hand and an undo behind it."""
    short = replace(CLASSIC, target=150)
    together = private_game(member.player, friend.player, rules=short)
    moves.deal_on(together.pk, finish_hand(together).table.seq)
    state = play_until(together, lambda now: len(now.tricks) == 3)
    state = moves.ask_undo(together.pk, 0, state.table.seq)
    moves.answer_undo(together.pk, 1, True, state.table.seq)
    play_until(together, lambda now: now.turn == 0)

    jokers = opening.practice(member.player, replace(PRESETS["jjdd"], target=150))
    play_until(jokers, lambda now: len(now.tricks) == 6 and now.turn == 0)
    blind = private_game(member.player, rules=replace(short, players=3, blind_nil=True))
    play_until(blind, lambda now: now.turn == 0)
    return together, jokers, blind


def described(table):
    state = load(table.pk)
    return {
        "key": table.key,
        "seq": state.table.seq,
        "hand": [card.code for card in state.round.view(0).hand],
        "plays": sum(len(trick.cards) for trick in (*state.round.tricks, state.round.trick)),
    }


def review(client, table):
    url = f"/review/{table.key}/"
    while not ReviewedHand.objects.filter(version__gt=0).exists():
        client.get(f"{url}1/")
        time.sleep(1)
    client.post(f"{url}share/")
    client.post(f"{url}1/share/")
    return {
        "url": url,
        "record": client.get(f"{url}1/record.txt").text,
        "links": [share.get_absolute_url() for share in Share.objects.all()],
    }


def solve_puzzles(client):
    solving.solve(client, solving.a_puzzle())
    solving.solve(client, solving.a_puzzle(bid=True))
    solving.miss(client, solving.a_puzzle(skip=1))
    question = solving.Page(client, "/puzzles/quick/trick/3/")
    question.press(choice=question.context["question"].answer)
    return Player.objects.get(pk=client.player.pk).solver.mu


def keep_score(client):
    names = {f"name{seat}": name for seat, name in enumerate(("Ann", "Bo", "Cy", "Di"))}
    url = client.post("/scorepad/new/", {**names, "target": "200"}).url
    bids = {f"bid{seat}": bid for seat, bid in enumerate(("nil", 4, 4, 3))}
    client.post(url, bids | {f"tricks{seat}": won for seat, won in enumerate((0, 4, 6, 3))})
    return url


def save_house_rules(client):
    answers = {"deck": "jjdd", "nil": "no", "board": "4", "ten_for_200": "yes", "name": "Cookout"}
    client.post("/house-rules/", answers)
    return HouseRules.objects.get().get_absolute_url()


def main():
    setup_test_environment()
    prepare()
    pupil, member, friend, teacher = map(visitor, ("", "Member", "Friend", "Teacher"))
    sign_up(member, "member")
    study(member, "the-trick")
    steps = {slug: study(pupil, slug, actions) for slug, actions in STOPS.items()}
    teach(sign_up(teacher, "teacher"))
    tables = games(member, friend)
    people = {"pupil": pupil, "member": member, "friend": friend, "teacher": teacher}
    left = {
        "password": PASSWORD,
        "steps": steps,
        "games": [described(table) for table in tables],
        "review": review(member, tables[0]),
        "puzzle_rating": solve_puzzles(member),
        "scorepad": keep_score(friend),
        "house_rules": save_house_rules(friend),
        "cookies": {name: client.cookies["sessionid"].value for name, client in people.items()},
    }
    Session.objects.update(expire_date="2200-01-01T00:00Z")  # So that the fixture keeps.

    folder, packed = Path(__file__).with_name("c34ff26"), Path(DATA.name, "packed")
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(Path(DATA.name, "spades.sqlite3"))) as database:
        database.execute("VACUUM INTO ?", [str(packed)])
    (folder / "spades.sqlite3.xz").write_bytes(lzma.compress(packed.read_bytes()))
    (folder / "secret_key").write_text(KEY)
    (folder / "left.json").write_text(json.dumps(left, indent=1) + "\n")


if __name__ == "__main__":
    main()
