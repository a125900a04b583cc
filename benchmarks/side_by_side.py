"""The same words through both engines, PocketSphinx and wav2vec2-base: whole processes, on one core.

The peers need `pip install ".[peers]"`.
"""

import statistics
import tempfile
from importlib.util import find_spec
from pathlib import Path

from benchmarks import speech
from benchmarks.harness import print_table, quick, time_process

TUTOR = ("-m", "tutor", "score", "--json", "--jobs", "1", "--engine")
# name: (the module that it needs, its arguments before the list)
SCORERS = {
    "tutor, neural": ("tutor", (*TUTOR, "neural", "--batch")),
    "tutor, classic": ("tutor", (*TUTOR, "classic", "--batch")),
    "PocketSphinx": ("pocketsphinx", ("benchmarks/peers/sphinx.py",)),
    "wav2vec2-base": ("transformers", ("benchmarks/peers/wav2vec2.py",)),
}


def rows(one, many, count):
    for name, (module, arguments) in SCORERS.items():
        if not find_spec(module):
            yield name, f"needs {module}", "", ""
            continue
        first = min(time_process(*arguments, one, cores=1)[0] for _ in range(1 if quick() else 3))
        seconds, megabytes = time_process(*arguments, many, cores=1)
        yield name, f"{first:.2f} s", f"{1000 * seconds / count:.1f} ms", f"{megabytes:.0f} MB"


if __name__ == "__main__":
    takes = speech.words(30 if quick() else 600)
    print(f"{len(takes)} words, of {statistics.fmean(clip.duration for _, clip in takes):.2f} s on average\n")
    with tempfile.TemporaryDirectory() as temporary:
        lists = [speech.save_list(takes, count, Path(temporary)) for count in (1, len(takes))]
        print_table(("Scorer", "One word alone", "A word of the list", "Memory"), rows(*lists, len(takes)))
