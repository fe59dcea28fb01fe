"""Points moved onto a shape."""

import math
from dataclasses import dataclass

from numpy.typing import ArrayLike

from . import _core, _registry
from ._options import Values, in_order
from ._results import Estimate, FitError, Frame
from ._sample import Floats, Sample
from ._stored import Stored


@dataclass(frozen=True, eq=False)
class Projections(Stored):
    """Where points land on a shape. All is NaN for a point that has no nearest one.

    Attributes:
        positions: One row for each point.
        distances: Signed like the model's equation; never negative where it has several. Under
            weights or covariances, in units of the point's own standard deviation.
        gradient_norms: Of the equation at the given point, where the shape has size 1.
    """

    positions: Floats
    distances: Floats
    gradient_norms: Floats


def project(
    shape: Estimate | str,
    points: ArrayLike,
    parameters: Values | None = None,
    *,
    frame: Frame | None = None,
    method: str = "exact",
    weights: ArrayLike | None = None,
    covariances: ArrayLike | None = None,
    skip_missing: bool = False,
) -> Projections:
    """Move each point to the nearest on a shape.

    Args:
        shape: A fit, or the name of a model.
        points: As for `fit`, like ``weights`` and ``covariances``.
        parameters: The named model's, all of them.
        frame: The frame of a named polynomial's coefficients, if they are not raw.
        method: One of `projection_methods`.
        skip_missing: Give NaN for points with NaN or masked values, rather than refuse them.
    """
    if isinstance(shape, Estimate):
        if parameters is not None or frame is not None:
            raise ValueError("a fit has its own parameters and frame; to give others, name a model")
        if not shape._report.has_parameters:
            raise FitError(shape)
        parameters, frame = shape.parameters, shape.frame
        shape = shape.model
    model = _registry.current.model(shape)
    values = in_order(model, {} if parameters is None else parameters)
    if frame is not None and not _is_frame(frame, model.dimension):
        raise ValueError(f"a frame is an origin of {model.dimension} numbers and a positive scale")

    sample = Sample(points, model.dimension, weights, covariances, skip_missing)
    arrays = sample.call(
        _core.project, _registry.current, shape, method, values, frame, *sample.arrays()
    )
    return Projections(*(sample.spread(array, math.nan) for array in arrays))


def _is_frame(frame: Frame, dimension: int) -> bool:
    origin, scale = frame
    return len(origin) == dimension and all(map(math.isfinite, [*origin, scale])) and scale > 0
