"""The command line and C++ give Python's numbers."""

import io
import json
import os
import re
import subprocess

import numpy as np
import pandas as pd
import pytest

import locusfit
import shapes


@pytest.fixture
def command(python):
    def run(arguments, points):
        rows = "".join(",".join(map(repr, row)) + "\n" for row in points.tolist())
        return python("-m", "locusfit", *arguments.split(), stdin=rows)

    return run


@pytest.mark.parametrize(
    ("model", "points", "flags", "options"),
    [
        ("circle", shapes.circle(5000, 0.1, degrees=90), "", {}),
        ("ellipse", shapes.ellipse(sigma=0.1), "--estimator hyper", {"estimator": "hyper"}),
        ("cylinder", shapes.cylinder(sigma=0.02), "--sigma 0.02", {"sigma": 0.02}),
        (
            "circle",
            shapes.cluttered_circle(),
            "--robust --seed 5 --fix cx=3 --bound radius=5:20",
            {"robust": True, "seed": 5, "fix": {"cx": 3}, "bound": {"radius": (5, 20)}},
        ),
    ],
)
def test_a_fit_has_every_field_of_the_json_to_the_last_bit(command, model, points, flags, options):
    fit = locusfit.fit(model, points, **options)
    printed = json.loads(command(f"fit {model} - --json {flags}", points))
    del printed["format_version"]
    for key, value in printed.items():
        np.testing.assert_equal(getattr(fit, key), np.nan if value is None else value, key)


def test_a_fit_prints_alike(command):
    points = shapes.circle(sigma=0.1)
    assert command("fit circle -", points) == f"{locusfit.fit('circle', points)}\n"


def test_a_simulation_is_the_same(command):
    points = shapes.circle(30, 0.1)
    rows = locusfit.simulate("circle", at=points, sigma=0.2, trials=200, seed=3)
    text = command("simulate circle --at - --sigma 0.2 --trials 200 --seed 3 --json", points)
    for row, printed in zip(rows, map(json.loads, io.StringIO(text)), strict=True):
        del printed["seconds"]
        assert {key: getattr(row, key) for key in printed} == printed


def test_the_cpp_example_prints_the_same_fit():
    source = (shapes.ROOT / "examples" / "fit_circle.cpp").read_text()
    fit = locusfit.fit("circle", np.array(re.findall(r"\{([-.\d]+), ([-.\d]+)\}", source), float))
    printed = subprocess.check_output(os.environ["LOCUSFIT_TEST_EXAMPLE"], text=True)
    assert printed == f"radius {fit.parameters['radius']:g} ± {fit.std_errors['radius']:g}\n"


def test_a_frame_has_the_columns_of_the_csv(command):
    points = shapes.ellipse(sigma=0.1) + 1000
    text = io.StringIO(command("fit conic - --csv", points))
    csv = pd.read_csv(text).iloc[0]
    row = locusfit.fit_many("conic", [points]).to_frame().iloc[0]
    assert row.index.tolist() == [*csv.index, "n_skipped"]
    assert row[csv.dropna().index].to_dict() == pytest.approx(csv.dropna().to_dict())
    assert row["frame_x"] == locusfit.fit("conic", points).frame.origin[0]
