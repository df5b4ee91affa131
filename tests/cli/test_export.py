"""`bonepile export`."""

import json
import os
import signal

import numpy as np
import pytest

from bonepile.envs import aec_env
from bonepile.envs.exporting import Export
from tests.lab.commands import command, eventually, started  # noqa: F401

# ruff: noqa: F811

QUICK = "--budget 0.01 --seed 1"


def load(path):
    with np.load(path, allow_pickle=False) as file:
        return dict(file)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        "draw --drawing needed",
        "diominoes --players 2 --tiles 3 --first B",
        "fives --tiles 3 --reserve 14",
        "partners --style dominican --tiles 3",
        "train --players 2 --set 6 --tiles 4",
    ],
)
def test_the_rows_replay_through_the_plain_environment(command, tmp_path, rules):
    status, printed, _ = command(f"export {rules} --hands 2 {QUICK} --jobs 1 --out", tmp_path / "x")
    data = load(tmp_path / "x")
    assert status == 0 and f"Hands: 2. Moves: {len(data['action'])}. Seed: 1." in printed
    assert os.listdir(tmp_path) == ["x"]
    assert np.array_equal(np.isnan(data["values"]), data["mask"] == 0)
    taken = np.take_along_axis(data["values"], data["action"][:, None], axis=1)[:, 0]
    assert np.array_equal(taken, np.nanmax(data["values"], axis=1))
    env = aec_env(str(data["game"]), episode="hand", **json.loads(str(data["options"])))
    assert list(data["moves"]) == [str(move) for move in env.encoding.moves]
    for hand in (0, 1):
        rows = np.flatnonzero(data["hand"] == hand)
        env.reset(seed=data["seed"][rows[0]])
        for row in rows:
            seen = env.observe(env.agent_selection)
            assert data["seat"][row] == env.match.to_move
            assert np.array_equal(data["observation"][row], seen["observation"])
            assert np.array_equal(data["mask"][row], seen["action_mask"])
            env.step(data["action"][row])
        assert all(env.terminations.values())
        rewards = [env.rewards[f"player_{seat}"] for seat in data["seat"][rows]]
        assert list(data["return"][rows]) == pytest.approx(rewards)


@pytest.mark.slow
def test_a_seed_gives_the_same_arrays_whatever_the_jobs(command, tmp_path):
    for jobs in (1, 2):
        command(f"export draw --hands 12 {QUICK} --jobs {jobs} --out", tmp_path / f"{jobs}.npz")
    alone = load(tmp_path / "1.npz")
    np.testing.assert_equal(alone, load(tmp_path / "2.npz"))
    assert list(dict.fromkeys(alone["hand"])) == list(range(12))


@pytest.mark.slow
def test_ctrl_c_saves_the_hands_so_far(tmp_path):
    with started(f"export draw --hands 1000000 {QUICK} --jobs 1 --out x.npz", tmp_path) as process:
        eventually(lambda: [*tmp_path.glob(".bonepile-*/*.npz")], seconds=360)
        os.killpg(process.pid, signal.SIGINT)
        printed, complaint = process.communicate()
    assert process.returncode == 130
    assert complaint == "bonepile: interrupted: these are the results so far\n"
    assert f"Hands: {len(set(load(tmp_path / 'x.npz')['hand']))}." in printed
    assert os.listdir(tmp_path) == ["x.npz"]


@pytest.mark.slow
def test_a_file_that_appears_meanwhile_is_kept(command, tmp_path, monkeypatch):
    out = tmp_path / "x.npz"
    monkeypatch.setattr(Export, "prepare", lambda job: out.write_text("another's"))
    _, printed, _ = command(f"export draw --hands 1 {QUICK} --jobs 1 --out", out)
    assert out.read_text() == "another's"
    assert "x-2.npz" in printed and len(load(tmp_path / "x-2.npz")["action"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("draw --out kept", "kept already exists"),
        ("draw --out .", "already exists"),
        ("draw --out nowhere/x.npz", "nowhere/x.npz: "),
        ("draw --out kept/x.npz", "Not a directory"),
        (f"draw --out {'x' * 300}", "too long"),
        ("draw", "--out"),
        ("chess --out x.npz", "chess"),
        ("draw --out x.npz --hands 0", "--hands"),
        ("draw --out x.npz --budget nan", "a budget is a number"),
        ("draw --out x.npz --players 6 --set 6", "42"),
        ("draw --out x.npz --spinner no", "spinner"),
    ],
)
def test_bad_input_is_refused_before_any_work(command, tmp_path, monkeypatch, line, cause):
    (tmp_path / "kept").write_text("mine")
    monkeypatch.chdir(tmp_path)
    status, printed, complaint = command(f"export {line}")
    assert status != 0 and not printed and cause in complaint
    assert os.listdir(tmp_path) == ["kept"] and (tmp_path / "kept").read_text() == "mine"
