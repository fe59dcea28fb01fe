"""Monte Carlo trials of estimators and projection methods."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _registry
from ._experiment import Estimators, Experiment, noise_levels
from ._options import Values, whole_number
from ._results import Fit
from ._sample import Sample
from ._scores import Comparison, Defect, Defects, Simulation, Trials, scores_of


def simulate(
    model: str,
    *,
    sigma: ArrayLike,
    true: Values | None = None,
    at: ArrayLike | None = None,
    points: int | None = None,
    arc: float | None = None,
    estimators: Estimators = None,
    trials: int = 10_000,
    seed: int = 1,
    keep_trials: bool = False,
) -> Simulation:
    """Measure estimators on a known shape, under isotropic Gaussian noise.

    Args:
        model: One of `models`.
        sigma: One noise level, or several.
        true: The true shape. Positions and angles default to 0, and lengths to 1.
        at: Points to move onto the true shape; without ``true``, onto their own fit.
        points: Or how many points to space along the shape, ...
        arc: ... over so many degrees.
        estimators: Names or functions, in a list or by label in a dict; by default, all that
            apply. A function takes the points, and returns the parameters as a dict or in the
            model's order, or None if it fails. Several threads may call it.
        trials: How many noisy sets to fit. Every estimator and level sees the same noise.
        seed: Chooses that noise.
        keep_trials: Keep every fit, in each `Scores`' ``each_trial``.
    """
    experiment = Experiment.of(model, true, at, points, arc)
    design, named = experiment.design(), experiment.named(estimators)
    rows, texts = [], []
    for level in noise_levels(sigma):
        plan = plan_of(level, trials, seed)
        record = _Record(design, len(named), trials) if keep_trials else None
        tallies = experiment.run(design, named.values(), plan, record)
        for e, (name, tally) in enumerate(zip(named, tallies, strict=True)):
            rows.append(scores_of(design, level, name, tally, record.trials(e) if record else None))
        texts.append(_core.tallies_text(design, level, list(named), tallies))
    return Simulation(rows, "\n".join(texts))


def plan_of(sigma: float, trials: int, seed: int, first: int = 0) -> _core.Plan:
    """Return the library's plan for the trials numbered from ``first``."""
    return _core.Plan(sigma, whole_number(trials, "trials"), whole_number(seed, "seed", 0), first)


class _Record:
    """Keeps each fit of a simulation, which come in order."""

    def __init__(self, design: _core.Design, estimators: int, trials: int) -> None:
        self.design = design
        self.statuses: list[list[str]] = [[] for _ in range(estimators)]
        self.figures = np.full((estimators, 2, len(design.names), trials), np.nan)

    def __call__(
        self, estimator: int, status: str, errors: Sequence[float], std_errors: Sequence[float]
    ) -> None:
        if errors:
            self.figures[estimator, :, :, len(self.statuses[estimator])] = errors, std_errors
        self.statuses[estimator].append(status)

    def trials(self, estimator: int) -> Trials:
        errors, std_errors = self.figures[estimator]
        estimates = errors + np.array(self.design.truth)[:, None]
        return Trials(
            np.array(self.statuses[estimator]),
            dict(zip(self.design.names, estimates, strict=True)),
            dict(zip(self.design.names, std_errors, strict=True)),
        )


def measure_defect(
    model: str,
    *,
    sigma: ArrayLike,
    true: Values | None = None,
    at: ArrayLike | None = None,
    points: int | None = None,
    arc: float | None = None,
    methods: str | Iterable[str] | None = None,
    trials: int = 10_000,
    seed: int = 1,
) -> Defects:
    """Run the Pythagorean test on projection methods: by default, all that apply.

    Each true point t is moved along its normal to x, and corrected to c. The defect
    D = |x - t|² - |x - c|² - |t - c|² is 0 for the nearest point. The other arguments are those
    of `simulate`.
    """
    registry = _registry.current
    design = Experiment.of(model, true, at, points, arc).design()
    names = [methods] if isinstance(methods, str) else list(methods or [])
    names = names or registry.projection_methods_for(model)
    rows, texts = [], []
    for level in noise_levels(sigma):
        plan = plan_of(level, trials, seed)
        defects = [_core.measure_defect(registry, model, design, name, plan) for name in names]
        for name, d in zip(names, defects, strict=True):
            rows.append(Defect(name, level, d.points, d.failed, d.mean, d.median, d.largest))
        texts.append(_core.defects_text(design, level, names, defects))
    return Defects(rows, "\n".join(texts))


def compare(
    model: str,
    points: ArrayLike,
    *,
    trials: int | None = None,
    seed: int = 1,
    skip_missing: bool = False,
) -> Comparison:
    """Fit with every estimator, and rank them in a simulation of these points and their noise.

    By default it runs as many trials as take a few seconds.
    """
    dimension = _registry.current.model(model).dimension
    sample = Sample(points, dimension, skip_missing=skip_missing)
    trials = None if trials is None else whole_number(trials, "trials")
    seed = whole_number(seed, "seed", least=0)
    found = sample.call(_core.compare, _registry.current, model, sample.points, trials, seed)

    fits, simulation, relative_rmse = {}, {}, {}
    entries = found.entries(dimension)
    for report, tally, ratio in entries:
        name = report.estimator
        fits[name] = Fit(report, sample)
        if found.design is not None:
            simulation[name] = scores_of(found.design, entries[0][0].sigma, name, tally)
            relative_rmse[name] = ratio
    best = found.best or None
    return Comparison(
        fits, simulation, relative_rmse, best, found.matters, found.conclusion, found.text()
    )
