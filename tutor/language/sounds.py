"""How each English sound is made: in words, and as the numbers that a mouth diagram is drawn from."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from tutor.language.phones import Phone, bare
from tutor.locations import shipped


class Tip(StrEnum):
    """Where the tip of the tongue is. The ridge is the bump behind the upper teeth."""

    LOW = "low"
    BETWEEN_TEETH = "between teeth"
    RIDGE = "ridge"
    NEAR_RIDGE = "near ridge"
    BEHIND_RIDGE = "behind ridge"
    CURLED = "curled"


class Lips(StrEnum):
    NEUTRAL = "neutral"
    SPREAD = "spread"
    ROUNDED = "rounded"
    CLOSED = "closed"
    ON_TEETH = "on teeth"


class Air(StrEnum):
    FREE = "free"
    BURST = "burst"
    HISS = "hiss"


@dataclass(frozen=True)
class Mouth:
    tongue_front: float
    """Where the body of the tongue is highest, from 0 at the back to 1 at the front."""
    tongue_height: float
    """From 0 lying flat to 1 touching the roof."""
    tip: Tip
    lips: Lips
    jaw: float
    """From 0 shut to 1 wide open."""
    voiced: bool
    nasal: bool
    air: Air


@dataclass(frozen=True)
class Sound:
    phone: Phone
    letters: str
    """How it is spelled in `example`."""
    example: str
    tips: tuple[str, ...]
    mouth: Mouth
    glide: Mouth | None
    """Where a diphthong or an affricate ends."""


def sound(phone: Phone) -> Sound:
    """Of any of the 39 phones, with or without a stress digit. AH0 is described on its own, as the weak vowel."""
    sounds = all_sounds()
    return sounds.get(phone) or sounds[bare(phone)]


@cache
def all_sounds() -> dict[Phone, Sound]:
    tables = tomllib.loads(shipped("resources", "advice", "sounds.toml").read_text(encoding="utf-8"))
    return {
        phone: Sound(
            phone,
            table["letters"],
            table["example"],
            tuple(table["tips"]),
            _mouth(table["mouth"]),
            _mouth(table["mouth"] | table["glide"]) if "glide" in table else None,
        )
        for phone, table in tables.items()
    }


def _mouth(table: dict[str, Any]) -> Mouth:
    return Mouth(
        table.get("front", 0.5),
        table.get("height", 0.4),
        Tip(table.get("tip", "low")),
        Lips(table.get("lips", "neutral")),
        table["jaw"],
        table.get("voiced", True),
        table.get("nasal", False),
        Air(table.get("air", "free")),
    )
