import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor import Scorer
from tutor.cli.main import tutor
from tutor.engine.calibration import Calibration
from tutor.tables import write_table

CLIPS = Path(__file__).parents[1] / "clips"
WORDS = ("banana", "boat", "cat", "light", "seven", "sheep", "stop", "think")
RIGHT = [(str(CLIPS / f"{word}-{voice}.flac"), word) for word, voice in product(WORDS, ("john", "ljspeech"))]
WRONG = [(audio, text) for (audio, _), (_, text) in zip(RIGHT, RIGHT[4:] + RIGHT[:4], strict=True)]
NEVER_5 = [(*row, 4) for row in RIGHT] + [(*row, 1) for row in WRONG]


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(tutor, [*arguments, "--engine", "classic"], catch_exceptions=False)


def calibrate(rows, *options, header=("audio", "text", "rank")):
    write_table("rated.csv", [header, *rows])
    return run("calibrate", "rated.csv", "--out", "mine.json", "--jobs", "1", *options)


def ranks(*options):
    write_table("list.csv", [("audio", "text"), *RIGHT])
    lines = run("score", "--batch", "list.csv", "--json", "--jobs", "1", *options).stdout.splitlines()
    return [json.loads(line)["rank"] or 1 for line in lines]


@pytest.mark.parametrize("options", [(), ("--priors", "equal"), ("--mapping", "bayes-tree")])
def test_a_teacher_who_never_gives_5_gets_a_tutor_that_does_not(options):
    result = calibrate(NEVER_5, *options)
    assert (result.exit_code, "Mean rank error" in result.stdout) == (0, True)
    assert (max(ranks()), max(ranks("--calibration", "mine.json"))) == (5, 4)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (NEVER_5[13:18], "too few ratings"),
        ([(*row, 4) for row in RIGHT], "the same rank"),
        ([(audio, text, 5 - rank) for audio, text, rank in NEVER_5], "contradict"),
        ([*NEVER_5, (*RIGHT[0], 7)], "line 34: a rank is a whole number"),
        ([(*RIGHT[0], "")], "has no ratings"),
    ],
)
def test_ratings_that_cannot_be_used_leave_the_old_file(rows, message):
    Path("mine.json").write_text("earlier")
    result = calibrate(rows)
    assert (result.exit_code, Path("mine.json").read_text()) == (2, "earlier")
    assert message in result.stderr


def test_a_bad_recording_gets_its_line_and_the_rest_are_used():
    result = calibrate([("gone.wav", "cat", 3), ("later.wav", "cat", ""), *NEVER_5])
    assert "Line 2, gone.wav: unreadable" in result.stderr
    assert "no rank: 1" in result.stdout
    assert (result.exit_code, Path("mine.json").exists()) == (1, True)


def test_several_raters_are_compared_and_one_can_be_chosen():
    rows = [(*row, "Ana") for row in NEVER_5] + [(audio, text, rank + 1, "Ben") for audio, text, rank in NEVER_5]
    header = ("audio", "text", "rank", "rater")
    assert "Ana and Ben correlate at 1.00" in calibrate(rows, header=header).stdout
    assert max(ranks("--calibration", "mine.json")) == 5
    calibrate(rows, "--rater", "ana", header=header)
    assert max(ranks("--calibration", "mine.json")) == 4


def test_comparisons_need_no_ranks():
    pairs = [(right, other, text) for (right, text), (other, _) in zip(RIGHT, RIGHT[4:] + RIGHT[:4], strict=True)]
    write_table("pairs.csv", [("better", "worse", "text"), *pairs])
    result = run("calibrate", "--pairs", "pairs.csv", "--out", "mine.json", "--jobs", "1")
    assert (result.exit_code, "Comparisons in your order" in result.stdout) == (0, True)


def test_another_models_calibration_is_refused_unless_it_is_extrapolated():
    own = Scorer("classic").calibration
    replace(own, model="elsewhere").save("other.json")
    assert "made for the model “elsewhere”" in calibrate(NEVER_5, "--calibration", "other.json").stderr

    write_table("natives.csv", [("audio", "text"), *RIGHT])
    result = calibrate(WRONG, "--extrapolate", "natives.csv", "--calibration", "other.json", header=("audio", "text"))
    carried = Calibration.load("mine.json")
    assert (result.exit_code, carried.model) == (0, own.model)
    assert carried.words.boundaries[0] < own.words.boundaries[0]


def test_the_list_is_never_overwritten():
    assert calibrate(NEVER_5, "--out", "rated.csv").exit_code == 2
    assert "rank" in Path("rated.csv").read_text("utf-8")
