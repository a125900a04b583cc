"""Word lists from flashcard programs and printed pages, and passages."""

import textwrap

import pytest

from tutor.classroom.importing import preview_lessons
from tutor.tables import parse_table

PASSAGE = (
    'On Monday, Mia and her brother walked to the river. "Can we swim, Dad?" she asked. The water was cold, dark and '
    "deep (too deep for them), so they sat on the grass and talked about art. At five o'clock, they went home."
)


def prompts(text, picked=None):
    found = preview_lessons(parse_table(text), picked=picked).lessons
    return [(entry.text, entry.meaning) for one in found for entry in one.entries]


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:true\n#tags column:3\n<b>run</b>\tcorrer<br>huir\tverbs\nhot&nbsp;dog\tperrito\tfood",
        "#separator:Semicolon\n#guid column:1\n#deck column:2\nx1;Deck;run;correr<br>huir\nx2;Deck;hot dog;perrito",
        'run [sound:run.mp3]\t<div>correr</div><div>huir</div>\n{{c1::hot dog::food}}\tperrito<img src="a.png">',
    ],
)
def test_a_flashcard_export_gives_its_words_and_meanings(text):
    assert prompts(text) == [("run", "correr; huir"), ("hot dog", "perrito")]


@pytest.mark.parametrize(
    ("meanings", "foot"),
    [(("地板", "图书馆", "办公室"), "57\nEnglish, Book 2"), (("suelo", "biblioteca", "oficina"), "Word List\n- 57 -")],
)
def test_a_list_copied_from_a_pdf_loses_its_page_numbers_and_no_words(meanings, foot):
    text = "Unit 1\nﬂoor /flɔː/ n. {} p.4\nlibrary /ˈlaɪbrəri/, /ˈlaɪbreri/\nn. {} p.5\n{foot}\noﬃce /ˈɒfɪs/ n. {} P6"
    expected = [(word, f"n. {meaning}") for word, meaning in zip(("floor", "library", "office"), meanings, strict=True)]
    assert prompts(text.format(*meanings, foot=foot)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat\n12\nNew York\ndog", ["cat", "12", "New York", "dog"]),
        ("cat 猫\nNew York\ndog 狗\npig 猪", ["cat", "New York", "dog", "pig"]),
        ("Turn to p.8\nI am in P6\ncat\ndog", ["Turn to p.8", "I am in P6", "cat", "dog"]),
        ("/θ/ think\n/s/ sink\n/f/ fin", ["think", "sink", "fin"]),
        ("[n] apple 苹果\n[v] run 跑", ["apple", "run"]),
        ('"cat 猫"\n"dog 狗"', ["cat", "dog"]),
        ("word,meaning\ncat [kæt]\ndog [dɒg]\npig [pɪg]\ncow,vaca", ["cat", "dog", "pig", "cow"]),
        ('Tom said, "Come here," and smiled.\nYes, please.', ['Tom said, "Come here," and smiled.', "Yes, please."]),
    ],
)
def test_what_only_looks_like_part_of_a_page_is_said(text, expected):
    assert [said for said, _ in prompts(text)] == expected


def test_a_line_in_another_script_is_not_added_to_a_finished_entry():
    assert prompts("cat 猫\ndog 狗\n颜色\nred 红") == [("cat", "猫"), ("dog", "狗"), ("red", "红")]


@pytest.mark.parametrize("text", [PASSAGE, textwrap.fill(PASSAGE, 60), '"{}"'.format(PASSAGE.replace('"', '""'))])
def test_a_passage_is_one_prompt(text):
    assert prompts(text) == prompts(f"At the river\n\n{text}") == [(PASSAGE, "")]
    assert prompts(f"Unit 1\n\n{text}\n\nriver") == [(PASSAGE, ""), ("river", "")]


def test_long_sentences_on_their_own_lines_stay_apart():
    lines = ["My brother walks to the river every day after school.", "We sat on the grass and talked for an hour."] * 2
    assert prompts("\n".join(lines)) == [(line, "") for line in lines[:2]]


def test_the_teacher_picks_the_columns():
    text = "big\tlarge\tSize\nsmall\tlittle\tSize"
    assert prompts(text, {0: "meaning", 1: "text", 2: "unused"}) == [("large", "big"), ("little", "small")]
    assert prompts(text, {0: "unused"}) == []
