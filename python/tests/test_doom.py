import numpy as np

HELLO, GOLD, NORTH, EAST, SOUTH, WEST, PICKUP, LOOK, QUIT = range(9)
# The bot is walled in, so these games hold no luck.
CORRIDOR = ("#######", "#PGE#B#", "#######")


def allowed(info):
    return set(np.flatnonzero(info["action_mask"]))


def play_within_the_mask(env, actions):
    _, info = env.reset(seed=1)
    rewards = []
    for action in actions:
        assert action in allowed(info)
        _, reward, _, _, info = env.step(action)
        rewards.append(reward)
    return rewards, info


def test_a_win_is_within_the_mask_and_is_paid_once(make, map_file):
    env = make("Doom", map=map_file(1, *CORRIDOR))
    rewards, _ = play_within_the_mask(env, [HELLO, LOOK, EAST, PICKUP, EAST, QUIT])
    assert rewards == [0, 0, 0, 0, 0, 1]
    assert env.step(QUIT)[1:3] == (0, True)


def test_an_exit_that_can_never_be_seen_can_be_won_on(make, map_file):
    env = make("Doom", map=map_file(0, "###", "#E#", "###"))
    rewards, _ = play_within_the_mask(env, [HELLO, LOOK, QUIT])
    assert rewards == [0, 0, 1]


def test_the_mask_goes_by_what_the_player_has_seen(make, map_file):
    env = make("Doom", map=map_file(1, *CORRIDOR))
    assert allowed(env.reset(seed=1)[1]) == set(range(9)) - {QUIT}
    _, info = play_within_the_mask(env, [LOOK])
    assert allowed(info) == {HELLO, GOLD, EAST, PICKUP, LOOK}
    _, on_the_exit_with_no_gold = play_within_the_mask(env, [HELLO, LOOK, EAST, EAST, LOOK])
    assert allowed(on_the_exit_with_no_gold) == {GOLD, WEST, LOOK}


def test_a_masked_action_is_carried_out(make):
    env = make("Doom")
    env.reset(seed=7)
    _, reward, terminated, _, info = env.step(QUIT)
    assert (reward, terminated, info["frame"]["status"]) == (0, True, "lost")


def test_arrays_are_centered_on_the_player(make, map_file):
    env = make("Doom", map=map_file(1, *CORRIDOR))
    arrays, _ = env.reset(seed=1)
    assert arrays["player"].tolist() == [0, 0, 0, -1, 0]
    for action in (HELLO, EAST, PICKUP, EAST, LOOK, WEST):
        arrays, *_ = env.step(action)
    assert "".join(map(chr, arrays["terrain"][20, 38:45])) == " .. #. "
    assert np.argwhere(arrays["hunters"]).tolist() == [[20, 43]]
    assert arrays["hunters"][20, 43] == 2
    assert arrays["player"].tolist() == [1, 0, 1, 1, 6]


def test_what_was_seen_can_be_left_behind(make, map_file):
    env = make("Doom", map=map_file(0, "#" * 66, f"#B#P{'.' * 60}E#", "#" * 66))
    env.reset(seed=1)
    env.step(LOOK)
    for _ in range(60):
        arrays, *_ = env.step(EAST)
    assert (arrays["terrain"] == ord(" ")).all()
    assert not arrays["hunters"].any()


def test_text_shows_the_map_the_reply_and_the_actions(make, map_file):
    env = make("Doom", map=map_file(1, *CORRIDOR), observation="text", replies="course")
    env.reset(seed=1)
    env.step(LOOK)
    assert env.step(EAST)[0].splitlines() == [
        "Turn 2  Gold 0/?  At 1,0  Standing on G",
        *["#####", "#####", "## PE", "#####", "#####"],
        *["Reply:", "SUCCESS"],
        "Actions: 0=HELLO, 1=GOLD, 3=MOVE E, 5=MOVE W, 6=PICKUP, 7=LOOK",
    ]


def test_several_hunters_fit(frames_of, stand_in):
    [frame] = frames_of(["doom"])
    frame["turn"] = 9
    frame["view"]["hunters"] = [
        {"x": 1, "y": 0, "turn": 9},
        {"x": 1, "y": 0, "turn": 2},
        {"x": -2, "y": 1, "turn": 5},
    ]
    arrays, _ = stand_in("Doom", frame).reset()
    assert (arrays["hunters"][20, 41], arrays["hunters"][21, 38]) == (1, 5)


def test_hunters_and_the_lantern_reach_the_game(make):
    env = make("Doom", hunter="tracker", hunters=0, lantern=True)
    view = env.reset(seed=1)[1]["frame"]["view"]
    assert view["rules"] == {"hunter": "tracker", "hunters": 0, "lantern": True}
    assert len(view["known"]["rows"]) == 5
