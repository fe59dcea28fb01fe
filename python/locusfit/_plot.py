"""A picture of a fit. The library works out every line, and matplotlib draws them."""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from . import _core, _registry
from ._project import project
from ._results import Fit
from ._sample import Floats, Mask

_MOST_POINTS = 20_000  # More would only hide each other, and slowly.
_INLIERS: dict[str, Any] = {"color": "C0", "marker": ".", "linestyle": "", "markersize": 4}
_OUTLIERS: dict[str, Any] = {"color": "0.65", "marker": "x", "linestyle": "", "markersize": 3}
_SHAPE = "C3"
_BAND: dict[str, Any] = {"color": _SHAPE, "alpha": 0.25, "linewidth": 0}


def draw(fit: Fit, points: Floats, used: Mask, ax: Axes | None) -> Figure:
    """Draw the shape on the given axes, or on a new figure with the residuals."""
    dimension = points.shape[1]
    if dimension not in (2, 3):
        raise ValueError(f"only points in 2 or 3 dimensions can be drawn, not in {dimension}")
    if ax is not None and (ax.name == "3d") != (dimension == 3):
        raise ValueError(f"a {fit.model} needs {dimension}-D axes")
    if len(points) > _MOST_POINTS:
        shown = np.random.default_rng(1).choice(len(points), _MOST_POINTS, replace=False)
        points, used = points[shown], used[shown]
    inliers, outliers = points[used], points[~used]
    outline = _core.outline(_registry.current, fit._report, inliers)

    if ax is not None:
        _draw_shape(ax, outline, inliers, outliers)
        figure = ax.get_figure(root=True)
        assert figure is not None
        return figure

    panels: list[Any] = [["shape"]] * 3 if dimension == 2 else [["shape", "end"]] * 2
    figure, axes = plt.subplot_mosaic(
        [*panels, ["residuals"] * (dimension - 1)],
        per_subplot_kw={"shape": {"projection": "3d"}} if dimension == 3 else None,
        figsize=(7, 7) if dimension == 2 else (10, 7),
        layout="constrained",
    )
    figure.suptitle(f"{fit.model} ({fit.estimator}): {fit.status}")
    _draw_shape(axes["shape"], outline, inliers, outliers)
    axes["shape"].set(**{f"{name}label": name for name in "xyz"[:dimension]})
    axes["shape"].set_aspect("equal", adjustable="datalim")
    figure.legend(*axes["shape"].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    if outline.lines:
        _draw_residuals(axes["residuals"], fit, outline, inliers)
        if dimension == 3:
            _draw_flat_view(axes["end"], outline, inliers, outliers)
    return figure


def _draw_shape(
    ax: Axes, outline: _core.Outline, inliers: Floats, outliers: Floats, view: Floats | None = None
) -> None:
    """Draw in the coordinates that are the columns of ``view``; by default, the data's own."""
    dimension = inliers.shape[1]
    view = np.eye(3, dimension) if view is None else view
    if len(outliers):
        ax.plot(*(outliers @ view[:dimension]).T, label="outliers", **_OUTLIERS)
    ax.plot(*(inliers @ view[:dimension]).T, label="points", **_INLIERS)
    width = 0.6 if outline.is_surface else 1.2
    for i, line in enumerate(outline.lines):
        once = "_" if i else ""  # Legends leave out such labels.
        ax.plot(*(line.vertices @ view).T, color=_SHAPE, linewidth=width, label=f"{once}fit")
        if line.band:
            ax.fill(*(line.band @ view).T, label=f"{once}95% band", **_BAND)


def _draw_flat_view(ax: Axes, outline: _core.Outline, inliers: Floats, outliers: Floats) -> None:
    """Show a surface end on, such as a cylinder down its axis, and a curve face on."""
    directions = outline.axes[1:] if outline.is_surface else outline.axes[:2]
    _draw_shape(ax, outline, inliers, outliers, np.transpose(directions))
    ax.set_title("end on" if outline.is_surface else "face on", fontsize="medium")
    ax.set_aspect("equal", adjustable="datalim")


def _draw_residuals(ax: Axes, fit: Fit, outline: _core.Outline, inliers: Floats) -> None:
    ax.plot(outline.positions_along(inliers), project(fit, inliers).distances, **_INLIERS)
    ax.axhline(0, color=_SHAPE, linewidth=1.2)
    # Where there are no points the band may be far wider than the residuals.
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    for line in outline.lines:
        if line.half_widths:
            ax.fill_between(line.along, np.negative(line.half_widths), line.half_widths, **_BAND)
    ax.set_xlabel("position along the " + ("surface" if outline.is_surface else "curve"))
    ax.set_ylabel("residual")
