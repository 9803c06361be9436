"""The package shares a process well: with threads, signals, forks and lazy iterables."""

import io
import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import threading

import pytest
import tqdm

import pursuit

# Far longer than any test, in little memory.
HARD = pursuit.family("random-regular:400,4")
ENDLESS = [lambda: pursuit.independence_number(HARD),
           lambda: list(pursuit.compute(HARD, "independence_number")),
           lambda: pursuit.census(itertools.repeat("Cl"))]


@pytest.mark.parametrize("work", ENDLESS)
def test_ctrl_c_interrupts_and_the_interpreter_goes_on(work):
    # The timer's thread can only run because the work has released the GIL.
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()
    assert pursuit.cop_number("Cl") == 2


def test_progress_comes_on_the_callers_thread_and_may_stop_the_work():
    seen = []
    graph = pursuit.family("random-regular:60,3")
    pursuit.solve(graph, cops=3, progress=lambda now: seen.append((threading.current_thread(), now)))
    assert {thread for thread, _ in seen} == {threading.current_thread()} and seen[-1][1].cops == 3
    with pytest.raises(ZeroDivisionError):
        pursuit.census(itertools.repeat("Cl"), progress=lambda progress: 1 / 0)


def test_progress_goes_to_tqdm(capsys):
    bar = tqdm.tqdm(file=io.StringIO())
    pursuit.census(["Cl"] * 500, progress=bar)
    assert bar.n == 500
    pursuit.solve("Cl", progress=True)
    assert "it" in capsys.readouterr().err


def test_an_iterable_is_read_lazily_and_on_the_callers_thread():
    readers = []

    def endless():
        while True:
            readers.append(threading.current_thread())
            yield "Cl"

    rows = pursuit.compute(endless(), "cop_number")
    assert not readers
    assert next(rows)["cop_number"] == 2
    assert set(readers) == {threading.current_thread()} and len(readers) < 10_000


def rounds(order):
    return pursuit.solve(pursuit.family(f"random-regular:{order},3"), cops=3, threads=2).statistics()["max"]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing_works_after_threads_have_run(method):
    expected = [rounds(60), rounds(62)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(rounds, [60, 62]).get(100) == expected
        assert pool.map_async(pursuit.cop_number, pursuit.family("cycle:3..4")).get(100) == [1, 2]


def test_a_stream_under_way_survives_a_fork_and_does_not_delay_the_exit():
    script = """
import itertools, os, sys, pursuit
rows = pursuit.compute(itertools.repeat("Cl"), "cop_number")
next(rows)
if os.fork() == 0:
    sys.exit(pursuit.census(["Cl"] * 5000)[0]["count"] != 5000)
print(os.wait()[1], len(list(itertools.islice(rows, 50_000))))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=100) == "0 50000\n"


@pytest.mark.parametrize("work", [
    "pursuit.independence_number(pursuit.family('random-regular:400,4'))",
    "any(pursuit.cop_number('Cl') > 2 for _ in itertools.count())",
    "pursuit.census(time.sleep(0.001) or [(0, 1)] for _ in itertools.count())",
    "pursuit.census(itertools.repeat('Cl'), progress=lambda now: time.sleep(0.05))",
    "pursuit.census(itertools.repeat('Cl'), 'nap', invariants={'nap': lambda graph: time.sleep(0.01) or 0})",
    "pursuit.explore(types.SimpleNamespace(starts=lambda: [0], moves=lambda state: [state + 1], "
    "won=lambda state: time.sleep(0.001), pursuer_moves=bool))",
    "sum(1 for _ in pursuit.family('gnp:9,0.5', samples=10**9))",
])
def test_python_exits_cleanly_while_a_daemon_thread_is_in_a_call(work):
    script = f"""
import itertools, threading, time, types, pursuit
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.15)
pursuit.slow_exit = SlowExit()
threading.Thread(target=lambda: {work}, daemon=True).start()
time.sleep(0.2)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=100)
    assert (ended.returncode, ended.stderr) == (0, "")
