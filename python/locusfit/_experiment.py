"""What a simulation runs: a true shape, true points, noise levels and estimators."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _registry
from ._fit import estimate
from ._options import Values, in_order, whole_number
from ._results import FitError, Frame
from ._sample import Floats, Sample, as_floats

Function: TypeAlias = Callable[[Floats], Values | ArrayLike | None]
Estimator: TypeAlias = str | Function
Estimators: TypeAlias = Estimator | Iterable[Estimator] | Mapping[str, Estimator] | None
Watch: TypeAlias = Callable[[int, str, Sequence[float], Sequence[float]], None]


@dataclass(frozen=True)
class Experiment:
    """A true shape, and points near it. It pickles, so that workers can share the trials."""

    model: str
    shape: list[float]
    frame: Frame | None
    near: Sample

    @staticmethod
    def of(
        model: str, true: Values | None, at: ArrayLike | None, points: int | None, arc: float | None
    ) -> "Experiment":
        """Read the arguments of `simulate`."""
        info = _registry.current.model(model)
        if at is not None and points is None and arc is None:
            near = Sample(at, info.dimension)
            if true is not None:
                return Experiment(model, in_order(info, true, defaults=True), None, near)
            own = estimate(model, near.points)
            return Experiment(model, list(own.parameters.values()), own.frame, near)
        if at is not None or points is None or arc is None:
            raise ValueError("give either at=, or both points= (a count) and arc= (in degrees)")
        shape = in_order(info, {} if true is None else true, defaults=True)
        traced = _core.trace(_registry.current, model, shape, whole_number(points, "points"), arc)
        return Experiment(model, shape, None, Sample(traced, info.dimension))

    def design(self) -> _core.Design:
        """Move the points onto the shape."""
        return self.near.call(
            _core.Design, _registry.current, self.model, self.shape, self.frame, self.near.points
        )

    def named(self, estimators: Estimators) -> dict[str, Estimator]:
        """Return the estimators by the names that the results will have."""
        if estimators is None:
            estimators = _registry.current.estimators_for(self.model)
        if isinstance(estimators, str) or callable(estimators):
            estimators = [estimators]
        if not isinstance(estimators, Mapping):
            listed = list(estimators)
            estimators = {getattr(each, "__name__", str(each)): each for each in listed}
            if len(estimators) < len(listed):
                raise ValueError("two estimators have one name; give them in a dict, by name")
        if not estimators:
            raise ValueError("there are no estimators to simulate")
        return dict(estimators)

    def run(
        self,
        design: _core.Design,
        estimators: Iterable[Estimator],
        plan: _core.Plan,
        watch: Watch | None = None,
    ) -> list[_core.Tally]:
        """Return each estimator's tally over the plan's trials."""
        info = _registry.current.model(self.model)
        calls = [
            each if isinstance(each, str) else partial(_call, each, info) for each in estimators
        ]
        return _core.simulate(_registry.current, self.model, design, calls, plan, watch)


def _call(function: Function, model: _core.ModelInfo, points: Floats) -> list[float] | None:
    """Return what a user's estimator finds as the model's parameters, or None if it fails."""
    try:
        found = function(points)
    except FitError:
        return None
    if found is None:
        return None
    what = f"an estimator's result, unless it is a dict of the {model.name}'s parameters,"
    values = as_floats(in_order(model, found) if isinstance(found, Mapping) else found, what)
    if values.shape != (len(model.parameters),):
        raise ValueError(
            f"{what} must have the shape {(len(model.parameters),)}, not {values.shape}"
        )
    return list(values.tolist()) if np.isfinite(values).all() else None


def noise_levels(sigma: ArrayLike) -> list[float]:
    """Return one level or several as a list, and refuse a bad one before any is run."""
    levels: list[float] = as_floats(sigma, "sigma").ravel().tolist()
    if not levels or not all(0 < level < math.inf for level in levels):
        raise ValueError(f"sigma must be one or more positive, finite numbers, not {levels}")
    return levels
