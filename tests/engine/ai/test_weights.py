"""Weights files of each format, and the large network."""

import numpy as np
import pytest

from engine.ai import encoding, kernels, weights
from engine.ai.kernels import layout
from engine.ai.position import Position
from engine.legal import honest_moves
from engine.public import Phase
from engine.rules import PRESETS
from tests.engine.ai.test_kernels import bitboards
from tests.engine.ai.test_partner import position
from tests.games import random_states
from tests.servers import ROOT

FORMAT_1 = ROOT / "training" / "start" / "4-players.npz"
HAND = "AS 9S 5S KH 3H KD QD 7D 3D AC 6C 3C 2C"


@pytest.mark.parametrize(
    ("view", "released"),
    [
        (position(HAND, [None, 3, 4, 3]), {0: -138.81, 2: -5.48, 3: 0.0, 4: -12.54}),
        (position(HAND, [4, 3, 0, 4], "6H 9H 2H"), {"3H": -37.15, "KH": 0.0}),
        (position(HAND, [4, 3, 2, 3], dealer=3), {"3H": -2.13, "AC": -5.01, "QD": 0.0}),
    ],
)
@pytest.mark.parametrize("large", [False, True])
def test_a_file_of_format_1_gives_the_opinions_it_always_did(monkeypatch, view, released, large):
    monkeypatch.setattr(weights, "shipped", lambda players: weights.read(FORMAT_1))
    opinions = Position(view, honest_moves(view), 0).opinions(large)
    assert {move: opinions[move] for move in released} == pytest.approx(released, abs=0.02)


def test_weights_survive_saving(tmp_path):
    shipped = weights.shipped(3)
    weights.save(shipped, tmp_path / "copy.npz")
    copy = weights.read(tmp_path / "copy.npz")
    assert copy.small.tobytes() == shipped.small.tobytes()
    assert np.array_equal(copy.large, shipped.large)


@pytest.mark.parametrize("version", [1, weights.FORMAT, weights.FORMAT + 1])
def test_weights_of_another_shape_are_refused(tmp_path, version):
    np.savez(tmp_path / "old.npz", format=version, rows=np.zeros((2, 2)))
    with pytest.raises(ValueError, match="another version"):
        weights.read(tmp_path / "old.npz")


def test_the_shipped_weights_are_under_15_megabytes():
    assert sum(path.stat().st_size for path in weights.PACE.parent.glob("*.npz")) < 15_000_000


@pytest.mark.parametrize("name", PRESETS)
def test_the_large_network_reads_no_other_hand_and_no_row_but_its_features(name):
    """In training, the table that it is given holds the whole deal."""
    rules = PRESETS[name]

    def rated(table, past):
        work = layout.blank(layout.WORK)
        kernels.load().rate_deeply(weights.for_rules(rules).large, work, table, past)
        assert work["counts"].max() <= layout.MOST_FEATURES
        assert work["features"].max() < layout.LARGE_FEATURES
        return work["logits"].tolist(), work["holders"].tolist()

    for state in random_states(rules, 1):
        if state.phase is Phase.PLAYING:
            table, past = encoding.table_of(state.view(state.turn), 0)
            alone = rated(table, past)
            table["hands"][: rules.players] = past["hands"][:, : rules.players] = bitboards(state)
            assert rated(table, past) == alone
