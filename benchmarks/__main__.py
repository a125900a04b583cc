"""Run every benchmark, each in a process of its own: `python -m benchmarks [--quick]`. Use an idle machine."""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path

from benchmarks.harness import ROOT, quick
from tutor.engine.batch import usable_cores


def main():
    options = ["--quick"] if quick() else []
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{usable_cores()} cores of {processor[1] if processor else platform.machine()}", end=", ")
    print(f"Python {platform.python_version()}, load {os.getloadavg()[0]:.1f}")
    failed = []
    for path in sorted((ROOT / "benchmarks").glob("[!_]*.py")):
        if '__name__ == "__main__"' in path.read_text("utf-8"):
            print(f"\n## {path.stem}\n", flush=True)
            if subprocess.call([sys.executable, "-m", f"benchmarks.{path.stem}", *options], cwd=ROOT):
                failed.append(path.stem)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
