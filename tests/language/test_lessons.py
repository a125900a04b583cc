import pytest

from tutor.language.lessons import (
    LEVELS,
    LessonKind,
    built_in_lessons,
    built_in_prompts,
    drill_items,
    sound_check,
)
from tutor.language.phones import PHONES, bare, is_vowel
from tutor.language.prompt import read_prompt


def of_kind(kind):
    return [lesson for lesson in built_in_lessons() if lesson.kind is kind]


def variants(text):
    return [tuple(map(bare, variant)) for variant in read_prompt(text).words[0].pronunciations]


def test_there_is_enough_to_practise():
    def texts(kind):
        return {item.text.lower() for lesson in of_kind(kind) if lesson.for_children for item in lesson.items}

    assert len(texts(LessonKind.WORDS)) >= 1500
    assert len(texts(LessonKind.SENTENCES)) >= 150
    assert len({frozenset(lesson.sounds) for lesson in of_kind(LessonKind.PAIRS)}) >= 30
    assert {lesson.level for lesson in built_in_lessons()} == set(LEVELS)


def test_no_built_in_pronunciation_is_a_guess():
    assert not [text for text in built_in_prompts() if any(word.guessed for word in read_prompt(text).words)]


@pytest.mark.parametrize("lesson", of_kind(LessonKind.PAIRS), ids=lambda lesson: lesson.id)
def test_a_pair_differs_by_its_lessons_sounds_in_every_accent(lesson):
    meant, *other = lesson.sounds
    for first, second in zip(lesson.items[::2], lesson.items[1::2], strict=True):
        assert (first.contrast, second.contrast) == ((second.text,), (first.text,))
        assert not set(variants(first.text)) & set(variants(second.text))
        said = variants(first.text)[0]
        swapped = {(*said[:at], *other, *said[at + 1 :]) for at, phone in enumerate(said) if phone == meant}
        assert swapped & set(variants(second.text)), first.text


def test_a_stress_lesson_leaves_each_noun_and_verb_one_stress():
    items = [item for lesson in of_kind(LessonKind.STRESS) for item in lesson.items if item.hint]
    assert len(items) >= 20
    for item in items:
        for variant in read_prompt(item.text).words[0].pronunciations:
            assert next(filter(is_vowel, variant)).endswith("1") == (item.hint == "noun"), item.text


def test_the_sound_check_holds_every_sound():
    assert {phone for item in sound_check() for phone in variants(item.text)[0]} == set(PHONES)


@pytest.mark.parametrize("phone", PHONES)
def test_every_sound_has_a_drill(phone):
    items = drill_items(phone)
    assert len(items) == 8
    assert all(phone in variants(item.text)[0] for item in items)


def test_a_confusion_is_drilled_in_pairs_that_start_with_the_weak_sound():
    assert [item.text for item in drill_items("IY1", "IH", count=2)] == ["sheep", "ship"]
    assert drill_items("TH", "S")[0].contrast == ("sink",)
    assert drill_items("TH", "OY") == drill_items("TH")
