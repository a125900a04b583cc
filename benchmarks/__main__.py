"""Run the benchmarks of docs/speed.md, each in a process of its own. Use an idle Linux machine."""

import argparse
import compileall
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

from benchmarks.harness import ROOT, write_block
from tutor import Scorer
from tutor.engine.batch import usable_cores

PAGE = "speed.md"


def conditions():
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"*{usable_cores()} cores of {processor[1] if processor else platform.machine()}, Python "
        f"{platform.python_version()}, model `{Scorer().model_name}`, load {os.getloadavg()[0]:.1f} at the start.*"
    )


def run(name, options):
    """Its lines, which are shown as they come; None if it failed."""
    command = [sys.executable, "-u", "-m", f"benchmarks.{name}", *options]
    lines = []
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            print(line, end="", flush=True)
            lines.append(line.rstrip())
    return None if process.returncode else lines


def main():
    known = re.findall(r"<!-- (?!end )(\w+) -->", (ROOT / "docs" / PAGE).read_text("utf-8"))
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; by default all")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--quick", action="store_true", help="a rehearsal on small inputs")
    mode.add_argument("--write", action="store_true", help=f"put the tables into docs/{PAGE}")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    compileall.compile_dir(ROOT / "tutor", quiet=1)  # as in any installed copy
    failed = []
    for name in options.names or known:
        caption = conditions()
        print(f"\n## {name}\n\n{caption}\n", flush=True)
        lines = run(name, ["--quick"] if options.quick else [])
        if lines is None:
            failed.append(name)
        elif options.write and not lines[0].startswith("Skipped"):
            write_block(PAGE, name, ["", *lines, "", caption, ""])
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
