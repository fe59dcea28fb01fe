"""Pickles that later versions of locusfit can read."""

from typing import Any

# Rises only if a key goes or changes its meaning.
FORMAT_VERSION = 1


class Stored:
    """Pickles as a dict of plain values, with the format's version."""

    def __getstate__(self) -> dict[str, Any]:
        return {"format_version": FORMAT_VERSION, **self._save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = dict(state)
        if (version := state.pop("format_version")) > FORMAT_VERSION:
            raise ValueError(
                f"this {type(self).__name__} was pickled in format {version}, but this locusfit "
                f"reads up to {FORMAT_VERSION}; use a newer locusfit"
            )
        self._load(state)

    def _save(self) -> dict[str, Any]:
        return vars(self)

    def _load(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
