"""Fits and simulations on Dask, on whichever scheduler is in use.

Workers load the plugins that this process has loaded, from the same paths.
"""

import itertools
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

import dask.array as da
import numpy as np
from dask.base import compute
from dask.delayed import delayed
from numpy.typing import ArrayLike

from . import _core, _registry
from ._experiment import Estimator, Estimators, Experiment, noise_levels
from ._many import fit_many
from ._options import Options, Values, make_fitter, one_sigma, whole_number
from ._results import Fit, complain
from ._sample import Sample
from ._scores import Scores, Simulation, scores_of
from ._simulate import plan_of

if TYPE_CHECKING:
    import dask.dataframe as dd
    import pandas as pd

__all__ = ["fit", "fit_groups", "simulate"]

T = TypeVar("T")

_ROW = "__locusfit_row__"


def fit(
    model: str,
    points: da.Array,
    estimator: str = "adjusted",
    *,
    sigma: float | None = None,
    weights: ArrayLike | None = None,
    covariances: ArrayLike | None = None,
    skip_missing: bool = False,
    **options: Unpack[Options],
) -> Fit:
    """Fit a shape to a Dask array, as `locusfit.fit` would, but not robustly.

    Each of the estimator's passes runs where the chunks are, and only their sums travel. Every pass
    computes the array, so ``persist()`` one that is slow to compute and fits the cluster's memory.
    The number of a point that is refused doesn't count those that were skipped.
    """
    fitter = make_fitter(model, estimator, **options)
    rows = _in_rows(points)
    shared = covariances is not None and np.shape(covariances) == (fitter.dimension,) * 2
    chunks = list(
        zip(
            rows.to_delayed().ravel(),
            _beside(rows, weights),
            [covariances] * rows.numblocks[0] if shared else _beside(rows, covariances),
            strict=True,
        )
    )
    task = delayed(_with_plugins(_answer))
    skipped = 0
    orders_seen = set()

    def ask(request: bytes) -> list[bytes]:
        nonlocal skipped
        tasks = [task(request, i, fitter.dimension, skip_missing, *c) for i, c in enumerate(chunks)]
        replies, counts, orders = zip(*compute(*tasks), strict=True)
        orders_seen.add(orders)
        if len(orders_seen) > 1 and (weights is not None or not (covariances is None or shared)):
            raise ValueError(
                "the rows change each time that they are computed, as after a shuffle, a merge or "
                "set_index, so they may not match their weights or covariances; persist() the "
                "frame before taking arrays from it"
            )
        skipped = sum(counts)
        return list(replies)

    result = Fit(fitter.fit_chunks(ask, one_sigma(sigma)))
    result.n_skipped = skipped
    complain(result)
    return result


def _in_rows(values: ArrayLike) -> da.Array:
    """Return a Dask array whose chunks hold whole rows."""
    array = da.asanyarray(values)
    return array.rechunk(dict.fromkeys(range(1, array.ndim), -1))  # type: ignore[no-any-return]


def _beside(points: da.Array, values: ArrayLike | None) -> Sequence[Any]:
    """Return weights or covariances in the points' chunks."""
    if values is None:
        return [None] * points.numblocks[0]
    array = _in_rows(values)
    if array.shape[:1] == points.shape[:1] and not np.isnan(points.shape[0]):
        array = array.rechunk({0: points.chunks[0]})
    # A frame's chunks are of unknown lengths, which Sample checks once they are computed.
    elif not (np.isnan(points.shape[0]) and array.numblocks[:1] == points.numblocks[:1]):
        raise ValueError(
            f"weights or covariances of shape {array.shape} don't match points of shape "
            f"{points.shape}; where a length is nan, call compute_chunk_sizes()"
        )
    return list(array.to_delayed().ravel())


