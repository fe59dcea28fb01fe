"""The result of many fits."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core, _registry
from ._results import Fit
from ._sample import Floats
from ._stored import Stored

if TYPE_CHECKING:
    import pandas as pd


class Fits(Stored, Sequence[Fit]):
    """A `Fit` for each set, and their values as arrays. A set that gave no shape has NaN.

    Attributes:
        groups: Each set's label or key, or else its index.
    """

    def __init__(
        self,
        reports: _core.Reports,
        fit_at: Callable[[int], Fit],
        groups: Sequence[Any],
        blank: Fit,
    ) -> None:
        self._reports = reports
        self._fit_at = fit_at
        self.groups = groups
        self._blank = blank  # A fit of no points, which names the columns even if there is no set.

    def __len__(self) -> int:
        return len(self.groups)

    @overload
    def __getitem__(self, index: int) -> Fit: ...
    @overload
    def __getitem__(self, index: slice) -> "Fits": ...
    def __getitem__(self, index: int | slice) -> "Fit | Fits":
        indices = range(len(self))
        if isinstance(index, slice):
            return _of(list(map(self._fit_at, indices[index])), self.groups[index], self._blank)
        return self._fit_at(indices[index])

    @cached_property
    def status(self) -> NDArray[np.str_]:
        """Each set's status. A set with a bad point has ``"invalid_input"``."""
        return np.array(self._reports.statuses(), str)

    @cached_property
    def parameters(self) -> dict[str, Floats]:
        """Each parameter's values, by name."""
        return self._by_name("parameters")

    @cached_property
    def std_errors(self) -> dict[str, Floats]:
        """Each parameter's standard errors, by name."""
        return self._by_name("std_errors")

    @cached_property
    def derived(self) -> dict[str, Floats]:
        """Further values, such as the diameters."""
        return self._by_name("derived")

    @cached_property
    def derived_std_errors(self) -> dict[str, Floats]:
        """Their standard errors."""
        return self._by_name("derived_std_errors")

    @cached_property
    def sigma(self) -> Floats:
        """The noise that each set's residuals show."""
        return np.array([self._reports[i].sigma for i in range(len(self))], float)

    def to_frame(self) -> "pd.DataFrame":
        """Return a pandas frame with the fit CSV's columns and ``n_skipped``, indexed by group."""
        import pandas as pd

        blank = self._blank._report
        # The blank row gives each column its dtype, even if there is no set.
        reports = [blank, *(self._reports[i] for i in range(len(self)))]
        # After a pickle, the model's plugin may not be loaded.
        framed = [model.name for model in _registry.current.models() if model.needs_frame]
        has_frame = blank.model in framed or any(report.frame for report in reports)
        axes = blank.dimension if has_frame else 0
        table = pd.DataFrame([row.cells(axes) for row in reports], columns=blank.headings(axes))
        table["n_skipped"] = [0, *(fit.n_skipped for fit in self)]
        return table.iloc[1:].set_axis(pd.Index(self.groups, name="group", tupleize_cols=False))

    def __repr__(self) -> str:
        tally = "".join(f", {n} {status}" for status, n in Counter(self.status.tolist()).items())
        lines = [f"{self._blank.model} ({self._blank.estimator}): {len(self)} sets{tally}", ""]
        for name, values in self.parameters.items():
            text = np.array2string(values, precision=6, threshold=6, max_line_width=200)
            lines.append(f"  {name:{max(map(len, self.parameters))}}  {text}")
        return "\n".join(lines)

    def _by_name(self, field: str) -> dict[str, Floats]:
        names = getattr(self._blank, field)
        return dict(zip(names, getattr(self._reports, field)(len(names)), strict=True))

    def _save(self) -> dict[str, Any]:
        return {"fits": list(self), "groups": self.groups, "blank": self._blank}

    def _load(self, state: dict[str, Any]) -> None:
        vars(self).update(vars(_of(state["fits"], state["groups"], state["blank"])))


def _of(fits: list[Fit], groups: Sequence[Any], blank: Fit) -> Fits:
    reports = _core.Reports([fit._report for fit in fits], blank._report.dimension)
    return Fits(reports, fits.__getitem__, groups, blank)
