"""The teacher's lessons and model recordings, and each learner's own lists and corrected pronunciations."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import TYPE_CHECKING

import msgspec

from tutor.audio.clip import LONGEST_RECORDING, Clip
from tutor.audio.decoding import decode_clip, encode_opus
from tutor.classroom.errors import ClassError
from tutor.classroom.events import RECORDING, Fields, Kind, id_for, new_id
from tutor.classroom.records import LONGEST_NAME, MOST_ENTRIES, Assignment, Entry, Lesson, text_key
from tutor.classroom.store import figures, log
from tutor.classroom.store.classfile import ClassFile
from tutor.language.prompt import read_prompt

if TYPE_CHECKING:
    from tutor.language.lessons import Item

_MODEL_KILOBITS = 32.0


def lessons(room: ClassFile) -> list[Lesson]:
    return [_lesson(*stored) for stored in room.things(Kind.LESSON).items() if not stored[1].get("removed")]


def lesson(room: ClassFile, lesson_id: str) -> Lesson:
    fields = room.thing(Kind.LESSON, lesson_id)
    if not fields or fields.get("removed"):
        raise ClassError("This lesson is no longer in the class.")
    return _lesson(lesson_id, fields)


def lesson_as_set(room: ClassFile, work: Assignment) -> Lesson | None:
    """The revision that was set, even if the lesson has been removed since. None if it has not reached this machine."""
    if not (now := room.thing(Kind.LESSON, work.lesson)):
        return None
    pinned = (
        now
        if work.revision in (None, now.get("revision"))
        else log.fields_of(room, work.lesson, Kind.LESSON, until=work.revision)
    )
    return _lesson(work.lesson, pinned | {"removed": now.get("removed", False)})


def save_lesson(room: ClassFile, title: str, entries: Iterable[Entry], id: str | None = None) -> Lesson:
    """Add a lesson, or with its `id` a new revision of it.

    Practice that is not yet past due moves on to that revision, and work done on the words that stay still counts.
    A test never does.
    """
    saved = log.Change(Kind.LESSON, id or new_id(), _fields(title, entries))
    with room.writing():
        following = [work for work in _set_from(room, saved.subject) if not (work.is_test or work.is_past_due)]
        log.write(room, saved, *(log.Change(Kind.ASSIGNMENT, work.id, {"revision": saved.id}) for work in following))
        return lesson(room, saved.subject)


def is_set_as_test(room: ClassFile, lesson_id: str) -> bool:
    return any(work.is_test for work in _set_from(room, lesson_id))


def ensure_lesson(room: ClassFile, title: str, entries: Sequence[Entry]) -> Lesson:
    """Add a lesson, unless the class has it: one that has ever had this title and most of these words.

    That one keeps the teacher's edits, and gains the words and meanings that it never had. Another lesson of the same
    title gets a number after it.
    """
    title, keys = title.strip(), {entry.key for entry in entries}
    with room.writing():
        titles = figures.lesson_titles(room)
        for lesson_id, versions in reversed(_versions(room, title, titles).items()):
            had = [{entry.key for entry in version} for version in versions]
            if any(2 * len(keys & its) > max(len(keys), len(its)) for its in had):
                known = lesson(room, lesson_id)
                merged = _with_news(known.entries, entries, [entry for version in versions for entry in version])
                return known if merged == known.entries else save_lesson(room, known.title, merged, lesson_id)
        taken = {its_title for _, its_title, now in titles if now}
        numbered = (f"{title[: LONGEST_NAME - 10]} ({number})" for number in count(2))
        return save_lesson(room, next(one for one in chain([title], numbered) if one not in taken), entries)


def remove_lesson(room: ClassFile, lesson_id: str) -> None:
    """Its assignments are withdrawn; the attempts stay."""
    log.write(room, log.Change(Kind.LESSON, lesson(room, lesson_id).id, {"removed": True}))


def built_in_entry(item: "Item") -> Entry:
    return Entry(item.text, phones=item.phones, contrast=item.contrast)


def word_lists(room: ClassFile, pupil_id: str) -> list[Lesson]:
    stored = room.things(Kind.WORD_LIST, pupil_id)
    return [_lesson(list_id, fields, pupil_id) for list_id, fields in stored.items() if not fields.get("removed")]


def save_word_list(
    room: ClassFile, pupil_id: str, title: str, entries: Iterable[Entry], id: str | None = None
) -> Lesson:
    list_id, fields = id or new_id(), _fields(title, entries)
    log.write(room, log.Change(Kind.WORD_LIST, list_id, fields, pupil_id))
    return Lesson(list_id, fields["title"], fields["entries"], pupil_id)


def remove_word_list(room: ClassFile, pupil_id: str, list_id: str) -> None:
    log.write(room, log.Change(Kind.WORD_LIST, list_id, {"removed": True}, pupil_id))


def correct_pronunciation(room: ClassFile, pupil_id: str, text: str, phones: str | None) -> None:
    """How this learner wants `text` judged wherever the teacher has not said; None goes back to the tutor's own."""
    if phones:
        read_prompt(text, phones)
    log.write(room, log.Change(Kind.CORRECTIONS, pupil_id, {text_key(text): phones or None}, pupil_id))


