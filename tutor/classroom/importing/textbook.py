"""One line of a textbook's word list: what is to be said, and what is only shown beside it."""

import re

from tutor.classroom.importing.layout import without_numbering
from tutor.language.dictionary import lookup

UNIT = re.compile(
    r"(?:unit|lesson|module|chapter|week|topic|part|day|list|section|starter unit|unidad|lecci[oó]n|tema)\s*"
    r"(?:\d+[a-z]?|[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b(?!.*[a-z][.]$)"
    r"|u\d{1,2}$|第.{1,4}[单單课課章]|#+ |[^:]+:$",
    re.IGNORECASE,
)
_PART_OF_SPEECH = r"(?:n|v|vt|vi|adj|adv|prep|pron|conj|interj|int|num|art|det|aux|modal v|phr|pl|abbr)\."
_OTHER_SCRIPT = "\u0400-\u1cff\u2e80-\ud7ff\uf900-\ufdff\ufe70-\ufeff\U00020000-\U0003ffff"
_GLOSS = re.compile(
    rf"[(\[【]?[{_OTHER_SCRIPT}]"
    rf"|\(\s*(?:{_PART_OF_SPEECH}|(?:n|v|adj|adv|noun|verb|adjective|adverb)\s*[),/&])"
    rf"|(?<=[\s/\]]){_PART_OF_SPEECH}(?![A-Za-z])"
    rf"|(?<=\s)(?:n|v|vt|vi|adj|adv|prep|pron|conj)\s*[{_OTHER_SCRIPT}]"
    r"|(?<=\s)=\s|(?<=[a-z])=|(?<=\s)\d{1,2}[月日]"
)
_NEXT_PAIR = re.compile(
    rf"(?<=[{_OTHER_SCRIPT}])[\s，；,;]+(?!(?:sb|sth|n|v|vt|vi|adj|adv|prep|pron|conj)\b)"
    rf"(?=[A-Za-z][A-Za-z '’-]{{1,40}}(?:\(?{_PART_OF_SPEECH}\)? ?)?[{_OTHER_SCRIPT}])"
)
_NEXT_TURNED_PAIR = re.compile(rf"(?<=[A-Za-z]{{2}})[\s，；,;]+(?=[{_OTHER_SCRIPT}]+[\s:：=-]*[A-Za-z])")
_GLOSS_FIRST = re.compile(
    rf"((?:[A-Z]{{1,3}}|\d+|\(?{_PART_OF_SPEECH}\)? ?)?[(\[【]?[{_OTHER_SCRIPT}](?:.*[{_OTHER_SCRIPT}])?+"
    rf"(?:[^A-Za-z\d(]|\(?{_PART_OF_SPEECH})*+)(?!s(?:b|th)\W*$)(\(?[A-Za-z\d].*)"
)
"""Letters or digits may belong to the gloss, as in `T恤 T-shirt` and `4月 April`."""
_TRANSCRIPTION = re.compile(r"(?<!\S)/[^/\s][^/]*/(?!\w)|/[^/\s]+/\s*$|\[[^\]]*\]")
_PAGE_NUMBER = re.compile(r"(?:…+|\.{4,})\s*\d+$")
_WORD_CLASS = re.compile(r"noun|verb|adjective|adverb|pronoun|preposition|conjunction|phrase|n|v|adj|adv", re.I)
_NOUN_OR_VERB = re.compile(r"(?<![\w'’])(?:(n|noun)|v|vt|vi|verb)\b(?![-'’])")
_VERB_FORMS = re.compile(r"([a-z])[a-z]+-(?!(?:to|by|and|on|in|of|for|the|a)-)[a-z/]+-\1[a-z/]+")
_ASIDE = re.compile(r"\([^()]*\)")
_DASH = re.compile(r"\s+(?:-{1,2}|→|->|>)\s+|\s*[–—]+\s*|:\s+")
_ALTERNATIVES = re.compile(r"\s*[/,;]\s*")
_PLACEHOLDER = re.compile(r"\b(sb|sth|s\.b|s\.o|smb|smth)\b\.?(?:\s*/\s*(?:sb|sth)\b\.?)?", re.IGNORECASE)
_SENTENCE_BREAK = re.compile(r"[a-z][.?!][\"”’']? +[\"“‘']?[A-Z]")
_FEWEST_PASSAGE_WORDS = 20
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_FULL_WIDTH = str.maketrans({"（": "(", "）": ")", "\u3000": " ", "／": "/", "＝": "=", "［": "[", "］": "]"})


