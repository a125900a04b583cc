"""How an engine agrees with the experts on learners it never heard, and what it makes of native speakers' words."""

import argparse
from collections import defaultdict

import numpy as np
from scipy import signal

from benchmarks.harness import corpora, print_table, printed_block
from benchmarks.scored_corpus import scored_takes
from tutor.audio.clip import SPEECH_RATE
from tutor.audio.decoding import read_clip
from tutor.engine.assessment import PASS_RANK
from tutor.engine.batch import ScorerChoice
from tutor.engine.calibration.judging import judge
from tutor.language.dictionary import all_entries, lookup
from tutor.tables import read_table
from tutor.training.corpora import read_speechocean
from tutor.training.evaluation.transfer import OLDEST_CHILD

NEAR_VOWELS = ({"IY1", "IH1"}, {"EH1", "AE1"}, {"AH1", "AA1"}, {"UW1", "UH1"}, {"EY1", "EH1"}, {"AE1", "AH1"})
OTHER_WORDS = ("carpet", "winter", "teacher", "yellow", "market", "brush", "stone", "drink")
SMALL_WORDS = ("the", "to", "of", "at", "on", "it", "was")


def correlation(first, second):
    return f"{np.corrcoef(first, second)[0, 1]:.3f}"


def percent(flags):
    return f"{100 * np.mean(flags):.1f}% of {len(flags):,}"


def learner_words(choice, utterances, jobs):
    takes, calibration = scored_takes(choice, "test", "words", jobs=jobs), choice.load().calibration
    places = [take.name.split("-") for take in takes]
    experts = np.array([utterances[name].words[int(place)].ratings for name, place in places])
    scores = np.array([take.evidence.score if take.evidence else 0 for take in takes])
    ranks = np.array([judge(take.evidence, calibration, "").rank if take.evidence else 1 for take in takes])
    wanted, mean = np.array([take.rank for take in takes]), experts.mean(axis=1)
    speakers, child = np.array([take.speaker for take in takes]), np.array([t.age <= OLDEST_CHILD for t in takes])
    by_speaker = [[values[speakers == speaker].mean() for speaker in np.unique(speakers)] for values in (scores, mean)]

    def with_four(ratings):
        others = (np.delete(experts, number, axis=1).mean(axis=1) for number in range(5))
        return f"{np.mean([np.corrcoef(ratings[:, n], four)[0, 1] for n, four in enumerate(others)]):.3f}"

    yield "Words alone: score against the experts' mean", correlation(scores, mean)
    yield f"Against four experts, where the fifth has {with_four(experts)}", with_four(np.tile(scores[:, None], 5))
    yield "Averaged by speaker", correlation(*by_speaker)
    yield "Rank against the experts' rank", correlation(ranks, wanted)
    yield "Mean rank error", f"{np.abs(ranks - wanted).mean():.3f}"
    yield "Words perfect to all five experts that fail", percent(ranks[mean == 10] < PASS_RANK)
    yield f"The same, of children up to {OLDEST_CHILD}", percent(ranks[(mean == 10) & child] < PASS_RANK)
    yield "Words of rank 1 or 2 that pass", percent(ranks[wanted <= 2] >= PASS_RANK)
    yield "Words left unscored", percent([take.evidence is None for take in takes])


def learner_sentences(choice, utterances, jobs):
    pairs = defaultdict(list)
    for take in scored_takes(choice, "test", "sentences", jobs=jobs):
        utterance, found = utterances[take.name], take.evidence
        for place, word in enumerate(utterance.words):
            heard = found and found.words[place]
            pairs["words"].append((np.median(word.ratings), heard.score if heard else 0))
            pairs["phones"] += [(r, heard.phones[i].score if heard else 0) for i, r in enumerate(word.phone_ratings)]
        for aspect, name in (("total", "score"), ("fluency", "fluency"), ("prosodic", "prosody")):
            pairs[aspect].append((np.median(utterance.ratings[aspect]), getattr(found, name) if found else 0))
    for name in ("phones", "words", "total", "fluency", "prosodic"):
        yield f"Sentences: {name}", correlation(*np.array(pairs[name]).T)


def vowel_rivals(text, spelt):
    """The dictionary's words that differ from this one only in a neighbouring stressed vowel."""
    entries = lookup(text)
    for phones in entries[:1]:
        for index, phone in enumerate(phones):
            if phones[index + 1 : index + 2] not in (("R",), ("NG",)):  # where such vowels merge
                for other in (other for pair in NEAR_VOWELS if phone in pair for other in pair - {phone}):
                    changed = (*phones[:index], other, *phones[index + 1 :])
                    yield from spelt.get(changed, [])[:1] if changed not in entries else ()


