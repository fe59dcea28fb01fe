import math
import pickle

import numpy as np
import pytest
from scipy.optimize import least_squares

import locusfit
import shapes
from shapes import CIRCLE, ELLIPSE, SPHERE, circle, distances


@pytest.mark.parametrize(
    ("model", "points", "truth"),
    [
        ("circle", circle(degrees=120), CIRCLE),
        ("ellipse", shapes.ellipse(), ELLIPSE),
        ("sphere", shapes.sphere(), SPHERE),
    ],
)
def test_every_estimator_finds_an_exact_shape(model, points, truth):
    for estimator in locusfit.estimators(model):
        for call in locusfit.fit, locusfit.estimate:
            fit = call(model, points, estimator)
            assert (fit.model, fit.estimator, fit.status) == (model, estimator, "ok")
            assert fit.parameters == pytest.approx(truth, abs=1e-9)
            assert list(fit.parameters) == locusfit.models()[model].parameters


def test_a_geometric_fit_and_its_error_bars_are_those_of_least_squares():
    points = circle(50, 0.01, degrees=200)
    fit = locusfit.fit("circle", points, estimator="geometric")

    def residuals(shape):
        return distances(points, *shape)

    truth = least_squares(residuals, [3, -2, 10], "3-point", xtol=1e-15, ftol=1e-15, gtol=1e-15)
    variance = truth.fun @ truth.fun / 47
    covariance = variance * np.linalg.inv(truth.jac.T @ truth.jac)
    assert list(fit.parameters.values()) == pytest.approx(truth.x, abs=1e-7)
    assert (fit.n, fit.n_inliers, fit.dof) == (50, 50, 47)
    assert fit.sigma == pytest.approx(math.sqrt(variance))
    assert (fit.min_residual, fit.max_residual) == pytest.approx(
        (min(truth.fun), max(truth.fun)), rel=1e-4
    )
    assert fit.covariance == pytest.approx(covariance, rel=1e-2)
    assert list(fit.std_errors.values()) == pytest.approx(np.sqrt(fit.covariance.diagonal()))
    assert fit.derived == {"diameter": 2 * fit.parameters["radius"]}
    assert fit.inliers.tolist() == [True] * 50


def test_a_known_sigma_gives_chi_square():
    points = circle(50, 0.1)
    fit = locusfit.fit("circle", points, "geometric", sigma=0.1)
    assert fit.chi_square == pytest.approx(sum(distances(points, **fit.parameters) ** 2) / 0.1**2)
    assert math.isnan(locusfit.fit("circle", points).chi_square)


def test_a_weight_counts_like_a_repeated_point():
    points, weights = circle(30, 0.1), np.arange(30) % 3
    fit = locusfit.fit("circle", points, "kasa", weights=weights)
    assert fit.parameters == pytest.approx(shapes.kasa(np.repeat(points, weights, axis=0)))
    assert fit.inliers.tolist() == (weights > 0).tolist()


def test_covariances_may_be_matrices_or_triangles():
    x = np.arange(20.0)
    y = shapes.noisy(2 * x + 1, 1, seed=1)
    only_y = np.diag([0.0, 1.0])
    for covariances in only_y, np.tile(only_y, (20, 1, 1)), np.tile([0, 0, 1], (20, 1)):
        fit = locusfit.fit("line", np.column_stack([x, y]), "geometric", covariances=covariances)
        nx, ny, offset = fit.parameters.values()
        assert [-nx / ny, offset / ny] == pytest.approx(np.polyfit(x, y, 1))


def test_a_robust_fit_marks_its_inliers():
    points = shapes.cluttered_circle()
    fit = locusfit.fit("circle", points, robust=True)
    assert fit.parameters == pytest.approx(CIRCLE, abs=0.05)
    assert fit.inliers.dtype == bool
    assert fit.inliers.sum() == fit.n_inliers
    assert fit.inliers[:200].mean() > 0.95
    assert abs(distances(points[fit.inliers], **CIRCLE)).max() < 0.5

    given = locusfit.fit("circle", points, robust=True, threshold=0.3, seed=7)
    assert given.threshold == pytest.approx(0.3)
    assert abs(distances(points[given.inliers], **CIRCLE)).max() < 0.35


