"""What Gymnasium's users expect of the -v0 ids. A warning fails a test."""

import gymnasium
import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector.utils import iterate

both_observations = pytest.mark.parametrize("observation", ["arrays", "text"])


@both_observations
def test_check_env_passes_and_random_play_stays_in_the_space(make, game, observation):
    env = make(game, observation=observation)
    check_env(env.unwrapped)
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    for _ in range(300):
        mask = info["action_mask"]
        assert mask.dtype == np.int8
        assert np.array_equal(mask, env.get_wrapper_attr("action_masks")())
        seen, _, terminated, _, info = env.step(env.action_space.sample(mask))
        assert seen in env.observation_space
        assert info["action_mask"].any()
        if terminated:
            _, info = env.reset()


@both_observations
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_plays_as_a_single_environment_does(make, game, observation, mode):
    arguments = {"observation": observation, "max_episode_steps": 10}
    single = make(game, **arguments)
    vector = gymnasium.make_vec(f"barrow/{game}-v0", 2, mode, **arguments)
    try:
        vector.action_space.seed(1)
        _, infos = vector.reset(seed=7)
        single.reset(seed=8)
        ended = False
        for _ in range(40):
            actions = vector.action_space.sample(tuple(infos["action_mask"]))
            batch, _, terminated, truncated, infos = vector.step(actions)
            expected, *_, info = single.reset() if ended else single.step(actions[1])
            ended = terminated[1] or truncated[1]
            _, second = iterate(vector.observation_space, batch)
            assert data_equivalence(second, expected, exact=True)
            assert infos["frame"][1] == info["frame"]
    finally:
        vector.close()


def test_a_seed_plays_the_game_of_the_command_line(make, frames_of, game):
    env = make(game)
    first_move = {"Rogue": 0, "Doom": 2}[game]
    frames = [env.reset(seed=7)[1]["frame"]]
    frames += [env.step(first_move + way)[4]["frame"] for way in range(4)]
    commands = ["move n", "move e", "move s", "move w"]
    assert frames == frames_of([game.lower(), "--seed", "7"], commands)


def test_unseeded_resets_follow_from_the_seed_and_name_their_own(make, frames_of):
    env = make("Rogue")

    def series(seed):
        return [env.reset(seed=seed)[1], env.reset()[1], env.reset()[1]]

    first = series(7)
    assert data_equivalence(first, series(7))
    assert len({info["seed"] for info in first + series(8)}) == 6
    assert [first[2]["frame"]] == frames_of(["rogue", "--seed", first[2]["seed"]])


def test_actions_that_take_no_turn_are_truncated(make):
    env = make("Rogue", max_episode_steps=3)
    env.reset(seed=7)
    descend = 5
    steps = [env.step(descend) for _ in range(3)]
    assert [truncated for _, _, _, truncated, _ in steps] == [False, False, True]
    assert steps[-1][4]["frame"]["turn"] == 0


def test_both_render_modes_show_the_text_observation(make, game, capsys):
    env = make(game, observation="text", render_mode="ansi")
    text, _ = env.reset(seed=7)
    assert env.render() == text
    assert capsys.readouterr().out == ""
    make(game, render_mode="human").reset(seed=7)
    assert capsys.readouterr().out == f"{text}\n\n"


def test_misuse_is_refused(make):
    with pytest.raises(ValueError, match='"arrays" or "text"'):
        make("Doom", observation="pixels")
    env = make("Doom").unwrapped
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset()
    for action in (-1, 9, "LOOK"):
        with pytest.raises(InvalidAction):
            env.step(action)
