"""The ``locusfit`` command: the C++ program, which lies in the package."""

import os
import signal
import sys
from pathlib import Path

from . import _core


def main() -> None:
    """Become that program."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the program would too.
    os.execv(Path(_core.__file__).parent / "bin" / "locusfit", ["locusfit", *sys.argv[1:]])


if __name__ == "__main__":
    main()
