"""What the short forms of units, months, days and a few everyday words stand for."""

from tutor.language import numbers

_UNITS = {
    **{"km": "kilometer", "m": "meter", "cm": "centimeter", "mm": "millimeter", "mi": "mile", "yd": "yard"},
    **{"kg": "kilogram", "g": "gram", "mg": "milligram", "lb": "pound", "lbs": "pound", "oz": "ounce", "ft": "foot"},
    **{"l": "liter", "ml": "milliliter", "tsp": "teaspoon", "tbsp": "tablespoon", "kw": "kilowatt"},
    **{"hr": "hour", "hrs": "hour", "min": "minute", "mins": "minute", "sec": "second", "secs": "second"},
    **{"gb": "gigabyte", "mb": "megabyte", "kb": "kilobyte", "mph": "mile per hour", "kph": "kilometer per hour"},
    **{"°": "degree", "°c": "degree celsius", "°f": "degree fahrenheit"},
}
_DIVISORS = _UNITS | {"h": "hour", "s": "second"} | {word: word for word in ("hour", "day", "week", "month", "year")}
UNIT, DIVISOR = ("|".join(sorted(table, key=len, reverse=True)) for table in (_UNITS, _DIVISORS))

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
SHORT_MONTHS = {month[:3]: month for month in MONTHS if month != "May"} | {"Sept": "September"}
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SHORT_WORDS = SHORT_MONTHS | {day[:3]: day for day in _DAYS}
SHORT_WORDS |= {"Tues": "Tuesday", "Thur": "Thursday", "Thurs": "Thursday", "Ave": "avenue", "Rd": "road"}
SHORT_WORDS |= {"Dept": "department", "dept": "department", "Approx": "approximately", "approx": "approximately"}
ALSO_WORDS = ("Jan", "Mar", "Jun", "Wed", "Sat", "Sun")
"""Names and words in their own right, which are short forms only in a date or among other short forms."""


def letter_names(written: str) -> str:
    """Each letter's name, as the dictionary writes it: "b. b. c."."""
    return " ".join(f"{letter}." for letter in written.lower() if letter.isalpha())


def in_full(short: str) -> list[str]:
    """What might be a name after all passes as it is written, too."""
    return [SHORT_WORDS[short], *[short] * (short in (*ALSO_WORDS, "Ave"))]


def measure(written: str, unit: str, power: str | None) -> list[str]:
    """A number with its unit, which may be "squared" or "cubed"."""
    unit = unit.lower()
    name, *rest = _UNITS[unit].split()
    if written != "1":
        name = "feet" if name == "foot" else f"{name}s"
    names = [" ".join([name, *rest]), name if "°" in unit else letter_names(unit)]
    if power:
        names = [f"{'square' if power == 'squared' else 'cubic'} {name}", *(f"{short} {power}" for short in names)]
    names += {"m": ["million"], "ft": ["foot"]}.get(unit, [])
    return [f"{reading} {name}" for name in dict.fromkeys(names) for reading in numbers.number(written, quantity=True)]


def rate(amounts: list[str], divisor: str | None) -> list[str]:
    """Each of the `amounts` per hour, or an hour."""
    if not divisor:
        return amounts
    name = _DIVISORS[divisor.lower()]
    links = ("per", "an" if name in ("hour", "ounce") else "a")
    return [f"{amount} {link} {name}" for amount in amounts for link in links]