def corrected(room: ClassFile, pupil_id: str, entry: Entry) -> Entry:
    if entry.phones:
        return entry
    return replace(entry, phones=room.thing(Kind.CORRECTIONS, pupil_id, pupil_id).get(entry.key))


def save_model_recording(room: ClassFile, entry: Entry, clip: Clip | None) -> None:
    """The teacher's own voice for this entry, in every lesson that has it; None takes it away."""
    if clip and clip.duration > LONGEST_RECORDING:
        raise ClassError("A model recording can be at most {seconds} seconds long.", seconds=round(LONGEST_RECORDING))
    event = new_id()
    audio = {RECORDING: encode_opus(clip, kilobits=_MODEL_KILOBITS)} if clip else {}
    fields = {"recording": event if clip else None}
    log.write(room, log.Change(Kind.MODEL_RECORDING, _model_id(entry), fields, attachments=audio, id=event))


def has_model_recording(room: ClassFile, entry: Entry) -> bool:
    return bool(room.thing(Kind.MODEL_RECORDING, _model_id(entry)).get("recording"))


def model_recording(room: ClassFile, entry: Entry) -> Clip | None:
    event = room.thing(Kind.MODEL_RECORDING, _model_id(entry)).get("recording")
    data = event and room.attachment(event, RECORDING)
    return decode_clip(data, name="The model recording", longest=LONGEST_RECORDING + 1) if data else None


def _set_from(room: ClassFile, lesson_id: str) -> list[Assignment]:
    return [
        msgspec.convert({**fields, "id": id}, Assignment)
        for id, fields in room.things(Kind.ASSIGNMENT).items()
        if fields.get("lesson") == lesson_id and not fields.get("removed")
    ]


def _versions(
    room: ClassFile, title: str, titles: Iterable[tuple[str, str, bool]]
) -> dict[str, list[tuple[Entry, ...]]]:
    """By lesson, every list of entries that it has held, for those that have had this title, numbered or not."""
    called = re.compile(rf"{re.escape(title)}(?: \(\d+\))?", re.IGNORECASE)
    ids = dict.fromkeys(one for one, its_title, _ in titles if called.fullmatch(its_title))
    return {one: [_lesson(one, saved.fields).entries for saved in log.read_events(room, subject=one)] for one in ids}


def _with_news(present: Sequence[Entry], listed: Sequence[Entry], earlier: Sequence[Entry]) -> tuple[Entry, ...]:
    words, meanings = {entry.key for entry in earlier}, {(entry.key, entry.meaning) for entry in earlier}
    times = Counter(entry.key for entry in present)
    explained = {one.key: one.meaning for one in listed if one.meaning and (one.key, one.meaning) not in meanings}
    return (
        *(replace(one, meaning=explained.get(one.key, one.meaning)) if times[one.key] == 1 else one for one in present),
        *(entry for entry in listed if entry.key not in words),
    )


def _model_id(entry: Entry) -> str:
    return id_for(entry.key, " ".join((entry.phones or "").upper().split()))


def _fields(title: str, entries: Iterable[Entry]) -> Fields:
    kept = tuple(entries)
    if not title.strip():
        raise ClassError("Give the list a title.")
    if not 0 < len(kept) <= MOST_ENTRIES:
        raise ClassError("A list needs between 1 and {most} words or sentences.", most=f"{MOST_ENTRIES:,}")
    for entry in kept:
        if entry.phones or not entry.key:
            read_prompt(entry.text, entry.phones)
    return {"title": title.strip(), "entries": kept}


def _lesson(lesson_id: str, fields: Fields, owner: str | None = None) -> Lesson:
    return msgspec.convert({**fields, "id": lesson_id, "owner": owner}, Lesson)
