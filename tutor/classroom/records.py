"""What a class is made of. The limits in these types are checked on everything written or collected."""

import datetime
import unicodedata
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from msgspec import Meta

from tutor.engine.assessment import PASS_RANK
from tutor.language.phones import Phone

LONGEST_NAME = 200
LONGEST_TEXT = 2_000
MOST_ENTRIES = 10_000
MOST_PUPILS = 2_000
PICTURES = (
    *("cat", "dog", "fish", "frog", "apple", "banana", "cake", "carrot"),
    *("car", "rocket", "ball", "house", "sun", "flower", "tree", "heart"),
)
CODE_LENGTH = 5

Id: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
Name: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]
Text: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Rank: TypeAlias = Annotated[int, Meta(ge=1, le=5)]
Strictness: TypeAlias = Annotated[float, Meta(ge=-1, le=1)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=100_000)]
Index: TypeAlias = Annotated[int, Meta(ge=0, le=100_000)]
Moment: TypeAlias = Annotated[float, Meta(ge=-1e12, le=1e12)]
"""Seconds since 1970 by some machine's clock, which may be wrong."""


@dataclass(frozen=True)
class Settings:
    name: Name = ""
    home: bool = False
    """A learner's own class, with no teacher in sight."""
    strictness: Strictness = 0.0
    keep_days: Count | None = None
    """How long recordings are kept; None for ever."""
    created: Moment = 0.0
    sealed_key: Text = ""
    """The teacher's key, encrypted with the recovery code."""
    number_shapes: tuple[Name, ...] = ()
    """What the pupils' school numbers look like, but not whose."""


@dataclass(frozen=True)
class Pupil:
    id: str
    name: Name = ""
    first_language: Name = ""
    number: Name = ""
    """The school's own number for the pupil, where the roster has one."""
    code_number: Index = 0
    """How often their picture code has been replaced."""
    strictness: Strictness | None = None
    """None follows the class."""
    excused: tuple[Phone, ...] = ()
    namesake: Count = 1
    """Which of those with this name. It is kept, so that nobody's label passes to another when one is erased."""
    label: str = ""
    """The name, with a number after it where two pupils share it."""


@dataclass(frozen=True)
class Entry:
    text: Text
    meaning: Text = ""
    """Shown, never scored."""
    phones: Annotated[str, Meta(max_length=4 * LONGEST_TEXT)] | None = None
    """A chosen or corrected pronunciation: ARPAbet, with `|` between words."""
    contrast: tuple[Name, ...] = ()

    @property
    def key(self) -> str:
        return text_key(self.text)


@dataclass(frozen=True)
class Lesson:
    id: str
    title: Name = ""
    entries: Annotated[tuple[Entry, ...], Meta(max_length=MOST_ENTRIES)] = ()
    owner: str | None = None
    """The pupil whose own list it is."""
    removed: bool = False
    revision: str = ""
    """The event that gave it this title and these entries."""


@dataclass(frozen=True)
class Assignment:
    id: str
    lesson: str = ""
    pupils: tuple[Id, ...] | None = None
    """None is the whole class, whoever joins it later too."""
    due: datetime.date | None = None
    pass_rank: Rank = PASS_RANK
    tries: Count | None = None
    shuffled: bool = False
    removed: bool = False
    revision: Id | None = None
    """Of the lesson, which later edits leave as it is."""

    @property
    def is_test(self) -> bool:
        return self.tries is not None

    def is_for(self, pupil: str) -> bool:
        return self.pupils is None or pupil in self.pupils

    @property
    def is_past_due(self) -> bool:
        return self.due is not None and self.due < datetime.date.today()


TEACHER = "Teacher"
"""The rater whose word is final."""


@dataclass(frozen=True)
class Rating:
    rank: Rank | None = None
    comment: Text = ""
    phone: tuple[Index, Index] | None = None
    """The marked sound: the index of its word, and its index in that word."""


@dataclass(frozen=True)
class Attempt:
    id: str
    pupil: str
    entry: Entry
    made_at: datetime.datetime
    """Local time. Where the recording machine's clock cannot have been right, the time that it reached this one."""
    rank: int
    """The teacher's where there is one, else the machine's."""
    machine_rank: int
    teacher_rank: int | None
    comment: str
    marked_phone: tuple[int, int] | None
    disputed: bool
    assignment: str | None
    has_recording: bool
    guessed: bool
    model: str
    void: bool
    """The teacher has said that it is not to count toward its assignment."""


@dataclass(frozen=True)
class Day:
    date: datetime.date
    attempts: int
    mean_rank: float
    pass_rate: float


def text_key(text: str) -> str:
    """The same for `Think`, `think.` and ` think`."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split()).strip(" .!?,;:")


def name_key(name: str) -> str:
    """The same whatever its case and spacing: `山田 太郎` is `山田太郎`."""
    return "".join(text_key(name).split())