def split_gloss(line: str) -> tuple[str, str]:
    """`colour (n.) 颜色` is `colour` and `(n.) 颜色`; `look after sb.` is `look after somebody`."""
    line = " ".join(without_numbering(line.translate(_FULL_WIDTH)).split())
    gloss = ""
    if turned := _GLOSS_FIRST.fullmatch(line):
        english, gloss = split_gloss(unbracketed(turned[2]))
        if any(map(str.isalpha, english)):
            return english, f"{turned[1].strip(' -–—:：=/')} {gloss}".strip()
    if found := _GLOSS.search(line):
        line, gloss = line[: found.start()], line[found.start() :].removeprefix("=").strip()
        if re.fullmatch(r"([A-Z]+)(?:-\w+)? \1", line):  # T-shirt T恤
            line, _, letters = line.rpartition(" ")
            gloss = letters + gloss
    line = _PAGE_NUMBER.sub("", _TRANSCRIPTION.sub(" ", line))
    asides = _ASIDE.findall(line)
    line = _PLACEHOLDER.sub(lambda short: "something" if "th" in short[1].lower() else "somebody", _ASIDE.sub("", line))
    line = re.sub(r"\s*(?:…+|\.{3,})\s*", " ", line)
    return " ".join(line.split()).strip(" -–—:：*").rstrip(" ,;"), " ".join([*asides, gloss]).strip()


def unbracketed(text: str) -> str:
    return text[1:-1] if _ASIDE.fullmatch(text) and not _GLOSS.match(text) else text


def split_word_class(gloss: str) -> tuple[str, str]:
    """`(n.) apple` is `(n.)` and `apple`."""
    found = re.match(rf"\(?{_PART_OF_SPEECH}\)?", gloss)
    return (found[0], gloss[found.end() :].strip()) if found else ("", gloss)


def split_dashes(text: str) -> list[str]:
    """`go – went – gone`, or a word and its meaning; a sentence stays whole."""
    if _VERB_FORMS.fullmatch(text) and not lookup(text):
        return text.split("-")
    parts = [part for part in _DASH.split(text) if part]
    if len(parts) < 2 or not is_sentence(text):
        return parts or [text]
    defined = parts[0][0].islower() or (parts[1][0].isupper() and not text.startswith(f"{parts[0]}:"))
    return parts if defined and " " not in parts[0] else [text]


def split_run(text: str) -> list[str]:
    """Several entries on one line: `1. apple 2. pear 3. plum`, or `apple 苹果 pear 梨`."""
    parts = re.split(r"\s+(?=\d{1,4}[.)、]\s*[^\W\d_])", text)
    numbers = [int(found[0]) for part in parts if (found := re.match(r"\d{1,4}(?=[.)、])", part))]
    if numbers and numbers == list(range(numbers[0], numbers[0] + len(parts))):
        return parts
    return (_NEXT_TURNED_PAIR if _GLOSS_FIRST.match(without_numbering(text)) else _NEXT_PAIR).split(text)


def is_word_class(text: str) -> bool:
    return bool(_WORD_CLASS.fullmatch(text))


def noun_or_verb(gloss: str) -> str | None:
    """Which of the two a gloss such as `(v.) 录制` names; None for both or neither."""
    named = {"noun" if noun else "verb" for noun in _NOUN_OR_VERB.findall(gloss)}
    return named.pop() if len(named) == 1 else None


def split_alternatives(text: str) -> list[str]:
    """`learnt/learned` and `a, an` are two words each."""
    parts = _ALTERNATIVES.split(text)
    return parts if not is_sentence(text) and all(_WORD.fullmatch(part) for part in parts) else [text]


def is_sentence(text: str) -> bool:
    return text.rstrip("\"”’'").endswith((".", "?", "!"))


def is_passage(text: str) -> bool:
    """Several sentences of English, which are said as they stand."""
    if not (is_sentence(text) and _SENTENCE_BREAK.search(text)) or re.search(f"[{_OTHER_SCRIPT}]", text):
        return False
    words = _WORD.findall(text)
    known = sum(word[0].isupper() or is_english(word) for word in words)
    return len(words) >= _FEWEST_PASSAGE_WORDS and known >= 0.9 * len(words) and not words[0].islower()


def is_glossed(line: str) -> bool:
    """A word, and after it a transcription, a word class or a meaning."""
    found = [one.start() for pattern in (_GLOSS, _TRANSCRIPTION) if (one := pattern.search(line))]
    return bool(found) and any(map(str.isalpha, line[: min(found)])) and not split_word_class(line)[0]


def is_gloss(line: str) -> bool:
    """`n. 词典` or `/bæɡ/ n. bolsa`: what follows a word, without the word."""
    word_class, rest = split_word_class(_TRANSCRIPTION.sub("", line).strip(" ,"))
    english = split_gloss(rest)[0]
    if word_class:
        return not is_english(english)
    return not rest or (bool(_GLOSS.match(rest)) and not english)


def is_english(text: str) -> bool:
    words = _WORD.findall(text)
    return bool(words) and all(lookup(word.replace("’", "'")) for word in words)
