import os

import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster

import locusfit
import locusfit.dask
import shapes
from shapes import circle


@pytest.fixture(scope="module", autouse=True)
def client():
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


def assert_same(fit, alone, size):
    assert (fit.status, fit.n, fit.n_inliers) == ("ok", alone.n, alone.n_inliers)
    assert fit.parameters == pytest.approx(alone.parameters, abs=1e-9 * size, rel=0)
    assert fit.std_errors == pytest.approx(alone.std_errors, rel=1e-6)


@pytest.mark.parametrize("estimator", locusfit.estimators("ellipse"))
def test_every_estimator_gives_the_single_machines_fit(estimator):
    points = shapes.ellipse(5000, 0.1, degrees=240) + 1e4
    chunked = da.from_array(points, ((0, 1, 2999, 2000), (1, 1)))
    fit = locusfit.dask.fit("ellipse", chunked, estimator)
    assert_same(fit, locusfit.fit("ellipse", points, estimator), size=20)


def test_rows_that_change_their_order_are_not_matched_with_weights():
    points = da.from_array(circle(200, 0.05), (100, 2))
    restless = points.map_blocks(lambda rows: np.random.default_rng().permutation(rows))
    assert_same(locusfit.dask.fit("circle", restless), locusfit.dask.fit("circle", points), size=5)
    with pytest.raises(ValueError, match="persist"):
        locusfit.dask.fit("circle", restless, weights=np.arange(200))


@pytest.mark.parametrize(
    "options",
    [
        {"weights": np.arange(3000) % 3, "sigma": 0.025},
        {"covariances": np.diag([1.0, 2.0, 3.0])},
        {"covariances": np.eye(3) * np.linspace(1, 2, 3000)[:, None, None]},
        {"fix": {"radius": 2}},
    ],
    ids=["weights", "one covariance", "covariances", "fix"],
)
def test_options_on_a_model_without_an_embedding(options):
    points = shapes.cylinder(3000, 0.02)
    fit = locusfit.dask.fit("cylinder", da.from_array(points, (1100, 3)), **options)
    assert_same(fit, locusfit.fit("cylinder", points, **options), size=2)


def test_a_frames_columns_with_missing_values():
    table = pd.DataFrame(circle(900, 0.1), columns=["x", "y"]).assign(w=np.arange(900) % 3 + 1)
    table.loc[700, "y"] = np.nan
    frame = dd.from_pandas(table, npartitions=3)
    points, weights = frame[["x", "y"]].to_dask_array(), frame["w"].to_dask_array()
    with pytest.raises(ValueError, match="point 700 "):
        locusfit.dask.fit("circle", points)
    fit = locusfit.dask.fit("circle", points, weights=weights, skip_missing=True)
    alone = locusfit.fit("circle", table[["x", "y"]], weights=table["w"], skip_missing=True)
    assert_same(fit, alone, size=10)
    assert fit.n_skipped == 1


def test_misuse_is_refused():
    points = da.from_array(circle(), (50, 2))
    with pytest.raises(ValueError, match="robust"):
        locusfit.dask.fit("circle", points, robust=True)
    with pytest.raises(ValueError, match=r"\(n, 3\)"):
        locusfit.dask.fit("sphere", points)
    with pytest.raises(ValueError, match="don't match"):
        locusfit.dask.fit("circle", points, weights=np.ones(99))


def test_workers_load_the_plugins(plugin):
    locusfit.load_plugin(plugin)
    points = shapes.example("window.csv")
    fit = locusfit.dask.fit("superellipse", da.from_array(points, (50, 2)))
    assert_same(fit, locusfit.fit("superellipse", points), size=5)


def test_groups_that_are_spread_over_partitions():
    sets = [circle(60, 0.05, seed, radius=seed + 2) for seed in range(7)]
    table = pd.DataFrame(np.vstack([*sets, [0, 0]]), columns=["x", "y"])
    table["tree"] = [f"tree {i // 60}" for i in range(len(table))]
    table = table.sample(frac=1, random_state=1, ignore_index=True)
    frame = dd.from_pandas(table, npartitions=4)
    fits = locusfit.dask.fit_groups("circle", frame, "tree", robust=True).compute().sort_index()
    assert fits["status"].tolist() == ["ok"] * 7 + ["too_few_points"]
    assert fits["radius"].tolist()[:7] == pytest.approx(range(2, 9), abs=0.05)
    alone = locusfit.fit_many("circle", table[["x", "y"]], groups=table["tree"], robust=True)
    np.testing.assert_array_equal(fits["radius"], alone.to_frame().sort_index()["radius"])


def test_a_groups_coefficients_come_with_their_frame():
    table = pd.DataFrame(np.vstack([circle(60, 0.05) + 1000, [0, 0]]), columns=["x", "y"])
    table["part"] = [1] * 60 + [2]
    frame = dd.from_pandas(table, npartitions=4)
    fits = locusfit.dask.fit_groups("conic", frame, "part").compute()
    origin, scale = locusfit.fit("conic", table[["x", "y"]][:60]).frame
    assert fits.loc[1, ["frame_x", "frame_y", "frame_scale"]].tolist() == [*origin, scale]
    assert np.isnan(fits.loc[2, "frame_scale"])


def test_spread_trials_are_those_of_one_machine():
    estimators = {"adjusted": "adjusted", "mean": lambda points: [*points.mean(axis=0), 1]}
    plan = {"points": 20, "arc": 360, "sigma": [0.01, 0.1], "trials": 503, "estimators": estimators}
    spread = locusfit.dask.simulate("circle", **plan, tasks=7)
    pd.testing.assert_frame_equal(
        spread.to_frame().drop(columns="seconds"),
        locusfit.simulate("circle", **plan).to_frame().drop(columns="seconds"),
        rtol=1e-9,
        atol=0,
    )


def test_a_worker_that_stops_midway_changes_nothing(client, tmp_path):
    log = tmp_path / "reads"

    def read(chunk, block_id):
        """The worker that reads chunk 2 for the third pass ends, with no farewell."""
        if block_id[0] == 2:
            with log.open("a") as file:
                print(os.getpid(), file=file)
            if len(log.read_text().split()) == 3:
                os._exit(1)
        return chunk

    points = shapes.ellipse(6000, 0.1, degrees=240)
    chunked = da.from_array(points, (1000, 2)).persist().map_blocks(read, meta=points[:0])
    assert_same(locusfit.dask.fit("ellipse", chunked), locusfit.fit("ellipse", points), size=20)
    readers = [int(pid) for pid in log.read_text().split()]
    assert len(readers) > 4
    assert readers[2] not in client.run(os.getpid).values()
