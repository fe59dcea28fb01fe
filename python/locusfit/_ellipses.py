"""An ellipse's parameters in the conventions of OpenCV and scikit-image."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

from . import _registry
from ._options import Values, in_order
from ._results import Estimate

Triple: TypeAlias = tuple[tuple[float, float], tuple[float, float], float]


def ellipse_to_opencv(ellipse: Estimate | Values) -> Triple:
    """Return the box that ``cv2.fitEllipse`` gives and ``cv2.ellipse`` draws.

    It is the centre, the full lengths with the shorter first, and the shorter axis's angle in
    degrees, from 0 to 180.
    """
    centre, (a, b), angle = ellipse_to_skimage(ellipse)
    return centre, (2 * b, 2 * a), (math.degrees(angle) + 90) % 180


def ellipse_from_opencv(box: Any) -> dict[str, float]:
    """Return the parameters of ``(centre, lengths, degrees)``, or of a ``cv2.RotatedRect``."""
    centre, (width, height), degrees = (
        (box.center, box.size, box.angle) if hasattr(box, "center") else box
    )
    return _parameters(centre, (width / 2, height / 2), math.radians(degrees))


def ellipse_to_skimage(ellipse: Estimate | Values) -> Triple:
    """Return the arguments of ``skimage.measure.EllipseModel``: centre, semi-axes and angle.

    The longer axis is first, and its angle is in radians, from 0 to pi.
    """
    values = ellipse.parameters if isinstance(ellipse, Estimate) else ellipse
    cx, cy, a, b, angle = in_order(_registry.current.model("ellipse"), values)
    cx, cy, a, b, angle = _parameters((cx, cy), (a, b), angle).values()
    return (cx, cy), (a, b), angle % math.pi


def ellipse_from_skimage(model: Any) -> dict[str, float]:
    """Return the parameters of an ``EllipseModel``, or of ``(centre, semi-axes, angle)``."""
    if isinstance(model, tuple | list):
        return _parameters(*model)
    return _parameters(model.center, model.axis_lengths, model.theta)


def _parameters(centre: Sequence[float], axes: Sequence[float], angle: float) -> dict[str, float]:
    """Put the longer axis first, with its angle in (-pi/2, pi/2]."""
    (cx, cy), (a, b) = map(float, centre), map(float, axes)
    if a < b:
        a, b, angle = b, a, angle + math.pi / 2
    angle = math.remainder(angle, math.pi)
    return {"cx": cx, "cy": cy, "a": a, "b": b, "angle": -angle if angle == -math.pi / 2 else angle}
