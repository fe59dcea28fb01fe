import math

import numpy as np
import pytest

import locusfit
from shapes import CIRCLE, circle, kasa

RING = {"points": 50, "arc": 360}


def test_a_full_circle_has_the_textbook_errors():
    sigma = 0.05
    (row,) = locusfit.simulate("circle", **RING, sigma=sigma, estimators="geometric", trials=20_000)
    bound = sigma / math.sqrt(50)
    assert (row.trials, row.failed, row.statuses) == (20_000, 0, {"ok": 20_000})
    assert row.true == pytest.approx({"cx": 0, "cy": 0, "radius": 1})
    assert row.kcr == pytest.approx({"cx": bound * 2**0.5, "cy": bound * 2**0.5, "radius": bound})
    assert row.bias["radius"] == pytest.approx(sigma**2 / 2, abs=4 * row.bias_error["radius"])
    assert row.rmse["cx"] == pytest.approx(row.kcr["cx"], abs=4 * row.rmse_error["cx"])


def test_a_function_sees_the_noise_that_the_built_in_estimators_see():
    estimators = {"theirs": "kasa", "dict": kasa, "list": lambda p: list(kasa(p).values())}
    theirs, *ours = locusfit.simulate(
        "circle", true=CIRCLE, points=20, arc=120, sigma=0.1, estimators=estimators, trials=300
    )
    for row in ours:
        assert row.bias == pytest.approx(theirs.bias)
        assert row.rmse == pytest.approx(theirs.rmse)
        assert math.isnan(row.coverage["radius"])


def test_a_function_may_fail_or_call_locusfit():
    def fussy(points):
        return locusfit.estimate("circle", points).parameters if points[0, 0] > 0 else None

    (row,) = locusfit.simulate(
        "circle",
        at=np.roll(circle(8), -2, axis=0) - [3, 0],
        sigma=0.1,
        estimators=fussy,
        trials=400,
    )
    assert row.estimator == "fussy"
    assert 150 < row.failed < 250


def test_a_functions_exception_ends_the_simulation():
    with pytest.raises(ZeroDivisionError):
        locusfit.simulate("circle", **RING, sigma=0.1, estimators=lambda _: 1 / 0)
    with pytest.raises(ValueError, match=r"shape \(3,\), not \(2,\)"):
        locusfit.simulate("circle", **RING, sigma=0.1, estimators=lambda _: [0, 0])


def test_kept_trials_give_the_scores():
    simulation = locusfit.simulate(
        "circle", at=circle(), sigma=[0.1, 0.2], estimators=["kasa", "hyper"], keep_trials=True
    )
    assert [(row.sigma, row.estimator) for row in simulation] == [
        (sigma, estimator) for sigma in (0.1, 0.2) for estimator in ("kasa", "hyper")
    ]
    for row in simulation:
        errors = row.each_trial.parameters["radius"] - 10
        assert row.bias["radius"] == pytest.approx(errors.mean())
        assert row.rmse["radius"] == pytest.approx(np.sqrt(np.mean(errors**2)))
    assert len(simulation.to_frame()) == 12


def test_only_the_exact_projection_has_no_defect():
    exact, sampson = locusfit.measure_defect("circle", **RING, sigma=0.05, trials=100)
    assert (exact.method, exact.points) == ("exact", 5000)
    assert exact.largest < 1e-14 < 1e-7 < sampson.median


def test_a_comparison_shows_kasas_bias_on_a_short_arc():
    points = circle(200, 0.2, degrees=70)
    comparison = locusfit.compare("circle", points, trials=500)
    assert set(comparison.fits) == set(locusfit.estimators("circle"))
    assert comparison.fits["kasa"].parameters == pytest.approx(kasa(points))
    assert comparison.relative_rmse["adjusted"] == 1
    assert comparison.relative_rmse["kasa"] > 2
    assert comparison.simulation["kasa"].bias["radius"] < 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sigma": 1}, "either at="),
        ({**RING, "sigma": 1, "at": circle()}, "either at="),
        ({**RING, "sigma": [1, 0]}, "positive"),
        ({**RING, "sigma": 1, "trials": 0}, "trials"),
        ({**RING, "sigma": 1, "true": {"r": 1}}, "no parameter 'r'"),
        ({**RING, "sigma": 1, "estimators": ["best"]}, "no estimator 'best'"),
        ({**RING, "sigma": 1, "estimators": ["kasa", "kasa"]}, "one name"),
    ],
)
def test_misuse_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        locusfit.simulate("circle", **options)
