"""What the benchmarks share: their options, their speech, and timing a whole process."""

import argparse
import functools
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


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
