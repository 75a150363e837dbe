"""The `letterset` command: one file a subcommand, each of which parses, calls and prints."""

import gc
import os
import sys
from typing import NoReturn


def main() -> NoReturn:
    """Run the command line, and turn every expected failure into one line and a status."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the shell
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    os.environ.pop("MPLBACKEND", None)  # only files are drawn, so a broken choice must not matter
    try:
        gc.disable()  # importing makes no garbage, and looking for some is a tenth of a short run
        from letterset.cli.group import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        print("letterset: interrupted", file=sys.stderr)
        status = 130
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # already reported, or a closed pipe; keep Python from trying again at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    gc.freeze()
    sys.exit(status)
