"""Points on known shapes, made without locusfit."""

from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]

CIRCLE = {"cx": 3.0, "cy": -2.0, "radius": 10.0}
ELLIPSE = {"cx": 40.0, "cy": 25.0, "a": 20.0, "b": 8.0, "angle": 0.5}
SPHERE = {"cx": 1.0, "cy": 2.0, "cz": 3.0, "radius": 5.0}


def noisy(points, sigma, seed):
    return points + np.random.default_rng(seed).normal(0, sigma, points.shape)


def ellipse(n=100, sigma=0.0, seed=1, degrees=360, shape=ELLIPSE):
    cx, cy, a, b, angle = shape.values()
    t = np.radians(np.linspace(0, degrees, n, endpoint=False))
    z = complex(cx, cy) + (a * np.cos(t) + 1j * b * np.sin(t)) * np.exp(1j * angle)
    return noisy(np.column_stack([z.real, z.imag]), sigma, seed)


def circle(n=100, sigma=0.0, seed=1, degrees=360, radius=10.0):
    shape = {"cx": CIRCLE["cx"], "cy": CIRCLE["cy"], "a": radius, "b": radius, "angle": 0}
    return ellipse(n, sigma, seed, degrees, shape)


def sphere(n=100, sigma=0.0, seed=1):
    directions = np.random.default_rng(0).normal(size=(n, 3))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    return noisy(np.add([1, 2, 3], 5 * directions), sigma, seed)


def cylinder(n=200, sigma=0.0, seed=1):
    t, z = np.random.default_rng(0).uniform([0, -6], [2 * np.pi, 6], (n, 2)).T
    return noisy(np.column_stack([2 * np.cos(t), 2 * np.sin(t), z]), sigma, seed)


def cluttered_circle(n=400):
    """The first half are on the circle."""
    clutter = np.random.default_rng(2).uniform([-12, -17], [18, 13], (n // 2, 2))
    return np.vstack([circle(n // 2, 0.1), clutter])


def example(name):
    return np.loadtxt(ROOT / "examples" / "data" / name, delimiter=",", skiprows=2)


def distances(points, cx, cy, radius):
    return np.hypot(*(points - [cx, cy]).T) - radius


def kasa(points):
    """The circle that minimises the sum of (x² + y² - 2 cx x - 2 cy y - c)²."""
    design = np.column_stack([2 * points, np.ones(len(points))])
    cx, cy, c = np.linalg.lstsq(design, (points**2).sum(axis=1), rcond=None)[0]
    return {"cx": cx, "cy": cy, "radius": np.sqrt(c + cx**2 + cy**2)}
