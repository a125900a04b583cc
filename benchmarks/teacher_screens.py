"""How long each of the teacher's screens takes to open, from the click until it is painted with its contents.

The classes are those of `benchmarks.classroom`, plus a lesson of 5,000 words. The first figure is the first opening
after the PIN; the second is the median of three more, each on a desk made afresh.
"""

import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer
from PySide6.QtWidgets import QApplication, QDialog

from benchmarks.harness import print_table, quick
from tests.ui.driving import settle, until
from tutor.classroom.records import Entry
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import assignments, lessons
from tutor.language.dictionary import all_entries
from tutor.ui.session import Session
from tutor.ui.teacher.assigning import assign_work
from tutor.ui.teacher.desk import PAGES
from tutor.ui.teacher.importing import WordListDialog
from tutor.ui.teacher.recordings import RecordingsDialog
from tutor.ui.translation import tr
from tutor.ui.window import Window
from tutor.ui.worker import WindowThreadCollector

LONG_LIST = 5_000
RATINGS = 50
PIN_TYPING_MS = 2_000


def screens(window, words):
    """Opens each screen in turn, and yields its name and what shows that it is ready."""
    area, session = window.current, window.session
    area.unlock()
    desk = area.current
    yield "Overview", lambda: session.idle
    for page in ("pupils", "lessons", "work", "standard", "share", "settings", "results"):
        desk.go(page)
        yield tr(PAGES[page][0]), lambda: session.idle
    results = desk.pages["results"]
    options = list(results.facts.options)
    for name, option in (
        ("every word", options[1]),
        ("a 5,000-word assignment", options[2]),
        ("an assignment", options[3]),
    ):
        results.choose(option)
        yield f"Heat map of {name}", lambda: session.idle
    results.choose(options[1])
    yield None, lambda: session.idle
    results.view.opened.emit(0, min(results.view.map.cells[results.view.map.pupils[0].id]))
    yield "A cell's recordings", lambda: window.findChild(RecordingsDialog).panel.take
    desk.go("standard")
    yield None, lambda: session.idle
    desk.pages["standard"].match.click()
    yield "Match my ratings: the refit and its plot", lambda: session.idle
    desk.go("pupils")
    yield None, lambda: session.idle
    desk.pages["pupils"].table.opened.emit(0, 0)
    yield "One pupil", lambda: session.idle
    desk.go("rate")
    yield "Rating queue", lambda: desk.pages["rate"].queue.panel.take
    yield None, lambda: session.idle
    desk.pages["rate"].queue.panel.give(4)
    yield "The next take", lambda: desk.pages["rate"].queue.panel.take
    desk.pages["rate"].modes.setCurrentIndex(1)
    yield "Compare two", lambda: desk.pages["rate"].pairs.takes
    desk.go("lessons")
    yield None, lambda: session.idle
    assign_work(session, area)
    yield "Assign work", lambda: session.idle
    table = desk.pages["lessons"].table
    table.go_to(len(table.records) - 1)
    table.opened.emit(0, 0)
    yield "Editor, 5,000 words", lambda: desk.stage.current and desk.stage.current.table.records[15].reading
    yield "… until all are checked", lambda: session.idle
    dialog = WordListDialog(session, area)
    dialog.open()
    dialog.pasted.setPlainText("\n".join(f"{word} (n.) 词" for word in words))
    dialog.refresh()
    yield "Preview of 5,000 pasted entries", lambda: dialog.preview


def time_screens(window, words):
    seconds, started = {}, time.perf_counter()
    for name, ready in screens(window, words):
        until(ready)
        dialogs = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
        for shown in (window, *dialogs):
            shown.repaint()
        if name:
            seconds[name] = time.perf_counter() - started
        for dialog in dialogs:
            dialog.reject()
        started = time.perf_counter()
    return seconds


def time_ratings(window):
    """Each take is rated the moment that it has been heard to its end: the tutor's share of the teacher's time."""
    desk, seconds = window.current.current, 0.0
    desk.go("rate")
    desk.pages["rate"].modes.setCurrentIndex(0)
    panel = desk.pages["rate"].queue.panel
    for _ in range(RATINGS):
        started = time.perf_counter()
        take = until(lambda: panel.take)
        window.repaint()
        panel.give(take.attempt.rank)
        seconds += time.perf_counter() - started + take.clip.between(*take.speech).duration
    return seconds


def measure(path, rounds):
    """By screen: the first opening, and the median of the later ones."""
    os.environ |= {"TUTOR_DATA": str(path.parent), "QT_QPA_PLATFORM": "offscreen"}
    WindowThreadCollector(QApplication(["tutor"]))
    room = ClassFile.open(path)
    words = [word for word, _ in all_entries() if word.isalpha()][::20][:LONG_LIST]
    assignments.assign(room, lessons.save_lesson(room, "Every word", map(Entry, words)).id)
    window = Window(Session(room))
    window.resize(1024, 600)
    window.show()
    window.session.start()
    until(lambda: window.session.idle, 600)
    started = time.perf_counter()
    window.open_teachers_area()
    window.repaint()
    gate = time.perf_counter() - started
    typed = QDeadlineTimer(PIN_TYPING_MS)
    until(typed.hasExpired)
    settle(window.session)
    first, *later = (time_screens(window, words) for _ in range(rounds))
    rating = time_ratings(window)
    window.close_anyway()
    figures = {name: f"{first[name]:.2f} / {statistics.median(one[name] for one in later):.2f}" for name in first}
    return {
        "PIN": f"{gate:.2f}",
        **figures,
        f"{RATINGS} takes played and rated, without thinking time": f"{rating:.0f}",
    }


def main():
    from benchmarks.classroom import large_class, real_takes

    total, takes = (1_500, real_takes(30)) if quick() else (90_000, real_takes(300))
    columns = []
    for pupils in (30, 300):
        # In a new process, so that the first opening pays for every import that it needs.
        with tempfile.TemporaryDirectory() as name, ProcessPoolExecutor(1, get_context("spawn")) as process:
            large_class(Path(name, "c"), pupils, total // pupils, takes).close()
            columns.append(process.submit(measure, Path(name, "c"), 2 if quick() else 4).result())
    print_table(
        (f"Seconds at {total:,} attempts: first / later", "30 pupils", "300 pupils"),
        [(name, *(column[name] for column in columns)) for name in columns[0]],
    )


if __name__ == "__main__":
    main()
