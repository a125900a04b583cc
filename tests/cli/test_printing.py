import click

from tests.miscues import read_as
from tutor.cli.printing import phone_table, summary

MARKED = "< She -has + a *red <! !ball +"
READING = "3 of 5 words correct in 2.9 s, 62 correct a minute"


def test_the_table_has_the_reading_and_each_finding_in_its_place():
    lines = map(click.unstyle, phone_table(read_as(MARKED)))
    assert [line for line in lines if line[:1].strip()][2:] == [
        READING,
        'repeated from "She", 0.20 to 0.70',
        "She: rank 5",
        "has: rank 1, omitted",
        'speech inserted before "a", 0.90 to 1.40',
        "a: rank 5",
        "red: rank 2, replaced by another word",
        'self-corrected from "ball", 1.80 to 2.30',
        "ball: rank 3",
        "speech inserted at the end, 2.60 to 3.10",
    ]


def test_the_notes_name_a_lost_word_and_not_its_sounds():
    assert summary("a.wav", read_as(MARKED))[-1].split("; ") == [
        'repeated from "She"',
        "has: omitted",
        'speech inserted before "a"',
        "red: replaced by another word",
        'self-corrected from "ball"',
        "ball: B wrong",
        "speech inserted at the end",
        READING,
    ]


def test_a_word_said_alone_has_findings_and_no_reading():
    take = read_as("+ *red")
    assert summary("a.wav", take)[-1] == 'speech inserted before "red"; replaced by another word'
    assert list(phone_table(take))[-1] == "  Note: replaced by another word."
