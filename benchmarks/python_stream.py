#!/usr/bin/env python3
"""Streams 10⁹ points far from the origin into an accumulator, and prints its fit and the memory."""

import resource
import time

import numpy as np

import locusfit

CHUNK, CHUNKS = 100_000, 10_000
CENTRE, RADIUS, SIGMA = 1e6, 10, 0.1


def main() -> None:
    random = np.random.default_rng(1)
    angles = np.linspace(0, 2 * np.pi / 3, CHUNK)
    arc = CENTRE + RADIUS * np.column_stack([np.cos(angles), np.sin(angles)])
    accumulator, seconds = locusfit.Accumulator("circle"), 0.0

    print("       Points  Seconds in add  Peak memory, MB  Radius's error")
    for done in range(1, CHUNKS + 1):
        chunk = arc + random.normal(0, SIGMA, arc.shape)
        start = time.perf_counter()
        accumulator.add(chunk)
        seconds += time.perf_counter() - start
        if done in (10, 100, 1000, CHUNKS):
            error = accumulator.fit().parameters["radius"] - RADIUS
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{accumulator.n:13,} {seconds:15.3f} {peak:16.1f} {error:15.1e}")


if __name__ == "__main__":
    main()
