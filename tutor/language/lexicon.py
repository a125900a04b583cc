"""A researcher's own pronunciation lexicon, in any phone set."""

import re
from pathlib import Path

from tutor.errors import TutorError
from tutor.language.phones import Pronunciation


def read_lexicon(path: Path) -> dict[str, tuple[Pronunciation, ...]]:
    """Each line is a word, then its phones, as in Kaldi and CMUdict. A word may have several lines."""
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise TutorError(f"{path} is not UTF-8 text.") from error
    lexicon: dict[str, tuple[Pronunciation, ...]] = {}
    for number, line in enumerate(lines, 1):
        if not (fields := line.partition(" #")[0].split()) or line.startswith(";;;"):
            continue
        word, *phones = fields
        if not phones or any("+" in phone for phone in phones):
            raise TutorError(f"{path}, line {number}: “{word}” needs phones after it, and none may contain “+”.")
        word = re.sub(r"\(\d+\)$", "", word).lower()
        lexicon[word] = tuple(dict.fromkeys((*lexicon.get(word, ()), tuple(phones))))
    if not lexicon:
        raise TutorError(f"{path} has no words.")
    return lexicon
