"""Stable-Baselines3 and RecordVideo as they come. They need an environment of their own."""

import gymnasium
import numpy as np
import pytest
import torch
from gymnasium.utils.env_checker import data_equivalence
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import DummyVecEnv, SubprocVecEnv, VecMonitor

from barrow_gym.sb3 import BarrowVecEnv

both_ids = pytest.mark.parametrize("id", ["barrow/Rogue-v1", "barrow/Doom-v1"])


@both_ids
# It says so of any array of two dimensions.
@pytest.mark.filterwarnings("ignore:Your observation .* has an unconventional shape")
def test_check_env_passes(id):
    with gymnasium.make(id, whole_map=True, render_mode="rgb_array") as env:
        check_env(env, skip_render_check=False)


@both_ids
@pytest.mark.parametrize("make", [make_vec_env, lambda *given: VecMonitor(BarrowVecEnv(*given))])
def test_ppo_learns_saves_and_loads(id, make, tmp_path):
    envs = make(id, 2)
    model = PPO("MultiInputPolicy", envs, n_steps=32, n_epochs=1, seed=1).learn(128)
    model.save(tmp_path / "model")
    observations = envs.reset()
    actions, _ = PPO.load(tmp_path / "model").predict(observations, deterministic=True)
    assert np.array_equal(actions, model.predict(observations, deterministic=True)[0])
    envs.close()


def test_make_vec_env_takes_a_v0_in_other_processes():
    how = {"vec_env_cls": SubprocVecEnv, "vec_env_kwargs": {"start_method": "fork"}}
    envs = make_vec_env("barrow/Doom-v0", 2, **how)
    envs.reset()
    assert [image.shape for image in envs.get_images()] == [(480, 800, 3)] * 2
    envs.close()


def test_our_vec_env_plays_as_theirs_does():
    arguments = {"max_episode_steps": 12, "reward": "dense", "hunters": 5, "hunter": "tracker"}
    ours = BarrowVecEnv("barrow/Doom-v1", 3, workers=2, **arguments)
    theirs = DummyVecEnv([lambda: gymnasium.make("barrow/Doom-v1", **arguments)] * 3)
    for envs in (ours, theirs):
        envs.seed(7)
        envs.set_options([{}, {"lantern": True}, {}])
    assert data_equivalence(dict(ours.reset()), dict(theirs.reset()))
    random = np.random.default_rng(1)
    truncations = set()
    for _ in range(100):
        masks = ours.env_method("action_masks")
        assert np.array_equal(masks, theirs.env_method("action_masks"))
        actions = (random.random((3, 9)) + masks).argmax(axis=1)
        (seen, *arrays, infos), (expected, *wanted, told) = ours.step(actions), theirs.step(actions)
        assert data_equivalence((dict(seen), arrays), (dict(expected), wanted))
        for info, full in zip(infos, told, strict=True):
            assert data_equivalence(info, {key: full[key] for key in info})
            assert ("terminal_observation" in info) == ("terminal_observation" in full)
            truncations.add(info.get("TimeLimit.truncated"))
    assert truncations == {None, False, True}
    ours.close()
    theirs.close()


def test_record_video_writes_a_film(tmp_path):
    made = gymnasium.make("barrow/Rogue-v1", render_mode="rgb_array")
    with gymnasium.wrappers.RecordVideo(made, str(tmp_path / "films")) as env:
        env.reset(seed=7)
        for _ in range(10):
            env.step(torch.tensor(env.unwrapped.expert_action()))
    [film] = (tmp_path / "films").glob("*.mp4")
    assert film.stat().st_size > 5000
