"""A recording as observations and actions, to learn from."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ._arrays import Arrays
from ._locate import Command, locate_game
from ._process import GameProcess
from ._settings import USUAL_CROP, FileName, Reward, check_reward, framing_of
from ._workers import buffers_of, empty_arrays, raise_any_error


@dataclass(frozen=True)
class Demonstration:
    """Row `i` of each observation is what the player saw before taking `actions[i]`."""

    game: str
    observations: Arrays
    actions: NDArray[np.int64]
    rewards: NDArray[np.float64]
    # The number of commands that are left out because no action sends them, such as "look".
    skipped: int


def read_recording(
    file: FileName,
    *,
    crop: int = USUAL_CROP,
    whole_map: bool = False,
    reward: Reward = "score",
    command: Command | None = None,
) -> Demonstration:
    """Reads a person's, a bot's or an agent's game in the terms of its -v1 id."""
    check_reward(reward)
    request = {"file": str(file), "framing": framing_of(crop, whole_map), "reward": reward}
    process = GameProcess(locate_game(command), Path.cwd())
    try:
        with process.exchange():
            process.send({"ask": "demonstration", **request})
            head, _ = process.receive()
            raise_any_error(head)
            steps = len(head["actions"])
            observations = empty_arrays(head["block"], steps)
            process.read_into(*buffers_of(observations, 0, steps))
    finally:
        process.close()
    actions = np.array(head["actions"], dtype=np.int64)
    rewards = np.array(head["rewards"], dtype=np.float64)
    return Demonstration(head["game"], observations, actions, rewards, head["skipped"])
