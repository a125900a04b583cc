import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.classroom.term import SHORT_FIRST_HALF, Term


def test_a_term_on_unreliable_pcs_ends_with_every_attempt_exactly_once(tmp_path, opened):
    term = Term(tmp_path, SHORT_FIRST_HALF)
    opened(term.teacher)
    term.run(days=4, takes_a_day=4).check()
    assert len(term.made) == 280 and len(+term.mishaps) == 10


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_200_kills_lose_no_attempt_that_was_shown_as_saved(tmp_path):
    command = [sys.executable, "-m", "tests.classroom.kills", tmp_path, "200"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > 20
