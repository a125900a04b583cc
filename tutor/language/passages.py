"""Cutting what a learner pastes into prompts."""

import re

from tutor.language.abbreviations import SHORT_WORDS
from tutor.language.dictionary import lookup
from tutor.language.tokens import split_tokens, tidy

_LONGEST_SENTENCE = 30
"""Words: what a learner can say in one take, with time to spare."""
_WRAPPED_LINE = 45
"""Characters. A line this long that ends in mid-sentence was wrapped; a shorter one is a heading or a verse."""
_SENTENCE_END = re.compile(r"""[.!?…。！？]+["'”’)\]]*\s+(?![a-z])""")
_ABBREVIATION = re.compile(r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|vs|e\.g|i\.e|[A-HJ-Z])|^\d+)\.\s+$")
_BEFORE_NUMBER = re.compile(rf"\b(?:{'|'.join(SHORT_WORDS)}|No|pp?)\.\s+$")
_BULLET = re.compile(r"^\s*(?:[-*•·–]|\d{1,3}[.)])\s+")
_LIST_SEPARATOR = re.compile(r"[;\t，、；]|,(?!\d{3}\b)|(?<!\d),")


def split_passage(text: str) -> list[str]:
    """Its sentences, with any that is too long for one take cut at its clauses."""
    sentences = []
    for paragraph in _unwrapped(text):
        start = 0
        for end in _SENTENCE_END.finditer(paragraph):
            so_far = paragraph[max(start, end.end() - 12) : end.end()]
            number_next = paragraph[end.end() : end.end() + 1].isdigit()
            if not (_ABBREVIATION.search(so_far) or (number_next and _BEFORE_NUMBER.search(so_far))):
                sentences.append(paragraph[start : end.end()])
                start = end.end()
        sentences.append(paragraph[start:])
    return [piece for sentence in sentences for piece in _shortened(sentence.split()) if _is_sayable(piece)]


def split_list(text: str) -> list[str]:
    """The entries of a list typed one to a line or with commas, without bullets, numbering and repeats."""
    entries: dict[str, str] = {}
    for line in text.splitlines():
        line = _BULLET.sub("", line).strip()
        for entry in [line] if _is_sentence(line) else _LIST_SEPARATOR.split(line):
            if _is_sayable(entry):
                entries.setdefault(tidy(entry).lower(), " ".join(entry.split()))
    return list(entries.values())


def is_passage(text: str) -> bool:
    """Whether this is prose of several takes, rather than one prompt or a list of words."""
    sentences = split_passage(text)
    return len(sentences) > 1 and 2 * sum(map(_is_sentence, sentences)) >= len(sentences)


def _is_sentence(text: str) -> bool:
    clauses = _LIST_SEPARATOR.split(text)
    closed = text.rstrip("\"'”’)").endswith((".", "!", "?", "…"))
    if closed and len(clauses) <= 2:
        return " " in text
    return max(len(clause.split()) for clause in clauses) >= (3 if closed else 5)


def _is_sayable(text: str) -> bool:
    return bool(split_tokens(tidy(text)))


def _unwrapped(text: str) -> list[str]:
    """Paragraphs, with the line breaks and hyphens of a page's layout taken out."""
    paragraphs: list[list[str]] = []
    previous = ""
    for written in text.splitlines():
        line = _BULLET.sub("", written).strip()
        continues = line[:1].islower() or len(previous) >= _WRAPPED_LINE
        if not (previous and line and continues) or _BULLET.match(written):
            paragraphs.append([line])
        elif (broken := re.search(r"(\w{1,45})-$", previous)) and (rest := re.match(r"\w+", line)):
            whole = bool(lookup(broken[1] + rest[0]))
            paragraphs[-1][-1] = paragraphs[-1][-1].removesuffix("-" * whole) + line
        else:
            paragraphs[-1].append(line)
        previous = line
    return [" ".join(lines) for lines in paragraphs]


def _shortened(words: list[str]) -> list[str]:
    """Halved until short enough, at the punctuation or conjunction nearest to the middle."""
    if len(words) <= _LONGEST_SENTENCE:
        return [" ".join(words)]

    def awkwardness(cut: int) -> float:
        is_pause = words[cut - 1].endswith((",", ";", ":", "—"))
        is_link = words[cut] in ("and", "but", "or", "because", "which", "when", "while", "so")
        return abs(cut / len(words) - 0.5) + (0 if is_pause else 0.3 if is_link else 1)

    cut = min(range(len(words) // 5, len(words) * 4 // 5), key=awkwardness)
    return _shortened(words[:cut]) + _shortened(words[cut:])
