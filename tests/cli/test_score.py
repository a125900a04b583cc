import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from click.testing import CliRunner

from tutor.cli.main import tutor
from tutor.tables import read_table

CLIPS = Path(__file__).parents[1] / "clips"
ROWS = [
    ("think.flac", "think", "scored"),
    ("gone.wav", "think", "unreadable"),
    ("silence.wav", "think", "no_speech"),
    ("think.flac", "?!", "bad_prompt"),
    ("", "think", "unreadable"),
    ("long.wav", "think", "too_long"),
    ("語\\banana.flac", "banana", "scored"),
]


@pytest.fixture(autouse=True)
def _recordings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("語").mkdir()
    shutil.copy(CLIPS / "think-john.flac", "think.flac")
    shutil.copy(CLIPS / "banana-john.flac", "語/banana.flac")
    soundfile.write("silence.wav", np.zeros(16_000), 16_000)
    soundfile.write("long.wav", np.zeros(301 * 4_000), 4_000)
    write_list(row[:2] for row in ROWS)


def write_list(rows, header=("audio", "text")):
    with Path("list.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def score(*arguments):
    return CliRunner().invoke(tutor, ["score", *map(str, arguments)], catch_exceptions=False)


def results(*arguments):
    return [json.loads(line) for line in score(*arguments, "--json").stdout.splitlines()]


def test_one_recording_prints_its_rank_and_each_phone():
    result = score("think.flac", "think")
    lines = result.stdout.splitlines()
    assert result.exit_code == 0 and lines[0].startswith(("think: rank 4", "think: rank 5"))
    assert [line.split()[:2] for line in lines[4:]] == [["TH", "θ"], ["IH1", "ɪ"], ["NG", "ŋ"], ["K", "k"]]


def test_a_sentence_prints_a_rank_for_each_word():
    output = score(CLIPS / "she-has-a-red-ball-john.flac", "She has a red ball.").stdout
    words = [line.split(":")[0] for line in output.splitlines()[1:] if ": rank" in line]
    assert words == ["She", "has", "a", "red", "ball"]


@pytest.mark.parametrize(
    ("audio", "text", "status", "exit_code"),
    [
        ("silence.wav", "think", "no_speech", 0),
        ("gone.wav", "think", "unreadable", 1),
        ("long.wav", "think", "too_long", 1),
        ("think.flac", "", "bad_prompt", 1),
    ],
)
def test_what_is_not_scored_says_why_and_writes_no_file(audio, text, status, exit_code):
    [result] = results(audio, text)
    assert (result["status"], result["rank"], result["score"], result["words"]) == (status, None, None, [])
    plain = score(audio, text, "--textgrid", "a.TextGrid")
    assert plain.exit_code == exit_code and result["message"] in plain.output
    assert not Path("a.TextGrid").exists()


def test_plot_and_textgrid_are_written():
    assert score("think.flac", "think", "--plot", "a.png", "--textgrid", "a.TextGrid").exit_code == 0
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert 'text = "IH1"' in Path("a.TextGrid").read_text("utf-8")


def test_a_bad_row_gets_its_own_line_and_the_run_goes_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path.parent)
    result = score("--batch", tmp_path / "list.csv", "--json")
    lines = map(json.loads, result.stdout.splitlines())
    assert [(line["audio"], line["text"], line["status"]) for line in lines] == ROWS
    assert result.exit_code == 1 and "Scored 7 of 7" in result.stderr and "2 unreadable" in result.stderr


def test_a_row_split_by_an_unquoted_comma_is_an_error_and_not_a_shorter_prompt():
    Path("list.csv").write_text("audio,text\nthink.flac,think, please\nthink.flac,think\n")
    split, whole = results("--batch", "list.csv")
    assert (split["status"], whole["status"]) == ("bad_prompt", "scored") and "Line 2" in split["message"]


def test_a_title_and_a_closing_count_are_not_rows():
    Path("list.csv").write_text("Class 5B, week 2\naudio,text\nthink.flac,think\nTotal,1\n")
    assert results("--batch", "list.csv") == results("think.flac", "think")


def test_workers_give_what_one_process_gives_in_the_same_order():
    write_list([row[:2] for row in ROWS] * 25)
    together = results("--batch", "list.csv", "--jobs", 2)
    assert together == results("--batch", "list.csv", "--jobs", 1)
    assert together[0] == results("think.flac", "think")[0]


def test_the_phones_and_contrast_columns_reach_the_engine():
    sheep = CLIPS / "sheep-john.flac"
    rows = [("think.flac", "word", "TH IH1 NG K", "", "x"), (sheep, "ship", "", "shop; sheep", "x")]
    write_list(rows, ("Audio", "Text", "phones", "contrast", "remark"))
    by_phones, by_contrast = results("--batch", "list.csv")
    assert [phone["phone"] for phone in by_phones["words"][0]["phones"]] == ["TH", "IH1", "NG", "K"]
    assert by_contrast["words"][0]["heard_word"] == "sheep"
    assert by_contrast == results(sheep, "ship", "--contrast", "shop", "--contrast", "sheep")[0]


def test_the_table_is_the_same_piped_and_in_a_workbook():
    piped = list(csv.DictReader(score("--batch", "list.csv").stdout.splitlines(), delimiter="\t"))
    score("--batch", "list.csv", "--out", "ranks.xlsx")
    saved = [record.values for record in read_table("ranks.xlsx").records("audio", "text")]
    for table in (piped, saved):
        assert [(row["audio"], row["text"], row["status"]) for row in table] == ROWS
    assert [row["rank"] for row in piped] == [row["rank"] for row in saved]


def test_retries_alone_exit_with_0():
    write_list([("silence.wav", "think")])
    assert score("--batch", "list.csv").exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("think.flac", "its text"),
        ("--batch gone.csv", "does not exist"),
        ("--batch think.flac", "think.flac is not"),
        ("--batch list.csv think.flac", "not for --batch"),
        ("--batch list.csv --out list.csv", "overwritten"),
        ("--batch list.csv --out ranks.doc", ".xlsx"),
        ("--batch list.csv --jobs 0", "--jobs"),
        ("think.flac think --textgrid think.flac", "overwritten"),
        ("think.flac think --plot gone/a.png", "no folder"),
        ("think.flac think --plot a.txt", ".png"),
        ("think.flac think --engine classic --model 語", "not both"),
        ("think.flac think --model 語", "model"),
        ("think.flac think --calibration list.csv", "calibration"),
    ],
)
def test_a_wrong_call_exits_with_2_and_names_the_cause(arguments, cause):
    result = score(*arguments.split())
    assert result.exit_code == 2 and cause in result.stderr


def test_a_workers_failure_to_load_keeps_its_message():
    write_list([("think.flac", "think")] * 200)
    result = score("--batch", "list.csv", "--json", "--jobs", 2, "--calibration", "list.csv")
    assert result.exit_code == 2 and "calibration" in result.stderr and not result.stdout


def test_scoring_loads_no_heavy_library():
    script = "import sys; from tutor.cli.main import tutor; tutor(sys.argv[1:], standalone_mode=False);"
    script += "print(*{'scipy', 'sklearn', 'hmmlearn', 'PySide6', 'torch', 'sounddevice'} & set(sys.modules), end='!')"
    done = subprocess.run([sys.executable, "-c", script, "score", "think.flac", "think"], capture_output=True)
    assert done.stdout.splitlines()[-1] == b"!"
