"""`tutor score` as a whole process and `Scorer.score` warm, from one word to the longest passage and 50,000 rows."""

import functools
import tempfile
from pathlib import Path

from threadpoolctl import threadpool_limits

from benchmarks import speech
from benchmarks.harness import median_seconds, print_table, quick, time_process
from tutor import Scorer
from tutor.engine.batch import usable_cores

SCORE = ("-m", "tutor", "score")


def one_recording(folder):
    scorer = Scorer()
    for name, (text, clip) in {
        "word": speech.words(1)[0],
        "sentence": speech.sentence(),
        "passage": speech.longest_passage(),
    }.items():
        path = speech.save(clip, folder / f"{name}.wav")
        runs = sorted(time_process(*SCORE, path, text) for _ in range(1 if quick() else 7))
        seconds, megabytes = runs[len(runs) // 2]
        assert scorer.score(path, text).rank, f"the {name} was not scored"
        with threadpool_limits(1):
            warm = median_seconds(functools.partial(scorer.score, path, text))
        yield f"a {name}, {clip.duration:.1f} s", f"{seconds:.2f} s", f"{megabytes:.0f} MB", f"{1000 * warm:.1f} ms"


def batches(folder):
    usual, large = (150, 300) if quick() else (3_000, 50_000)
    takes = speech.words(usual)
    for rows, cores in ((usual, 1), (usual, usable_cores()), (large, usable_cores())):
        listing = speech.save_list(takes, rows, folder)
        seconds, megabytes = time_process(*SCORE, "--batch", listing, "--json", cores=cores)
        yield f"{rows:,} words", cores, f"{seconds:.1f} s", f"{1000 * seconds / rows:.1f} ms", f"{megabytes:.0f} MB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print_table(("Recording", "`tutor score`", "Memory", "`Scorer.score`"), one_recording(Path(temporary)))
        print()
        print_table(("Batch", "Cores", "Time", "A row", "Largest process"), batches(Path(temporary)))
