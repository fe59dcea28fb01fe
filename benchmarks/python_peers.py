#!/usr/bin/env python3
"""Times locusfit's Python calls beside other packages', on the same points and on one thread."""

import time
import timeit
from collections.abc import Callable
from importlib.metadata import version

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from skimage.measure import CircleModel, ransac
from threadpoolctl import threadpool_limits

import locusfit

Floats = NDArray[np.float64]
Fitter = Callable[[], float]  # Each gives the radius or the major semi-axis.

SIZE, SIGMA = 100, 1


def arc(n: int, degrees: float, minor: float = SIZE) -> Floats:
    angles = np.radians(np.linspace(0, degrees, n, endpoint=False))
    points = np.column_stack([SIZE * np.cos(angles), minor * np.sin(angles)])
    return points + np.random.default_rng(1).normal(200, SIGMA, points.shape)


def scipy_circle(points: Floats) -> Floats:
    """The usual recipe: MINPACK with a Jacobian, from the points' mean."""
    x, y = points.T

    def residuals(p: Floats) -> Floats:
        return np.hypot(x - p[0], y - p[1]) - p[2]

    def jacobian(p: Floats) -> Floats:
        dx, dy = p[0] - x, p[1] - y
        distances = np.hypot(dx, dy)
        return np.column_stack([dx / distances, dy / distances, np.full(len(x), -1.0)])

    centre = points.mean(axis=0)
    start = [*centre, np.hypot(*(points - centre).T).mean()]
    return least_squares(residuals, start, jacobian, method="lm").x


def race(name: str, peer: str, n: int, target: float, ours: Fitter, theirs: Fitter) -> None:
    """Print a row of the table. The two take turns, so that both meet the same load."""
    timers = []
    for fitter in ours, theirs:
        assert abs(fitter() / SIZE - 1) < 0.05, f"{name} or {peer} missed the shape"
        timer = timeit.Timer(fitter, timer=time.process_time)
        timers.append((timer, 1 + int(0.005 / timer.timeit(1))))
    rounds = [[timer.timeit(count) / count for timer, count in timers] for _ in range(15)]
    our_time, their_time = np.min(rounds, axis=0) * 1e6
    print(
        f"{name:17} {peer:15} {n:9,} {our_time:12,.1f} {their_time:12,.1f}"
        f" {their_time / our_time:7.1f} {target:7}"
    )


def race_circles(n: int) -> None:
    points = arc(n, 120)

    def ours() -> float:
        return locusfit.fit("circle", points).parameters["radius"]

    def algebraic() -> float:
        return CircleModel.from_estimate(points).radius

    race("circle", "CircleModel", n, 10 if n == 100 else 30, ours, algebraic)
    race(
        "circle", "least_squares", n, 30 if n == 100 else 40, ours, lambda: scipy_circle(points)[2]
    )


def race_ellipses(n: int) -> None:
    points = arc(n, 240, minor=SIZE / 2)
    singles = points.astype(np.float32)  # OpenCV takes no doubles.

    def ours() -> float:
        return locusfit.fit("ellipse", points).parameters["a"]

    race("ellipse", "cv2.fitEllipse", n, 1.5, ours, lambda: cv2.fitEllipse(singles)[1][1] / 2)


def race_robust_circles(n: int) -> None:
    random = np.random.default_rng(2)
    clutter = random.uniform(200 - 1.5 * SIZE, 200 + 1.5 * SIZE, (n // 2, 2))
    points = random.permutation(np.vstack([arc(n // 2, 360), clutter]))

    def ours() -> float:
        return locusfit.fit("circle", points, robust=True).parameters["radius"]

    def theirs() -> float:
        return ransac(points, CircleModel, 3, 3 * SIGMA, rng=1)[0].radius

    race("robust circle", "ransac", n, 30, ours, theirs)


def main() -> None:
    peers = "numpy", "scipy", "scikit-image"
    print(*(f"{name} {version(name)}" for name in peers), f"OpenCV {cv2.__version__}", sep=", ")
    print("\nFit               Beside                  n  locusfit, µs    Peer, µs   Ratio  Target")
    locusfit.set_threads(1)
    cv2.setNumThreads(1)
    with threadpool_limits(1):
        for run in race_circles, race_ellipses:
            for n in 100, 10_000, 1_000_000:
                run(n)
        race_robust_circles(2000)


if __name__ == "__main__":
    main()
