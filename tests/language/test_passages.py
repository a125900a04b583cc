import pytest

from tutor.language.passages import is_passage, split_list, split_passage


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee paid $3.50.", "Mrs. J. Smith did not!", "Why?"],
        ["“Is it far?” she asked.", "“No.”", "We left at 7 p.m. and walked."],
        ["Read p. 12 by Jan. 5 in room No. 3.", "Ask Jan.", "She is in at 9.", "10 is late."],
        ["So did I.", "I was 7.", "That was all"],
    ],
)
def test_a_passage_is_cut_at_its_sentences(sentences):
    assert split_passage(" ".join(sentences)) == sentences
    assert is_passage(" ".join(sentences))


def test_a_pages_layout_is_taken_out():
    page = "My Trip\r\n\r\nLast summer my whole family took the train to\r\n"
    page += "London, a beau-\r\ntiful and well-\r\nknown city.\n* * *"
    assert split_passage(page) == [
        "My Trip",
        "Last summer my whole family took the train to London, a beautiful and well-known city.",
    ]


def test_a_long_sentence_is_cut_at_a_clause_and_loses_nothing():
    first, second = "one " * 22 + "more,", "and two " * 8 + "end."
    assert split_passage(f"{first} {second}") == [first, second]
    pieces = split_passage("word " * 5000)
    assert sum(len(piece.split()) for piece in pieces) == 5000
    assert max(len(piece.split()) for piece in pieces) <= 30


@pytest.mark.parametrize(
    "typed", ["cat, ice cream; 1,000", "1. cat\n2. ice cream\n\n3. 1,000\n4. Cat", "• cat\tice  cream，1,000,"]
)
def test_a_list_is_cut_at_its_entries(typed):
    assert split_list(typed) == ["cat", "ice cream", "1,000"]
    assert not is_passage(typed)


def test_one_sentence_is_one_prompt():
    assert split_list("Yes, please.") == ["Yes, please."]
    assert not is_passage("Yes, please.")