def test_known_parameters():
    points = circle(50, 0.1, degrees=120)
    centred = locusfit.fit("circle", points, "geometric", fix={"cx": 3, "cy": -2})
    assert centred.parameters["radius"] == pytest.approx(distances(points, 3, -2, 0).mean())
    assert (centred.fixed, centred.dof) == (["cx", "cy"], 49)

    bounded = locusfit.fit("circle", points, "geometric", bound={"radius": (None, 9)})
    assert bounded.parameters["radius"] == pytest.approx(9)
    assert bounded.at_bounds == ["radius"]

    started = locusfit.estimate("circle", circle(), start={"radius": 12})
    assert started.parameters == pytest.approx(CIRCLE)


def test_no_shape_is_an_error():
    with pytest.raises(locusfit.FitError, match="too_few_points: ") as raised:
        locusfit.fit("circle", [(0, 0), (1, 1)])
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.status, copy.result.n, str(copy)) == ("too_few_points", 2, str(raised.value))
    with pytest.raises(locusfit.FitError, match="degenerate"):
        locusfit.estimate("circle", [(i, i) for i in range(9)])


@pytest.mark.parametrize("call", [locusfit.fit, locusfit.estimate])
def test_a_doubtful_shape_is_a_warning_at_the_callers_line(call):
    with pytest.warns(locusfit.FitWarning, match="ill_determined") as caught:
        fit = call("circle", circle(12, 0.1, degrees=8))
    assert fit.status == "ill_determined"
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("model", "options", "message"),
    [
        ("oval", {}, "no model 'oval'.*ellipse"),
        ("circle", {"estimator": "best"}, "no estimator 'best'.*taubin"),
        ("circle", {"estimator": "direct"}, "does not apply"),
        ("circle", {"estimator": "geometric:pace=2"}, "no option 'pace'"),
        ("circle", {"fix": {"r": 1}}, "radius"),
        ("circle", {"fix": {"radius": 1}, "estimator": "taubin"}, "taubin"),
        ("circle", {"bound": {"radius": 1}}, r"\(low, high\)"),
        ("circle", {"bound": {"radius": (2, 1)}}, "radius"),
        ("circle", {"threshold": 1}, "robust=True"),
        ("circle", {"robust": True, "seed": -1}, "seed"),
        ("circle", {"sigma": -1}, "sigma"),
        ("circle", {"sigma": np.ones(100)}, "weights="),
    ],
)
def test_bad_options_are_refused(model, options, message):
    with pytest.raises(ValueError, match=message):
        locusfit.fit(model, circle(), **options)


def test_projections_are_the_nearest_points():
    points = circle(20, 1)
    for projections in (
        locusfit.project("circle", points, CIRCLE),
        locusfit.project(locusfit.fit("circle", circle()), points),
    ):
        rays = points - [3, -2]
        feet = np.add([3, -2], 10 * rays / np.linalg.norm(rays, axis=1, keepdims=True))
        assert projections.positions == pytest.approx(feet)
        assert projections.distances == pytest.approx(distances(points, **CIRCLE))


def test_a_polynomial_is_projected_in_its_frame():
    fit = locusfit.fit("conic", circle() + 1e4)
    assert fit.type == "ellipse"
    points = circle(20, 1)
    for projections in (
        locusfit.project(fit, points + 1e4),
        locusfit.project("conic", points + 1e4, fit.parameters, frame=fit.frame),
    ):
        assert abs(projections.distances) == pytest.approx(abs(distances(points, **CIRCLE)))


def test_a_projection_needs_every_parameter():
    with pytest.raises(ValueError, match="needs a value for cy, radius"):
        locusfit.project("circle", circle(), {"cx": 0})
    with pytest.raises(ValueError, match="no projection method 'near'"):
        locusfit.project("circle", circle(), CIRCLE, method="near")


def test_a_plugins_model_needs_no_python(plugin):
    locusfit.load_plugin(plugin)
    locusfit.load_plugin(plugin)
    points = shapes.example("window.csv")
    truth = {"cx": 3, "cy": -2, "a": 5, "b": 3, "n": 4}
    assert locusfit.fit("superellipse", points).parameters == pytest.approx(truth, abs=0.05)
    row = locusfit.fit_many("superellipse", [points]).to_frame().iloc[0]
    assert (round(row["parameter_n"]), row["n"]) == (4, len(points))
    with pytest.raises(ValueError, match="no library"):
        locusfit.load_plugin(__file__)
