import runpy
import zlib

import numpy as np
import pytest

UP, PRAY = 6, 8
FIRST_WEAPON, FIRST_ARMOR, FIRST_CONSUMABLE = 9, 19, 29


@pytest.fixture
def frame(frames_of):
    return frames_of(["rogue", "--seed", "7"])[0]


def stack(slot, kind, content_id, **worth):
    facts = {"type": content_id, "name": content_id, "glyph": "!", "kind": kind, **worth}
    return {"slot": slot, "count": 1, "equipped": False, **facts}


def play_out(env, choose, seed):
    """Gives the last frame and the rewards, once it has checked that the mask allows each step."""
    text, info = env.reset(seed=seed)
    rewards = []
    over = False
    while not over:
        choices = text.splitlines()[-1].removeprefix("Actions: ").split(", ")
        actions = {choice.split("=")[1]: int(choice.split("=")[0]) for choice in choices}
        action = actions[choose(info["frame"])]
        assert info["action_mask"][action]
        text, reward, terminated, truncated, info = env.step(action)
        rewards.append(reward)
        over = terminated or truncated
    return info["frame"], rewards


def test_the_example_bot_wins_within_the_mask_and_earns_its_score(make, examples):
    choose = runpy.run_path(str(examples / "rogue_bot.py"))["choose"]
    env = make("Rogue", observation="text", max_episode_steps=1000)
    games = (play_out(env, choose, seed) for seed in range(1, 11))
    frame, rewards = next(game for game in games if game[0]["status"] == "won")
    assert sum(rewards) == rewards[-1] == frame["score"] > 0


def test_leaving_with_no_experience_is_masked(make):
    _, info = make("Rogue").reset(seed=7)
    assert "up" in info["frame"]["commands"]
    assert not info["action_mask"][UP]


def test_praying_is_an_action_where_the_game_lists_it(make, frame, stand_in):
    assert not make("Rogue").reset(seed=7)[1]["action_mask"][PRAY]
    frame["commands"].append("pray")
    env = stand_in("Rogue", frame)
    assert env.reset()[1]["action_mask"][PRAY]
    assert env.step(PRAY)[4]["frame"]["heard"] == "pray"


def test_arrays_hold_the_frame(make):
    arrays, info = make("Rogue", depth=5).reset(seed=7)
    view = info["frame"]["view"]
    player = view["player"]
    names = "x y hp maxHp attack defense baseAttack baseDefense level xp nextLevelXp"
    rest = [5, 5, 0, 5, -1, 0]
    assert arrays["player"].tolist() == [*(player[name] for name in names.split()), *rest]
    assert ["".join(map(chr, row)) for row in arrays["terrain"]] == view["map"]
    assert np.flatnonzero(arrays["visible"]).tolist() == view["visible"]
    assert arrays["glyphs"][player["y"], player["x"]] == ord("@")
    kinds = arrays["inventory"][:, 2]
    assert kinds[[0, 10, 20]].tolist() == [1, 2, 3]


def test_the_greatest_depth_fits_the_space(make):
    env = make("Rogue", depth=1_000_000)
    arrays, _ = env.reset(seed=7)
    assert arrays in env.observation_space


def test_the_best_of_a_large_inventory_is_in_reach(frame, stand_in):
    frame["view"]["inventory"] = [
        stack(1, "weapon", "club", attack=1),
        stack(2, "consumable", "scroll"),
        *(stack(slot, "weapon", "sword", attack=slot) for slot in range(100, 200)),
        *(stack(slot, "consumable", "mead", heals=slot) for slot in range(200, 300)),
    ]
    env = stand_in("Rogue", frame)
    arrays, _ = env.reset()
    assert arrays["inventory"][0, 2:].tolist() == [1, 199, 0, 0, 199, 1, 0]

    def sent(action):
        return env.step(action)[4]["frame"]["heard"]

    assert [sent(FIRST_WEAPON + row) for row in range(3)] == ["equip 199", "equip 1", "equip 198"]
    assert [sent(FIRST_CONSUMABLE + row) for row in range(3)] == ["use 299", "use 2", "use 298"]


def test_an_empty_row_is_masked_and_takes_no_turn(make):
    env = make("Rogue")
    _, info = env.reset(seed=7)
    assert not info["action_mask"][FIRST_ARMOR]
    refusal = env.step(FIRST_ARMOR)[4]["frame"]
    assert (refusal["turn"], refusal["events"][0]["type"]) == (0, "refused")


def test_new_content_fits_the_same_spaces(frame, stand_in):
    view = frame["view"]
    view["player"].update(x=0, y=0)
    view["map"][1] = "≈" * 79
    dragon = {"type": "竜", "name": "竜\x1b[2J", "glyph": "🐉", "y": 1, "traits": ["new"]}
    dragon |= {"hp": 2**70, "maxHp": 2**70, "attack": 3, "defense": 4, "xp": 5}
    dragon |= {"hostile": True, "hunting": False, "mood": "new", "elite": True}
    dragon |= {"damageToYou": 6, "damageFromYou": 7}
    dragon["intent"] = {"type": "breathe", "tiles": [{"x": 3, "y": 2}], "damage": 2}
    view["player"]["conditions"] = {"stuck": 3, "new": 9}
    view["creatures"] = [{**dragon, "x": x} for x in range(40, 0, -1)]
    view["items"] = [{"type": "wand", "name": "wand", "glyph": "þ", "kind": "new", "x": 0, "y": 1}]

    env = stand_in("Rogue", frame)
    arrays, _ = env.reset()
    assert arrays in env.observation_space
    assert "".join(map(chr, arrays["glyphs"][1, [0, 1, 78]])) == "þ🐉≈"
    type_number = zlib.crc32("竜".encode()) % 2**24
    nearest = [ord("🐉"), type_number, 1, 1, 2**70, 2**70, 3, 4, 5, 1, 0, 1, 1, 6, 7]
    assert arrays["creatures"][0].tolist() == nearest
    assert arrays["items"][0, 2:].tolist() == [0, 0, 0, 0, 0, 1, 0]
    assert arrays["marks"][2, 3] == arrays["marks"].sum() == 40 * 2
    assert arrays["conditions"].tolist() == [0, 0, 3, 0, 0, 0, 0, 0]

    env = stand_in("Rogue", frame, observation="text")
    text, _ = env.reset()
    assert text in env.observation_space
    assert "🐉 竜?[2J at 1,1" in text
    assert "new, about to breathe 3,2" in text


def test_a_content_file_changes_the_game(make, tmp_path):
    content = tmp_path / "my content.yaml"
    content.write_text("player: { hp: 77 }")
    _, info = make("Rogue", content=content).reset()
    assert info["frame"]["view"]["player"]["hp"] == 77


def test_a_hero_and_oaths_reach_the_game(make):
    _, info = make("Rogue", hero="thief", oaths=2).reset()
    view = info["frame"]["view"]
    assert (view["hero"]["id"], len(view["oaths"])) == ("thief", 2)
