"""The ARPAbet phones. A vowel may carry a stress digit: 1 primary, 2 secondary, 0 none."""

import re
from collections.abc import Iterable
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


def without_stress(pronunciation: Pronunciation) -> Pronunciation:
    return tuple(map(bare, pronunciation))


def is_vowel(phone: Phone) -> bool:
    return bare(phone) in VOWELS


def stress_of(phone: Phone) -> int | None:
    """The stress digit, or None for a consonant and for a vowel written without one."""
    return int(phone[-1]) if phone.endswith(("0", "1", "2")) else None


def distinct(pronunciations: Iterable[Pronunciation]) -> tuple[Pronunciation, ...]:
    """In order, without any that repeats an earlier one's sounds and main stress."""
    firsts: dict[str, Pronunciation] = {}
    for phones in pronunciations:
        firsts.setdefault(" ".join(phones).replace("2", "0"), phones)
    return tuple(firsts.values())


def rewritten(pronunciation: Pronunciation, rules: Iterable[tuple[re.Pattern[str], str]]) -> Pronunciation:
    """After each substitution in turn, made on the phones written out with a space after every one."""
    text = " ".join(pronunciation) + " "
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return tuple(text.split())


_IPA = {
    **{"AA": "ɑ", "AE": "æ", "AH": "ʌ", "AH0": "ə", "AO": "ɔ", "AW": "aʊ", "AY": "aɪ", "EH": "ɛ", "ER": "ɝ"},
    **{"ER0": "ɚ", "EY": "eɪ", "IH": "ɪ", "IY": "i", "OW": "oʊ", "OY": "ɔɪ", "UH": "ʊ", "UW": "u"},
    **{"B": "b", "CH": "tʃ", "D": "d", "DH": "ð", "F": "f", "G": "ɡ", "HH": "h", "JH": "dʒ", "K": "k", "L": "l"},
    **{"M": "m", "N": "n", "NG": "ŋ", "P": "p", "R": "r", "S": "s", "SH": "ʃ", "T": "t", "TH": "θ", "V": "v"},
    **{"W": "w", "Y": "j", "Z": "z", "ZH": "ʒ"},
}


def to_ipa(phone: Phone) -> str:
    """The American symbol, as learners' dictionaries write it. A phone outside ARPAbet comes back as it is."""
    return _IPA.get(phone) or _IPA.get(bare(phone), phone)
