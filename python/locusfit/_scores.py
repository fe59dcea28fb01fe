"""The results of simulations."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._results import Fit
from ._sample import Floats
from ._stored import Stored

if TYPE_CHECKING:
    import pandas as pd

Row = TypeVar("Row")

_SAMPLED = ["bias", "bias_error", "variance", "rmse", "rmse_error", "coverage"]


@dataclass(frozen=True, eq=False)
class Trials(Stored):
    """Every trial's status, and by name its estimates, aligned with the truth, and their errors."""

    status: NDArray[np.str_]
    parameters: dict[str, Floats]
    std_errors: dict[str, Floats]


@dataclass(frozen=True)
class Scores(Stored):
    """How one estimator did at one noise level. Each dict but ``statuses`` is by parameter.

    Attributes:
        failed: The trials that gave no parameters. All others are scored, whatever their status.
        statuses: How many trials had each status.
        seconds: The mean time of one fit.
        true: The truth, as it was scored.
        kcr: The least standard error that any consistent estimator has, to first order.
        bias_error: The sampling error of ``bias``, as ``rmse_error`` is of ``rmse``.
        coverage: The share of 95% intervals that held the truth; NaN for a Python function.
        each_trial: Only with ``keep_trials``.
    """

    estimator: str
    sigma: float
    trials: int
    failed: int
    statuses: dict[str, int]
    seconds: float
    true: dict[str, float]
    kcr: dict[str, float]
    bias: dict[str, float]
    bias_error: dict[str, float]
    variance: dict[str, float]
    rmse: dict[str, float]
    rmse_error: dict[str, float]
    coverage: dict[str, float]
    each_trial: Trials | None = field(repr=False)


def scores_of(
    design: _core.Design,
    sigma: float,
    estimator: str,
    tally: _core.Tally,
    each_trial: Trials | None = None,
) -> Scores:
    """Name the figures of a tally."""
    scores = {name: tally.score(i) for i, name in enumerate(design.names)}
    return Scores(
        estimator,
        sigma,
        tally.trials,
        tally.failed(),
        tally.statuses(),
        tally.seconds / tally.trials,
        true=dict(zip(design.names, design.truth, strict=True)),
        kcr={name: sigma * kcr for name, kcr in zip(design.names, design.kcr, strict=True)},
        each_trial=each_trial,
        **{key: {name: getattr(s, key) for name, s in scores.items()} for key in _SAMPLED},
    )


@dataclass(frozen=True)
class Defect(Stored):
    """The mean, median and largest |D| of one projection method at one noise level.

    Attributes:
        failed: The points that the method could not correct.
        median: From a histogram, so within 0.4%.
    """

    method: str
    sigma: float
    points: int
    failed: int
    mean: float
    median: float
    largest: float


class _Rows(Stored, Generic[Row]):
    """A list that prints as the command line's tables."""

    def __init__(self, rows: Sequence[Row], text: str) -> None:
        self._rows = list(rows)
        self._text = text

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Row:
        return self._rows[index]

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def __repr__(self) -> str:
        return self._text.rstrip()


class Simulation(_Rows[Scores]):
    """The `Scores` of each estimator in turn, at each noise level in turn."""

    def to_frame(self) -> "pd.DataFrame":
        """Return a pandas frame with a row for each noise level, estimator and parameter."""
        import pandas as pd

        return pd.DataFrame(
            {"sigma": row.sigma, "estimator": row.estimator, "parameter": name}
            | {key: getattr(row, key)[name] for key in ["true", "kcr", *_SAMPLED]}
            | {"trials": row.trials, "failed": row.failed, "seconds": row.seconds}
            for row in self
            for name in row.true
        )


class Defects(_Rows[Defect]):
    """The `Defect` of each method in turn, at each noise level in turn."""

    def to_frame(self) -> "pd.DataFrame":
        """Return a pandas frame with a row for each."""
        import pandas as pd

        return pd.DataFrame(map(asdict, self))


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Stored):
    """Every estimator on one set of points. Each dict is by estimator, with the default first.

    Attributes:
        simulation: Empty, like ``relative_rmse``, if the default fit has no shape or no noise.
        relative_rmse: The root mean square, over the parameters, of an RMSE over the default's.
        best: None if nothing was simulated.
        matters: Whether the best beats the default by over 5%, and by more than chance.
    """

    fits: dict[str, Fit]
    simulation: dict[str, Scores]
    relative_rmse: dict[str, float]
    best: str | None
    matters: bool
    conclusion: str
    _text: str

    def __repr__(self) -> str:
        return self._text.rstrip()
