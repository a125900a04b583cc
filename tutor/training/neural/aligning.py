"""Where each phone of the corpora lies, by a listener's ear."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from threadpoolctl import threadpool_limits

from tutor.audio.checks import survey
from tutor.audio.spectrum import at_standard_level, power_spectrum
from tutor.engine.alignment import Costs, Edit
from tutor.engine.neural.listener import FRAMES_EACH, Posteriors, log_mel
from tutor.training.aligned import Recording, load_alignments, save_alignments
from tutor.training.neural.synthetic import SPEAKER
from tutor.training.workspace import Workspace
from tutor.units import FloatArray

log = logging.getLogger(__name__)

COSTS = Costs(edit=6.0, unprompted=0.5, passing=1.2)
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def on_every_core(work: Callable[[_Item], _Result], items: Iterable[_Item]) -> Iterator[_Result]:
    """In order. Threads will do, as most of the time goes to the listener, which holds no lock."""
    threads = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
    try:
        with threadpool_limits(1):
            yield from threads.map(work, items)
    finally:
        threads.shutdown(cancel_futures=True)


def aligned_by(
    listen: Callable[[FloatArray], FloatArray], recordings: Sequence[Recording], workspace: Workspace, name: str
) -> list[Recording]:
    """`listen` turns a `log_mel` into log posteriors. The times are kept in the workspace under that name.

    A word said alone is left out if most of its phones are not heard: the speaker said something else. A synthetic one
    is left out if any is not, since the voices garble about one word in six.
    """

    def aligned(recording: Recording) -> Recording | None:
        samples = at_standard_level(workspace.samples(recording.samples))
        power = power_spectrum(samples)
        stretches = survey(samples, power).stretches if recording.is_native else ()
        first, last = (stretches[0].start, stretches[-1].end) if stretches else (0, len(power))
        search = Posteriors.of(listen(log_mel(power[first:last])), COSTS).search
        if (found := search.align(recording.pronunciations, whole=len(recording.words) > 1)) is None:
            return None
        edits = found.words[0].edits
        allowed = 0 if recording.utterance.speaker == SPEAKER else len(edits) / 2
        if len(recording.words) == 1 and (found.strays or len(edits) - edits.count(Edit.NONE) > allowed):
            return None
        return recording.aligned(found, frames_each=FRAMES_EACH, first=first)

    if not workspace.path(name).exists():
        log.info("Aligning %d recordings with the listener", len(recordings))
        save_alignments(filter(None, on_every_core(aligned, recordings)), workspace, name)
    return load_alignments(recordings, workspace, name)
