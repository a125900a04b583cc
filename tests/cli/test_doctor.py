import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from tutor.audio import microphone
from tutor.cli.main import tutor

THINK = Path(__file__).parents[1] / "clips" / "think-john.flac"


def doctor(*arguments):
    return CliRunner().invoke(tutor, ["doctor", *arguments], catch_exceptions=False)


def test_a_working_headset_is_heard_and_played_back(sound_rig):
    command = [sys.executable, "-m", "tutor", "doctor"]
    with sound_rig.heard() as heard, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert any(line.startswith("Say") for line in process.stdout)
        sound_rig.say(THINK)
        assert 'Listening: heard "think"' in process.stdout.read()
        assert process.wait() == 0
        assert heard().samples.max() > 0.1


def test_a_muted_microphone_is_named_as_the_cause(sound_rig, monkeypatch):
    monkeypatch.setattr(microphone, "LONGEST_WAIT", 0.3)
    sound_rig.mute()
    result = doctor()
    assert result.exit_code == 1 and "PROBLEM Listening: The microphone is muted" in result.stdout


def test_an_unknown_microphone_is_not_swapped_for_another(sound_rig):
    assert 'There is no "Jabra" among "default"' in doctor("--microphone", "Jabra").stdout


def test_every_problem_is_reported_and_not_only_the_first(monkeypatch):
    monkeypatch.setenv("TUTOR_DATA", str(THINK / "data"))
    problems = [line.split()[1] for line in doctor().stdout.splitlines() if line.startswith("PROBLEM")]
    assert problems == ["Data", "Speakers:", "Microphones:"]
