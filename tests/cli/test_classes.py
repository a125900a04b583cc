import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.classroom.curious import all_that_can_be_read
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.assignments import assignments
from tutor.classroom.teaching.attempts import attempts
from tutor.cli.main import tutor
from tutor.tables import read_table

CLIPS = Path(__file__).parents[1] / "clips"


def run(*arguments, status=0):
    result = CliRunner().invoke(tutor, ["class", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def counts(name):
    return {pupil["label"]: pupil["attempts"] for pupil in json.loads(run("report", name, "--json").stdout)["pupils"]}


@pytest.fixture(autouse=True)
def _a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("roster.csv").write_text("Class 5B\nFirst name;Surname\nAna;Lee\nLi;Wei\nLi;Wei\n")
    Path("words.txt").write_text("Unit 1\nthink (v.) 想\ngo – went – gone\n", "utf-8")
    Path("takes.csv").write_text("pupil,audio,text\nana lee,think.flac,think\nLi Wei (2),sink.flac,go\n")
    for word in ("think", "sink"):
        shutil.copy(CLIPS / f"{word}-john.flac", f"{word}.flac")
    assert run("roster", "5b", "roster.csv").stdout == "Ana Lee\nLi Wei (1)\nLi Wei (2)\n"
    assert run("lesson", "5b", "words.txt").stdout == "think\t(v.) 想\ngo\nwent\ngone\n"


def test_from_a_roster_to_a_report_by_bundles():
    run("assign", "5b", "unit 1", "--due", "2030-01-31")
    run("publish", "5b", "class.tutorbundle")
    run("collect", "pc", "class.tutorbundle")
    assert run("record", "pc", "takes.csv").stdout.count("scored") == 2
    run("export", "pc", "work.tutorbundle")
    assert "2 new attempts\nwork.tutorbundle: 0 new" in run("collect", "5b", *["work.tutorbundle"] * 2).stdout
    assert counts("5b") == {"Ana Lee": 1, "Li Wei (1)": 0, "Li Wei (2)": 1}
    run("report", "5b", "--out", "marks.xlsx")
    rows = read_table("marks.xlsx").records("Pupil", "Unit 1: passed %")
    assert [row.values["Unit 1: passed %"] for row in rows] == ["25", "0", "0"]
    assert "0 attempts again" in run("rescore", "5b").stderr


def test_by_the_class_folder_then_expiry_and_erasure():
    Path("stick").mkdir()
    run("sync", "5b", "stick")
    run("sync", "pc", "stick")
    run("record", "pc", "takes.csv")
    assert "received 2 attempts" in run("sync", "5b").stdout
    assert "Deleted 2 recordings" in run("expire", "5b", 0, "--yes").stderr
    run("erase", "5b", "Ana Lee", status=1)
    run("erase", "5b", "Ana Lee", "--yes")
    run("sync", "pc")
    assert counts("5b") == {"Li Wei (1)": 0, "Li Wei (2)": 1}
    assert run("roster", "pc").stdout == "Li Wei (1)\nLi Wei (2)\n"


def test_a_refused_bundle_does_not_stop_the_others():
    run("export", "5b", "work.tutorbundle")
    run("publish", "5b", "class.tutorbundle")
    result = run("collect", "pc", "work.tutorbundle", "roster.csv", "class.tutorbundle", status=1)
    assert result.stderr.count("Refused") == 1 and "roster.csv is damaged or is not a bundle" in result.stderr
    assert "teacher's computer" in run("roster", "pc", "roster.csv", status=1).stderr


def test_a_bad_row_gets_its_own_line_and_the_run_goes_on():
    Path("takes.csv").write_text(
        "pupil,audio,text\nAna Lee,absent.wav,think\nNobody,think.flac,think\n"
        "Li Wei,think.flac,think\nAna Lee,think.flac,think\n"
    )
    lines = run("record", "5b", "takes.csv", status=1).stdout.splitlines()
    assert "unreadable" in lines[1] and "no pupil called “Nobody”" in lines[2] and "could be" in lines[3]
    assert counts("5b")["Ana Lee"] == 1


def test_a_list_recorded_again_counts_once_on_any_machine():
    run("publish", "5b", "class.tutorbundle")
    run("collect", "pc", "class.tutorbundle")
    run("record", "5b", "takes.csv")
    assert "2 recordings had been kept before" in run("record", "5b", "takes.csv").stderr
    with Path("takes.csv").open("a") as listing:
        listing.write("Ana Lee,sink.flac,think\n")
    run("record", "pc", "takes.csv")
    run("export", "pc", "work.tutorbundle")
    run("collect", "5b", "work.tutorbundle")
    assert counts("5b") == {"Ana Lee": 2, "Li Wei (1)": 0, "Li Wei (2)": 1}


def test_a_recording_is_judged_as_the_lesson_has_its_word():
    Path("names.csv").write_text("word,phones\nZorblat,TH IH1 NG K\n")
    Path("takes.csv").write_text("pupil,audio,text\n" + "Ana Lee,think.flac,Zorblat\n" * 3)
    run("lesson", "5b", "names.csv")
    run("assign", "5b", "names", "--tries", 2)
    run("record", "5b", "takes.csv")
    with ClassFile.open("5b") as room:
        kept = [(one.entry.phones, bool(one.assignment)) for one in attempts(room)]
    assert kept == [("TH IH1 NG K", in_test) for in_test in (False, True, True)]


def test_a_year_groups_list_needs_a_class_and_its_columns_can_be_picked():
    Path("year.csv").write_bytes("Класс;Фамилия;Имя;Код\n7A;Орлов;Олег;1\n7B;Ким;Анна;2".encode("cp1251"))
    refused = run("roster", "new", "year.csv", status=1).stderr
    assert "as cp1251" in refused and "several classes: 7A, 7B" in refused and not Path("new").exists()
    assert run("roster", "7a", "year.csv").stdout == "Олег Орлов\n"
    options = ("--class", "7B", "--family-first", "--column", "d=number")
    assert run("roster", "new", "year.csv", *options).stdout == "Ким Анна\t\t2\n"
    assert "not a column's letter" in run("roster", "new", "year.csv", "--column", "2=name", status=2).stderr


def test_a_name_and_a_number_that_disagree_are_told_and_can_be_answered():
    Path("first.csv").write_text("id,name\n1,Li Wei")
    Path("second.csv").write_text("id,name\n1,Li Wen")
    run("roster", "new", "first.csv")
    assert "same pupil as “Li Wei”, number 1. If not, use --new 1" in run("roster", "new", "second.csv").stderr
    assert run("roster", "new", "second.csv", "--new", "1").stdout == "Li Wei\t\t1\nLi Wen\t\t1\n"


def test_a_preview_or_a_bad_roster_creates_nothing():
    Path("empty.csv").touch()
    assert "Skipped line 1" in run("roster", "new", "roster.csv", "--preview").stderr
    assert "no names" in run("roster", "new", "empty.csv", status=1).stderr
    assert "no class file" in run("report", "new", status=1).stderr


def test_a_lost_class_file_is_restored():
    Path("5b").unlink()
    run("restore", "5b")
    assert len(counts("5b")) == 3
    assert "Unit 1" in run("assign", "5b", "Unit 1").stderr


def test_a_pupils_pc_gives_no_report_and_no_codes():
    run("publish", "5b", "class.tutorbundle")
    run("collect", "pc", "class.tutorbundle")
    for command in (
        ["report"],
        ["report", "--json"],
        ["report", "--out", "marks.pdf"],
        ["codes"],
        ["ratings", "--out", "r.csv"],
    ):
        refused = run(command[0], "pc", *command[1:], status=1)
        assert "Only the teacher's computer" in refused.stderr and not refused.stdout


def test_codes_are_printed_and_replaced():
    before = run("codes", "5b").stdout.splitlines()
    (new,) = run("codes", "5b", "--new", "Ana Lee").stdout.splitlines()
    assert run("codes", "5b").stdout.splitlines() == [new, *before[1:]] and new != before[0]
    assert new.startswith("Ana Lee\t") and len(new.split("\t")[1].split()) == 5


def test_a_list_recorded_on_a_pupils_pc_counts_toward_the_work_that_still_wants_it():
    Path("takes.csv").write_text("pupil,audio,text\nAna Lee,think.flac,think\n")
    for take, terms in (("think-john", []), ("think-ljspeech", ["--tries", 1])):
        run("assign", "5b", "Unit 1", *terms)
        run("publish", "5b", "class.tutorbundle")
        run("collect", "pc", "class.tutorbundle")
        shutil.copy(CLIPS / f"{take}.flac", "think.flac")
        run("record", "pc", "takes.csv")
    assert "1 recording had been kept before" in run("record", "pc", "takes.csv").stderr
    run("export", "pc", "work.tutorbundle")
    run("collect", "5b", "work.tutorbundle")
    header, ana, *_ = (line.split("\t") for line in run("report", "5b").stdout.splitlines())
    assert [ana[at] for at, name in enumerate(header) if name.endswith("done %")] == ["25", "25"]


@pytest.fixture
def numbered():
    """A class whose pupils have school numbers, its folder, and a pupil's PC."""
    Path("numbers.csv").write_text("name,student id\nAna,N-4471\nBen,N-5582\n")
    Path("stick").mkdir()
    run("roster", "6a", "numbers.csv")
    run("lesson", "6a", "words.txt")
    for name in ("Ben", "Ana"):
        run("assign", "6a", "Unit 1", "--tries", 1, "--pupil", name)
    for copy in ("6a", "pc"):
        run("sync", copy, "stick")


def record(copy, *pupils, status=0):
    Path("takes.csv").write_text("pupil,audio,text\n" + "".join(f"{one},think.flac,think\n" for one in pupils))
    return run("record", copy, "takes.csv", status=status)


def test_a_pupils_pc_takes_school_numbers_without_learning_whose_they_are(numbered):
    assert "no pupil called “Ana 2”" in record("pc", "n-4471", "Ana 2", status=1).stdout
    assert "1 recording had been kept before" in record("pc", "N-4471").stderr
    run("export", "pc", "work.tutorbundle")
    assert b"n-4471" not in all_that_can_be_read([Path("pc"), Path("stick"), Path("work.tutorbundle")]).lower()
    assert "received 1 attempt," in run("sync", "6a").stdout
    assert "0 new attempts" in run("collect", "6a", "work.tutorbundle").stdout
    assert counts("6a") == {"Ana": 1, "Ben": 0}
    with ClassFile.open("6a") as room:
        (take,), (_, hers) = attempts(room), assignments(room)
        assert take.has_recording and take.assignment == hers.id
    assert "1 recording had been kept before" in record("6a", "Ana").stderr
    run("sync", "pc")
    assert "Wrote 0 attempts" in run("export", "pc", "work.tutorbundle").stderr
    assert "1 recording had been kept before" in record("pc", "N-4471").stderr


def test_work_under_a_number_counts_once_is_never_lost_and_brings_back_nobody_who_was_erased(numbered):
    record("pc", "Ana", "N-4471", "N-5582", "N-0000")
    run("export", "pc", "work.tutorbundle")
    shutil.rmtree("stick")
    run("erase", "6a", "Ben", "--yes")
    assert "2 new attempts" in run("collect", "6a", "work.tutorbundle").stdout
    assert counts("6a") == {"Ana": 1, "#n-0000": 1}
    assert "work.tutorbundle" in run("erase", "6a", "Ana", "--yes").stdout


def test_an_export_and_a_report_count_the_work_in_a_sync_tools_conflicted_copy():
    run("publish", "5b", "class.tutorbundle")
    run("collect", "pc", "class.tutorbundle")
    run("record", shutil.copy("pc", "pc (1)"), "takes.csv")
    assert "Wrote 2 attempts" in run("export", "pc", "work.tutorbundle").stderr
    run("collect", shutil.copy("5b", "5b (1)"), "work.tutorbundle")
    assert sum(counts("5b").values()) == 2
