#!/usr/bin/env python3
"""Times `locusfit fit circle` on a large CSV file beside pandas.read_csv alone.

Needs NumPy and pandas. Each figure is the least of several runs, with the file in the page cache.
locusfit's times are of the whole process; pandas's leave out Python's start and the import.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

FORMATS = {"6 decimals": "{:.6f},{:.6f}\n", "every digit": "{!r},{!r}\n"}


class Cost(NamedTuple):
    wall: float
    cpu: float


def write_circle(path: Path, rows: int, row_format: str) -> None:
    random = np.random.default_rng(1)
    with path.open("w") as file:
        file.write("x,y\n")
        for first in range(0, rows, 100_000):
            angles = random.uniform(0, 2 * np.pi, min(100_000, rows - first))
            radii = random.normal(10, 0.1, angles.size)
            x, y = 3 + radii * np.cos(angles), -2 + radii * np.sin(angles)
            file.writelines(map(row_format.format, x.tolist(), y.tolist()))


def time_pandas(path: Path) -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    table = pd.read_csv(path)
    cost = Cost(time.perf_counter() - wall, time.process_time() - cpu)
    del table
    return cost


def time_locusfit(locusfit: str, path: Path) -> tuple[Cost, int]:
    """Also gives the peak memory in bytes."""
    start = time.perf_counter()
    child = subprocess.Popen([locusfit, "fit", "circle", path], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        sys.exit(f"{locusfit} failed with status {child.returncode}")
    return Cost(wall, usage.ru_utime + usage.ru_stime), usage.ru_maxrss * 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("locusfit", help="the executable")
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--repeats", type=int, default=5)
    args = parser.parse_args()

    print(f"{args.rows} rows, pandas {pd.__version__}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder, f"{i}.csv") for i, name in enumerate(FORMATS)}
        for name, path in paths.items():
            write_circle(path, args.rows, FORMATS[name])
        # A child's peak memory starts from its parent's, so it is taken before pandas reads.
        peaks = {name: time_locusfit(args.locusfit, path)[1] for name, path in paths.items()}

        for name, path in paths.items():
            runs = [
                (time_locusfit(args.locusfit, path)[0], time_pandas(path))
                for _ in range(args.repeats)
            ]
            print(f"\n{name}, {path.stat().st_size / 1e6:.0f} MB")
            for clock in Cost._fields:
                ours, theirs = (min(getattr(run[i], clock) for run in runs) for i in (0, 1))
                print(
                    f"  {clock:6}  locusfit {ours:.3f} s, pandas {theirs:.3f} s:"
                    f" {theirs / ours:.2f} times as fast"
                )
            share = peaks[name] / (16 * args.rows)
            print(f"  memory  {peaks[name] / 1e6:.0f} MB: {share:.2f} times the coordinates")


if __name__ == "__main__":
    main()
