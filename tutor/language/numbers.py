"""Digits read aloud. Each function gives every usual reading, as words separated by spaces, the commonest first."""

import re

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_LONGEST_CARDINAL = 15
_ORDINALS = {
    **{"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth"},
    **{"twelve": "twelfth", **{tens: f"{tens[:-1]}ieth" for tens in _TENS[2:]}},
}
# One and several of the unit, then of its hundredth.
CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yen", "yen", "", ""),
}


def _spell(number: int, joiner: str = " ") -> str:
    for size, name in _SCALES:
        if number >= size:
            rest = number % size
            tail = (joiner if rest < 100 else " ") + _spell(rest, joiner) if rest else ""
            return f"{_spell(number // size, joiner)} {name}{tail}"
    if number < 20:
        return _SMALL[number]
    return _TENS[number // 10] + (f" {_SMALL[number % 10]}" if number % 10 else "")


def cardinal(number: int) -> list[str]:
    readings = [_spell(number), _spell(number, " and ")]
    readings += [f"a {reading[4:]}" for reading in readings if reading.startswith("one ")]
    return list(dict.fromkeys(readings))


def one_by_one(digits: str) -> list[str]:
    reading = " ".join(_SMALL[int(digit)] for digit in digits)
    return list(dict.fromkeys([reading, reading.replace("zero", "oh")]))


def _in_pairs(first: int, second: int, round_word: str) -> str:
    """As years and clock times are read: "nineteen oh five"."""
    return f"{_spell(first)} {round_word if second == 0 else 'oh ' * (second < 10) + _spell(second)}".strip()


def number(written: str, *, quantity: bool = False) -> list[str]:
    """Digits, perhaps with thousands' commas and a decimal point.

    Unless it is known to be a `quantity`, it may also be read as a year, a room, a telephone number or a time is.
    """
    whole, point, decimals = written.partition(".")
    digits = whole.replace(",", "")
    if point:
        wholes = ["zero", "", "nought", "oh"] if digits in ("", "0") else number(whole, quantity=True)
        readings = [f"{start} point {end}".strip() for end in one_by_one(decimals) for start in wholes]
        if not quantity and re.fullmatch(r"(1?[1-9]|10|2[0-3])\.[0-5][0-9]", written):
            readings += clock_time(int(whole), int(decimals))
        return readings
    if len(digits) > _LONGEST_CARDINAL or (len(digits) > 1 and digits.startswith("0")):
        return one_by_one(digits)
    value = int(digits)
    readings = ["zero", "oh", "nought"] if value == 0 and not quantity else cardinal(value)
    if whole != digits or value < 100 or quantity:
        return readings
    if value < 10_000 and not re.fullmatch("[1-9]0+", digits):
        paired = _in_pairs(*divmod(value, 100), "hundred")
        is_year = 1100 <= value < 2000 or 2010 <= value < 2100
        readings.insert(0 if is_year else len(readings), paired)
    return readings + one_by_one(digits)


def ordinal(written: str) -> list[str]:
    readings = cardinal(int(written.replace(",", "")))
    return [re.sub(r"\w+$", lambda last: _ORDINALS.get(last[0], f"{last[0]}th"), reading) for reading in readings]


def fraction(numerator: int, denominator: int) -> list[str]:
    """What is no plain fraction, such as 24/7 or a date, is two numbers."""
    top, bottom = _spell(numerator), _spell(denominator)
    others = [f"{top} {bottom}", f"{top} out of {bottom}", f"{top} over {bottom}"]
    if not 0 < numerator < denominator <= 10:
        return others
    if denominator == 2:
        return ["one half", "a half", "half", *others]
    parts = ["quarter", "fourth"] if denominator == 4 else ordinal(str(denominator))
    if numerator == 1:
        return [f"{count} {part}" for part in parts for count in ("one", "a")] + others
    return [f"{top} {part}s" for part in parts] + others


def added_fraction(numerator: int, denominator: int) -> list[str]:
    """After a whole number: one "and a half"."""
    readings = fraction(numerator, denominator)
    return [f"and {reading}" for reading in sorted(readings[:2])] * (numerator < denominator) + readings


def from_roman(written: str) -> int:
    """Of a numeral in I, V and X."""
    return sum({"I": 1, "V": 5, "X": 10}[letter] for letter in written) - 2 * written.endswith(("IV", "IX"))


def clock_time(hour: int, minute: int) -> list[str]:
    dial, coming = _spell((hour - 1) % 12 + 1), _spell(hour % 12 + 1)
    if minute == 0:
        plain = [f"{dial} o'clock", dial]
        return plain if 0 < hour <= 12 else [*plain, f"{_spell(hour)} hundred", f"{_spell(hour)} o'clock"]
    readings = [_in_pairs(hour, minute, ""), _in_pairs((hour - 1) % 12 + 1, minute, "")]
    if minute % 5 == 0:
        distance = min(minute, 60 - minute)
        amounts = {15: ["quarter", "a quarter"], 30: ["half"]}.get(distance, [_spell(distance)])
        readings += [f"{amount} past {dial}" if minute <= 30 else f"{amount} to {coming}" for amount in amounts]
    return list(dict.fromkeys(readings))


def money(sign: str, written: str, scale: str = "") -> list[str]:
    one, several, small_one, small_several = CURRENCIES[sign]
    whole, _, decimals = written.partition(".")
    if scale or len(decimals) > 2 or (decimals and not small_one):
        return [f"{reading} {scale} {several}" for reading in number(written, quantity=True)]
    units, hundredths = number(whole or "0", quantity=True), int(decimals.ljust(2, "0"))
    large = ["one " + one, "a " + one] if units == ["one"] else [f"{reading} {several}" for reading in units]
    if not hundredths:
        return large
    small = f"{_spell(hundredths)} {small_one if hundredths == 1 else small_several}"
    if units[0] == "zero":
        return [small]
    short = "oh " * (hundredths < 10) + _spell(hundredths)
    return [f"{large[0]} and {small}", f"{units[0]} {short}", f"{large[0]} {short}", f"{large[0]} {small}"]
