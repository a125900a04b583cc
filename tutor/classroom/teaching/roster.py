"""The pupils of a class, their settings, and the class's own."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, TypedDict, Unpack

import msgspec

from tutor.classroom.errors import ClassError
from tutor.classroom.events import CLASS, Fields, Kind
from tutor.classroom.keys import private_id
from tutor.classroom.records import LONGEST_NAME, MOST_PUPILS, Pupil, name_key
from tutor.classroom.store import figures, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.standards import rerank
from tutor.language.phones import Phone


class PupilChanges(TypedDict, total=False):
    name: str
    first_language: str
    number: str
    strictness: float | None
    excused: Sequence[Phone]


class SettingsChanges(TypedDict, total=False):
    name: str
    strictness: float
    keep_days: int | None


def pupils(room: ClassFile) -> list[Pupil]:
    """In the order that they were added. A first language that a pupil chose counts where the roster has none."""
    stored, chosen = _roster(room), figures.chosen_languages(room)
    keys = {pupil: name_key(fields.get("name", "")) for pupil, fields in stored.items()}
    namesakes = Counter(keys.values())
    numbered = Counter((keys[pupil], fields.get("number")) for pupil, fields in stored.items())
    found = []
    for pupil, fields in stored.items():
        key, label, number = keys[pupil], fields.get("name", ""), fields.get("number")
        if namesakes[key] > 1:
            label += f" (#{number})" if number and numbered[key, number] == 1 else f" ({fields.get('namesake', 1)})"
        language = fields.get("first_language") or chosen.get(pupil, "")[:LONGEST_NAME]
        found.append(msgspec.convert({**fields, "id": pupil, "label": label, "first_language": language}, Pupil))
    return found


def pupil(room: ClassFile, pupil_id: str) -> Pupil:
    require_pupil(room, pupil_id)
    return next(found for found in pupils(room) if found.id == pupil_id)


def require_pupil(room: ClassFile, pupil_id: str) -> None:
    if not room.thing(Kind.PUPIL if room.is_teachers else Kind.NAMEPLATE, pupil_id):
        raise ClassError("This pupil is no longer in the class.")


def find_pupil(roster: Sequence[Pupil], name: str) -> Pupil:
    """By label, name or school number, as typed in a list or on the command line."""
    for attribute in ("label", "name", "number", "id"):
        found = [one for one in roster if name.strip() and name_key(getattr(one, attribute)) == name_key(name)]
        if attribute == "number" and not found and (digits := name.strip().lstrip("0")):
            found = [one for one in roster if one.number.lstrip("0") == digits]  # a spreadsheet drops the zeros
        if len(found) == 1:
            return found[0]
        if found:
            labels = ", ".join(f"“{one.label}”" for one in found)
            raise ClassError("“{name}” could be any of {labels}. Write which.", name=name, labels=labels)
    raise ClassError("There is no pupil called “{name}” in this class.", name=name)


def add_pupil(room: ClassFile, name: str, first_language: str = "") -> Pupil:
    return add_pupils(room, [{"name": name, "first_language": first_language}])[0]


def add_pupils(room: ClassFile, newcomers: Sequence[PupilChanges]) -> list[Pupil]:
    room.require_teacher()
    with room.writing():
        ids = _new_ids(room, [newcomer.get("name", "") for newcomer in newcomers])
        if len(room.things(Kind.PUPIL)) + len(ids) > MOST_PUPILS:
            raise ClassError("A class holds at most {most} pupils.", most=f"{MOST_PUPILS:,}")
        log.write(room, *_numbered(room, map(_change, ids, newcomers)))
        added = set(ids)
        return [found for found in pupils(room) if found.id in added]


def edit_pupil(room: ClassFile, pupil_id: str, **changes: Unpack[PupilChanges]) -> Pupil:
    """A new strictness, or other excused sounds, rank the pupil's earlier practice again."""
    with room.writing():
        require_pupil(room, pupil_id)
        log.write(room, *_numbered(room, [_change(pupil_id, changes)]))
    if changes.keys() & {"strictness", "excused"}:
        rerank(room)
    return pupil(room, pupil_id)


def preferences(room: ClassFile, pupil_id: str) -> dict[str, Any]:
    """Whatever the window keeps for one pupil. They may come from any machine, so check a value before using it."""
    return room.thing(Kind.PREFERENCES, pupil_id, pupil_id)


def set_preferences(room: ClassFile, pupil_id: str, **values: str | bool | float | Sequence[str] | None) -> None:
    kept = preferences(room, pupil_id)
    if changed := {name: value for name, value in values.items() if name not in kept or kept[name] != value}:
        log.write(room, log.Change(Kind.PREFERENCES, pupil_id, changed, pupil_id))


def change_settings(room: ClassFile, **changes: Unpack[SettingsChanges]) -> None:
    log.write(room, log.Change(Kind.SETTINGS, CLASS, dict(changes)))
    if "strictness" in changes:
        rerank(room)


def _roster(room: ClassFile) -> dict[str, Fields]:
    """A pupil's copy has the nameplates, and the rest only of whoever is signed in."""
    stored = room.things(Kind.PUPIL)
    if room.is_teachers:
        return stored
    return {pupil: stored.get(pupil, {}) | plate for pupil, plate in room.things(Kind.NAMEPLATE).items()}


def _new_ids(room: ClassFile, names: Iterable[str]) -> list[str]:
    """They follow from the names, so a pupil whom a restore dropped and who is added again finds their work."""
    key, taken, ids = room.key, {*room.things(Kind.PUPIL), *room.things(Kind.ERASURE)}, []
    numbers: defaultdict[str, Iterator[int]] = defaultdict(count)
    for name in map(name_key, names):
        candidates = (private_id(key, "pupil", name, number) for number in numbers[name])
        ids.append(next(one for one in candidates if one not in taken))
    return ids


def _change(pupil_id: str, changes: PupilChanges) -> log.Change:
    fields = dict(changes)
    if "name" in changes:
        fields["name"] = name = " ".join(changes["name"].split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise ClassError("A name needs between 1 and {most} letters.", most=LONGEST_NAME)
    return log.Change(Kind.PUPIL, pupil_id, fields, pupil_id)


def _numbered(room: ClassFile, changes: Iterable[log.Change]) -> Iterator[log.Change]:
    """Each pupil who is given another name comes after those who have it already."""
    keys, last = {}, Counter[str]()
    for one in pupils(room):
        key = keys[one.id] = name_key(one.name)
        last[key] = max(last[key], one.namesake)
    for change in changes:
        if "name" in change.fields and (key := name_key(change.fields["name"])) != keys.get(change.subject):
            last[key] += 1
            change.fields["namesake"] = last[key]
        yield change
