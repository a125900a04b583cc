"""Each of the two papers' findings beside ours, for both engines: `tutor evaluate` on speechocean762, side by side."""

import argparse

from threadpoolctl import threadpool_limits

from benchmarks.harness import corpora, print_table, printed_block
from benchmarks.scored_corpus import scored_takes
from tutor.engine.batch import ScorerChoice
from tutor.engine.models import ENGINES
from tutor.training.evaluation.rated_lists import Scoring
from tutor.training.evaluation.results import Table, shown
from tutor.training.evaluation.sources import native_rows
from tutor.training.evaluation.study import Scored, run_study


def findings(sections):
    """One row a claim. Both engines' reports have the journeys between them, so those fill one cell each."""
    rows = {}
    for engine, section in sections.items():
        for found in section.findings:
            ours = found.ours if found.held else f"**no:** {found.ours}"
            rows.setdefault((found.claim, found.theirs), {})[engine] = ours
    rows = [(*claim, *(ours.get(engine, "") for engine in ENGINES)) for claim, ours in rows.items()]
    print_table(("Finding", "In the paper", *(engine.capitalize() for engine in ENGINES)), rows)


def rankers(sections):
    rows = []
    for engine, section in sections.items():
        table = next(part for part in section.parts if isinstance(part, Table) and part.title == "Rankers compared")
        rows += [(engine, name, *map(shown, rest)) for name, cut, *rest in table.rows if cut != "k-means"]
    print_table(("Engine", table.header[0], *table.header[2:]), rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--quick", action="store_true", help="a rehearsal on a fifth of the sentences")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/papers.md")
    options = parser.parse_args()
    natives, scored, models = native_rows(corpora() / "LibriSpeech"), {}, {}
    for engine in ENGINES:
        choice = ScorerChoice(engine)
        kinds = [
            scored_takes(choice, "test", kind, jobs=options.jobs, quick=options.quick)
            for kind in ("words", "sentences")
        ]
        scored[engine] = Scored(engine, kinds[0] + kinds[1], Scoring(choice, options.jobs).evidence(natives))
        models[engine] = choice.load().model_name
    threadpool_limits(1)
    studies = {
        engine: run_study(scored[engine], other=scored[other])
        for engine, other in zip(ENGINES, ENGINES[::-1], strict=True)
    }
    chen_jang, franco_neumeyer, extrapolation = (
        {engine: study.sections[index][1] for engine, study in studies.items()} for index in range(3)
    )
    for engine, section in extrapolation.items():  # a journey between the engines stands under the one that it leads to
        section.findings = [found for found in section.findings if f"from {engine} to" not in found.claim]
    blocks = {
        "takes": lambda: print("\n".join(f"- `{models[e]}`: {' '.join(study.notes)}" for e, study in studies.items())),
        "chen-jang": lambda: findings(chen_jang),
        "rankers": lambda: rankers(chen_jang),
        "franco-neumeyer": lambda: findings(franco_neumeyer),
        "extrapolation": lambda: findings(extrapolation),
    }
    for name, block in blocks.items():
        with printed_block("papers.md", name, write=options.write):
            block()


if __name__ == "__main__":
    main()
