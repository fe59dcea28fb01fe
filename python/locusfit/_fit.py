"""Fits of one set of points."""

from typing import Unpack

from numpy.typing import ArrayLike

from ._options import Bounds, Options, Values, make_fitter, one_sigma
from ._results import Estimate, Fit, complain
from ._sample import Sample


def fit(
    model: str,
    points: ArrayLike,
    estimator: str = "adjusted",
    *,
    sigma: float | None = None,
    weights: ArrayLike | None = None,
    covariances: ArrayLike | None = None,
    robust: bool = False,
    threshold: float | None = None,
    seed: int = 1,
    fix: Values | None = None,
    bound: Bounds | None = None,
    start: Values | None = None,
    skip_missing: bool = False,
) -> Fit:
    """Fit a shape to points, with error bars.

    Args:
        model: One of `models`, such as ``"circle"``.
        points: One point in each row, of any real dtype. A float64 array is read in place.
        estimator: One of `estimators`, as ``"name"`` or ``"name:key=value,..."``.
        sigma: The noise's standard deviation, which is otherwise estimated.
        weights: One for each point, proportional to 1/variance. A weight of 0 leaves it out.
        covariances: A matrix for each point, one for all, or each one's upper triangle. They are
            relative; ``sigma=1`` makes them absolute.
        robust: Find the inliers among clutter, and fit only them.
        threshold: The greatest distance of an inlier, which is otherwise estimated.
        seed: Chooses a robust fit's random samples.
        fix: Known parameters, such as ``{"radius": 12.5}``.
        bound: Limits, such as ``{"radius": (10, None)}``.
        start: Values to try beside the model's own starts.
        skip_missing: Leave out points with NaN or masked values, rather than refuse them.

    Raises:
        FitError: The points give no shape. Any other status but "ok" is a `FitWarning`.
        ValueError: A name is unknown, an array has the wrong shape, or a value is not finite.
    """
    fitter = make_fitter(model, estimator, robust, threshold, seed, fix, bound, start)
    sample = Sample(points, fitter.dimension, weights, covariances, skip_missing)
    report = sample.call(
        fitter.fit, sample.points, sample.weights, sample.covariances, one_sigma(sigma)
    )
    result = Fit(report, sample)
    if not report.ok:
        complain(result)
    return result


def estimate(
    model: str,
    points: ArrayLike,
    estimator: str = "adjusted",
    *,
    sigma: float | None = None,
    weights: ArrayLike | None = None,
    covariances: ArrayLike | None = None,
    skip_missing: bool = False,
    **options: Unpack[Options],
) -> Estimate:
    """Find the status and parameters as `fit` does, but sooner, without error bars.

    It takes their passes only where the status is in doubt, so it may say "ok" where correlated
    residuals make `fit` say "ill_determined".
    """
    fitter = make_fitter(model, estimator, **options)
    sample = Sample(points, fitter.dimension, weights, covariances, skip_missing)
    report = sample.call(
        fitter.estimate, sample.points, sample.weights, sample.covariances, one_sigma(sigma)
    )
    result = Estimate(report)
    if not report.ok:
        complain(result)
    return result
