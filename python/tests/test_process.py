"""The game's process: how it is found, how it fails, and that it never outlives its use."""

import copy
import gc
import multiprocessing
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import gymnasium
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

from barrow_gym import BarrowError, _locate, _process

LOOK = 7


def pid_of(env):
    return env.unwrapped._games._workers[-1].host.process._child.pid


def exists(pid):
    """An orphan that has ended may not have been reaped."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


PRINT_PID = "print(env._games._workers[0].host.process._child.pid, flush=True)"


def test_close_ends_the_process_and_reset_starts_another(make):
    env = make("Doom")
    pid = pid_of(env)
    assert exists(pid)
    env.close()
    assert not exists(pid)
    assert env.reset()[1]["frame"]["status"] == "playing"


def test_garbage_collection_ends_the_process():
    pid = pid_of(gymnasium.make("barrow/Doom-v0"))
    gc.collect()
    assert not exists(pid)


def test_the_interpreters_exit_ends_the_process():
    script = f"import barrow_gym; env = barrow_gym.DoomEnv(); {PRINT_PID}"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert not exists(int(result.stdout))
    assert result.stderr == b""


def test_a_game_that_dies_is_reported_and_reset_recovers(make):
    env = make("Doom")
    env.reset(seed=7)
    expected = env.step(LOOK)[4]["frame"]
    os.kill(pid_of(env), signal.SIGKILL)
    with pytest.raises(BarrowError, match="exit status -9"):
        env.step(LOOK)
    with pytest.raises(ResetNeeded):
        env.step(LOOK)
    env.reset(seed=7)
    assert env.step(LOOK)[4]["frame"] == expected


def test_an_interrupted_step_leaves_no_stale_frame(make, monkeypatch):
    env = make("Doom")
    env.reset(seed=7)

    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(env.unwrapped._games._workers[0].host.process, "receive", interrupt)
    with pytest.raises(KeyboardInterrupt):
        env.step(LOOK)
    assert env.reset(seed=7)[1]["frame"]["turn"] == 0


def test_ctrl_c_at_the_terminal_does_not_reach_the_game(make):
    assert os.getpgid(pid_of(make("Doom"))) != os.getpgrp()


def test_on_windows_the_game_gets_a_process_group_of_its_own(monkeypatch, tmp_path):
    def refuse(arguments, **options):
        raise OSError(f"flags {options['creationflags']:#x}")

    monkeypatch.setattr(subprocess, "Popen", refuse)
    monkeypatch.setattr(_process, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(BarrowError, match="flags 0x200"):
        _process.GameProcess(["barrow"], tmp_path)


def test_a_flood_of_remarks_does_not_stall_the_game(make, launcher):
    flood = f'yes A remark. | head -n 50000 >&2; exec node {shlex.quote(str(launcher))} "$0"'
    assert make("Doom", command=["sh", "-c", flood]).reset()[1]["frame"]["game"] == "doom"


def test_a_vector_with_a_dead_worker_is_reported_and_reset_recovers(make_vec):
    envs = make_vec("Doom", 4, workers=2, map="random")
    expected, _ = envs.reset(seed=7)
    pids = [worker.host.process._child.pid for worker in envs._games._workers]
    os.kill(pids[1], signal.SIGKILL)
    with pytest.raises(BarrowError, match="exit status -9"):
        envs.step([LOOK] * 4)
    with pytest.raises(ResetNeeded):
        envs.step([LOOK] * 4)
    assert data_equivalence(envs.reset(seed=7)[0], expected)
    assert not any(map(exists, pids))


def test_the_game_ends_with_a_killed_python_whose_fork_lives_on():
    script = f"""
import barrow_gym, os, signal, sys
env = barrow_gym.BarrowEnv("doom")
{PRINT_PID}
if os.fork() == 0:
    sys.stdin.read()
else:
    os.kill(os.getpid(), signal.SIGKILL)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as python:
        pid = int(python.stdout.readline())
        python.wait()
        for _ in range(300):
            if not exists(pid):
                break
            time.sleep(0.1)
        assert not exists(pid)


