from concurrent.futures import ThreadPoolExecutor

import pytest

import locusfit
from shapes import circle

INTERRUPTED = """
import os, signal, threading
import numpy as np
import locusfit

points = np.random.default_rng(1).normal(size=(10**6, 3))
stack = np.broadcast_to(points, (10**5, *points.shape))
endless = np.broadcast_to(points[0], (10**13, 3))
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    locusfit.{call}
except KeyboardInterrupt:
    print("stopped", locusfit.fit("sphere", np.vstack([np.eye(3), -np.eye(3)])).status)
"""


@pytest.mark.parametrize(
    "call",
    [
        "simulate('circle', points=9, arc=90, sigma=0.01, trials=10**13)",
        "fit('sphere', endless)",
        "fit_many('sphere', stack)",
        "Accumulator('sphere').add(endless)",
    ],
)
def test_another_thread_runs_during_hours_of_work_and_its_ctrl_c_ends_it(python, call):
    assert python("-c", INTERRUPTED.format(call=call)) == "stopped ok\n"


DAEMON = """
import threading, time
import locusfit

def work():
    while True:
        locusfit.{call}

threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
"""


@pytest.mark.parametrize(
    "call",
    [
        "fit('circle', [(0, 5), (3, 4), (5, 0), (4, -3)])",
        "simulate('circle', points=9, arc=90, sigma=0.01, estimators=lambda points: [0, 0, 1])",
        "simulate('circle', points=9, arc=90, sigma=0.01, estimators='kasa', keep_trials=True)",
    ],
)
def test_a_program_may_end_while_a_daemon_thread_works(python, call):
    for _ in range(3):
        python("-c", DAEMON.format(call=call))


def test_no_result_depends_on_the_threads():
    def radius(seed):
        return locusfit.fit("circle", circle(200_000, 0.1, seed)).parameters["radius"]

    locusfit.set_threads(1)
    in_turn = [radius(seed) for seed in range(8)]
    locusfit.set_threads(0)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(radius, range(8))) == in_turn
