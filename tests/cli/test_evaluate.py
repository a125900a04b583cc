import csv
import re
import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from tests.cli.test_calibrate import NEVER_5, RIGHT
from tutor.cli.main import tutor
from tutor.engine.models import model_folder, read_description
from tutor.tables import write_table


def evaluate(*arguments):
    return CliRunner().invoke(tutor, ["evaluate", *map(str, arguments), "--jobs", "1"], catch_exceptions=False)


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def cells(page, first):
    """The cells of the report's first table row that starts with `first`."""
    rows = (re.findall(r"<td[^>]*>(.*?)</td>", line) for line in page.splitlines())
    return next(row for row in rows if row[:1] == [first])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A list of two raters' ranks with two ready-made scores, one of which falls as ranks rise; and its report."""
    folder, rng = tmp_path_factory.mktemp("evaluate"), np.random.default_rng(0)
    rows = [("Audio", "Speaker", "Rater", "Rank", "gop", "<b>$cost$")]
    for index, quality in enumerate(rng.uniform(0.5, 5.5, 150)):
        scores = (float(quality + rng.normal(0, 0.4)), float(-quality + rng.normal(0, 2)))
        for rater in ("Ana", "<i>Ben"):
            rank = int(np.clip(round(quality + rng.normal(0, 0.3)), 1, 5))
            rows.append((f"={index}.wav", f"s{index % 10}", rater, rank, *scores))
    rows += [("failed.wav", "s1", "Ana", 3, "NaN", 1), ("waiting.wav", "s1", "Ana", "", 1, 1)]
    write_table(folder / "rated.xlsx", rows)
    assert (
        evaluate(folder / "rated.xlsx", "--score", "gop", "--score", "<b>$cost$", "--out", folder / "out").exit_code
        == 0
    )
    return folder


def test_the_report_has_both_papers_tables_and_needs_nothing_beside_it(folder):
    page = (folder / "out/report.html").read_text("utf-8")
    numbered = re.findall(r"<h3>((?:Table|Figure) \d)", page)
    assert numbered == ["Table 1", "Table 2", "Table 3", "Figure 2", "Figure 1", "Figure 2", "Table 1", "Table 2"]
    assert page.count("<svg") == 3
    assert not re.search(r"""(src|href)=["'][^#]|<script|<b>|<i>""", page)
    assert all(note in page for note in ("unscored: 1", "no rank: 1", "negated", "Extrapolation was not tried"))


def test_the_reports_figures_follow_from_its_predictions(folder):
    rows = read(folder / "out/predictions.csv")
    given, truth = (np.array([int(row[column]) for row in rows]) for column in ("RankSVM, best forms, DP", "rank"))
    gaps = abs(given - truth)
    reported = cells((folder / "out/report.html").read_text("utf-8"), "RankSVM, best forms")[3:7]
    expected = [np.corrcoef(given, truth)[0, 1], np.mean(gaps == 0), np.mean(gaps <= 1), gaps.mean()]
    assert list(map(float, reported)) == pytest.approx(expected, abs=6e-4)
    assert expected[0] > 0.85


def test_folds_keep_speakers_whole_and_features_keep_the_unscored_row(folder):
    folds = read(folder / "out/folds.csv")
    assert len({(row["speaker"], row["fold"], row["half"]) for row in folds}) == 10
    assert ({row["fold"] for row in folds}, {row["half"] for row in folds}) == (set("12345"), set("12"))
    assert [row["audio"] for row in read(folder / "out/features.csv") if row["unscored"]] == ["failed.wav"]


def test_a_seed_repeats_its_report_and_another_deals_other_folds(folder):
    for name in "ab":
        evaluate(folder / "out/features.csv", "--score", "gop", "--seed", 1, "--out", folder / name)
    assert (folder / "a/report.html").read_bytes() == (folder / "b/report.html").read_bytes()
    assert read(folder / "a/folds.csv") != read(folder / "out/folds.csv")


def test_outside_tests_find_nothing_in_noise(tmp_path):
    rng = np.random.default_rng(0)
    rows = [(int(rng.integers(1, 6)), *rng.normal(size=3).tolist()) for _ in range(100)]
    write_table(tmp_path / "noise.csv", [("rank", "a", "b", "c"), *rows])
    result = evaluate(tmp_path / "noise.csv", "--score", "a", "--score", "b", "--score", "c", "--out", tmp_path)
    assert float(cells((tmp_path / "report.html").read_text("utf-8"), "RankBoost")[3]) < 0.25
    assert "too few for speaker-wise folds" in result.stdout


def test_recordings_are_scored_and_only_true_training_speakers_are_left_out(tmp_path):
    trained = read_description(model_folder("classic"))["trained_speakers"][0]
    shutil.copy(RIGHT[0][0], tmp_path / f"{trained}-1-1.flac")
    rows = [(*row, trained, 8 + 20 * (index % 2)) for index, row in enumerate(NEVER_5)]
    rows += [(f"{trained}-1-1.flac", "banana", 5, trained, 30), ("gone.wav", "cat", 2, "Li", 9)]
    write_table(tmp_path / "rated.csv", [("audio", "text", "rank", "speaker", "age"), *rows])
    write_table(tmp_path / "natives.csv", [("audio", "text"), *RIGHT])
    result = evaluate(
        tmp_path / "rated.csv", "--engine", "classic", "--natives", tmp_path / "natives.csv", "--out", tmp_path
    )
    assert (result.exit_code, "gone.wav: unreadable" in result.stderr) == (1, True)
    assert "the model trained on: 1." in result.stdout
    assert "33 rated takes" in result.stdout
    assert {"hmmPost", "logPosterior"} <= set(read(tmp_path / "features.csv")[0])
    assert "too few takes to go from adults to children" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("rank", "gop"), (1, 0.1), (5, 0.9)], "at least 20"),
        ([("rank", "gop"), *[(4, index) for index in range(30)]], "not all of one rank"),
        ([("rank", "pitch"), (1, 0.1)], "no column called 'gop'"),
    ],
)
def test_a_list_that_cannot_be_evaluated_says_why(tmp_path, rows, message):
    write_table(tmp_path / "rated.csv", rows)
    result = evaluate(tmp_path / "rated.csv", "--score", "gop", "--out", tmp_path)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_speechocean_is_evaluated_on_words_sentences_and_between_populations(corpora, tmp_path):
    result = evaluate(corpora / "speechocean762", "--engine", "classic", "--speakers", 5, "--out", tmp_path)
    assert result.exit_code == 0
    assert {row["kind"] for row in read(tmp_path / "folds.csv")} == {"words", "sentences"}
    assert "adults to children" in (tmp_path / "report.html").read_text("utf-8")
