"""Scores a list's rows on every core, in order, holding only a few results at a time.

Workers are spawned, on every system: a script that calls this needs `if __name__ == "__main__":`.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from tutor.engine.assessment import Assessment, Status
from tutor.errors import TutorError

if TYPE_CHECKING:
    from tutor.engine.calibration import Calibration
    from tutor.engine.lists import ListRow
    from tutor.engine.scorer import Scorer

Result = TypeVar("Result")

_CHUNK_WORDS = 24  # about 0.1 s of work, against 0.5 ms to send it
_CHUNKS_PER_START = 3  # a worker takes about this long to start
_CHUNKS_AHEAD = 4
_MOST_WORKERS = 61  # on Windows

_workers_scorer: "Scorer | TutorError"


@dataclass(frozen=True)
class ScorerChoice:
    """The arguments of a `Scorer`, from which each worker makes its own."""

    engine: Literal["classic", "neural"] | None = None
    model: Path | None = None
    calibration: "Calibration | Path | None" = None

    def load(self) -> "Scorer":
        from tutor.engine.scorer import Scorer

        return Scorer(self.engine, model=self.model, calibration=self.calibration)


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def score_rows(
    rows: Sequence["ListRow"], choice: ScorerChoice | None = None, jobs: int | None = None
) -> Iterator[Assessment]:
    """One assessment a row, a bad row's too. `jobs` is the most processes to use; None for one a core."""
    return map_rows(score_row, rows, choice, jobs)


def score_row(scorer: "Scorer", row: "ListRow") -> Assessment:
    if row.fault:
        return Assessment(row.text, Status.BAD_PROMPT, row.fault)
    if not row.audio:
        return Assessment(row.text, Status.UNREADABLE, f"Line {row.line} names no recording.")
    return scorer.score(row.path, row.text, phones=row.phones, contrast=row.contrast)


def map_rows(
    work: Callable[["Scorer", "ListRow"], Result],
    rows: Sequence["ListRow"],
    choice: ScorerChoice | None = None,
    jobs: int | None = None,
) -> Iterator[Result]:
    """`work(scorer, row)` for each row. It runs in the workers, so it must be a module's own function."""
    choice = choice or ScorerChoice()
    chunks = list(_chunked(rows))
    workers = min(jobs or usable_cores(), len(chunks) // _CHUNKS_PER_START, _MOST_WORKERS)
    if workers <= 1:
        scorer = choice.load()
        yield from (work(scorer, row) for row in rows)
        return

    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (choice,))
    submitted = (pool.submit(_work_through, work, chunk) for chunk in chunks)
    try:
        pending = deque(islice(submitted, workers * _CHUNKS_AHEAD))
        while pending:
            results = pending.popleft().result()
            pending.extend(islice(submitted, 1))
            yield from results
    except BrokenExecutor as error:
        raise TutorError("A scoring process was stopped, perhaps for lack of memory. Try fewer --jobs.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _chunked(rows: Sequence["ListRow"]) -> Iterator[Sequence["ListRow"]]:
    start = words = 0
    for end, row in enumerate(rows, 1):
        words += row.text.count(" ") + 1
        if words >= _CHUNK_WORDS or end == len(rows):
            yield rows[start:end]
            start, words = end, 0


def _start_worker(choice: ScorerChoice) -> None:
    from threadpoolctl import threadpool_limits

    global _workers_scorer
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        _workers_scorer = choice.load()
    except TutorError as error:
        _workers_scorer = error  # raised here, it would break the pool and lose its message
    threadpool_limits(1)


def _exit_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work_through(work: Callable[["Scorer", "ListRow"], Result], chunk: Sequence["ListRow"]) -> list[Result]:
    if isinstance(_workers_scorer, TutorError):
        raise _workers_scorer
    return [work(_workers_scorer, row) for row in chunk]
