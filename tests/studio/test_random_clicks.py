import os
import random

import pytest

from lessons.studio.editor.actions import opened
from lessons.studio.editor.draft import step_data
from tests.studio.teacher import CARD_CODE, Editor

RUNS, CLICKS = (42, 40) if os.environ.get("STUDIO_THOROUGH") else (7, 10)
KINDS = ("ask", "play", "bid", "goal", "master")
STARTS = [{"key": "cover"}, {"key": "idea"}, *({"kind": k} for k in KINDS)]
HIDDEN = ("state", "base", "csrfmiddlewaretoken")
TYPED = ["", "3", "-40", "Yes", "K♥ <b>{needed}</b>", "{nonsense}", "é\n\nx", "AK2♠ 5♥"]


def act(editor, rng):
    page = editor.page
    if rng.random() < 0.3:
        name = rng.choice([name for name in page.fields if name not in HIDDEN])
        return editor.type({name: rng.choice(page.choices.get(name, TYPED))})
    if refused := editor.context["refused"]:
        return editor.type({name: page.choices.get(name, [""])[0] for name in refused})
    kinds = {}
    for value in page.buttons:
        kinds.setdefault(value.split(":")[0], []).append(value)
    names = [name for name in kinds if name not in ("", "stay", "close", "preview")]
    weights = [
        4 if name in ("tab", "play", "bots", "lift", "give", "show") else 1 for name in names
    ]
    return editor.press(rng.choice(kinds[rng.choices(names, weights)[0]]))


@pytest.mark.parametrize("seed", range(RUNS))
def test_whatever_is_clicked_the_step_can_be_saved_and_opened_again(
    author, lesson, hasty_coach, seed
):
    rng = random.Random(seed)
    random.seed(seed)
    start = STARTS[seed % len(STARTS)]
    editor = Editor(author, lesson, **start)
    for _ in range(CLICKS):
        act(editor, rng)
        assert not CARD_CODE.findall(editor.page.text)
        assert opened(step_data(editor.draft), lesson.rules).step.text == editor.draft.step.text
    if not editor.context["refused"]:
        assert editor.save().said.endswith("Saved in the draft.")
        assert Editor(author, lesson, editor.key).context["faults"] == editor.context["faults"]
        for section in ("", "history/"):
            assert author.get(f"/admin/studio/{lesson.pk}/{section}").status_code == 200
