"""The native vector, held against Gymnasium's own vector of single environments."""

import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from barrow_gym import BarrowError, BarrowVectorEnv

# Games that end soon, by death as well as by the limit.
BRIEF = {"Rogue": {"trial": "first-blood"}, "Doom": {"hunter": "tracker", "hunters": 5}}


def choose(random, infos):
    return (random.random(infos["action_mask"].shape) + infos["action_mask"]).argmax(axis=1)


def assert_same(ours, theirs):
    """Where a mask says that a game has no such info, the value is free."""
    *our_arrays, our_infos = ours
    *their_arrays, their_infos = theirs
    assert data_equivalence(tuple(map(plain, our_arrays)), tuple(map(plain, their_arrays)), True)
    assert data_equivalence(present(our_infos), present(their_infos), exact=True)


def plain(value):
    return dict(value) if isinstance(value, dict) else value


def present(infos):
    return {
        key: present(value) if isinstance(value, dict) else list(value[infos.get(f"_{key}", ...)])
        for key, value in infos.items()
    }


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_it_plays_as_a_sync_vector_does_with_any_workers(make_vec, game, mode):
    arguments = {**BRIEF[game], "max_episode_steps": 11, "reward": "dense", "whole_map": True}
    sync = make_vec(game, 3, "sync", vector_kwargs={"autoreset_mode": mode}, **arguments)
    natives = [make_vec(game, 3, workers=n, autoreset_mode=mode, **arguments) for n in (1, 2)]
    assert isinstance(natives[0], BarrowVectorEnv)
    assert natives[0].metadata["autoreset_mode"] is mode
    assert natives[0].observation_space == sync.observation_space
    assert natives[0].action_space == sync.action_space

    def in_all(act):
        expected = act(sync)
        for native in natives:
            result = act(native)
            assert result[0] in native.observation_space
            assert_same(result, expected)
        return expected

    random = np.random.default_rng(1)
    _, infos = in_all(lambda envs: envs.reset(seed=7))
    ends = np.zeros(2)
    for _ in range(80):
        actions = choose(random, infos)
        _, _, terminated, truncated, infos = in_all(lambda envs, a=actions: envs.step(a))
        ends += terminated.sum(), truncated.sum()
        ended = terminated | truncated
        if mode is AutoresetMode.DISABLED and ended.any():
            expected, _ = sync.reset(options={"reset_mask": ended})
            for native in natives:
                # Ours has the infos of every game, and theirs only of those that it has reset.
                observations, infos = native.reset(options={"reset_mask": ended})
                assert data_equivalence(observations, dict(expected), exact=True)
                assert np.array_equal(infos["_seed"], ended)
    assert ends.all()
    in_all(lambda envs: envs.reset(seed=[3, None, 2**70]))


def test_earlier_observations_are_not_written_over(make_vec):
    envs = make_vec("Rogue", 2)
    first, _ = envs.reset(seed=1)
    kept = {key: array.copy() for key, array in first.items()}
    envs.reset(seed=5)
    assert data_equivalence(first, kept)


def test_gymnasiums_wrappers_take_it(make_vec):
    envs = DictInfoToList(RecordEpisodeStatistics(make_vec("Doom", 3, max_episode_steps=1)))
    envs.reset(seed=1)
    assert [info["episode"]["l"] for info in envs.step([1, 1, 1])[4]] == [1, 1, 1]


def test_a_masked_reset_changes_the_options_of_those_games_for_good(make_vec):
    envs = make_vec("Rogue", 4, workers=2, max_episode_steps=1)
    column = envs.columns["player_figures"].index("depth")

    def depths(observations):
        scaled = observations["player_figures"][:, column]
        return np.rint(4 * scaled / (1 - scaled)).tolist()

    envs.reset(seed=1)
    mask = np.array([False, True, True, False])
    assert depths(envs.reset(options={"depth": 5, "reset_mask": mask})[0]) == [1, 5, 5, 1]
    with pytest.raises(BarrowError, match="its own depth"):
        envs.reset(options={"trial": "first-blood"})
    envs.step([4] * 4)
    observations, *_, infos = envs.step([4] * 4)
    assert infos["_seed"].all()
    assert depths(observations) == [1, 5, 5, 1]
    envs.close()
    assert depths(envs.reset()[0]) == [1, 5, 5, 1]


def test_misuse_is_refused(make_vec):
    for arguments in (
        {"workers": 0},
        {"crop": 8},
        {"crop": 99},
        {"reward": "gold"},
        {"record": True},
    ):
        with pytest.raises(ValueError, match=f"{next(iter(arguments))} must be"):
            make_vec("Doom", 2, **arguments)
    with pytest.raises(ValueError, match="16,384"):
        make_vec("Doom", 10**9)
    with pytest.raises(BarrowError, match='Did you mean "hunters"'):
        make_vec("Doom", 2, huntrs=2)
    with pytest.raises(BarrowError, match='Did you mean "reward"'):
        make_vec("Doom", 2, rewards="dense")
    envs = make_vec("Doom", 2, autoreset_mode="Disabled")
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    for actions in ([0], [0, 9], [-1, 0], [256, 0], [0.5, 1], [[0], [0]]):
        with pytest.raises(InvalidAction):
            envs.step(actions)
    envs.step([8, 0])
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step([0, 0])
