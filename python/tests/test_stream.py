import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import locusfit
from shapes import circle, ellipse, kasa


def test_chunks_in_any_order_far_from_the_origin():
    points = circle(3000, 0.1, degrees=120) + 1e8
    truth = kasa(points - 1e8)
    chunks = [points[:0], points[:1], *np.array_split(points[1:], 20)]
    for order in chunks, chunks[::-1]:
        accumulator = locusfit.Accumulator("circle")
        for chunk in order:
            accumulator.add(chunk)
        fit = accumulator.fit("kasa")
        assert accumulator.n == fit.n == 3000
        assert fit.parameters["radius"] == pytest.approx(truth["radius"], rel=1e-9)
        assert fit.parameters["cx"] - 1e8 == pytest.approx(truth["cx"], abs=3e-8)


def test_merged_pickles_give_the_fit_of_all_the_points():
    points, weights = ellipse(600, 0.1), np.arange(600) % 4
    whole = locusfit.Accumulator("ellipse")
    for rows in np.array_split(np.arange(600), 5):
        part = locusfit.Accumulator("ellipse").add(points[rows], weights[rows])
        whole.merge(pickle.loads(pickle.dumps(part)))
    truth = locusfit.fit("ellipse", points, "hyper", weights=weights)
    assert whole.fit().parameters == pytest.approx(truth.parameters, abs=1e-9)


def test_threads_may_share_an_accumulator_whose_size_stays():
    chunk = circle(20_000, 0.1)
    accumulator = locusfit.Accumulator("circle").add(chunk)
    size = len(pickle.dumps(accumulator))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(accumulator.add, [chunk] * 99))
    assert accumulator.n == 2_000_000
    assert accumulator.fit("kasa").parameters == pytest.approx(kasa(chunk))
    assert len(pickle.dumps(accumulator)) == size


def test_misuse_is_refused_and_changes_nothing():
    accumulator = locusfit.Accumulator("circle")
    with pytest.raises(locusfit.FitError, match="too_few_points"):
        accumulator.fit()
    accumulator.add(circle())
    with pytest.raises(ValueError, match="point 1 "):
        accumulator.add([(0, 0), (np.nan, 0)])
    with pytest.raises(ValueError, match="ellipse"):
        accumulator.merge(locusfit.Accumulator("ellipse"))
    for estimator in "hyperls", "geometric":
        with pytest.raises(ValueError, match=estimator):
            accumulator.fit(estimator)
    with pytest.raises(ValueError, match="cylinder"):
        locusfit.Accumulator("cylinder")
    assert accumulator.n == 100
