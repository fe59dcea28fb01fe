import os
import subprocess
import sys

import pytest

os.environ["MPLBACKEND"] = "agg"


@pytest.fixture(scope="session")
def plugin():
    """The example's superellipse, which CMake built."""
    return os.environ["LOCUSFIT_TEST_PLUGIN"]


@pytest.fixture
def python():
    """Run Python with some arguments, and return what it printed."""

    def run(*arguments, stdin=None):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
