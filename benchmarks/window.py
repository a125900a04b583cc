"""The window on a real X screen with a real PortAudio input: launch, time to a painted result, and memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
from huggingface_hub import try_to_load_from_cache
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from threadpoolctl import threadpool_limits

from benchmarks.harness import ROOT, print_table, quick
from tests.rig import Display, SoundRig, lacking
from tests.ui.driving import practise, say, settle, spoken, until
from tutor.audio.clip import LONGEST_RECORDING, Clip
from tutor.classroom.records import LONGEST_TEXT
from tutor.classroom.store.classfile import open_home_class
from tutor.classroom.teaching.attempts import attempts
from tutor.classroom.teaching.roster import add_pupil, set_preferences
from tutor.engine.added_voice import add_voice
from tutor.training.model_recordings import VOICES
from tutor.ui.application import open_window
from tutor.ui.settings import remember
from tutor.ui.worker import WindowThreadCollector

WORDS = ("think", "ship", "light", "vote", "cats", "seven", "stop", "banana", "sheep", "right")
SENTENCE = "we like to play in the garden"
LONG_SENTENCE = "Several enthusiastic students carefully prepared their presentations before the examination"

# `tutor` as the user starts it, except that it reports from its event loop and then closes.
_LAUNCH = """
import time
from tutor.cli import main

def run(path):
    from PySide6.QtCore import QTimer
    from tutor.ui import application

    def watched(path, open_window=application.open_window):
        window, marks = open_window(path), []
        timer = QTimer(window, interval=5)

        def look():
            if not marks and window.windowHandle().isExposed() and window.current.pages["today"].facts:
                window.repaint()
                marks.append(time.monotonic())
            if marks and "_scorer" in vars(window.session):
                print(marks[0], time.monotonic(), flush=True)
                timer.stop()
                window.close()

        timer.timeout.connect(look)
        timer.start()
        return window

    application.open_window = watched
    raise SystemExit(application.run(path))

