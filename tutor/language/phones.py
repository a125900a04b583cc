"""The ARPAbet phones. A vowel may carry a stress digit: 1 primary, 2 secondary, 0 none."""

from typing import TypeAlias

Phone: TypeAlias = str
Pronunciation: TypeAlias = tuple[Phone, ...]

VOWELS = ("AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW")
CONSONANTS = (
    *("B", "CH", "D", "DH", "F", "G", "HH", "JH", "K", "L", "M", "N"),
    *("NG", "P", "R", "S", "SH", "T", "TH", "V", "W", "Y", "Z", "ZH"),
)
PHONES = tuple(sorted(VOWELS + CONSONANTS))


def bare(phone: Phone) -> Phone:
    """The phone without its stress digit."""
    return phone.rstrip("012")


def is_vowel(phone: Phone) -> bool:
    return bare(phone) in VOWELS