def _answer(
    request: bytes, index: int, dimension: int, skip_missing: bool, points: Any, *noise: Any
) -> tuple[bytes, int, bytes]:
    """Return a chunk's reply, how many rows it skipped, and a few rows that show their order."""
    weights, covariances = noise
    sample = Sample(points, dimension, weights, covariances, skip_missing)
    reply = _core.answer(request, index, *sample.arrays())
    return (
        reply,
        len(points) - len(sample.points),
        sample.points[:: 1 + len(points) // 64].tobytes(),
    )


def fit_groups(
    model: str,
    frame: "dd.DataFrame",
    by: Hashable,
    columns: Sequence[Hashable] | None = None,
    estimator: str = "adjusted",
    *,
    sigma: float | None = None,
    weights: Hashable | None = None,
    covariances: Sequence[Hashable] | None = None,
    skip_missing: bool = False,
    **options: Unpack[Options],
) -> "dd.DataFrame":
    """Fit each group of a Dask frame, as `locusfit.fit_many` would.

    Args:
        model: One of `locusfit.models`.
        frame: A group may be spread over partitions, but must fit one worker's memory.
        by: The column of labels.
        columns: Those of the coordinates; by default x, y and, in space, z.
        estimator: One of `locusfit.estimators`.
        weights: The column of weights.
        covariances: The columns of each covariance's upper triangle, row by row.

    Returns:
        A lazy frame like `locusfit.Fits.to_frame`, with the groups in no particular order.
    """
    columns = list(
        "xyz"[: _registry.current.model(model).dimension] if columns is None else columns
    )
    wanted = [by, *columns, *([] if weights is None else [weights]), *(covariances or [])]
    if absent := [name for name in wanted if name not in frame.columns]:
        raise ValueError(f"the frame has no column {absent[0]!r}; it has {list(frame.columns)}")

    def fit_partition(part: "pd.DataFrame") -> "pd.DataFrame":
        part = part.sort_values(_ROW)
        fits = fit_many(
            model,
            part[columns],
            estimator,
            groups=part[by],
            sigma=sigma,
            weights=None if weights is None else part[weights],
            covariances=None if covariances is None else part[list(covariances)],
            skip_missing=skip_missing,
            **options,
        ).to_frame()
        return fits.set_axis(fits.index.astype(part[by].dtype).rename(by))

    # A shuffle loses the rows' order, on which robust fits and the test for correlation depend.
    numbered = frame[list(dict.fromkeys(wanted))]
    numbered = numbered.map_partitions(_number_rows, meta=_number_rows(numbered._meta))
    return numbered.shuffle(on=by).map_partitions(  # type: ignore[no-any-return]
        _with_plugins(fit_partition), meta=fit_partition(numbered._meta), clear_divisions=True
    )


def _number_rows(
    part: "pd.DataFrame", partition_info: dict[str, int] | None = None
) -> "pd.DataFrame":
    first = partition_info["number"] << 40 if partition_info else 0
    return part.assign(**{_ROW: first + np.arange(len(part))})


def simulate(
    model: str,
    *,
    sigma: ArrayLike,
    true: Values | None = None,
    at: ArrayLike | None = None,
    points: int | None = None,
    arc: float | None = None,
    estimators: Estimators = None,
    trials: int = 10_000,
    seed: int = 1,
    tasks: int = 100,
) -> Simulation:
    """Run `locusfit.simulate`, with each level's trials split among so many tasks.

    The trials are those of one machine, so the figures differ only by rounding.
    """
    experiment = Experiment.of(model, true, at, points, arc)
    design, named = experiment.design(), experiment.named(estimators)
    count = min(whole_number(tasks, "tasks"), whole_number(trials, "trials"))
    ranges = list(itertools.pairwise(trials * i // count for i in range(count + 1)))
    work = delayed((experiment, list(named.values())), traverse=False)  # Sent only once.
    task = delayed(_with_plugins(_run_trials))

    rows: list[Scores] = []
    texts = []
    for level in noise_levels(sigma):
        parts = compute(*(task(work, level, seed, first, end) for first, end in ranges))
        tallies = [sum(rest, first) for first, *rest in zip(*parts, strict=True)]
        rows += map(partial(scores_of, design, level), named, tallies)
        texts.append(_core.tallies_text(design, level, list(named), tallies))
    return Simulation(rows, "\n".join(texts))


def _run_trials(
    work: tuple[Experiment, list[Estimator]], sigma: float, seed: int, first: int, end: int
) -> list[_core.Tally]:
    experiment, estimators = work
    return experiment.run(experiment.design(), estimators, plan_of(sigma, end - first, seed, first))


def _with_plugins(function: Callable[..., T]) -> Callable[..., T]:
    """Have every task load the plugins, so that a worker that joins late has them too."""
    paths = list(_registry.plugins)

    def locusfit(*arguments: Any) -> T:  # Dask names the tasks after it.
        for path in paths:
            _registry.load_plugin(path)
        return function(*arguments)

    return locusfit
