"""Lists such as `apple manzana` and `manzana apple`, whose translations are in the same alphabet as the English.

One line cannot show this, since the dictionary has `casa` and `pan` too. The list as a whole does.
"""

import re
from collections.abc import Sequence

from tutor.classroom.importing.textbook import is_english, is_sentence

_BEFORE_A_NOUN = re.compile(r"el|l[aeo]s?|un[aeo]?|der?|die|das|ein|het|il|os?|con|se", re.IGNORECASE)
_AFTER_A_NOUN = re.compile(r"de|del|di|du|da", re.IGNORECASE)
"""`sala de estar` starts before its `de`."""
_UNFINISHED = re.compile(r"(?:.* )?(?:an?|the|my|your|to|of|mrs?|ms|miss)", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[^\W\d_A-Z][.?!]) ")
_SLASH = re.compile(" ?/ ?")


def are_translated(pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether nearly every pair is English and something else, and in a quarter that is not English."""
    halves = [(english, rest) for english, rest in pairs if rest and is_english(english)]
    foreign = sum(_is_foreign(*both) for both in halves)
    return 5 * len(halves) >= 4 * len(pairs) and 4 * foreign >= len(pairs) and foreign > 1


def split_english_first(text: str) -> tuple[str, str]:
    """The English ends before the first word that looks foreign, or else before the last."""
    if sides := _marked_sides(text):
        return sides
    words, cut = text.split(), 1
    while cut < len(words) - 1 and is_english(words[cut]):
        if _BEFORE_A_NOUN.fullmatch(words[cut]) or _AFTER_A_NOUN.fullmatch(words[cut + 1]):
            break
        cut += 1
    return " ".join(words[:cut]), " ".join(words[cut:])


def split_translation_first(text: str) -> tuple[str, str]:
    """The English starts after the last word that looks foreign, or else after the first. It is returned first."""
    if sides := _marked_sides(text):
        return sides[::-1] if sides[1] else sides
    words = text.split()
    cut = len(words) - 1
    while cut > 1 and is_english(words[cut - 1]):
        before = words[cut - 2]
        if before.endswith(",") or _BEFORE_A_NOUN.fullmatch(before) or _AFTER_A_NOUN.fullmatch(before):
            break
        cut -= 1
    return " ".join(words[cut:]), " ".join(words[:cut])


def _marked_sides(text: str) -> tuple[str, str] | None:
    """Where a sentence's end or a slash parts them; the second is empty for one word or one sentence."""
    first, *rest = (_SLASH if text.count("/") == 1 else _SENTENCE_END).split(text, maxsplit=1)
    return (first, "".join(rest)) if rest or is_sentence(text) or " " not in text else None


def _is_foreign(english: str, rest: str) -> bool:
    """Not a name (`Harry Zorblat`), the end of a phrase (`take a selfie`), nor a rare word beside its definition."""
    name = english[0].isupper() and rest[0].isupper() and not is_sentence(english)
    words = rest.split()
    fragment = _UNFINISHED.fullmatch(english) or _BEFORE_A_NOUN.fullmatch(english)
    defined = len(english.split()) > 2 * len(words)
    return 2 * sum(map(is_english, words)) <= len(words) and not (name or fragment or defined)
