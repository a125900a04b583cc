"""Cutting text into the things that are said, and putting signs, numbers and abbreviations into words."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from tutor.language import abbreviations, numbers
from tutor.language.abbreviations import ALSO_WORDS, DIVISOR, MONTHS, SHORT_MONTHS, SHORT_WORDS, UNIT, letter_names

_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("’‘ʼ`´′", "'"),
        **dict.fromkeys("‐‑−", "-"),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff"),  # invisible, and common in pasted text
        **{"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3", "™": "", "²": " squared", "³": " cubed"},
    }
)
_UNACCENTED = str.maketrans({"æ": "ae", "œ": "oe", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_SIGNS = {"&": ["and"], "+": ["plus"], "=": ["equals", "is"], "@": ["at"], "%": ["percent"], "×": ["times"]}
_SIGNS |= {"÷": ["divided by"], "°": ["degrees"]}
_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_MOST_READINGS = 8

_LETTER = r"[^\W\d_]"
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?|(?<![\w.])\.[0-9]+"
_CURRENCY = f"[{''.join(numbers.CURRENCIES)}]"
_END = r"(?!\w)"
_DAY = r"(0?[1-9]|[12][0-9]|3[01])(?:st|nd|rd|th)?"
_MONTHS = (*MONTHS, *SHORT_MONTHS, *(f"{month}\\." for month in SHORT_MONTHS))
_AFTER_MONTH = "|".join(f"(?<={month} )" for month in _MONTHS)
_PER = rf"(?:/({DIVISOR}){_END})?"
_SHORT = rf"(?-i:{'|'.join(SHORT_WORDS)})(?![\w'])"
_ONLY_SHORT = rf"(?!(?:{'|'.join(ALSO_WORDS)}){_END}){_SHORT}"
_IN_DATE = r"(?<=[0-9] )|(?<=[0-9][snrt][tdh] )|(?=\w+\.? [0-9])"
_IN_LIST = r"(?<=\. to )|(?<=\. or )|(?<=\. and )|(?=\w+\.(?-i:,| [a-z]))"
_ROMAN = rf"(?-i:(?=[IVX]{{2}})X?(?:IX|IV|V?I{{0,3}})){_END}"


def _time(hour: str, minute: str | None, half_of_day: str | None = None) -> list[str]:
    readings = numbers.clock_time(int(hour), int(minute or 0))
    if not half_of_day:
        return readings
    return [f"{reading} {letter_names(half_of_day)}" for reading in sorted(readings, key=lambda text: "'" in text)]


def _money(sign: str, written: str, scale: str | None, short_scale: str | None, divisor: str | None) -> list[str]:
    scale = _SCALES[short_scale.lower()] if short_scale else (scale or "").lower()
    return abbreviations.rate(numbers.money(sign, written, scale), divisor)


def _day(written: str, *phrases: str) -> list[str]:
    return [*(phrase.format(*numbers.ordinal(written)) for phrase in phrases), *numbers.cardinal(int(written))]


def _roman(written: str) -> list[str]:
    value = str(numbers.from_roman(written))
    return [*numbers.number(value), f"the {numbers.ordinal(value)[0]}", letter_names(written)]


def _measure(written: str, unit: str, power: str | None, divisor: str | None) -> list[str]:
    return abbreviations.rate(abbreviations.measure(written, unit, power), divisor)


def _range(low: str, dash: str, high: str) -> list[str]:
    if len(low) == 3 and len(high) == 4:
        return numbers.one_by_one(low + high)
    starts, ends = numbers.number(low)[0], numbers.number(high)[0]
    return [f"{starts}{link}{ends}" for link in (" to ", " ", *[" minus "] * (dash == "-"))]


# Tried in this order at each place. A reader takes its pattern's groups.
_FORMS: tuple[tuple[str, Callable[..., list[str]]], ...] = (
    (rf"({_CURRENCY}) ?({_NUMBER})(?:(?: (thousand|[mb]illion|trillion)|({'|'.join(_SCALES)})){_END})?{_PER}", _money),
    (rf"({_NUMBER}) ?({_CURRENCY})(?![0-9])", lambda written, sign: numbers.money(sign, written)),
    (rf"(1[0-2]|0?[1-9])(?:[:.]([0-5][0-9]))? ?([ap]\.m\.?|[ap]m){_END}", _time),
    (r"([01]?[0-9]|2[0-4]):([0-5][0-9])(?![0-9])", _time),
    (rf"{_DAY}(?= (?-i:{'|'.join(_MONTHS)}){_END})", lambda day: _day(day, "{} of", "the {} of", "{}")),
    (rf"(?-i:{_AFTER_MONTH}){_DAY}(?![\w:/-]|[.,][0-9])", lambda day: _day(day, "{}", "the {}")),
    (r"(?<=[0-9] )([1-9])/([2-9])(?![/0-9])", lambda top, low: numbers.added_fraction(int(top), int(low))),
    (rf"([0-9]{{1,3}}(?:,[0-9]{{3}}){{1,3}}|[0-9]{{1,12}})(?:st|nd|rd|th){_END}", numbers.ordinal),
    (rf"([0-9]+)'?s{_END}", lambda written: [f"{reading}'s" for reading in numbers.number(written)[:1]]),
    (r"(?<![/0-9])([0-9]{1,3})/([0-9]{1,3})(?![/0-9])", lambda top, low: numbers.fraction(int(top), int(low))),
    (rf"({_NUMBER}) ?({UNIT})(?![\w'])(?: (squared|cubed){_END})?{_PER}", _measure),
    (r"(?<![-0-9])([0-9]+)([-–])([0-9]+)(?![-\w:]|[.,][0-9])", _range),
    (r"(?<![^\s(])-(?=[0-9])", lambda: ["minus", "negative"]),
    (r"(?<=[0-9] )-(?= [0-9])", lambda: ["minus", "to"]),
    (r"(?<=[0-9] )x(?= [0-9])", lambda: ["times", "by"]),
    (rf"({_NUMBER})", numbers.number),
    (rf"({'|'.join(map(re.escape, _SIGNS))})", _SIGNS.__getitem__),
    (r"#(?=[0-9])|(?-i:No)\.(?= ?[0-9])", lambda: ["number"]),
    (r"(?<![\w.])(?-i:(pp?))\.(?= ?[0-9])", lambda written: ["page" + "s" * (written == "pp"), letter_names(written)]),
    (r"(?-i:St)(?=\.? (?-i:[A-Z]))", lambda: ["saint", "street"]),
    (rf"({_SHORT})\.?[-–]({_SHORT})", lambda first, last: [f"{SHORT_WORDS[first]} to {SHORT_WORDS[last]}"]),
    (rf"(?:(?={_ONLY_SHORT})|{_IN_DATE}|{_IN_LIST})({_SHORT})", abbreviations.in_full),
    (r"(?<=\w)\.(?=(?:com|org|net|edu|gov)\b)", lambda: ["dot"]),
    (rf"(?<!\w)({_ROMAN})", _roman),
    (r"'n'", lambda: ["and"]),
    (r"(e\.g\.|i\.e\.)", lambda written: [written.lower()]),
    (r"((?:[a-z]\.){2,}|[a-z](?:\.[a-z])+(?!\w))", lambda written: [letter_names(written)]),
    (rf"({_LETTER}+(?:'{_LETTER}+)*)", lambda written: [written]),
)
_PHONETIC = re.compile(r"(?<!\S)/[^/]+/(?![^\s.,!?])")
_DROPPED_G = re.compile(r"[a-z]{2,}in'", re.IGNORECASE | re.ASCII)
_QUOTATION_MARK = re.compile(r"(?P<opening>(?<!\w)'(?!(?:em|cause|til|bout|n)\b)(?=\w))|'(?!\w)")
_PLAIN_WORD = re.compile(rf"(?!{_ROMAN}|{_SHORT}|St |x [0-9])[A-Za-z]+(?= |$|[,!?])")


class Token(NamedTuple):
    """A word, number or sign as written. Parts that touch or are hyphenated are one: "MP3", "well-known", "50%"."""

    text: str
    readings: tuple[str, ...]
    """Each is words separated by spaces, the commonest first; there are none for phones between slashes."""


def tidy(text: str) -> str:
    """With one kind of apostrophe, hyphen, digit and space."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return " ".join(text.replace("`", "'").split())


def unaccented(word: str) -> str:
    """In lower case, without accents and ligatures."""
    decomposed = unicodedata.normalize("NFD", word.lower())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter)).translate(_UNACCENTED)


def split_tokens(text: str) -> list[Token]:
    """What is said of tidy text; its punctuation is dropped."""
    tokens, place = [], 0
    while place < len(text):
        if text[place] == " ":
            place += 1
        elif match := _PLAIN_WORD.match(text, place) or _PHONETIC.match(text, place):
            tokens.append(Token(match[0], (match[0],) if match.re is _PLAIN_WORD else ()))
            place = match.end()
        else:
            parts: list[list[str]] = []
            end = place
            while part := _read_part(text, end) or (parts and text[end : end + 1] == "-" and _read_part(text, end + 1)):
                parts.append(part[0])
                end = part[1]
            if parts and _drops_g(text, place, end):
                parts, end = [[text[place : end + 1]]], end + 1
            if parts:
                tokens.append(Token(text[place:end], tuple(map(" ".join, islice(product(*parts), _MOST_READINGS)))))
            place = max(end, place + 1)
    return tokens


def _drops_g(text: str, start: int, end: int) -> bool:
    """Whether an apostrophe after the word stands for a g, as in "doin'", rather than closing a quotation."""
    if not _DROPPED_G.fullmatch(text, start, end + 1):
        return False
    return not any(_QUOTATION_MARK.findall(text, 0, end)[-1:])


def _read_part(text: str, place: int) -> tuple[list[str], int] | None:
    """The readings of what begins at `place`, and where it ends."""
    for pattern, reader in _readers():
        if match := pattern.match(text, place):
            return reader(*match.groups()), match.end()
    return None


@cache
def _readers() -> list[tuple[re.Pattern[str], Callable[..., list[str]]]]:
    return [(re.compile(pattern, re.IGNORECASE), reader) for pattern, reader in _FORMS]
