"""The page of heat maps, each cell of which opens to its recordings."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtGui import QFontMetrics

from tutor.classroom.reports.summaries import HeatMap, sound_map, word_map
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.assignments import assigned_lessons
from tutor.classroom.teaching.lessons import lessons
from tutor.language.phones import to_ipa
from tutor.language.sounds import sound
from tutor.ui.session import Session
from tutor.ui.teacher.exports import export_button
from tutor.ui.teacher.fields import narrow, set_options
from tutor.ui.teacher.heat_map import HeatMapView, Look
from tutor.ui.teacher.page import Page, heading
from tutor.ui.teacher.recordings import RecordingsDialog
from tutor.ui.teacher.wording import day, kind_of, slashed
from tutor.ui.theme import ipa_font, text_font, verdict_of_level, verdict_of_rank
from tutor.ui.translation import tr
from tutor.ui.widgets.choices import Choices
from tutor.ui.widgets.labels import Label

SOUNDS, WORDS, ASSIGNMENT, LESSON = "sounds", "words", "assignment", "lesson"
_WIDEST_WORD = 120
_WORDS_MEASURED = 200


@dataclass(frozen=True)
class Results:
    options: dict[str, str]
    chosen: str
    """One of the kinds above; after ASSIGNMENT or LESSON, a space and its id."""
    map: HeatMap[Any]


class ResultsPage(Page[Results]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen = self._drawn = SOUNDS
        self.choices = narrow(Choices(tr("What to show"), {}, "", self.choose), 30)
        self.view = HeatMapView()
        self._legend = Label(kind="small", wrap=True)
        self.lay_out(heading(tr("Heat maps"), self.choices, export_button(session, self)), (self.view, 1), self._legend)
        self.lead = self.view
        self.view.opened.connect(self._listen)

    def choose(self, option: str) -> None:
        self._chosen = option
        self.reload()

    def read(self, room: ClassFile) -> Results:
        options = {SOUNDS: tr("Pupils by sounds"), WORDS: tr("Pupils by words: all")}
        for work, lesson in reversed(assigned_lessons(room, past_tests=True)):
            details = [kind_of(work), *([day(work.due)] if work.due else [])]
            options[f"{ASSIGNMENT} {work.id}"] = " · ".join([lesson.title, *details])
        options |= {f"{LESSON} {one.id}": tr("{title} · every try", title=one.title) for one in lessons(room)}
        chosen = self._chosen if self._chosen in options else SOUNDS
        kind, _, subject = chosen.partition(" ")
        if kind == SOUNDS:
            return Results(options, chosen, sound_map(room))
        of_work, of_lesson = (subject if kind == wanted else None for wanted in (ASSIGNMENT, LESSON))
        return Results(options, chosen, word_map(room, assignment_id=of_work, lesson_id=of_lesson))

    def draw(self, facts: Results) -> None:
        set_options(self.choices, facts.options, facts.chosen)
        if facts.chosen == SOUNDS:
            look = Look(
                to_ipa,
                ipa_font(20),
                46,
                lambda level: str(round(100 * level)),
                verdict_of_level,
                lambda phone: sound(phone).example,
            )
            legend = tr("How well each sound is said lately, out of 100. The class's weakest come first.")
        else:
            font = text_font(13, bold=True)
            widths = (QFontMetrics(font).horizontalAdvance(one.text) for one in facts.map.columns[:_WORDS_MEASURED])
            width = min(_WIDEST_WORD, max([44, *widths]) + 8)
            look = Look(lambda entry: entry.text, font, width, "{:g}".format, lambda rank: verdict_of_rank(int(rank)))
            legend = tr("The stars of each pupil's best try. A dark corner flags extra tries in a test.")
        self._legend.setText(f"{legend} {tr('Press a cell to listen.')}")
        self.view.show_map(facts.map, look, keep_place=facts.chosen == self._drawn)
        self._drawn = facts.chosen

    def _listen(self, row: int, column: int) -> None:
        heat_map = self.view.map
        if heat_map.cell(row, column) is None:
            return
        pupil, subject = heat_map.pupils[row], heat_map.columns[column]
        kind, _, work = self._drawn.partition(" ")
        name, which = (
            (slashed(subject), {"sound": subject}) if kind == SOUNDS else (subject.text, {"text": subject.text})
        )
        if kind == ASSIGNMENT:
            which["assignment"] = work
        RecordingsDialog(self.session, self, f"{pupil.label} · {name}", pupil=pupil.id, **which).open()
