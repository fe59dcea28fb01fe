"""Whatever a caller gives as points, weights and covariances, as arrays that the library reads."""

import re
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_FLOAT = np.dtype(np.float64)


class Sample:
    """Points with their weights or covariances, less any rows that were skipped as missing."""

    __slots__ = ("covariances", "kept", "points", "weights")

    def __init__(
        self,
        points: ArrayLike,
        dimension: int,
        weights: ArrayLike | None = None,
        covariances: ArrayLike | None = None,
        skip_missing: bool = False,
    ) -> None:
        self.points = points = as_points(points, dimension)
        self.weights = None if weights is None else as_weights(weights, len(points))
        self.covariances = None if covariances is None else as_triangles(covariances, *points.shape)
        self.kept: Mask | None = None
        if skip_missing:
            self._skip_missing()

    def _skip_missing(self) -> None:
        missing = np.zeros(len(self.points), bool)
        for array in self.arrays():
            if array is not None:
                missing |= np.isnan(array).any(axis=tuple(range(1, array.ndim)))
        if missing.any():
            self.kept = kept = ~missing
            self.points = self.points[kept]
            self.weights = None if self.weights is None else self.weights[kept]
            self.covariances = None if self.covariances is None else self.covariances[kept]

    def arrays(self) -> tuple[Floats, Floats | None, Floats | None]:
        """Return the points, weights and covariances."""
        return self.points, self.weights, self.covariances

    def spread(self, rows: NDArray[Any], filler: object) -> NDArray[Any]:
        """Turn a row for each point that was kept into one for each that was given."""
        if self.kept is None:
            return rows
        result = np.full((len(self.kept), *rows.shape[1:]), filler, rows.dtype)
        result[self.kept] = rows
        return result

    def call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call the library on these points, and word its refusal of one for the caller."""
        try:
            return function(*arguments)
        except _core.InvalidPoint as error:
            hint = " (it is NaN, masked or infinite)" if str(error).endswith("not finite") else ""
            raise ValueError(self.renumbered(str(error)) + hint) from None

    def renumbered(self, message: str) -> str:
        """Make a message name its bad point by the place among those that the caller gave."""
        if self.kept is None:
            return message
        places = np.flatnonzero(self.kept)
        return re.sub(r"^point (\d+)", lambda found: f"point {places[int(found[1])]}", message)


def as_floats(values: Any, what: str) -> Floats:
    """Return a float64 array, in place if it is one. Masked and missing values become NaN."""
    if type(values) is np.ndarray and values.dtype is _FLOAT and values.flags.aligned:
        return values
    if isinstance(values, list | tuple) and any(type(row) is np.ma.MaskedArray for row in values):
        values = np.ma.stack(values)  # np.asarray() would drop the masks.
    try:
        array = np.asarray(values)
        if array.dtype == object and hasattr(values, "isna"):  # pandas' NA is no number.
            array = np.where(values.isna(), np.nan, array)
        if array.dtype == object:
            array = np.array(np.where(np.equal(array, np.array(None)), np.nan, array).tolist())
        floats = array.astype(_FLOAT, casting="same_kind", copy=not array.flags.aligned)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{what} must be an array of real numbers: {error}") from None
    if isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values):
        return np.where(values.mask, np.nan, floats)
    return floats


def as_points(values: ArrayLike, dimension: int) -> Floats:
    """Return an (n, dimension) array."""
    points = as_floats(values, "points")
    shape = points.shape
    if len(shape) == 2 and shape[1] == dimension:
        return points
    if shape[1:] == (1, dimension) or shape == (0,):  # An OpenCV contour, or an empty list.
        return points.reshape(-1, dimension)
    hint = "; transpose them" if len(shape) == 2 and shape[0] == dimension else ""
    raise ValueError(f"this model's points must have the shape (n, {dimension}), not {shape}{hint}")


def as_weights(values: ArrayLike, count: int) -> Floats:
    """Return a contiguous array of one weight for each point."""
    weights = as_floats(values, "weights")
    if weights.shape != (count,):
        raise ValueError(f"weights must have the shape {(count,)}, not {weights.shape}")
    return np.ascontiguousarray(weights)


def as_triangles(values: ArrayLike, count: int, dimension: int) -> Floats:
    """Return each point's covariance as its upper triangle, row by row."""
    array = as_floats(values, "covariances")
    rows, columns = np.triu_indices(dimension)
    matrix, triangles = (dimension, dimension), (count, len(rows))
    if array.shape in (matrix, (count, *matrix)):
        upper, lower = array[..., rows, columns], array[..., columns, rows]
        # Leaves room for a product that was worked out in single precision.
        if (abs(upper - lower) > 1e-5 * abs(upper).max(axis=-1, keepdims=True)).any():
            raise ValueError("covariances must be symmetric")
        array = np.broadcast_to(np.where(np.isfinite(lower), upper, lower), triangles)
    if array.shape != triangles:
        raise ValueError(
            f"covariances must have the shape {(count, *matrix)}, {matrix} if the points share "
            f"one, or {triangles} as upper triangles; not {array.shape}"
        )
    return np.ascontiguousarray(array)
