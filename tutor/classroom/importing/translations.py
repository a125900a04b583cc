"""Lists such as `apple manzana`, where only a space parts the English from a translation in the same alphabet.

One line cannot show this, since the dictionary has `casa` and `pan` too. The list as a whole does.
"""

import re
from collections.abc import Sequence

from tutor.classroom.importing.textbook import is_english, is_sentence

_BEFORE_A_NOUN = re.compile(r"el|l[aeo]s?|un[aeo]?|der?|die|das|ein|het|il|os?|con|se|l['’].+", re.IGNORECASE)
_AFTER_A_NOUN = re.compile(r"de|del|di|du|da", re.IGNORECASE)
"""`sala de estar` starts before its `de`."""
_UNFINISHED = re.compile(r"(?:.* )?(?:an?|the|my|your|to|of|mrs?|ms|miss)", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[a-z][.?!]) ")


def are_translated(texts: Sequence[str]) -> bool:
    """Whether nearly every text starts in English, and a quarter go on in words that are not English."""
    halves = [(english, rest) for english, rest in map(split_translation, texts) if rest and is_english(english)]
    foreign = sum(_is_foreign(*both) for both in halves)
    return 5 * len(halves) >= 4 * len(texts) and 4 * foreign >= len(texts) and foreign > 1


def split_translation(text: str) -> tuple[str, str]:
    """The English is the first sentence, or else the words before the first that looks foreign, or before the last."""
    english, *rest = _SENTENCE_END.split(text, maxsplit=1)
    if rest or is_sentence(text) or " " not in text:
        return english, "".join(rest)
    words, cut = text.split(), 1
    while cut < len(words) - 1 and is_english(words[cut]):
        if _BEFORE_A_NOUN.fullmatch(words[cut]) or _AFTER_A_NOUN.fullmatch(words[cut + 1]):
            break
        cut += 1
    return " ".join(words[:cut]), " ".join(words[cut:])


def _is_foreign(english: str, rest: str) -> bool:
    """Not a name, as in `Harry Zorblat`, nor the end of an English phrase, as in `take a selfie`."""
    name = english[0].isupper() and rest[0].isupper() and not is_sentence(english)
    words = rest.split()
    return 2 * sum(map(is_english, words)) <= len(words) and not (name or _UNFINISHED.fullmatch(english))
