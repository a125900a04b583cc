"""The folder that `build_portable.py` makes, run with an empty PATH. TUTOR_PORTABLE says where it is."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.rig import wait_until

CLIPS = Path(__file__).parent / "clips"
PROGRAM = {"win32": "tutor.exe", "darwin": "Pronunciation Tutor.app/Contents/MacOS/tutor"}.get(sys.platform, "tutor")
WINDOW_PROGRAM = "Pronunciation Tutor.exe" if sys.platform == "win32" else PROGRAM  # that one has no console

pytestmark = pytest.mark.skipif("TUTOR_PORTABLE" not in os.environ, reason="needs a build, named by TUTOR_PORTABLE")


@pytest.fixture(scope="module")
def stick(tmp_path_factory):
    """A copy of the folder under an awkward name, with its data beside it."""
    folder = tmp_path_factory.mktemp("stick") / "Class 7B é 語"
    shutil.copytree(os.environ["TUTOR_PORTABLE"], folder, symlinks=True, ignore=shutil.ignore_patterns("*.tutorclass*"))
    (folder / "data").mkdir(exist_ok=True)
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


def bare(environment):
    dropped = ("PYTHON", "TUTOR_", "VIRTUAL_ENV", "LD_LIBRARY_PATH", "QT_QPA_PLATFORM")
    return {**{name: value for name, value in environment.items() if not name.startswith(dropped)}, "PATH": ""}


def tutor(stick, *arguments, check=True):
    command = [stick / PROGRAM, *arguments]
    return subprocess.run(command, cwd=stick.parent, env=bare(os.environ), stdout=subprocess.PIPE, check=check).stdout


@contextlib.contextmanager
def window(stick, environment):
    log = stick / "data" / "tutor.log"
    log.unlink(missing_ok=True)
    with subprocess.Popen([stick / WINDOW_PROGRAM], env=bare(environment)) as process:
        try:
            yield
            assert process.poll() is None, "the window closed by itself"
        finally:
            process.kill()
    assert "Traceback" not in (log.read_text("utf-8") if log.exists() else "")


def test_it_scores_a_word_and_draws_it(stick):
    result = json.loads(tutor(stick, "score", CLIPS / "think-john.flac", "think", "--json", "--plot", "think.png"))
    assert result["rank"] >= 4 and (stick.parent / "think.png").stat().st_size


def test_its_workers_score_a_list(stick):
    # As a Chinese Excel saves it, which takes the encoding detector's own data to read.
    rows = "audio,text,speaker\n" + f"{CLIPS / 'think-john.flac'},think,王小明同学\n" * 200
    (stick.parent / "list.csv").write_text(rows, "gb18030")
    lines = tutor(stick, "score", "--batch", "list.csv", "--json", "--jobs", "2").splitlines()
    assert len(lines) == 200 and len(set(lines)) == 1 and json.loads(lines[0])["rank"] >= 4


def test_its_voice_speaks_and_its_data_is_beside_it(stick):
    report = tutor(stick, "doctor", "--no-listen", check=False).decode()
    assert "ok      Voice: en_US-john-medium" in report
    assert f"ok      Data folder: {stick.resolve() / 'data'}" in report


@pytest.mark.skipif(sys.platform == "linux", reason="on Linux the next test goes further")
def test_its_window_opens(stick):
    with window(stick, os.environ):
        wait_until(lambda: any((stick / "data").glob("*.tutorclass")), "the home class", seconds=120)
        time.sleep(10)  # for the first screen and the model, either of which could end it


def test_a_new_learner_is_heard_and_ranked_in_its_window(stick, display, sound_rig):
    def attempts():
        report = json.loads(tutor(stick, "class", "report", stick / "data" / "home.tutorclass", "--json"))
        return sum(pupil["attempts"] for pupil in report["pupils"])

    with window(stick, display.env):
        display.window("Pronunciation Tutor")
        time.sleep(1)
        display.xdotool("type", "Mei\n")
        # The microphone check comes first and then the words; Space records in each, and Return goes on.
        for _ in range(6):
            time.sleep(1)
            display.xdotool("key", "space")
            sound_rig.say(CLIPS / "seven-john.flac")
            time.sleep(1)
            if attempts():
                break
            display.xdotool("key", "Return")
        assert attempts() == 1
