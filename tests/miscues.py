"""Judged takes written as a teacher marks a reading, with a tenth of a second for each sound."""

from dataclasses import replace

from tests.classroom import school
from tests.engine.calibration import synthetic
from tutor.engine.evidence import ExtraSound, StraySpeech
from tutor.language.grammar import is_function_word
from tutor.language.prompt import read_prompt

STRAY = 0.5
_STRAYS = {"+": {}, "<": {"reread": True}, "<!": {"reread": True, "corrected": True}}
_SIGNS = "-*!^"


def prompt_of(marked):
    return " ".join(token.lstrip(_SIGNS) for token in marked.split() if token not in (*_STRAYS, "_"))


def read_as(marked):
    """`-word` is left out, `*word` replaced, `!word` starts with a wrong sound, and `^word` has one added after that.

    Between words, `+` is added speech, `<` a first reading of what follows, `<!` a worse one, and `_` a second's rest.
    """
    prompted, words, strays, now = iter(read_prompt(prompt_of(marked)).words), [], [], 0.2
    for token in marked.split():
        if token in _STRAYS:
            strays.append(StraySpeech(len(words), now, now := round(now + STRAY, 2), 0.9, **_STRAYS[token]))
        elif token == "_":
            now = round(now + 1, 2)
        else:
            words.append(_word(next(prompted), token[0], now))
            now = words[-1].phones[-1].end
    return school.judged(replace(synthetic.said(*words), strays=tuple(strays)), prompt_of(marked))


def _word(prompted, sign, now):
    phones, extras = [], []
    for index, name in enumerate(prompted.pronunciations[0]):
        phone = synthetic.phone(name, score=10.0, wrong=0.99) if (sign, index) == ("!", 0) else synthetic.phone(name)
        phones.append(replace(phone, start=now, end=(now := round(now + 0.1 * (sign != "-"), 2))))
        if (sign, index) == ("^", 0):
            extras.append(ExtraSound("UW", 1, now, now := round(now + 0.2, 2), 0.99))
    return synthetic.word(
        text=prompted.text,
        phones=phones,
        wrong=0.99 if sign in "*!" else 0.01,
        extra_sounds=tuple(extras),
        skipped=sign == "-",
        guessed=prompted.guessed,
        other_probability=float(sign in "-*"),
        minor=is_function_word(prompted.text),
    )
