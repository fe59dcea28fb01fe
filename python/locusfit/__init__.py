"""Fit circles, ellipses, spheres, cylinders and other implicit shapes to noisy points.

>>> import locusfit
>>> fit = locusfit.fit("circle", [(0, 5), (3, 4), (5, 0), (4, -3)])
>>> round(fit.parameters["radius"], 6)
5.0

`locusfit.dask` does the same on a cluster.
"""

from . import _core
from ._ellipses import (
    ellipse_from_opencv,
    ellipse_from_skimage,
    ellipse_to_opencv,
    ellipse_to_skimage,
)
from ._fit import estimate, fit
from ._fits import Fits
from ._many import fit_many
from ._project import Projections, project
from ._registry import (
    Method,
    Model,
    estimators,
    load_plugin,
    models,
    projection_methods,
    set_threads,
)
from ._results import Estimate, Fit, FitError, FitWarning, Frame
from ._scores import Comparison, Defect, Defects, Scores, Simulation, Trials
from ._simulate import compare, measure_defect, simulate
from ._stream import Accumulator

__version__ = _core.version()

__all__ = [
    "Accumulator",
    "Comparison",
    "Defect",
    "Defects",
    "Estimate",
    "Fit",
    "FitError",
    "FitWarning",
    "Fits",
    "Frame",
    "Method",
    "Model",
    "Projections",
    "Scores",
    "Simulation",
    "Trials",
    "compare",
    "ellipse_from_opencv",
    "ellipse_from_skimage",
    "ellipse_to_opencv",
    "ellipse_to_skimage",
    "estimate",
    "estimators",
    "fit",
    "fit_many",
    "load_plugin",
    "measure_defect",
    "models",
    "project",
    "projection_methods",
    "set_threads",
    "simulate",
]

# Pickles and tracebacks then name `locusfit.Fit`, which stays, rather than a file that may move.
for _name in __all__:
    globals()[_name].__module__ = __name__
