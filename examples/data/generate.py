#!/usr/bin/env python3
"""Writes edges.csv, magnetometer.csv and stems.csv beside itself. Each states its truth."""

import math
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from random import Random


def write(name: str, truth: str, header: str, rows: Iterable[str]) -> None:
    lines = [f"# Simulated: {truth}", header, *rows]
    Path(__file__).with_name(name).write_text("\n".join(lines) + "\n", encoding="utf-8")


def brightness(x: float, y: float) -> float:
    """A plate seen at a slant, a knife across it, a coin and the table's edge."""
    along = (x - 150) * math.cos(0.35) + (y - 130) * math.sin(0.35)
    across = (y - 130) * math.cos(0.35) - (x - 150) * math.sin(0.35)
    if abs(0.8 * (x - 215) + 0.6 * (y - 165)) < 11 and 70 < y < 235:
        return 0.55
    if math.hypot(along / 105, across / 62) < 1 or math.hypot(x - 265, y - 45) < 22:
        return 0.9
    return 0.6 if y > 205 + 0.2 * x else 0.2


def edges(random: Random, width: int = 320, height: int = 260) -> Iterator[str]:
    """Photographs that scene, and finds the pixels where Sobel's gradient peaks across an edge."""
    within = list(product((-0.375, -0.125, 0.125, 0.375), repeat=2))
    image = {
        (x, y): sum(brightness(x + u, y + v) for u, v in within) / 16 + random.gauss(0, 0.075)
        for y, x in product(range(height), range(width))
    }
    taps = ((-1, 1), (0, 2), (1, 1))
    gradients = {
        (x, y): complex(
            sum(w * (image[x + 1, y + k] - image[x - 1, y + k]) for k, w in taps),
            sum(w * (image[x + k, y + 1] - image[x + k, y - 1]) for k, w in taps),
        )
        for y, x in product(range(1, height - 1), range(1, width - 1))
    }
    for y, x in product(range(2, height - 2), range(2, width - 2)):
        gradient = gradients[x, y]
        u, v = (1, 0) if abs(gradient.real) > abs(gradient.imag) else (0, 1)
        if abs(gradient) > max(0.9, abs(gradients[x + u, y + v]), abs(gradients[x - u, y - v])):
            yield f"{x},{y}"


def magnetometer(random: Random) -> Iterator[str]:
    """A sensor is turned by hand, and never quite upside down."""
    hard_iron = (12, -31, 8)
    soft_iron = ((1.15, 0.08, -0.05), (0.08, 0.9, 0.06), (-0.05, 0.06, 1.02))
    for i in range(600):
        heading, tilt = 0.131 * i, 1.3 - 1.1 * math.cos(0.0283 * i)
        level = 50 * math.sin(tilt)
        field = (level * math.cos(heading), level * math.sin(heading), 50 * math.cos(tilt))
        reading = (
            offset + sum(m * f for m, f in zip(row, field, strict=True)) + random.gauss(0, 0.4)
            for offset, row in zip(hard_iron, soft_iron, strict=True)
        )
        yield f"{i / 10:.1f}," + ",".join(f"{value:.2f}" for value in reading)


def stems(random: Random) -> Iterator[str]:
    """A scanner at the origin sees the near side of each stem, and twigs and leaves around it."""
    trees = (
        ("beech 1", 3.1, 1.2, 0.24, 160),
        ("beech 2", -2.4, 4.0, 0.17, 90),
        ("oak 1", 6.5, -3.3, 0.41, 140),
        ("oak 2", -7.2, -1.9, 0.33, 100),
        ("spruce 1", 1.0, -5.6, 0.14, 60),
        ("spruce 2", 8.8, 5.1, 0.21, 50),
        ("birch", -4.9, 7.7, 0.11, 40),
        ("holly", 2.2, 6.3, 0.2, 0),
    )
    for name, cx, cy, radius, count in trees:
        for _ in range(count):
            angle = math.atan2(-cy, -cx) + math.asin(random.uniform(-0.98, 0.98))
            reach = random.gauss(radius, 0.004)
            yield f"{name},{cx + reach * math.cos(angle):.3f},{cy + reach * math.sin(angle):.3f}"
        for _ in range(count // 3 or 60):
            x, y = (centre + radius * random.uniform(-1.6, 1.6) for centre in (cx, cy))
            yield f"{name},{x:.3f},{y:.3f}"


if __name__ == "__main__":
    write(
        "edges.csv",
        "edge pixels, among them the ellipse a = 105, b = 62, angle = 0.35 about (150, 130).",
        "x [px],y [px]",
        edges(Random(1)),
    )
    write(
        "magnetometer.csv",
        "a field of 50 µT, with a hard-iron offset of (12, -31, 8), soft iron and noise of 0.4.",
        "time [s],x [µT],y [µT],z [µT]",
        magnetometer(Random(2)),
    )
    write(
        "stems.csv",
        "stems of radius 0.24, 0.17, 0.41, 0.33, 0.14, 0.21 and 0.11, and a bush with none.",
        "tree,x [m],y [m]",
        stems(Random(3)),
    )
