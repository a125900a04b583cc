"""Writes the first half of a term as version 0.1.0 left it, with a last day that the teacher has not collected.

It runs on that version's code, from its checkout: `python write_term_1.py ARCHIVE PUPILS MACHINES DAYS TAKES_A_DAY`.
"""

import json
import sys
import tarfile
import tempfile
from pathlib import Path
from unittest.mock import patch

from tutor.classroom.opening import join_class

from tests.classroom.school import say
from tests.classroom.term import run_term
from tutor.classroom import backups, exchange, folder, pin, roster


def write(root, pupils, machines, days, takes_a_day):
    teacher, made, _ = run_term(root, pupils=pupils, machines=machines, days=days - 1, takes_a_day=takes_a_day)
    with teacher, patch("secrets.choice", lambda letters: letters[-1]):
        pin.set_pin(teacher, "2468")
        roster.give_picture_codes(teacher)
        folder.sync(teacher)
        backups.back_up(teacher)
        everyone = roster.pupils(teacher)
    for old in root.glob("day *"):
        old.unlink()
    for number in range(machines):
        kind = ("wiped", "stick", "flaky", "wiped", "stick")[number % 5]
        with join_class(root / ("class.tutorbundle" if kind == "stick" else "share"), root / f"pc{number}" / "c") as pc:
            for pupil in everyone[number::machines]:
                for _ in range(takes_a_day):
                    made[say(pc, pupil, "think", "TH")] = pupil.id
                    if kind == "wiped":
                        folder.hand_in(pc)
            if kind == "stick":
                exchange.export_work(pc, root / f"day {days} pc {number}.tutorbundle")
    newest = max(root.glob("share/*/pupils/*/*"), key=lambda file: file.stat().st_mtime_ns)
    newest.rename(newest.with_suffix(".damaged"))  # as that version did to a file that it met half-arrived
    (root / "made.json").write_text(json.dumps(made))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, patch("platform.node", lambda: "LAB-01"):
        write(Path(name), *map(int, sys.argv[2:]))
        with tarfile.open(sys.argv[1], "w:xz", preset=9) as archive:
            archive.add(name, ".")
