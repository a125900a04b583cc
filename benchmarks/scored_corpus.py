"""speechocean762 as a model scores it, kept between runs."""

import base64
import hashlib
import json
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.harness import ROOT, corpora
from tutor.cli.options import progress
from tutor.engine.calibration.packing import pack, unpack
from tutor.engine.models import CALIBRATION
from tutor.training.corpora import read_speechocean
from tutor.training.evaluation.samples import Take
from tutor.training.evaluation.sources import folder_of, untrained
from tutor.training.evaluation.speechocean import score_utterances

CACHE = Path(tempfile.gettempdir()) / "tutor-benchmark-evidence"
SOURCES = (
    *("tutor/engine/*.py", "tutor/engine/classic/*.py", "tutor/engine/neural/*.py", "tutor/engine/alignment/*.py"),
    "tutor/engine/calibration/packing.py",
    *(f"tutor/audio/{name}.py" for name in ("checks", "clip", "decoding", "spectrum")),
    *(f"tutor/training/{name}.py" for name in ("corpora", "cutting", "evaluation/speechocean")),
    *("tutor/language/*.py", "resources/dictionary/*", "models/spelling/*.npz"),
)


def scored_takes(choice, part, kind, *, jobs=None, quick=False):
    """The "words" or "sentences" of the part's speakers that the model did not train on; a fifth of them if `quick`."""
    root = corpora() / "speechocean762"
    path = CACHE / f"{_fingerprint(choice)}-{part}-{kind}{'-quick' * quick}.json"
    if not path.exists():
        utterances = untrained(read_speechocean(root, part), choice)[:: 5 if quick else 1]
        wanted = {"words": kind == "words", "sentences": kind == "sentences"}
        takes = score_utterances(root, utterances, choice, **wanted, jobs=jobs, progress=progress)
        rows = [vars(replace(t, evidence=t.evidence and base64.b64encode(pack(t.evidence)).decode())) for t in takes]
        CACHE.mkdir(exist_ok=True)
        path.write_text(json.dumps(rows))
    takes = [Take(**row) for row in json.loads(path.read_text())]
    return [replace(take, evidence=take.evidence and unpack(base64.b64decode(take.evidence))) for take in takes]


def _fingerprint(choice):
    """Of everything that evidence depends on: the model, and the code and dictionary that lead to it."""
    files = [path for path in folder_of(choice).iterdir() if path.name != CALIBRATION and path.suffix != ".md"]
    files += (path for pattern in SOURCES for path in ROOT.glob(pattern))
    return hashlib.sha1(b"".join(path.read_bytes() for path in sorted(files) if path.is_file())).hexdigest()[:16]
