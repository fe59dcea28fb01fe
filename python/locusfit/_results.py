"""The result of one fit."""

import warnings
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._sample import Floats, Mask, Sample, as_points
from ._stored import Stored

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

T = TypeVar("T")


class Frame(NamedTuple):
    """Coordinates in which a point x of the data is ``(x - origin) / scale``."""

    origin: list[float]
    scale: float


class _Field(Generic[T]):
    """An attribute that is fetched when it is first read: all of them cost more than a fit."""

    def __init__(self, doc: str, convert: Callable[[Any], T] | None = None) -> None:
        self.__doc__ = doc
        self.convert = convert

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, fit: "Estimate | None", owner: type | None = None) -> T:
        if fit is None:
            return self  # type: ignore[return-value]
        value: T = getattr(fit._report, self.name)
        vars(fit)[self.name] = value = self.convert(value) if self.convert else value
        return value


class Estimate(Stored):
    """A status and parameters, without error bars."""

    model = _Field[str]("The model's name.")
    estimator = _Field[str]("The estimator's name.")
    status = _Field[str]('``"ok"``, or what kept the fit from being so.')
    message = _Field[str]("The cause of any other status, and what to try.")
    parameters = _Field[dict[str, float]]("By name, in the model's order.")
    frame = _Field[Frame | None](
        "The frame in which a polynomial's coefficients hold; None for other models.",
        lambda frame: frame and Frame(*frame),
    )

    def __init__(self, report: _core.Report) -> None:
        self._report = report

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value:.8g}" for name, value in self.parameters.items())
        return f"{self.model} ({self.estimator}): {self.status}, {values}"

    def _save(self) -> dict[str, Any]:
        return self._report.state()

    def _load(self, state: dict[str, Any]) -> None:
        self._report = _core.Report.from_state(state)


class Fit(Estimate):
    """A fitted shape with its error bars. A value that it doesn't have is NaN.

    It refers to its points, for `plot`; a pickle leaves them out.
    """

    warnings = _Field[list[str]]("What is worth knowing but leaves the status alone.")
    std_errors = _Field[dict[str, float]]("Infinite for a parameter that doesn't affect the shape.")
    covariance = _Field[Floats]("Of the parameters, in their order.")
    derived = _Field[dict[str, float]]("Further values, such as a diameter.")
    derived_std_errors = _Field[dict[str, float]]("Their standard errors.")
    type = _Field[str]("""A conic's kind, such as ``"hyperbola"``; else empty.""")
    n = _Field[int]("The points given, less any that were skipped.")
    n_inliers = _Field[int]("The points used.")
    n_discounted = _Field[int]("The points given less weight, near a singularity.")
    dof = _Field[int]("Equations times points used, less the free parameters.")
    iterations = _Field[int]("Of the solver.")
    sigma = _Field[float]("The noise that the residuals show, also where it was given.")
    rms = _Field[float]("The inliers' root mean square distance.")
    chi_square = _Field[float]("Where sigma was given.")
    min_residual = _Field[float]("The inliers' least signed distance.")
    max_residual = _Field[float]("The inliers' greatest signed distance.")
    arc_degrees = _Field[float]("The angle about the centre that the inliers span.")
    correlation = _Field[float]("Of neighbouring residuals, where it is significant.")
    widening = _Field[float]("The factor by which the error bars allow for that, and trimming.")
    threshold = _Field[float]("The greatest distance that a robust fit allowed an inlier.")
    fixed = _Field[list[str]]("The names of the fixed parameters.")
    at_bounds = _Field[list[str]]("The names of the parameters that rest on a bound.")

    def __init__(self, report: _core.Report, sample: Sample | None = None) -> None:
        self._report = report
        self._sample = sample
        if sample is not None and sample.weights is not None:
            _ = self._used  # Now, before the caller can reuse the weights' array.

    @cached_property
    def n_skipped(self) -> int:
        """The points that ``skip_missing`` left out."""
        kept = None if self._sample is None else self._sample.kept
        return 0 if kept is None else len(kept) - len(np.flatnonzero(kept))

    @property
    def inliers(self) -> Mask:
        """For each point given, whether it was used: not an outlier, skipped or of weight 0."""
        if self._used is not None:
            return self._used
        if self.n_skipped or 0 < self.n_inliers < self.n:
            raise AttributeError("the points were held elsewhere, so the fit has no mask of them")
        return np.broadcast_to(self.n_inliers > 0, self.n)  # Takes no memory.

    @cached_property
    def _used(self) -> Mask | None:
        """The inliers, or None where the counts tell all that is known."""
        sample = self._sample
        if sample is None or (sample.kept is None and self.n_inliers in (0, self.n)):
            return None
        used = self._report.inliers().view(bool)
        if len(used) == 0:
            used = np.full(len(sample.points), self.n_inliers > 0)
            used &= sample.weights is None or sample.weights > 0
        return sample.spread(used, False)

    def plot(self, points: ArrayLike | None = None, *, ax: "Axes | None" = None) -> "Figure":
        """Draw the points, outliers, shape, 95% confidence band and residuals, with matplotlib.

        Args:
            points: The fitted points, where the fit no longer has them, as after a pickle. For a
                stream or a Dask array, any sample of them.
            ax: Draw only the points and the shape, on these axes, as over an image. A fit in space
                needs 3-D axes.
        """
        from ._plot import draw  # matplotlib is optional.

        used = self._used
        if points is not None:
            points = as_points(points, self._report.dimension)
        elif self._sample is not None:
            points = self._sample.points
            if used is not None and self._sample.kept is not None:
                used = used[self._sample.kept]
        else:
            raise ValueError("this fit no longer has its points; call plot(points)")
        if used is None:
            used = np.ones(len(points), bool)
        if len(used) != len(points):
            raise ValueError(f"the fit marks inliers among {len(used)} points, not {len(points)}")
        finite = np.isfinite(points).all(axis=1)
        return draw(self, points[finite], used[finite], ax)

    def __repr__(self) -> str:
        notes = [f"{self.status}: {self.message}"] if self.message else []
        notes += [f"warning: {warning}" for warning in self.warnings]
        notes += [f"points skipped as missing: {self.n_skipped}"] if self.n_skipped else []
        return "\n".join([self._report.text(), *notes]).rstrip()

    def _save(self) -> dict[str, Any]:
        return {**super()._save(), "inliers": self._used, "n_skipped": self.n_skipped}

    def _load(self, state: dict[str, Any]) -> None:
        super()._load(state)
        self._sample, self._used, self.n_skipped = None, state["inliers"], state["n_skipped"]


class FitError(RuntimeError):
    """The points give no shape. ``status`` says why, and ``result`` has the rest."""

    def __init__(self, result: Estimate) -> None:
        super().__init__(result)
        self.result = result
        self.status = result.status

    def __str__(self) -> str:
        return f"{self.status}: {self.result.message}"


class FitWarning(UserWarning):
    """A fit has parameters, but its status is not ``"ok"``."""


def complain(result: Estimate) -> None:
    """Raise or warn of a status other than "ok", on behalf of the function that calls this."""
    if not result._report.has_parameters:
        raise FitError(result)
    if not result._report.ok:
        warnings.warn(f"{result.status}: {result.message}", FitWarning, stacklevel=3)
