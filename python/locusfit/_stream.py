"""Fits of more points than memory holds."""

import threading
from typing import Any, Self

from numpy.typing import ArrayLike

from . import _core, _registry
from ._results import Fit, complain
from ._sample import Sample
from ._stored import Stored


class Accumulator(Stored):
    """The sums that an algebraic fit needs, in constant memory.

    Chunks may come in any order, and from several threads. A pickle carries the sums to another
    process, to `merge` them there.

    Args:
        model: Any of `models` that has algebraic estimators.
    """

    def __init__(self, model: str) -> None:
        self._sums = _core.Accumulator(_registry.current, model)
        self._lock = threading.Lock()  # add() gives up the GIL.

    @property
    def model(self) -> str:
        """The model's name."""
        return self._sums.model

    @property
    def n(self) -> int:
        """The points added so far."""
        with self._lock:
            return self._sums.size

    def add(
        self, points: ArrayLike, weights: ArrayLike | None = None, *, skip_missing: bool = False
    ) -> Self:
        """Add a chunk of points, given as for `fit`. If one is refused, none is added."""
        sample = Sample(points, self._sums.dimension, weights, None, skip_missing)
        with self._lock:
            sample.call(self._sums.add, sample.points, sample.weights)
        return self

    def merge(self, other: "Accumulator") -> Self:
        """Add the points of another accumulator of the same model."""
        more = other._copy()
        with self._lock:
            self._sums.merge(more)
        return self

    def fit(self, estimator: str = "hyper") -> Fit:
        """Fit the points so far, with an estimator that needs one pass. It raises like `fit`."""
        result = Fit(self._copy().fit(estimator))
        complain(result)
        return result

    def __repr__(self) -> str:
        return f"<Accumulator for a {self.model}, with {self.n} points>"

    def _copy(self) -> _core.Accumulator:
        with self._lock:
            return self._sums.copy()

    def _save(self) -> dict[str, Any]:
        return {"model": self.model, "sums": self._copy().state()}

    def _load(self, state: dict[str, Any]) -> None:
        Accumulator.__init__(self, state["model"])
        self._sums.restore(state["sums"])
