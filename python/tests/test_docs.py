import doctest
import re

import pytest

import locusfit
from shapes import ROOT


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_a_pages_code_runs(python, page, monkeypatch, tmp_path):
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)
    assert blocks
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    python("-W", "error::UserWarning", "-c", "\n".join(blocks))


def test_the_packages_docstring():
    assert doctest.testmod(locusfit) == (0, 3)


def test_everything_public_has_a_docstring():
    assert all(getattr(locusfit, name).__doc__ for name in locusfit.__all__)
