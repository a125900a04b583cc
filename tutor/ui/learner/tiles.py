"""The tiles that start something, on several pages."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from tutor.classroom.teaching.assignments import Work
from tutor.language.display import Accent, respell, symbol
from tutor.language.lessons import BuiltInLesson, LessonKind
from tutor.language.phones import Phone
from tutor.language.sounds import sound
from tutor.ui.icons import picture
from tutor.ui.practice.plans import Plan, count_passed, plan_drill, plan_lesson, plan_sound_check, plan_work
from tutor.ui.theme import ipa_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Tile
from tutor.ui.widgets.dates import short_date
from tutor.ui.widgets.labels import ElidedLabel, Label, Picture
from tutor.ui.widgets.layout import STRETCH, column, row

Start = Callable[[Plan], object]


def progress_bar(done: int, total: int) -> QWidget:
    bar = QProgressBar(textVisible=False, maximum=total)
    bar.setValue(done)
    bar.setMinimumWidth(40)
    bar.setAccessibleName(tr("Progress"))
    return bar


def sound_check_tile(start: Start) -> Tile:
    title, detail = tr("Sound check"), tr("Two minutes to find the sounds that are hard for you.")
    words = column(STRETCH, ElidedLabel(title, "heading"), ElidedLabel(detail, "muted"), STRETCH, spacing=0)
    content = row(Picture(picture("target"), 44), (words, 1), spacing=14)
    return Tile(f"{title}. {detail}", content, lambda: start(plan_sound_check()))


def lesson_tile(lesson: BuiltInLesson, best_ranks: Mapping[str, int], accent: Accent, start: Start) -> Tile:
    passed = count_passed(lesson, best_ranks)
    title, count = tr(lesson.title), f"{passed} / {len(lesson.items)}"
    sample = (" " if lesson.kind is LessonKind.SENTENCES else ", ").join(
        respell(item.text, accent) for item in lesson.items[:4]
    )
    if lesson.kind is LessonKind.PAIRS:
        emblem: QWidget = Label(" ".join(symbol(phone, accent) for phone in lesson.sounds), "sounds", centred=True)
        emblem.setFixedSize(56, 46)
    else:
        emblem = Picture(picture(lesson.id), 42)
    words = column(
        Label(title, "strong", wrap=True),
        ElidedLabel(sample, "small"),
        row((progress_bar(passed, len(lesson.items)), 1), Label(count, "small")),
        spacing=2,
    )
    content = row(emblem, (words, 1))
    return Tile(f"{title}, {count}", content, lambda: start(plan_lesson(lesson, best_ranks)), margin=12)


def work_tile(work: Work, start: Start) -> Tile:
    tags = [Label(tr("Test"), "tag")] if work.assignment.is_test else []
    if work.finished:
        tags.append(Label(tr("Done"), "tag-good"))
    elif work.assignment.due is not None:
        due = short_date(work.assignment.due)
        caption = tr("Late: {date}", date=due) if work.overdue else tr("Due {date}", date=due)
        tags.append(Label(caption, "tag-wrong" if work.overdue else "tag-close"))
    count = Label(f"{work.done} / {len(work.items)}", "small")
    content = column(
        row((ElidedLabel(work.lesson.title, "heading"), 1), *tags, spacing=6),
        row((progress_bar(work.done, len(work.items)), 1), count),
    )
    plan = plan_work(work)
    tile = Tile(
        ", ".join((work.lesson.title, *(tag.text() for tag in tags), count.text())), content, partial(start, plan)
    )
    tile.setEnabled(bool(plan.steps))
    return tile


def sound_name(phone: Phone, accent: Accent) -> str:
    return tr("/{sound}/ as in {word}", sound=symbol(phone, accent), word=respell(sound(phone).example, accent))


def sound_tile(phone: Phone, heard: Phone | None, accent: Accent, start: Start) -> Tile:
    name = sound_name(phone, accent)
    large = Label(symbol(phone, accent), centred=True)
    large.setFont(ipa_font(30))
    example = ElidedLabel(respell(sound(phone).example, accent), "muted", centred=True)
    return Tile(name, column(large, example, spacing=0), lambda: start(plan_drill(name, phone, heard)), margin=8)