main.tutor.get_command(None, "window").callback = lambda class_path: run(class_path)
main.main()
"""

# Prints the time of each 5 ms with sound in the microphone, from outside the window's process.
_EAR = """
import array, subprocess, time
command = "pacat -r -d mic.monitor --raw --format=float32le --rate=16000 --channels=1 --latency-msec=5"
with subprocess.Popen(command.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as ear:
    while block := ear.stdout.read(320):
        if max(map(abs, array.array("f", block))) > 0.005:
            print(time.monotonic(), flush=True)
"""


class ResultWatch(QObject):
    """Tells when the first paint after a result has reached the screen."""

    painted = Signal()

    def __init__(self, screen):
        super().__init__(screen)
        self._due = False
        screen.run.answered.connect(self._expect)
        screen.comparison.own.waveform.installEventFilter(self)

    def _expect(self):
        self._due = True

    def eventFilter(self, watched, event):
        if self._due and event.type() == QEvent.Type.Paint:
            self._due = False
            QTimer.singleShot(0, self.painted.emit)
        return False

    def wait(self):
        loop = QEventLoop()
        self.painted.connect(loop.quit)
        QTimer.singleShot(20_000, loop, lambda: loop.exit(1))
        if loop.exec():
            sys.exit("No result was painted.")
        return time.monotonic()


def launch(display):
    start = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-c", _LAUNCH], env=display.env, cwd=ROOT, stdout=subprocess.PIPE, check=True
    )
    return [float(mark) - start for mark in done.stdout.split()]


def after_stop(window, rig, text):
    """The learner holds Space, speaks, and lets go a third of a second after the recording ends."""
    screen = practise(window, text)
    watch = ResultWatch(screen)
    QTest.keyPress(screen, Qt.Key.Key_Space)
    speaking = rig.say(spoken(text.replace(" ", "-")), wait=False)
    until(lambda: speaking.poll() is not None)
    let_go = time.monotonic() + 0.3
    until(lambda: time.monotonic() > let_go)
    start = time.monotonic()
    QTest.keyRelease(screen, Qt.Key.Key_Space)
    return watch.wait() - start


def hands_free(window, rig, text, sounds):
    screen = practise(window, text)
    watch = ResultWatch(screen)
    screen.pacer.set_hands_free(True)
    until(lambda: window.session.recorder.recording)
    rig.say(spoken(text.replace(" ", "-")), wait=False)
    return watch.wait() - float(sounds.read_text().split()[-1])


def megabytes(field="VmRSS"):
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(field))
    return round(int(line.split()[1]) / 1024)


def memory_over(window, count):
    """Lessons of ten words, each with its summary and a look at Today and Progress. Takes skip the microphone."""
    clips = [spoken(word) for word in WORDS]
    for done in range(len(WORDS), count + 1, len(WORDS)):
        run = practise(window, *WORDS).run
        for clip in clips:
            say(window, clip)
            run.advance()
            settle(window.session)
        for page in ("today", "progress"):
            window.current.go(page)
            settle(window.session)
        if done % (count // 5) == 0:
            yield f"Memory after {done} attempts", f"{megabytes()} MB", ""
    yield "Memory at its peak", f"{megabytes('VmHWM')} MB", ""


def hungriest(window):
    """An added voice, on top of it the spectrogram of nearly the longest take, and straight after that the voice."""
    window.current.profile.prefer(model_first=False)
    if voice := try_to_load_from_cache("rhasspy/piper-voices", VOICES["john"]):
        window.session.run_scorer(lambda _: add_voice(Path(voice)), owner=window)
        for text in ("Zhivonna", LONG_SENTENCE):
            assert practise(window, text).run.cue.model
        yield "Peak with a voice added and speaking", f"{megabytes('VmHWM')} MB", ""
    clip = spoken(SENTENCE.replace(" ", "-")).resampled(48_000)
    repeats = LONGEST_TEXT // len(f"{SENTENCE}. ")
    pause = max(0, int((LONGEST_RECORDING - 1) / repeats * clip.rate) - len(clip.samples))
    window.current.profile.prefer(spectrogram=True)
    run = practise(window, f"{SENTENCE}. " * repeats, LONG_SENTENCE).run
    say(window, Clip(np.tile(np.pad(clip.samples, (0, pause)), repeats), clip.rate))
    yield f"Peak with the spectrogram of a {run.take.clip.duration:.0f} s take too", f"{megabytes('VmHWM')} MB", ""
    if voice:
        run.advance()
        settle(window.session)
        assert run.cue.model
        yield "Peak with the voice speaking again after that", f"{megabytes('VmHWM')} MB", ""


def in_milliseconds(name, times):
    return name, f"{1000 * statistics.median(times):.0f} ms", f"{1000 * max(times):.0f} ms"


def measure(display, rig, sounds):
    with open_home_class() as room:
        pupil = add_pupil(room, "Mia")
        set_preferences(room, pupil.id, welcomed=True)
    remember("pupil", pupil.id)
    window = open_window()
    settle(window.session)
    words, sentences = (WORDS[:2], 1) if quick() else (WORDS * 2, 3)
    with closing(window):
        yield in_milliseconds("Stop to painted result, a word", [after_stop(window, rig, word) for word in words])
        yield in_milliseconds("The same, 7 words", [after_stop(window, rig, SENTENCE) for _ in range(sentences)])
        times = [hands_free(window, rig, word, sounds) for word in words]
        yield in_milliseconds("Last sound to painted result, hands-free, a word", times)
        times = [hands_free(window, rig, SENTENCE, sounds) for _ in range(sentences)]
        yield in_milliseconds("The same, 7 words", times)
        yield from memory_over(window, 50 if quick() else 500)
        yield from hungriest(window)
        kept = len(attempts(window.session.room))
    shown, loaded = zip(*(launch(display) for _ in range(1 if quick() else 7)), strict=True)
    yield in_milliseconds(f"Launch to Today painted, with {kept} attempts kept", shown)
    yield in_milliseconds("Launch to model loaded", loaded)


def main():
    quick()
    if missing := lacking(*SoundRig.PROGRAMS, *Display.PROGRAMS):
        print(f"Skipped: this needs {missing}.")
        return
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tutor-")))
        display, rig = stack.enter_context(closing(Display())), SoundRig(folder)
        rig.adopt()
        rig.plug_in()
        with (folder / "sounds").open("w") as sounds:
            stack.enter_context(subprocess.Popen([sys.executable, "-c", _EAR], stdout=sounds))
        stack.callback(rig.unplug)
        os.environ.update(display.env, TUTOR_DATA=str(folder / "data"))
        threadpool_limits(1)  # as `tutor` does
        application = QApplication([])
        WindowThreadCollector(application)
        print_table(("Measure", "Median", "Worst"), list(measure(display, rig, folder / "sounds")))
        application.shutdown()


if __name__ == "__main__":
    main()
