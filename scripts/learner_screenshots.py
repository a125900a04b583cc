"""Photograph every screen that a learner sees, in both themes, with real scores of the test clips.

python -m scripts.learner_screenshots FOLDER [--language ja] [--scale 2] [--theme dark] [--size 960 480]
python -m scripts.learner_screenshots --docs        renews the pictures in docs/images
"""

import argparse
import os
import tempfile
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtWidgets import QApplication, QDialog

from tests.rig import SoundRig, lacking
from tests.ui.driving import practise, say, screen_of, settle, spoken, until
from tutor import Scorer
from tutor.audio.clip import Clip
from tutor.audio.decoding import encode_opus
from tutor.audio.devices import MicrophoneLostError
from tutor.classroom.events import CLASS, Kind
from tutor.classroom.exchange import carrying, opening
from tutor.classroom.records import Entry
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile, open_home_class
from tutor.classroom.teaching import assignments, attempts, codes, lessons, ratings, roster
from tutor.ui.about import AboutDialog
from tutor.ui.class_actions import NotHandedInDialog
from tutor.ui.learner.picture_code import PictureCodeDialog
from tutor.ui.microphone_choice import MicrophoneDialog
from tutor.ui.practice.plans import Plan, Purpose, Step, plan_typed, plan_work
from tutor.ui.session import Session
from tutor.ui.settings import remember
from tutor.ui.translation import tr
from tutor.ui.window import Window

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
FOR_DOCS = {
    "practice-light": "practice",
    "today-light": "learner-today",
    "sentence-dark": "learner-sentence",
    "findings-light": "learner-findings",
    "progress-light": "learner-progress",
    "simple-light": "learner-simple",
    "class-dark": "learner-class",
}
SLIPS = {"think": "sink", "ship": "sheep", "right": "light", "vote": "boat", "stop": "stop", "seven": "seven"}
NAMES = "Amara Bo Carlos Dina Emre Farah Gita Hana Ivan Jun Kofi Lena Mia Noor Omar Pia Rui Sofia 李伟 田中さくら"


def record(room, pupil, scorer, text, said, *, days_ago=0, assignment=None):
    clip = spoken(said)
    change = attempts.attempt_change(pupil.id, Entry(text), scorer.score(clip, text), encode_opus(clip), assignment)
    change.fields["made_at"] -= days_ago * 86_400
    log.write(room, log.Change(Kind.SETTINGS, CLASS, {"created": 86_400.0}), change)
    return attempts.attempt(room, change.id)


