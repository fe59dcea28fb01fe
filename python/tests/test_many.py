import numpy as np
import pandas as pd
import pytest

import locusfit
from shapes import circle, cluttered_circle, kasa

RADII = [4.0, 7.0, 11.0]
STACK = np.stack([circle(30, 0.05, seed, radius=radius) for seed, radius in enumerate(RADII)])


@pytest.mark.parametrize(
    "sets",
    [STACK, np.asfortranarray(STACK), list(STACK), STACK.tolist(), STACK[:, :, None, :]],
    ids=["stack", "strided", "arrays", "lists", "contours"],
)
def test_each_set_is_fitted_as_it_would_be_alone(sets):
    fits = locusfit.fit_many("circle", sets, sigma=0.05)
    assert fits.status.tolist() == ["ok"] * 3
    assert fits.parameters["radius"] == pytest.approx(RADII, abs=0.05)
    for i, fit in enumerate(fits):
        alone = locusfit.fit("circle", STACK[i], sigma=0.05)
        for field in "parameters", "std_errors", "derived", "derived_std_errors":
            row = {name: column[i] for name, column in getattr(fits, field).items()}
            assert row == getattr(fit, field) == pytest.approx(getattr(alone, field), rel=1e-12)
        assert (fits.sigma[i], fit.chi_square) == pytest.approx((alone.sigma, alone.chi_square))


def test_a_bad_set_does_not_stop_the_rest():
    sets = {"few": STACK[0, :2], "none": [], "NaN": STACK[0] * np.nan, "good": STACK[1]}
    fits = locusfit.fit_many("circle", sets)
    assert fits.groups == list(sets)
    assert fits.status.tolist() == ["too_few_points", "too_few_points", "invalid_input", "ok"]
    assert fits.parameters["radius"] == pytest.approx([np.nan] * 3 + [7], abs=0.05, nan_ok=True)
    assert "point 0" in fits[-2].message
    assert "4 sets, 2 too_few_points, 1 invalid_input, 1 ok" in repr(fits)
    assert fits[2:].groups == ["NaN", "good"]
    assert fits[2:].parameters["radius"][1] == fits.parameters["radius"][3]


def test_a_bad_point_is_numbered_among_those_given():
    points = STACK[0].copy()
    points[[1, 2]], points[7] = np.nan, np.inf
    fits = locusfit.fit_many("circle", [points], skip_missing=True)
    assert fits[0].message.startswith("point 7 ")
    assert fits.to_frame()["message"][0] == fits[0].message


def test_reusing_the_weights_changes_no_earlier_fit():
    weights = np.ones(30)
    weights[4] = 0
    one = locusfit.fit("circle", STACK[0], weights=weights)
    many = locusfit.fit_many("circle", STACK[:1], weights=[weights])
    weights[:] = 1
    for fit in one, many[0]:
        assert np.flatnonzero(~fit.inliers).tolist() == [4]


def test_labelled_points_become_a_frame():
    table = pd.DataFrame(STACK.reshape(-1, 2), columns=["x", "y"])
    table["tree"] = np.repeat(["oak", "ash", "elm"], 30)
    table["weight"] = np.arange(90) % 3
    table = table.sample(frac=1, random_state=1)
    frame = locusfit.fit_many(
        "circle", table[["x", "y"]], "kasa", groups=table["tree"], weights=table["weight"]
    ).to_frame()
    assert frame.index.tolist() == table["tree"].unique().tolist()
    for tree, rows in table.groupby("tree"):
        truth = kasa(np.repeat(rows[["x", "y"]].to_numpy(), rows["weight"], axis=0))
        assert dict(frame.loc[tree, list(truth)]) == pytest.approx(truth)
    assert frame["n_inliers"].tolist() == [20] * 3
    assert {"status", "radius_std_error", "diameter", "sigma", "message"} <= set(frame)


def test_options_reach_every_set():
    points = cluttered_circle()
    fits = locusfit.fit_many("circle", np.stack([points, points[::-1]]), robust=True, fix={"cx": 3})
    assert fits.parameters["cx"] == pytest.approx([3, 3], abs=1e-12)
    assert fits[0].inliers[:200].mean() > 0.95
    assert fits[1].inliers[200:].mean() > 0.95


def test_no_sets_still_have_columns():
    for sets in [], np.empty((0, 10, 2)):
        fits = locusfit.fit_many("circle", sets)
        assert fits.parameters["radius"].shape == (0,)
        assert "radius" in fits.to_frame()


@pytest.mark.parametrize(
    ("sets", "options", "message"),
    [
        (STACK[0], {}, "one array of points"),
        ([STACK[0], STACK[1].T], {}, "set 1: .*transpose"),
        (np.ones((2, 9, 3)), {}, r"set 0: .*\(n, 2\)"),
        (STACK, {"weights": np.ones((2, 30))}, "each of 3 sets"),
        (STACK, {"sigma": 0}, "sigma"),
        (STACK[0], {"groups": [1, 2]}, "2 labels, for 30 points"),
        (STACK[0], {"groups": [None] * 30}, "no group"),
    ],
)
def test_misuse_is_refused(sets, options, message):
    with pytest.raises(ValueError, match=message):
        locusfit.fit_many("circle", sets, **options)
