"""What leaves the window as a file to read."""

import shutil
import subprocess
import sys

import pytest

from tests.classroom.school import card, say
from tests.ui import driving
from tests.ui.teacher.teaching import cells, pdf_pages
from tutor.classroom.records import Entry
from tutor.classroom.teaching import assignments, lessons, ratings, roster
from tutor.tables import read_table
from tutor.ui.teacher.pdf import write_reports

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")


@pytest.mark.parametrize(("entry", "name"), [("Gradebook (Excel)", "marks.xlsx"), ("Gradebook (CSV)", "marks.csv")])
def test_the_gradebook_is_exported(at, room, pupils, pick, tmp_path, entry, name):
    say(room, roster.edit_pupil(room, pupils[0].id, name="=1+1"))
    teacher, path = at("overview"), pick(tmp_path / name)
    teacher.pick_from_menu("Export", entry)
    first = read_table(path).records("Pupil", "Attempts")[0].values
    assert (first["Pupil"], first["Attempts"]) == ("=1+1", "1")


def test_a_file_that_cannot_be_written_says_so(at, pick, tmp_path):
    teacher = at("overview")
    pick(tmp_path / "pulled stick" / "reports.pdf")
    teacher.pick_from_menu("Export", "A page for each")
    assert "Could not write" in teacher.banner


def test_adding_the_suffix_never_replaces_a_file_unasked(at, pick, answer, tmp_path):
    (tmp_path / "marks.csv").write_text("last term")
    teacher, asked = at("overview"), answer(False)
    pick(tmp_path / "marks")
    teacher.pick_from_menu("Export", "Gradebook (CSV)")
    assert asked == ["Replace marks.csv?"] and (tmp_path / "marks.csv").read_text() == "last term"


@needs_poppler
def test_each_pupil_has_one_page_with_only_their_own_work(qapp, room, pupils, tmp_path):
    ana = roster.edit_pupil(room, pupils[0].id, name="<b>Ana</b> & co")
    for number in range(30):
        assignments.assign(room, lessons.save_lesson(room, f"Unit {number} " * 20, [Entry("think")]).id)
        for word, fault in (("think", "TH"), ("ship", "IH"), ("vote", "V"), ("light", "L")):
            take = say(room, ana, word, fault)
        ratings.rate(room, take, 2, comment="Slowly <i>please</i>. " * 80)
    write_reports(room, tmp_path / "reports.pdf")
    first, second, _ = pdf_pages(tmp_path / "reports.pdf")
    assert "<b>Ana</b> & co" in first and first.count("Slowly <i>please</i>") >= 3 and "and 25 more" in first
    assert "Not recognisable" in first.strip().splitlines()[-1] and "Slowly" not in first.strip().splitlines()[-1]
    assert "Ben" in second and "Ana" not in second and "Slowly" not in second


@needs_poppler
def test_the_command_line_writes_reports_without_a_display(room, tmp_path, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    subprocess.run(
        [sys.executable, "-m", "tutor", "class", "report", room.path, "--out", tmp_path / "r.pdf"], check=True
    )
    assert [page.split()[0] for page in pdf_pages(tmp_path / "r.pdf")] == ["Ana", "Ben", "Chen"]


@needs_poppler
def test_the_overview_asks_for_cards_until_every_pupil_has_one(at, room, pick, tmp_path):
    teacher, path = at("overview"), pick(tmp_path / "codes.pdf")
    assert "Cards to hand out: 3" in teacher.shown
    teacher.press("Print the cards")
    assert [word for word in pdf_pages(path)[0].split() if word.isalpha()] == ["Ana", "Ben", "Chen"]
    driving.until(lambda: "Cards to hand out" not in teacher.shown)
    roster.add_pupil(room, "Dee")
    driving.until(lambda: "Cards to hand out: 1" in teacher.shown)
    teacher.press("Print the cards")
    assert pdf_pages(path)[0].split() == ["Dee", *"12345"]


def test_codes_are_hidden_until_asked_for_and_a_forgotten_one_is_replaced(at, room, pupils, answer):
    def shown():
        return [line[1] for line in cells(teacher.screen.table)]

    teacher, old = at("pupils"), [", ".join(card(room, pupil)) for pupil in pupils]
    assert shown() == ["Hidden"] * 3
    teacher.pick_from_menu("Picture codes", "Show every")
    assert shown() == old
    teacher.keys("Ctrl+1", "Ctrl+2")
    assert shown() == ["Hidden"] * 3
    answer(True)
    teacher.pick_from_menu("Picture codes", "Give this pupil a new")
    assert shown() == [", ".join(card(room, pupils[0])), "Hidden", "Hidden"] and shown()[0] != old[0]
