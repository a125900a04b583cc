"""Writes this version's fixtures: `python -m tests.classroom.formats.write`.

Run it once when a format's number goes up. The older files stay as they are, for every later version to open.
"""

import datetime
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from tests.classroom.school import TONE, card, carry, new_class, pupils_copy, say, signed_in
from tests.engine.calibration.synthetic import stock
from tutor.classroom.exchange import bundles, carrying
from tutor.classroom.exchange.erasure import erase_pupil
from tutor.classroom.records import Entry
from tutor.classroom.store import schema
from tutor.classroom.teaching import assignments, attempts, lessons, pin, ratings, review, roster
from tutor.classroom.teaching.standards import accept_calibration

HERE = Path(__file__).parent


def write(scratch):
    with new_class(scratch / "class.tutorclass", ["Ana", "王芳", "Gone"]) as room:
        ana, fang, gone = (pupil.id for pupil in roster.pupils(room))
        with patch("secrets.choice", lambda letters: letters[-1]):
            pin.set_pin(room, "2468")
        roster.edit_pupil(room, ana, first_language="es", strictness=-0.5, excused=["R"])
        lesson = lessons.save_lesson(room, "Unit 1", [Entry("think", "想", "TH IH1 NG K", ("sink",)), Entry("ship")])
        lessons.save_model_recording(room, lesson.entries[0], TONE)
        test = assignments.assign(room, lesson.id, [ana], datetime.date(2027, 3, 1), 5, 2, True)
        accept_calibration(room, stock())
        erase_pupil(room, gone)
        with pupils_copy(room, scratch / "pc.tutorclass") as pc:
            slip, right = say(pc, ana, "think", "TH", "S", assignment=test), say(pc, fang, "think")
            say(pc, fang, "she has a ship", "SH")
            attempts.dispute(signed_in(pc, ana), ana, slip)
            lessons.save_word_list(pc, ana, "Mine", [Entry("cat")])
            lessons.correct_pronunciation(pc, ana, "read", "R EH1 D")
            review.skip_word(pc, ana, "think")
            roster.set_preferences(pc, ana, theme="dark")
            carry(pc, room)
            carrying.export_work(pc, HERE / f"pupils-{bundles.FORMAT}.tutorbundle")
        ratings.rate(room, slip, 2, comment="Tongue out", phone=(0, 0))
        ratings.compare(room, right, slip)
        roster.edit_pupil(room, fang, excused=["SH"])
        carrying.publish(room, HERE / f"teacher-{bundles.FORMAT}.tutorbundle")
        with pc:
            carry(room, pc)
        (HERE / f"card-{schema.FORMAT}.txt").write_text(" ".join(card(room, ana)) + "\n")
        room.rows("DELETE FROM copies")
        room.rebuild()
    shutil.copyfile(pc.path, HERE / f"pc-{schema.FORMAT}.tutorclass")
    shutil.copyfile(room.path, HERE / f"class-{schema.FORMAT}.tutorclass")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, patch("platform.node", lambda: "LAB-01"):
        write(Path(folder))
