"""The lessons that come with the tutor, read from resources/lessons."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from tutor.language.phones import Phone, bare
from tutor.language.prompt import split_note
from tutor.locations import shipped

LEVELS = {1: "Beginner", 2: "Intermediate", 3: "Advanced"}


class LessonKind(StrEnum):
    WORDS = "words"
    PAIRS = "pairs"
    STRESS = "stress"
    SENTENCES = "sentences"


@dataclass(frozen=True)
class Item:
    text: str
    phones: str | None = None
    """The one pronunciation judged, where the lesson gives one."""
    contrast: tuple[str, ...] = ()

    @property
    def hint(self) -> str:
        """The note, such as "noun", by which the text fixes a reading."""
        return split_note(self.text)[1]


@dataclass(frozen=True)
class BuiltInLesson:
    id: str
    title: str
    kind: LessonKind
    level: int
    topic: str
    for_children: bool
    items: tuple[Item, ...]
    """Minimal pairs come two by two, each with the other as its contrast."""
    sounds: tuple[Phone, ...]
    """What tells a minimal pair's first word from its second; one phone when the second merely lacks it."""


@cache
def built_in_lessons() -> tuple[BuiltInLesson, ...]:
    return tuple(_lesson(kind, name, table) for kind in LessonKind for name, table in _read(kind).items())


def sound_check() -> tuple[Item, ...]:
    """Easy words that between them hold every sound, and the commonly hard ones more than once."""
    return tuple(map(Item, _read("drills")["sound_check"].split()))


def pair_lesson(phone: Phone, heard: Phone | None = None) -> BuiltInLesson | None:
    """The minimal pairs of this confusion, or with nothing `heard`, of the phone's commonest."""
    wanted = {bare(phone), bare(heard or phone)}
    return next((lesson for lesson in built_in_lessons() if wanted <= set(lesson.sounds)), None)


def drill_items(phone: Phone, heard: Phone | None = None, count: int = 8) -> tuple[Item, ...]:
    """Minimal pairs where the confusion has a lesson, and otherwise easy words with the sound, in varied places."""
    if heard and bare(heard) != bare(phone) and (lesson := pair_lesson(phone, heard)):
        items = lesson.items
        if lesson.sounds[0] != bare(phone):
            items = tuple(items[index ^ 1] for index in range(len(items)))
        return items[:count]
    return tuple(map(Item, _read("drills")["sounds"].get(bare(phone), "").split()[:count]))


def built_in_prompts() -> dict[str, tuple[str, ...]]:
    """Every text that any lesson, drill or check can show, with all of its rivals."""
    items = [item for lesson in built_in_lessons() for item in lesson.items]
    items += [*sound_check(), *(Item(word) for words in _read("drills")["sounds"].values() for word in words.split())]
    prompts: dict[str, tuple[str, ...]] = {}
    for item in items:
        prompts[item.text] = tuple(dict.fromkeys(prompts.get(item.text, ()) + item.contrast))
    return prompts


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(shipped("resources", "lessons", f"{name}.toml").read_text(encoding="utf-8"))


def _lesson(kind: LessonKind, name: str, table: dict[str, Any]) -> BuiltInLesson:
    prompts = table["prompts"]
    texts = prompts.split() if isinstance(prompts, str) else prompts
    if kind is LessonKind.PAIRS:
        pairs = [text.split("/") for text in texts]
        items = [Item(word, contrast=(rival,)) for pair in pairs for word, rival in (pair, pair[::-1])]
        title = " / ".join(pairs[0])
    else:
        items, title = list(map(Item, texts)), table["title"]
    return BuiltInLesson(
        f"{kind}/{name}",
        title,
        kind,
        table["level"],
        table["topic"],
        table.get("for_children", True),
        tuple(items),
        tuple(table.get("sounds", "").split()),
    )
