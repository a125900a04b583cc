"""Does a teacher's handful of ratings bring the tutor's ranks nearer to theirs?

Each draw rates random learner words of half the speakers and measures on the other half. Errors are mean absolute rank
errors, plain / with the teacher's ranks weighted equally. A word that was not scored counts as rank 1.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, fields, replace
from pathlib import Path

import numpy as np
import soundfile
from threadpoolctl import threadpool_limits

from benchmarks.harness import corpora, print_table, printed_block
from benchmarks.scored_corpus import scored_takes
from tutor.audio.decoding import read_clip
from tutor.engine.batch import ScorerChoice
from tutor.engine.calibration.agreement import Agreement
from tutor.engine.calibration.packing import pack, unpack
from tutor.engine.calibration.pulling import PULL
from tutor.engine.calibration.queueing import rating_order
from tutor.engine.calibration.retuning import retune
from tutor.engine.calibration.takes import RatedTake, TakeTable
from tutor.engine.models import ENGINES
from tutor.tables import write_table
from tutor.training.corpora import read_speechocean
from tutor.training.evaluation.speechocean import word_clip, word_spans

EXPERTS = [f"expert {number}" for number in range(1, 6)]


@dataclass(frozen=True)
class Scenario:
    name: str
    teachers: list[str]
    ratings: int
    balance: float | None = None
    queued: bool = False


EACH_EXPERT = Scenario("Each expert in turn", EXPERTS, 50)
HARSHER = Scenario("One rank harsher than the panel", ["harsher"], 30)
KINDER = Scenario("One rank kinder", ["kinder"], 30)
EQUAL = Scenario("Each expert, equal priors", EXPERTS, 100, balance=1.0)
SCENARIOS = (EACH_EXPERT, HARSHER, KINDER, EQUAL)
FURTHER = (
    replace(EACH_EXPERT, name="Each expert, takes from the queue", queued=True),
    Scenario("The panel itself", ["panel"], 15),
)


class Words:
    def __init__(self, takes, stock):
        self.takes, self.stock = takes, stock
        self.scored = np.array([take.evidence is not None for take in takes])
        self.packed = np.array([take.evidence and pack(take.evidence) for take in takes], dtype=object)
        self.table = TakeTable.of([take.evidence for take in takes if take.evidence])
        self.speakers = np.array([take.speaker for take in takes])
        panel = np.array([take.rank for take in takes])
        self.teachers = {"panel": panel, "harsher": np.maximum(1, panel - 1), "kinder": np.minimum(5, panel + 1)}
        self.teachers |= {expert: np.array([take.ratings.get(expert, 0) for take in takes]) for expert in EXPERTS}

    def draw(self, scenario, teacher, seed):
        """The indices of the takes to rate, and of those to measure on."""
        rng, known = np.random.default_rng(seed), self.teachers[teacher] > 0
        speakers = rng.permutation(np.unique(self.speakers))
        inside = np.isin(self.speakers, speakers[: (len(speakers) + 1) // 2])
        pool = rng.permutation(np.flatnonzero(inside & known & self.scored))
        if scenario.queued:
            order = rating_order(
                self.packed[pool], self.stock, speakers=self.speakers[pool].tolist(), limit=scenario.ratings
            )
            pool = pool[order]
        return pool[: scenario.ratings], np.flatnonzero(~inside & known)

    def retuned(self, rated, ranks, **options):
        takes = [self.takes[index] for index in rated]
        ratings = [RatedTake(take.evidence, int(rank), take.speaker) for take, rank in zip(takes, ranks, strict=True)]
        return retune(self.stock, ratings, **options).calibration

    def ranks(self, calibration, rows):
        ranks = np.ones(len(self.takes), dtype=int)
        ranks[self.scored] = self.table.ranks(calibration)
        return ranks[rows]

    def errors(self, scenario, draws, pull=PULL, controls=True):
        """(teachers, ways, 2), where the ways are stock and retuned, then a constant rank and shuffled ratings."""
        errors = []
        for teacher in scenario.teachers:
            for seed in range(draws):
                rated, measured = self.draw(scenario, teacher, seed)
                ranks, truth = self.teachers[teacher][rated], self.teachers[teacher][measured]
                options = {"balance": scenario.balance, "pull": pull}
                given = [self.ranks(each, measured) for each in (self.stock, self.retuned(rated, ranks, **options))]
                if controls:
                    shuffled = self.retuned(rated, np.random.default_rng(seed).permutation(ranks), **options)
                    given += [np.full(len(truth), int(np.median(ranks))), self.ranks(shuffled, measured)]
                errors.append([(a.error, a.balanced_error) for a in (Agreement.of(way, truth) for way in given)])
        return np.reshape(errors, (len(scenario.teachers), draws, -1, 2)).mean(axis=1)


def cell(errors):
    return "{:.3f} / {:.3f}".format(*errors)


def show(words, draws):
    """Prints the tables, and returns whether every target is met."""
    results, rows = {}, []
    for scenario in SCENARIOS + FURTHER:
        results[scenario.name] = errors = words.errors(scenario, draws)
        rows.append((scenario.name, scenario.ratings, *map(cell, errors.mean(axis=0))))
        if scenario is EACH_EXPERT:
            rows += [(f"– {name}", "", *map(cell, own)) for name, own in zip(EXPERTS, errors, strict=True)]
    print(f"`{words.stock.model}`: {len(words.takes):,} words by {len(set(words.speakers))} speakers, {draws} draws.\n")
    print_table(("Teacher", "Ratings", "Stock", "Retuned", "Constant rank", "Shuffled ratings"), rows)

    experts, harsher, kinder, equal = (results[scenario.name] for scenario in SCENARIOS)
    figures = [
        ("Experts: plain error", experts[:, 1, 0].mean(), 0.49),
        ("Experts: equally weighted error", experts[:, 1, 1].mean(), 1.30),
        ("Largest rise in one expert's plain error", (experts[:, 1, 0] - experts[:, 0, 0]).max(), 0.01),
        ("Harsher teacher: plain error", harsher[0, 1, 0], 0.45),
        ("Harsher teacher: equally weighted error", harsher[0, 1, 1], 0.90),
        ("Kinder teacher: share of the plain error left", kinder[0, 1, 0] / kinder[0, 0, 0], 0.60),
        ("Equal priors: equally weighted error", equal[:, 1, 1].mean(), 1.08),
        ("Seconds to refit on 2,000 stored attempts", refit_seconds(words), 2.0),
    ]
    print()
    rows = [
        (name, f"{value:.3f}", f"{limit:.2f}", "met" if value <= limit else "missed") for name, value, limit in figures
    ]
    print_table(("Figure", "Measured", "Target, at most", ""), rows)
    return all(value <= limit for _, value, limit in figures)


def refit_seconds(words):
    """From the stored bytes to the result, cross-validation included."""
    rows, started = np.resize(np.flatnonzero(words.scored), 2000), time.perf_counter()
    ranks = words.teachers["harsher"]
    retune(words.stock, [RatedTake(unpack(words.packed[i]), int(ranks[i]), words.speakers[i]) for i in rows])
    return time.perf_counter() - started


def commands_agree(words, engine, measured_count=300):
    """The first draw that is refitted, again from audio files through `tutor calibrate` and `tutor score`."""
    root = corpora() / "speechocean762"
    spans, audio = word_spans(root), {said.id: said.audio for said in read_speechocean(root, "test")}
    ranks, draws = words.teachers["harsher"], (words.draw(HARSHER, "harsher", seed) for seed in range(50))
    rated, measured = next(draw for draw in draws if words.retuned(draw[0], ranks[draw[0]]) != words.stock)
    measured = measured[:: max(1, len(measured) // measured_count)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for listing, indices in (("rated.csv", rated), ("measured.csv", measured)):
            rows = [("audio", "text", "speaker", "rank")]
            for index in indices:
                take = words.takes[index]
                utterance, place = take.name.split("-")
                clip = word_clip(read_clip(audio[utterance]), spans[utterance, int(place)])
                soundfile.write(folder / f"{take.name}.wav", clip.samples, clip.rate, subtype="FLOAT")
                rows.append((f"{take.name}.wav", take.text, take.speaker, int(ranks[index])))
            write_table(folder / listing, rows)

        def tutor(*arguments):
            command = [sys.executable, "-m", "tutor", *arguments, "--jobs", "1", "--engine", engine]
            return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout

        tutor("calibrate", "rated.csv", "--out", "mine.json")
        lines = tutor("score", "--batch", "measured.csv", "--json", "--calibration", "mine.json").splitlines()
    expected = words.ranks(words.retuned(rated, ranks[rated]), measured)
    same = expected == [json.loads(line)["rank"] or 1 for line in lines]
    print(
        f"\nRanks of one draw by `tutor calibrate` and `tutor score --calibration`: {same.sum()} of {len(same)} agree."
    )
    return same.all()


def choose(words, draws):
    """Each strength of the pull at a third and at three times its value."""
    pulls = [PULL, *(replace(PULL, **{f.name: getattr(PULL, f.name) * k}) for f in fields(PULL) for k in (1 / 3, 3))]
    rows = (
        (
            *(f"{value:.3g}" for value in vars(pull).values()),
            *(cell(words.errors(s, draws, pull, False)[:, 1].mean(0)) for s in SCENARIOS),
        )
        for pull in pulls
    )
    print_table((*vars(PULL), *(scenario.name for scenario in SCENARIOS)), rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=ENGINES, default="neural")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--quick", action="store_true", help="a rehearsal: a fifth of the words, 3 draws, no verdict")
    parser.add_argument(
        "--choose", action="store_true", help="compare strengths of the pull, on held-out training speakers"
    )
    parser.add_argument("--write", action="store_true", help="put the tables into docs/calibration.md")
    options = parser.parse_args()
    choice, draws = ScorerChoice(options.engine), 3 if options.quick else 50
    takes = scored_takes(choice, "train" if options.choose else "test", "words", jobs=options.jobs, quick=options.quick)
    words = Words(takes, choice.load().calibration)
    threadpool_limits(1)
    if options.choose:
        return choose(words, draws)
    with printed_block("calibration.md", "retuning", write=options.write):
        met, agree = show(words, draws), commands_agree(words, options.engine)
    # The targets are the neural engine's.
    return not agree or not (met or options.quick or options.engine == "classic")


if __name__ == "__main__":
    sys.exit(main())
