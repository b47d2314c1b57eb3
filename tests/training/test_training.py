"""Short seeded runs of training."""

import json

import numpy as np
import pytest
import torch

from engine.ai import weights
from engine.rules import CLASSIC
from tests.servers import ROOT
from training import match, model, pace, selfplay
from training.__main__ import main
from training.desk import new_desk
from training.examples import CARDS, EXAMPLE, LARGE, MOST_TRIED, NOTHING
from training.games import draw_games
from training.optimiser import Soap
from training.recipe import Recipe
from training.trainer import BATCH, Trainer

START = str(ROOT / "training" / "start" / "4-players.npz")
SMALL = ["--width=64", "--depth=1", "--device=cpu"]


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)


def test_it_learns_from_random_weights():
    trainer = Trainer(Recipe(hands=12 * BATCH, width=64, depth=1, rate=0.03))
    untrained = Trainer(trainer.recipe).weights
    for _ in range(trainer.steps):
        trainer.step()
    for player in (trainer.weights, match.small_only(trainer.weights)):
        margin = match.margin(player, untrained, CLASSIC, 300)
        assert margin.mean > 3 * margin.reach


@pytest.mark.parametrize("players", [3, 4])
def test_pytorch_and_the_kernels_rate_cards_alike(players):
    shipped, desk = weights.shipped(players), new_desk()
    desk[0]["temperature"] = 1
    shelves = np.zeros((4, 1000), EXAMPLE)
    games = draw_games(players, 10, np.random.default_rng(0))
    selfplay.play(shipped.small, shipped.large, *desk, games, shelves)
    count = desk[0]["noted"][LARGE]
    examples, large = shelves[LARGE, :count], model.networks(shipped)["large"]
    logits = large.card_logits(examples, large.trunk(examples, with_moves=True)).detach().numpy()
    # The small network's targets are the large one's ratings, as the kernels worked them out.
    by_kernels = shelves[CARDS, :count]["targets"][:, :MOST_TRIED]
    assert (examples["moves"] != NOTHING).sum() > 100
    assert logits * weights.POINTS_A_LOGIT == pytest.approx(by_kernels, abs=0.01)


def test_a_wider_and_deeper_network_starts_out_playing_the_same():
    grown = Trainer(Recipe(start=START, width=192, depth=3)).weights
    assert (grown.large.shape[1], weights.depth_of(grown.large)) == (192, 3)
    assert match.margin(grown, match.small_only(grown), CLASSIC, 50).mean == 0


def test_a_stopped_run_goes_on_to_the_same_weights(tmp_path, capsys):
    flags = [f"--hands={2 * BATCH}", f"--start={START}", *SMALL]
    main([str(tmp_path / "whole.npz"), *flags])
    assert "points a hand over the start" in capsys.readouterr().out
    stopped = Trainer(Recipe(hands=2 * BATCH, start=START, width=64, depth=1))
    stopped.step()
    stopped.save(tmp_path / "parts.npz")
    halfway = weights.read(tmp_path / "parts.npz")
    main([str(tmp_path / "parts.npz"), *flags, "--resume"])
    whole, parts = (weights.read(tmp_path / name) for name in ("whole.npz", "parts.npz"))
    assert np.array_equal(whole.large, parts.large)
    assert not np.array_equal(whole.large, halfway.large)

    with pytest.raises(SystemExit):
        main([str(tmp_path / "parts.npz"), *flags, "--resume", "--seed=1"])
    assert "is from other settings" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--start=missing.npz"], "missing.npz"), (["--resume"], "new.checkpoint")],
)
def test_a_missing_file_is_named(tmp_path, capsys, flags, cause):
    with pytest.raises(SystemExit):
        main([str(tmp_path / "new.npz"), *flags, *SMALL])
    assert cause in capsys.readouterr().err


def test_the_shipped_weights_are_from_the_recorded_recipe():
    with np.load(weights.PACE.with_name("4-players.npz")) as stored:
        recipe = Recipe(**json.loads(str(stored["recipe"])))
    assert recipe == Recipe(hands=recipe.hands, start=recipe.start)
    script = (ROOT / "scripts" / "train").read_text("utf-8")
    assert f"--start {recipe.start} " in script
    assert f"--hands {recipe.hands} " in script


def test_the_optimiser_finds_the_bottom_of_a_bowl():
    bottom = 0.3 * torch.randn(20, 10, generator=torch.Generator().manual_seed(0))
    matrix = torch.zeros_like(bottom, requires_grad=True)
    optimiser = Soap([matrix], lr=0.02, eps=0.02, weight_decay=0.0)
    for _ in range(100):
        optimiser.zero_grad()
        (matrix - bottom).square().sum().backward()
        optimiser.step()
    assert (matrix - bottom).abs().mean() < 0.2 * bottom.abs().mean()


def test_the_shipped_pace_is_what_self_play_gives():
    found = pace.fit(*pace.self_play(CLASSIC, 400))
    shipped = weights.paces()["classic"]
    for name in ("usual_bags", "set_rate"):
        assert found[name] == pytest.approx(shipped[name], rel=0.15)
    assert found["spread"] * found["gain"] ** -0.5 == pytest.approx(
        shipped["spread"] * shipped["gain"] ** -0.5, rel=0.25
    )
