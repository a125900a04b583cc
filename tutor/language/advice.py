"""What to tell a learner about one slip: what was heard, and one thing to try."""

import tomllib
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import Any

from tutor.language.display import Accent, show_word
from tutor.language.first_languages import find_first_language
from tutor.language.phones import PHONES, Phone, Pronunciation, bare, is_vowel
from tutor.language.sounds import all_sounds, sound
from tutor.locations import shipped


@dataclass(frozen=True)
class Text:
    """An English template, which is also its key in the translations, and what fills its `{blanks}`."""

    template: str
    values: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format_map(self.values)


class SlipKind(Enum):
    WRONG = auto()
    CLOSE = auto()
    MISSING = auto()
    EXTRA = auto()
    STRESS = auto()
    SKIPPED = auto()
    OTHER_WORD = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Slip:
    kind: SlipKind
    word: str
    phones: Pronunciation
    index: int | None = None
    """The phone at fault, or the one that an extra sound comes before; None when it is the whole word."""
    heard: Phone | None = None
    heard_word: str | None = None

    @property
    def phone(self) -> Phone | None:
        """The sound that was to be made."""
        return None if self.index is None or self.kind is SlipKind.EXTRA else self.phones[self.index]

    @property
    def key(self) -> Hashable:
        """Equal for the same slip, whatever word it is made in."""
        kind = SlipKind.WRONG if self.kind is SlipKind.CLOSE else self.kind
        return kind, self.phone and bare(self.phone)


@dataclass(frozen=True)
class Advice:
    what: Text
    how: Text
    phone: Phone | None
    """The sound to draw the mouth for."""
    heard: Phone | None


def advise(slip: Slip, repeats: int = 0, first_language: str = "", *, has_model: bool = True) -> Advice:
    """Each of the `repeats`, the times that this slip was made before, moves on to another tip."""
    phone, heard = (one if one and bare(one) in PHONES else None for one in (slip.phone, slip.heard))
    situation = _book()["situations"][_situation(slip, heard)]
    tips = list(situation["tips"])
    if phone and slip.kind is SlipKind.MISSING:
        tips += sound(phone).tips
    elif phone:
        tips[:0] = [*_confusion_tips(phone, heard, first_language), *sound(phone).tips]
    tips = [tip for tip in tips if has_model or "the model" not in tip]
    values = _values(slip, heard)
    return Advice(_filled(situation["what"], values), _filled(tips[repeats % len(tips)], values), phone, heard)


def advice_templates() -> Iterator[str]:
    book = _book()
    for situation in book["situations"].values():
        yield from (situation["what"], *situation["tips"])
    for tips in (book["confusions"], *book["first_languages"].values()):
        yield from tips.values()
    for described in all_sounds().values():
        yield from described.tips


def load_advice() -> None:
    """Read the files now, so that the first advice comes as fast as the rest."""
    _book()
    all_sounds()


@cache
def _book() -> dict[str, Any]:
    return tomllib.loads(shipped("resources", "advice", "slips.toml").read_text(encoding="utf-8"))


def _situation(slip: Slip, heard: Phone | None) -> str:
    match slip.kind:
        case SlipKind.WRONG | SlipKind.CLOSE if heard:
            return f"{slip.kind.name.lower()}_heard"
        case SlipKind.MISSING if slip.index == len(slip.phones) - 1:
            return "missing_ending"
        case SlipKind.EXTRA:
            place = "start" if slip.index == 0 else "end" if slip.index == len(slip.phones) else "inside"
            return f"extra_vowel_{place}" if heard and is_vowel(heard) else "extra_end" if place == "end" else "extra"
        case SlipKind.OTHER_WORD if slip.heard_word:
            return "rival_word"
    return slip.kind.name.lower()


def _confusion_tips(phone: Phone, heard: Phone | None, first_language: str) -> list[str]:
    """A table's key is the sounds meant, then the sounds heard instead if that matters: "TH DH > S Z"."""
    language = find_first_language(first_language)
    tables = (_book()["first_languages"].get(language and language.code, {}), _book()["confusions"])
    tips = []
    for key, tip in (item for table in tables for item in table.items()):
        meant, _, instead = (side.split() for side in key.partition(">"))
        if sound(phone).phone in meant and (not instead or (heard and bare(heard) in instead)):
            tips.append(tip)
    return tips


def _values(slip: Slip, heard: Phone | None) -> dict[str, str]:
    shown = show_word(slip.word, slip.phones, Accent.AMERICAN)
    parts = [
        (str.upper if syllable.stress == 1 else str.lower)(slip.word[syllable.letters.start : syllable.letters.stop])
        for syllable in shown.syllables
    ]
    values = {"word": slip.word, "syllables": "-".join(filter(None, parts)), "other": slip.heard_word or ""}
    if slip.phone and slip.index is not None:
        letters = shown.phones[slip.index].letters
        spelled = slip.word[letters.start : letters.stop].lower()
        values["letters"] = spelled if spelled.isalpha() else f"/{shown.phones[slip.index].ipa}/"
    if heard:
        values |= {"heard": sound(heard).letters, "example": sound(heard).example}
    return values


def _filled(template: str, values: Mapping[str, str]) -> Text:
    return Text(template, {name: value for name, value in values.items() if f"{{{name}}}" in template})