def test_the_game_exits_by_itself_on_close_though_a_fork_holds_its_pipes(make, make_vec):
    env = make("Doom")
    child = env.unwrapped._games._workers[0].host.process._child
    make_vec("Doom", 2, "async")
    env.close()
    assert child.returncode == 0


def test_a_build_is_announced_and_ctrl_c_ends_all_of_it(tmp_path):
    file = shlex.quote(str(tmp_path / "pid"))
    build = f"sleep 100 & echo $! > {file}; echo building >&2; wait"
    script = f"""
import barrow_gym, signal
# A job in the background starts with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
barrow_gym.BarrowEnv("doom", command=["sh", "-c", {build!r}])
"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as python:
        assert b"building the game" in python.stderr.readline()
        python.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in python.stderr.read()
    assert not exists(int((tmp_path / "pid").read_text()))


def test_close_ends_a_game_that_is_stuck(make):
    env = make("Doom", "v1")
    pid = pid_of(env)
    os.kill(pid, signal.SIGSTOP)
    env.close()
    assert not exists(pid)


def test_a_fork_gets_a_game_of_its_own_and_leaves_ours_alone(make):
    env = make("Doom", "v1")
    env.reset(seed=7)

    def in_fork():
        with pytest.raises(ResetNeeded, match="forked"):
            env.step(LOOK)
        env.reset(seed=8)
        env.step(LOOK)
        env.close()

    fork = multiprocessing.get_context("fork").Process(target=in_fork)
    fork.start()
    fork.join()
    assert fork.exitcode == 0
    env.step(LOOK)
    assert env.unwrapped.get_frame()["turn"] == 1


def test_copies_share_a_process_that_ends_with_the_last(make):
    env = make("Doom", "v1")
    env.reset(seed=7)
    pid = pid_of(env)
    kept, dropped = copy.deepcopy(env), copy.deepcopy(env)
    assert pid_of(kept) == pid
    del dropped
    gc.collect()
    env.close()
    kept.step(LOOK)
    kept.close()
    assert not exists(pid)


def test_bad_options_carry_the_games_message(make, map_file):
    with pytest.raises(BarrowError, match="must be a whole number"):
        make("Rogue", depth=-1)
    with pytest.raises(BarrowError, match=r"a map\.txt:4:3: error"):
        make("Doom", map=map_file(0, "#####", "#.?E#", "#####"))
    with pytest.raises(BarrowError, match="no such built-in map"):
        make("Doom", map="nowhere")


def test_a_path_is_a_file_even_with_a_built_in_name(make, map_file, tmp_path, monkeypatch):
    map_file(0, "#####", "#.GE#", "#####").rename(tmp_path / "example")
    monkeypatch.chdir(tmp_path)

    def gold_to_win(name):
        env = make("Doom", map=name)
        env.reset(seed=7)
        return env.step(0)[4]["frame"]["view"]["goldToWin"]

    assert gold_to_win("example") == 2
    assert gold_to_win(Path("example")) == 0


def test_another_program_is_not_taken_for_the_game(make):
    with pytest.raises(BarrowError, match="but got b'hello"):
        make("Doom", command=[sys.executable, "-c", "print('hello')"])


def test_the_argument_comes_before_the_variable(make, monkeypatch, launcher):
    monkeypatch.setenv("BARROW_COMMAND", "no-such-game --flag")
    with pytest.raises(BarrowError, match='no program "no-such-game"'):
        make("Doom")
    env = make("Doom", command=shlex.join(["node", str(launcher)]))
    assert env.reset()[1]["frame"]["game"] == "doom"


def test_without_the_clone_the_game_is_sought_on_the_path(monkeypatch, tmp_path):
    monkeypatch.setattr(_locate, "_installed_from", lambda: tmp_path / "gone" / "python")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BarrowError, match=r"pip install \./python.*BARROW_COMMAND"):
        _locate.locate_game(None)
    (tmp_path / "barrow").touch(mode=0o755)
    assert _locate.locate_game(None) == [str(tmp_path / "barrow")]


def test_a_missing_node_is_named(make, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BarrowError, match=r"needs Node\.js"):
        make("Doom")
