"""How far two dictionaries' entries for a word agree, whatever their habits of transcription."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from functools import cache

from tutor.language.british import non_rhotic
from tutor.language.phones import Pronunciation, rewritten


class Likeness(IntEnum):
    OTHER = 0
    KIN = 1
    """The same consonants and stressed vowel, and another vowel elsewhere."""
    SAME = 2
    """But for weak vowels, second stresses and what Americans merge."""


def rules(*pairs: tuple[str, str]) -> tuple[tuple[re.Pattern[str], str], ...]:
    return tuple((re.compile(pattern), replacement) for pattern, replacement in pairs)


_HABITS = rules(
    (r"\bHH W ", "W "),
    (r"\bIH0 ", "AH0 "),
    (r"\b(IY|UW)2 (?=[AEIOU])", r"\g<1>0 "),
    (r"\bAO(?=\d (?!R (?![AEIOU])))", "AA"),
    (r"\bOW(?=[12] R )", "AO"),
    (r"\bIY(?=[12] (R|NG) )", "IH"),
    (r"\bIY([12]) ER0 ", r"IH\1 R "),
    (r"\bUW(?=\d R )", "UH"),
    (r"\b(AE|EY)(?=\d R )", "EH"),
    (r"\bER0 ", "AH0 R "),
    (r"\bER([12]) (R )?", r"ER\1 R "),
    (r"\bNG (?=[KG] )", "N "),
    (r"\bNG K (?=T|S)", "NG "),
    (r"\bN K (?=T|S)", "NG "),
    (r"\bN T (?=S )", "N "),
    (r"\bN CH (?=AH0)", "N SH "),
    (r"\bM P (?=[TFS])", "M "),
    (r"\b((AH0|AH2|UW\d) W|(?<=[CZSJ]H )W) (?=[AEIOU].[02])|\b(?:(?<=[CZSJ]H )|(?<=Y ))AH0 W (?=[AEIOU])", "UW0 "),
    (r"\bIY0 (?=AH0 )", "Y "),
    (r"\b(\w+) \1 ", r"\1 "),
)
# What the two accents regularly differ in, besides the r.
_ACCENTS = rules(
    (r"\bAE(?=\d (F|S|TH|N [TDSC]|M P|V|DH))", "AA"),
    (r"\bAH([12]) R ", r"ER\1 "),
    (r"\b(T|D|N|S|Z|L|TH) Y (?=U|AH0|ER0)", r"\1 "),
    (r"\bCH (?=U|[AI]H0|ER0)", "T "),
    (r"\bJH (?=U|[AI]H0|ER0)", "D "),
    (r"\b(EH|AO)2 R (?=IY0)", "ER0 "),
    (r"\bIH0 (?=W)", "IY0 "),
    (r"\bIY([12]) AH0 ", r"IH\1 AH0 "),
)
_TRANS = re.compile(r"^T R (AE1 )?N [SZ]")  # "translate" has either
_WEAK = rules((r"\b(IH2|UH0|AH2) ", "AH0 "), (r"(?<= )AH0 (?=.)", ""), (r"2", "0"))


@cache
def _outlines(phones: Pronunciation, across: bool) -> tuple[str, str]:
    plain = rewritten(rewritten(non_rhotic(phones), _ACCENTS) if across else phones, _HABITS)
    kin = " ".join(phone for phone in plain if phone[-1] not in "02")
    last_vowel = "V" * plain[-1][-1].isdigit()
    return " ".join(rewritten(plain, _WEAK)), _TRANS.sub(r"T R \1N S", kin) + last_vowel


def likeness(phones: Pronunciation, others: Iterable[Pronunciation], *, across: bool = False) -> Likeness:
    """To the most alike of the `others`, which are in the other accent if `across`."""
    same, kin = _outlines(phones, across)
    outlines = [_outlines(other, across) for other in others]
    if any(same == other for other, _ in outlines):
        return Likeness.SAME
    return Likeness.KIN if any(kin == other for _, other in outlines) else Likeness.OTHER


def any_alike(entries: Iterable[Pronunciation], others: Sequence[Pronunciation]) -> bool:
    return any(likeness(entry, others) for entry in entries)


def nearness(phones: Pronunciation, other: Pronunciation, *, across: bool = False) -> tuple[Likeness, bool, float]:
    """For sorting: the greater, the more surely they are the same sense of a word."""
    stressed = [[phone[-1] == "1" for phone in each if phone[-1].isdigit()].index(True) for each in (phones, other)]
    ratio = SequenceMatcher(None, non_rhotic(phones), non_rhotic(other)).ratio()
    return likeness(phones, [other], across=across), stressed[0] == stressed[1], ratio
