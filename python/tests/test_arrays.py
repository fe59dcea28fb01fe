import tracemalloc

import numpy as np
import pandas as pd
import pytest

import locusfit
from shapes import circle, kasa

POINTS = np.round(circle(40, 0.3) * 5 + 100)  # Whole numbers, which every dtype holds.


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


def misaligned(array):
    records = np.zeros(len(array), [("flag", "u1"), ("xy", "f8", 2)])
    records["xy"] = array
    return records["xy"]


IN_PLACE = {
    "rows": lambda p: p,
    "columns": np.asfortranarray,
    "reversed": lambda p: p[::-1],
    "part of a table": lambda p: np.repeat(p, 2, axis=1)[:, ::2],
    "read-only": read_only,
    "contour": lambda p: p.reshape(-1, 1, 2),
}
CONVERTED = {
    "float32": lambda p: p.astype(np.float32),
    "uint8": lambda p: p.astype(np.uint8),
    "big-endian": lambda p: p.astype(">f8"),
    "objects": lambda p: p.astype(object),
    "misaligned": misaligned,
    "list": lambda p: p.tolist(),
    "int32 contour": lambda p: p.astype(np.int32).reshape(-1, 1, 2),
    "frame": pd.DataFrame,
    "nullable frame": lambda p: pd.DataFrame(p).astype("Int64"),
    "masked array": np.ma.array,
}


@pytest.mark.parametrize("form", IN_PLACE | CONVERTED)
def test_points_in_any_form(form):
    points = (IN_PLACE | CONVERTED)[form](POINTS)
    assert locusfit.fit("circle", points, "kasa").parameters == pytest.approx(kasa(POINTS))


@pytest.mark.parametrize("form", IN_PLACE)
def test_float64_is_not_copied(form):
    points = IN_PLACE[form](circle(100_000, 0.1))
    tracemalloc.start()
    locusfit.fit("circle", points)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < points.nbytes / 20


@pytest.mark.parametrize(
    ("points", "options", "message"),
    [
        (POINTS.T, {}, r"shape \(n, 2\), not \(2, 40\); transpose"),
        (np.ones((9, 3)), {}, r"not \(9, 3\)"),
        (np.ones(9), {}, r"not \(9,\)"),
        (None, {}, "shape"),
        ([(1, 2), (3,)], {}, "real numbers"),
        (POINTS.astype(complex), {}, "real numbers"),
        (POINTS.astype(str), {}, "real numbers"),
        (POINTS, {"weights": np.ones(39)}, r"weights must have the shape \(40,\)"),
        (POINTS, {"weights": 3 - np.arange(40)}, "point 4 .*weight"),
        (POINTS, {"covariances": np.ones((40, 2))}, "covariances must have the shape"),
        (POINTS, {"covariances": [[1, 0.5], [0, 1]]}, "symmetric"),
    ],
)
def test_bad_arrays_are_refused(points, options, message):
    with pytest.raises(ValueError, match=message):
        locusfit.fit("circle", points, **options)


def with_gaps(form):
    gaps = np.zeros(POINTS.shape, bool)
    gaps[[7, 20], [1, 0]] = True
    return {
        "NaN": np.where(gaps, np.nan, POINTS),
        "None": np.where(gaps, None, POINTS).tolist(),
        "masked": np.ma.array(POINTS, mask=gaps),
        "masked rows": list(np.ma.array(POINTS, mask=gaps)),
        "NA": pd.DataFrame(POINTS).astype("Int64").mask(gaps),
    }[form]


@pytest.mark.parametrize("form", ["NaN", "None", "masked", "masked rows", "NA"])
def test_missing_values_are_refused_or_skipped(form):
    points = with_gaps(form)
    with pytest.raises(ValueError, match=r"point 7 .*NaN"):
        locusfit.fit("circle", points)

    fit = locusfit.fit("circle", points, "kasa", skip_missing=True)
    assert fit.parameters == pytest.approx(kasa(np.delete(POINTS, [7, 20], axis=0)))
    assert (fit.n, fit.n_skipped) == (38, 2)
    assert np.flatnonzero(~fit.inliers).tolist() == [7, 20]
    distances = locusfit.project(fit, points, skip_missing=True).distances
    assert np.flatnonzero(np.isnan(distances)).tolist() == [7, 20]


def test_a_bad_point_is_named_by_its_place_before_any_were_skipped():
    points = with_gaps("NaN")
    points[30, 0] = np.inf
    with pytest.raises(ValueError, match="point 30 "):
        locusfit.fit("circle", points, skip_missing=True)


def test_no_points_are_too_few():
    with pytest.raises(locusfit.FitError, match="too_few_points"):
        locusfit.fit("circle", [])
