"""What there is to choose from, built in or loaded from plugins."""

import os
import threading
from dataclasses import dataclass
from pathlib import Path

from . import _core

current = _core.Registry.builtin()
plugins: list[str] = []
_loading = threading.Lock()


@dataclass(frozen=True)
class Model:
    """A shape that can be fitted."""

    description: str
    dimension: int
    parameters: list[str]


@dataclass(frozen=True)
class Method:
    """An estimator or a projection method. Options are set as in ``"name:key=value"``."""

    description: str
    options: dict[str, str]


def models() -> dict[str, Model]:
    """Return every model, by name."""
    return {
        info.name: Model(info.description, info.dimension, info.parameters)
        for info in current.models()
    }


def estimators(model: str | None = None) -> dict[str, Method]:
    """Return every estimator by name, or those that apply to a model."""
    known = _by_name(current.estimators())
    return known if model is None else {name: known[name] for name in current.estimators_for(model)}


def projection_methods(model: str | None = None) -> dict[str, Method]:
    """Return every method of `project` by name, or those that apply to a model."""
    known = _by_name(current.projection_methods())
    if model is None:
        return known
    return {name: known[name] for name in current.projection_methods_for(model)}


def _by_name(infos: list[_core.MethodInfo]) -> dict[str, Method]:
    return {info.name: Method(info.description, dict(info.defaults)) for info in infos}


def load_plugin(path: str | os.PathLike[str]) -> None:
    """Add the models and methods of a library that CMake's ``locusfit_add_plugin()`` built.

    Loading the same file again does nothing.
    """
    global current
    file = str(Path(path).resolve())
    with _loading:
        if file not in plugins:
            current = current.with_plugin(file)
            plugins.append(file)


def set_threads(count: int) -> None:
    """Limit the threads that locusfit uses; 0, the default, is every core.

    No result depends on it.
    """
    _core.set_threads(count)
