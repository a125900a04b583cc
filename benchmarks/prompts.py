"""Reading prompts, showing words and cutting passages."""

from benchmarks.harness import median_seconds, once, print_table, quick
from tutor.language.display import Accent, show_word
from tutor.language.lessons import built_in_prompts
from tutor.language.passages import split_passage
from tutor.language.prompt import read_prompt


def main():
    rows = [("The first word of a process", once(lambda: read_prompt("think")))]
    texts = list(built_in_prompts())
    words = [text for text in texts if text.isalpha()][:: 10 if quick() else 1]
    sentences = " ".join(text for text in texts if text.endswith("."))
    rows += [
        ("A known word, the first time", once(lambda: list(map(read_prompt, words))) / len(words)),
        ("A known word, again", median_seconds(lambda: list(map(read_prompt, words))) / len(words)),
        ("The first unknown word", once(lambda: read_prompt("blorptastic"))),
        ("Another unknown word", once(lambda: read_prompt("snarfification"))),
        ("A prompt of 200 words", median_seconds(lambda: read_prompt(" ".join(sentences.split()[:200])))),
    ]
    phones = read_prompt("pronunciation").words[0].pronunciations[0]
    book = (sentences + "\n") * (1_000_000 // len(sentences))
    rows += [
        (
            "Letters, syllables and IPA of a word",
            median_seconds(lambda: show_word("pronunciation", phones, Accent.BRITISH)),
        ),
        ("Cutting 1 MB of text into sentences", once(lambda: split_passage(book))),
    ]
    print_table(("Step", "ms"), [(name, f"{1000 * seconds:.3g}") for name, seconds in rows])


if __name__ == "__main__":
    main()
