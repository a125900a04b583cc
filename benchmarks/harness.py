"""What the benchmarks share: their option, their corpora, their timers and their tables."""

import argparse
import contextlib
import functools
import io
import os
import re
import statistics
import subprocess
import sys
import time
import timeit
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

_TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


@functools.cache
def _options():
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    parser.add_argument("--quick", action="store_true", help="a rehearsal on small inputs")
    return parser.parse_args()


def quick():
    return _options().quick


def corpora():
    """The folder of speech corpora beside the checkout. Without it the benchmark is skipped."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        print("Skipped: this needs the corpora in ../shared/data.")
        sys.exit()
    return folder


def print_table(header, rows):
    for cells in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def write_block(page, name, lines):
    """Replace what lies between `<!-- name -->` and `<!-- end -->` on a page under docs/."""
    path = ROOT / "docs" / page
    block = "\n".join([f"<!-- {name} -->", *lines, "<!-- end -->"])
    text, count = re.subn(f"<!-- {name} -->.*?<!-- end -->", lambda _: block, path.read_text("utf-8"), flags=re.S)
    assert count == 1, f"{path} has no block called {name}"
    path.write_text(text, "utf-8")


@contextlib.contextmanager
def printed_block(page, name, *, write):
    """Shows what is printed inside, and with `write` puts it into the page as well."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        yield
    print(printed.getvalue())
    if write:
        write_block(page, name, printed.getvalue().splitlines())


def once(action):
    """The seconds of `action()`."""
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def median_seconds(action, repeats=5):
    """Of `action()`, after one call to warm it up."""
    action()
    return statistics.median(timeit.repeat(action, number=1, repeat=1 if quick() else repeats))


def time_process(*arguments, cores=None):
    """The wall seconds of `python ARGUMENTS`, and the peak megabytes of its largest process. Linux only."""
    # A child's peak memory starts from its parent's, so a bare interpreter stands between.
    done = subprocess.run(
        [sys.executable, "-S", "-c", _TIMER, sys.executable, *map(str, arguments)],
        cwd=ROOT,
        capture_output=True,
        text=True,
        preexec_fn=lambda: os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores]),
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, arguments))} failed:\n{done.stderr[-2000:]}")
    seconds, kilobytes = map(float, done.stdout.split())
    return seconds, kilobytes / 1024