def in_turn(*clips):
    return Clip(np.concatenate([np.pad(clip.samples, (0, clip.rate // 4)) for clip in clips]), clips[0].rate)


def home_screens(window, scorer):
    session = window.session
    yield "welcome"
    pupil = roster.add_pupil(session.room, "Mia")
    window.sign_in(pupil)
    yield "microphone-check"
    for day in range(6):
        for index, (text, slip) in enumerate(SLIPS.items()):
            record(session.room, pupil, scorer, text, text if index > 5 - day * 0.7 else slip, days_ago=12 - 2 * day)
    lessons.save_word_list(session.room, pupil.id, "Unit 3", map(Entry, ["weather", "umbrella", "thunder"]))
    profile = window.current.profile
    profile.prefer(welcomed=True, model_first=False)
    for page in ("today", "lessons", "own", "progress", "settings"):
        window.current.go(page)
        yield page
    window.current.go("progress")
    settle(session)
    screen_of(window).verticalScrollBar().setValue(10_000)
    yield "progress-end"
    window.current.go("lessons")
    screen_of(window).kinds.setCurrentIndex(1)
    yield "pairs"
    AboutDialog(window).open()
    yield "about"
    MicrophoneDialog(session, window).open()
    yield "microphone"
    yield from practice_screens(window, profile)


def practice_screens(window, profile):
    screen = practise(window, "banana", "right", "seven", "stop")
    yield "ready"
    say(window, spoken("banana"))
    yield "passed"
    screen.run.advance()
    settle(window.session)
    say(window, Clip(np.random.default_rng(0).normal(0, 0.001, 16_000).astype(np.float32), 16_000))
    yield "not-heard"
    say(window, spoken("light"))
    yield "practice"
    window.session.recorder.failed.emit(MicrophoneLostError())
    yield "unplugged"
    window.banner.hide()
    profile.prefer(spectrogram=True)
    yield "spectrogram"
    profile.prefer(spectrogram=False)
    for said in ("seven", None, None):
        screen.run.advance()
        settle(window.session)
        if said:
            say(window, spoken(said))
    yield "summary"
    screen = practise(window, Entry("ship", contrast=("sheep",)), "sheep")
    yield "choice"
    screen.run.choose("ship")
    yield "chosen"
    screen = practise(window, "Siobhanna")
    yield "guessed"
    screen.prompt.correct()
    yield "correction"
    window.current.practise(plan_typed("My words", "She has a red ball. We like to pray in the garden."))
    settle(window.session)
    screen = screen_of(window)
    say(window, spoken("she-has-a-red-ball"))
    screen.run.advance()
    settle(window.session)
    say(window, spoken("we-like-to-play-in-the-garden"))
    yield "sentence"
    screen.run.open_word(3)
    yield "sentence-word"
    screen.run.advance()
    yield "passage"
    yield from finding_screens(window, "")
    window.current.practise(Plan(tr("Sound check"), tuple(Step(Entry(text), 1) for text in SLIPS), Purpose.SOUND_CHECK))
    for slip in SLIPS.values():
        settle(window.session)
        say(window, spoken(slip))
        screen_of(window).run.advance()
    yield "sound-check"
    profile.prefer(simple=True)
    practise(window, "right", "cat")
    say(window, spoken("light"))
    yield "simple"
    yield from finding_screens(window, "simple-")


def finding_screens(window, view):
    sentence = spoken("we-like-to-play-in-the-garden")
    screen = practise(window, "We like to play football in the kitchen.")
    say(window, in_turn(sentence.between(0, 0.35 * sentence.duration), sentence))
    yield f"{view}findings"
    screen.run.open_word(4)
    yield f"{view}findings-word"
    practise(window, "right")
    say(window, in_turn(spoken("light"), spoken("right"), spoken("seven")))
    yield f"{view}put-right"
    practise(window, "cat")
    say(window, spoken("cats"))
    yield f"{view}added-sound"
    say(window, spoken("banana"))
    yield f"{view}another-word"


def class_screens(window, scorer, folder):
    with ClassFile.create(folder / "5b.tutorclass", "Class 5B") as teachers:
        pupil = roster.add_pupils(teachers, [{"name": name} for name in NAMES.split()])[12]
        code = codes.picture_code(teachers, pupil)
        entries = [Entry("think", "想"), Entry("seven", "七"), Entry("ship", "船")]
        unit, test = (lessons.save_lesson(teachers, title, entries) for title in ("Unit 3", "Friday test"))
        homework = assignments.assign(teachers, unit.id, due=date.today() + timedelta(days=3))
        assignments.assign(teachers, test.id, tries=2, shuffled=True)
        record(teachers, pupil, scorer, "seven", "seven", assignment=homework.id)
        take = record(teachers, pupil, scorer, "think", "sink", assignment=homework.id)
        ratings.rate(teachers, take.id, 3, comment="Nearly! Let me see your tongue on the th.", phone=(0, 0))
        roster.set_preferences(teachers, pupil.id, welcomed=True, model_first=False)
        carrying.publish(teachers, folder / "5b.tutorbundle")
    window.session.use_class(opening.open_class(folder / "5b.tutorbundle"))
    yield "names"
    PictureCodeDialog(window.session, pupil, window).open()
    yield "picture-code"
    codes.sign_in(window.session.room, pupil.id, code)
    window.sign_in(pupil)
    window.current.practise(plan_work(assignments.work_of(window.session.room, pupil.id)[1]))
    settle(window.session)
    say(window, spoken("sheep"))
    yield "test"
    window.current.go("today")
    yield "class-today"
    window.current.go("class")
    yield "class"
    window.close()
    until(lambda: window.findChild(NotHandedInDialog))
    yield "closing"


def visit(theme, language, scorer, size=(1024, 600)):
    """Yields the name of each screen, and the window or dialog that shows it."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, TUTOR_DATA=folder):
        remember("theme", theme)
        remember("language", language)
        window = Window(Session(open_home_class()))
        window.resize(*size)
        window.show()
        try:
            for screens in (home_screens(window, scorer), class_screens(window, scorer, Path(folder))):
                for name in screens:
                    settle(window.session)
                    dialog = next((one for one in window.findChildren(QDialog) if one.isVisible()), None)
                    yield f"{name}-{theme}", dialog or window
                    if dialog:
                        dialog.reject()
        finally:
            window.close_anyway()
            window.deleteLater()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", nargs="?", type=Path)
    target.add_argument("--docs", action="store_true")
    parser.add_argument("--language", default="en")
    parser.add_argument("--scale", default="1")
    parser.add_argument("--theme", choices=["light", "dark"])
    parser.add_argument("--size", nargs=2, type=int, default=(1024, 600))
    options = parser.parse_args()
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR="1.5" if options.docs else options.scale)
    QApplication([])
    folder, scorer = options.folder or IMAGES, Scorer()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as sockets:
        rig = SoundRig(sockets)
        rig.adopt()
        try:
            if not lacking(*SoundRig.PROGRAMS):
                rig.plug_in()
            for theme in [options.theme] if options.theme else ["light", "dark"]:
                for name, widget in visit(theme, options.language, scorer, options.size):
                    if not options.docs or name in FOR_DOCS:
                        widget.grab().save(str(folder / f"{FOR_DOCS[name] if options.docs else name}.png"))
        finally:
            rig.unplug()


if __name__ == "__main__":
    main()
