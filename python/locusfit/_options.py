"""A fit's options, checked once and made into the library's fitter."""

import math
import operator
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias, TypedDict

from . import _core, _registry

Values: TypeAlias = Mapping[str, float]
Bounds: TypeAlias = Mapping[str, tuple[float | None, float | None]]


class Options(TypedDict, total=False):
    """The keywords that other functions share with `fit`."""

    robust: bool
    threshold: float | None
    seed: int
    fix: Values | None
    bound: Bounds | None
    start: Values | None


def make_fitter(
    model: str,
    estimator: str,
    robust: bool = False,
    threshold: float | None = None,
    seed: int = 1,
    fix: Values | None = None,
    bound: Bounds | None = None,
    start: Values | None = None,
) -> _core.Fitter:
    """Return a fitter, which for the usual options is one that was made before."""
    if not isinstance(model, str):
        raise TypeError('the model\'s name comes first, as in fit("circle", points)')
    if fix is None and bound is None and start is None:
        return _remembered(model, estimator, robust, threshold, seed)
    return _new(model, estimator, robust, threshold, seed, fix, bound, start)


def _new(
    model: str,
    estimator: str,
    robust: bool,
    threshold: float | None,
    seed: int,
    fix: Values | None = None,
    bound: Bounds | None = None,
    start: Values | None = None,
) -> _core.Fitter:
    if threshold is not None and not robust:
        raise ValueError("a threshold is only for robust=True")
    return _core.Fitter(
        _registry.current,
        model,
        estimator,
        bool(robust),
        threshold,
        whole_number(seed, "seed", least=0),
        {} if fix is None else dict(fix),
        {} if bound is None else {name: _ends(name, ends) for name, ends in bound.items()},
        {} if start is None else dict(start),
    )


# A plugin only adds names, so these never go stale.
_remembered = lru_cache(maxsize=256)(_new)


def _ends(name: str, ends: tuple[float | None, float | None]) -> tuple[float, float]:
    try:
        low, high = ends
    except (TypeError, ValueError):
        raise ValueError(f"the bound of {name} must be (low, high), not {ends!r}") from None
    return -math.inf if low is None else low, math.inf if high is None else high


def one_sigma(sigma: float | None) -> float | None:
    """Refuse a sigma for each point, which other packages take under this name."""
    try:
        return None if sigma is None else float(sigma)
    except TypeError:
        raise ValueError("sigma is one number; for one a point, give weights=1/sigma**2") from None


def whole_number(value: int, what: str, least: int = 1) -> int:
    """Return a count or a seed that fits the library's 64 bits."""
    if not least <= operator.index(value) < 2**64:
        raise ValueError(f"{what} must be a whole number from {least} to 2**64 - 1, not {value}")
    return operator.index(value)


def in_order(model: _core.ModelInfo, values: Values, defaults: bool = False) -> list[float]:
    """Return named values as the model's parameters, with its unit shape's for any not given."""
    names = model.parameters
    known = dict(zip(names, model.defaults, strict=True)) if defaults else {}
    known = {name: value for name, value in known.items() if not math.isnan(value)} | dict(values)
    if unknown := [name for name in known if name not in names]:
        raise ValueError(
            f"the {model.name} has no parameter {unknown[0]!r}; it has {', '.join(names)}"
        )
    if absent := [name for name in names if name not in known]:
        raise ValueError(f"the {model.name} needs a value for {', '.join(absent)}")
    return [known[name] for name in names]