def native_words(choice):
    score, found, spelt = choice.load().score, defaultdict(list), defaultdict(list)
    for word, entries in all_entries():
        if word.isalpha() and len(entries) == 1:
            spelt[entries[0]].append(word)
    for folder in (corpora() / "rhymes", corpora() / "native-words"):
        for record in read_table(folder / "index.csv").records("audio", "text", optional=["rivals", "collection"]):
            row = record.values
            clip, text = read_clip(folder / row["audio"]), row["text"]
            found[f"Natives, {row.get('collection') or 'rhyme'} words that pass"].append(score(clip, text).passed)
            rivals = [("consonant", rival) for rival in row.get("rivals", "").split()]
            for kind, rival in rivals + [("vowel", rival) for rival in vowel_rivals(text, spelt)]:
                result = score(clip, rival, contrast=[text])
                found[f"With `contrast`, a {kind} rival is told apart"].append(any(w.heard_word for w in result.words))
                found[f"Without it, a {kind} rival passes"].append(score(clip, rival).passed)
    yield from ((name, percent(found[name])) for name in sorted(found))


def words_at_home(choice):
    score, folder, found = choice.load().score, corpora() / "words-alone" / "test", defaultdict(list)
    for row in (record.values for record in read_table(folder / "index.csv").records("audio", "text", "accent")):
        accent = "British" if row["accent"] == "uk" else "other"
        found[f"Natives on their own microphones, {accent} words that pass"].append(
            score(folder / row["audio"], row["text"]).passed
        )
    yield from ((name, percent(found[name])) for name in sorted(found))


def misreadings(choice, utterances):
    """Sentences that were read well, under a changed prompt or with a part played twice."""
    score, random, found = choice.load().score, np.random.default_rng(0), defaultdict(list)
    good = [u for u in utterances.values() if len(u.words) > 4 and min(word.rating for word in u.words) >= 8.5]
    for utterance in good[::2]:
        samples, words = read_clip(utterance.audio).samples, utterance.text.lower().split()
        at, plain = max(range(len(words)), key=lambda index: len(words[index])), score(samples, " ".join(words))
        found["Sentences read well that pass"].append(plain.passed)
        found["The same, given a miscue"].append(bool(plain.findings))
        for name, choices, kept in (("another word", OTHER_WORDS, at + 1), ("a small word left out", SMALL_WORDS, at)):
            other = random.choice([word for word in choices if word not in words])
            result = score(samples, " ".join([*words[:at], other, *words[kept:]]))
            found[f"With {name}, that word fails"].append(bool(result.words) and result.words[at].rank < PASS_RANK)
            found[f"With {name}, the sentence passes"].append(result.passed)
        if plain.words:
            start, end = (round(time * SPEECH_RATE) for time in (plain.words[at].start, plain.words[at].end))
            result = score(
                np.concatenate([samples[:end], np.zeros(SPEECH_RATE // 3), samples[start:]]), " ".join(words)
            )
            named = any(finding.kind in ("repeated", "self_corrected") for finding in result.findings)
            found["With a word read twice, that is named"].append(named)
    yield from ((name, percent(flags)) for name, flags in found.items())


def chatter_alone(choice, utterances):
    """Three seconds of two to six learners in a room, while nobody says the prompt."""
    score, random, said = choice.load().score, np.random.default_rng(0), list(utterances.values())
    rooms = [read_clip(path).samples for path in sorted((corpora() / "rooms" / "test").iterdir())]
    passed = []
    for number in range(300):
        prompted, *talkers = (said[index] for index in random.choice(len(said), 3 + number % 5, replace=False))
        voices = [read_clip(talker.audio).samples for talker in talkers]
        talk = sum(np.resize(np.roll(v / v.std(), random.integers(len(v))), 3 * SPEECH_RATE) for v in voices)
        heard = signal.fftconvolve(talk, rooms[number % len(rooms)])[: len(talk)]
        passed.append(score(0.1 * heard / np.abs(heard).max(), max(prompted.text.split(), key=len)).passed)
    yield "A room's chatter alone passes as a word", percent(passed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--write", action="store_true", help="put the table into docs/accuracy.md")
    options = parser.parse_args()
    utterances = {utterance.id: utterance for utterance in read_speechocean(corpora() / "speechocean762", "test")}
    header, rows = [""], defaultdict(list)
    for choice in (ScorerChoice("neural"), ScorerChoice("classic")):
        header.append(f"`{choice.load().model_name}`")
        learners = (choice, utterances, options.jobs)
        figures = (*learner_words(*learners), *learner_sentences(*learners), *native_words(choice))
        for name, figure in (
            *figures,
            *words_at_home(choice),
            *misreadings(choice, utterances),
            *chatter_alone(choice, utterances),
        ):
            rows[name].append(figure)
    with printed_block("accuracy.md", "accuracy", write=options.write):
        print_table(header, [(name, *figures) for name, figures in rows.items()])


if __name__ == "__main__":
    main()
