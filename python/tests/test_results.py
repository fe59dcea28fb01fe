"""Pickles, printing and pictures."""

import pickle

import matplotlib.pyplot as plt
import numpy as np
import pytest

import locusfit
import shapes
from shapes import CIRCLE, circle, distances


def copy_of(result):
    return pickle.loads(pickle.dumps(result))


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    plt.close("all")


@pytest.mark.parametrize(
    ("model", "points", "options"),
    [
        ("circle", shapes.cluttered_circle(), {"robust": True, "fix": {"cx": 3}, "sigma": 0.1}),
        ("conic", np.vstack([circle(50, 0.1), [np.nan, 0]]), {"skip_missing": True}),
    ],
)
def test_a_pickled_fit_keeps_every_field(model, points, options):
    fit = locusfit.fit(model, points, **options)
    copy = copy_of(fit)
    for name in dir(fit):
        if not name.startswith("_") and name != "plot":
            np.testing.assert_equal(getattr(copy, name), getattr(fit, name), name)
    assert repr(copy) == repr(fit)


def test_every_result_pickles():
    points = circle(20, 0.1)
    for result in (
        locusfit.estimate("circle", points),
        locusfit.fit_many("circle", np.stack([points, points * np.nan])),
        locusfit.project("circle", points, CIRCLE),
        locusfit.simulate("circle", at=points, sigma=0.1, trials=10, keep_trials=True),
        locusfit.measure_defect("circle", at=points, sigma=0.1, trials=10),
        locusfit.compare("circle", points, trials=10),
    ):
        assert repr(copy_of(result)) == repr(result)


def test_a_pickle_holds_no_points_and_names_nothing_private():
    data = pickle.dumps(locusfit.fit("circle", circle(100_000, 0.1)))
    assert len(data) < 2000
    assert b"locusfit._" not in data


def test_a_pickle_of_a_newer_format_is_refused():
    state = locusfit.fit("circle", circle()).__getstate__()
    state["format_version"] += 1
    with pytest.raises(ValueError, match="use a newer locusfit"):
        object.__new__(locusfit.Fit).__setstate__(state)


def test_a_plot_shows_the_curve_and_tells_outliers_from_inliers():
    points = shapes.cluttered_circle()
    fit = locusfit.fit("circle", points, robust=True)
    shape, residuals = fit.plot().axes
    lines = {line.get_label(): line.get_xydata() for line in shape.lines}
    assert np.array_equal(lines["points"], points[fit.inliers])
    assert np.array_equal(lines["outliers"], points[~fit.inliers])
    assert distances(lines["fit"], **fit.parameters) == pytest.approx(0, abs=1e-6)
    assert [patch.get_label() for patch in shape.patches] == ["95% band"]
    expected = distances(points[fit.inliers], **fit.parameters)
    assert residuals.lines[0].get_ydata() == pytest.approx(expected)


@pytest.mark.parametrize(
    ("model", "points"),
    [("conic", shapes.ellipse(sigma=0.1)), ("cylinder", shapes.cylinder(sigma=0.02))],
)
def test_a_plot_renders(model, points):
    locusfit.fit(model, points).plot().canvas.draw()


def test_a_pickled_fit_is_plotted_with_its_points_on_given_axes():
    points = circle(30, 0.1)
    fit = copy_of(locusfit.fit("circle", points))
    figure, ax = plt.subplots()
    with pytest.raises(ValueError, match=r"plot\(points\)"):
        fit.plot()
    assert fit.plot(points, ax=ax) is figure
    assert [line.get_label() for line in ax.lines] == ["points", "fit"]
