"""Fits of many sets of points in one call."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._fits import Fits
from ._options import Options, make_fitter, one_sigma
from ._results import Fit
from ._sample import Sample, as_floats


def fit_many(
    model: str,
    sets: Iterable[ArrayLike] | Mapping[Any, ArrayLike] | ArrayLike,
    estimator: str = "adjusted",
    *,
    groups: Iterable[Hashable] | None = None,
    sigma: float | None = None,
    weights: Iterable[ArrayLike] | ArrayLike | None = None,
    covariances: Iterable[ArrayLike] | ArrayLike | None = None,
    skip_missing: bool = False,
    **options: Unpack[Options],
) -> Fits:
    """Fit a shape to each of many sets of points, on every core.

    A set that gives no fit has a status, and the rest go on: nothing is raised or warned of.
    The keywords that are not described here are those of `fit`.

    Args:
        model: One of `models`.
        sets: A (k, n, dimension) array, or a list or dict of arrays of any lengths. With
            ``groups``, one array of all the points.
        estimator: One of `estimators`.
        groups: A label for each point. The sets are in the order of their first points.
        weights: Arranged like ``sets``.
        covariances: Arranged like ``sets``.
    """
    fitter = make_fitter(model, estimator, **options)
    sigma = one_sigma(sigma)
    # This also refuses a bad sigma.
    blank = Fit(fitter.fit(np.empty((0, fitter.dimension)), None, None, sigma))
    is_plain = groups is None and weights is None and covariances is None and not skip_missing
    if is_plain and isinstance(sets, np.ndarray) and sets.shape[2:] == (fitter.dimension,):
        return _fit_stack(fitter, sets, sigma, blank)

    if groups is None:
        labels, parts = _side_by_side(sets, weights, covariances)
    else:
        labels, parts = _grouped(groups, fitter.dimension, sets, weights, covariances)

    samples = []
    for label, (points, set_weights, set_covariances) in zip(labels, parts, strict=True):
        try:
            sample = Sample(points, fitter.dimension, set_weights, set_covariances, skip_missing)
        except ValueError as error:
            raise ValueError(f"set {label!r}: {error}") from None
        samples.append(sample)
    reports = fitter.fit_many([sample.arrays() for sample in samples], sigma)
    for i, sample in enumerate(samples):
        if sample.kept is not None:
            reports.set_message(i, sample.renumbered(reports[i].message))
        if sample.weights is not None:
            # Each Fit is made later, when the caller's array may have changed.
            sample.weights = sample.weights.copy()
    return Fits(reports, lambda i: Fit(reports[i], samples[i]), labels, blank)


def _fit_stack(fitter: _core.Fitter, sets: ArrayLike, sigma: float | None, blank: Fit) -> Fits:
    """Fit a (k, n, dimension) array, with no work in Python for each set."""
    stack = as_floats(sets, "sets")
    reports = fitter.fit_stack(stack, sigma)
    labels = range(len(stack))
    return Fits(reports, lambda i: Fit(reports[i], Sample(stack[i], stack.shape[2])), labels, blank)


def _side_by_side(sets: Any, *noise: Any) -> tuple[list[Any], Iterable[tuple[Any, ...]]]:
    """Return the sets' labels, and each set with its weights and covariances."""
    if hasattr(sets, "columns") or getattr(sets, "ndim", 0) == 2:
        raise ValueError("this is one array of points; give groups=, or a list of arrays")
    labels = list(sets) if isinstance(sets, Mapping) else None
    columns = [list(sets.values() if isinstance(sets, Mapping) else sets)]
    labels = list(range(len(columns[0]))) if labels is None else labels
    for given in noise:
        if isinstance(given, Mapping):
            columns.append([given.get(label, ()) for label in labels])
        else:
            columns.append([None] * len(labels) if given is None else list(given))
        if len(columns[-1]) != len(labels):
            raise ValueError(f"weights or covariances are needed for each of {len(labels)} sets")
    return labels, zip(*columns, strict=True)


def _grouped(
    groups: Any, dimension: int, points: Any, weights: Any, covariances: Any
) -> tuple[list[Any], Iterable[tuple[Any, ...]]]:
    """Return the same for points that carry labels. Each set keeps its points' order."""
    whole = Sample(points, dimension, weights, covariances)
    numbers: dict[Hashable, int] = {}
    groups = groups.tolist() if hasattr(groups, "tolist") else groups
    codes = np.fromiter((numbers.setdefault(label, len(numbers)) for label in groups), int)
    if len(codes) != len(whole.points):
        raise ValueError(f"groups has {len(codes)} labels, for {len(whole.points)} points")
    if any(map(_is_missing, numbers)):
        raise ValueError("some points have no group: their label is None or NaN")
    members = np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes)))[:-1]
    arrays = whole.arrays()
    return list(numbers), (tuple(a if a is None else a[rows] for a in arrays) for rows in members)


def _is_missing(label: Hashable) -> bool:
    try:
        return label is None or bool(label != label)  # NaN and NaT differ from themselves.
    except TypeError:  # pandas' NA is neither true nor false.
        return True
