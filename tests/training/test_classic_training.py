import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile
from click.testing import CliRunner

from tutor import Scorer
from tutor.cli.main import tutor
from tutor.engine.classic.hmms import Mixtures
from tutor.errors import TutorError
from tutor.language.lexicon import read_lexicon
from tutor.training.aligned import load_alignments, prepare, save_alignments
from tutor.training.classic.baum_welch import doubled, reestimate, single_gaussians
from tutor.training.corpora import CorpusWord, Utterance
from tutor.training.workspace import Workspace

CLIPS = Path(__file__).parents[1] / "clips"
# Not ARPAbet: lower case, IPA, and digits that are not stress.
LEXICON = """;;; a comment
think θ ɪ1 ŋ k
sink s ɪ1 ŋ k
ship ʃ ɪ1 p
sheep ʃ ɪ2 p
light l ai t
right r ai t
vote v ou t
boat b ou t
cat k æ t
cats k æ t s
stop s t ɑ p
stop(2) s t ɔ p
beige b ei ʒ
"""


def train(*arguments):
    return CliRunner().invoke(tutor, ["train", *map(str, arguments)])


@pytest.fixture
def corpus(tmp_path):
    rows = [
        f"{clip},{clip.stem.rpartition('-')[0]},{clip.stem.rpartition('-')[2]}" for clip in sorted(CLIPS.glob("*.flac"))
    ]
    (tmp_path / "list.csv").write_text("\n".join(["audio,text,speaker", *rows]), "utf-8")
    (tmp_path / "lexicon.txt").write_text(LEXICON, "utf-8")
    return tmp_path


def test_baum_welch_finds_the_states_that_made_the_segments():
    random, floor = np.random.default_rng(0), np.full(2, 0.01)
    means = np.array([[-4.0, 0], [0, 4], [4, -2]])
    segments = [
        np.repeat(means, lengths := random.integers(1, [3, 12, 4]), axis=0) + random.normal(0, 0.5, (lengths.sum(), 2))
        for _ in range(300)
    ]
    first = single_gaussians(segments, 3, floor)
    fitted = reestimate(first, segments, floor, rounds=8)
    assert np.abs(first.means[:, 0] - means).max() > 1
    assert fitted.means[:, 0] == pytest.approx(means, abs=0.1)
    assert fitted.variances == pytest.approx(0.25, abs=0.06)


def test_split_gaussians_move_to_the_modes():
    random = np.random.default_rng(0)
    frames = np.concatenate([random.normal(-3, 1, (300, 1)), random.normal(3, 1, (900, 1))])
    start = doubled(Mixtures(np.ones((1, 1)), np.full((1, 1, 1), 1.5), np.full((1, 1, 1), 8.0)))
    fitted = reestimate(start, [frames], np.array([0.01]), rounds=60)
    assert sorted(fitted.means.ravel()) == pytest.approx([-3, 3], abs=0.2)
    assert sorted(fitted.weights.ravel()) == pytest.approx([0.25, 0.75], abs=0.03)


def test_a_researchers_corpus_gives_a_model_that_scores_in_their_own_phones(corpus):
    result = train("own", corpus / "list.csv", "--lexicon", corpus / "lexicon.txt", "--out", corpus / "model")
    assert result.exit_code == 0, result.output
    assert "the lexicon lacks 4 words, such as banana" in result.output
    scorer = Scorer(model=corpus / "model")
    right, wrong = (scorer.score(CLIPS / "sheep-john.flac", text) for text in ("Sheep!", "boat"))
    assert [phone.phone for phone in right.words[0].phones] == ["ʃ", "ɪ2", "p"]
    assert right.score > wrong.score + 10
    assert scorer.score(CLIPS / "sheep-john.flac", "beige").status == "scored"
    assert "not in this model's lexicon" in scorer.score(CLIPS / "sheep-john.flac", "garden").message


@pytest.mark.parametrize(
    ("lexicon", "message"),
    [("dog d o g", "No recording can be used"), ("cat", "line 1"), ("", "has no words"), ("cat k a+e t", "line 1")],
)
def test_a_lexicon_that_cannot_serve_is_refused_with_the_cause(corpus, lexicon, message):
    (corpus / "lexicon.txt").write_text(lexicon, "utf-8")
    result = train("own", corpus / "list.csv", "--lexicon", corpus / "lexicon.txt", "--out", corpus / "model")
    assert result.exit_code == 1
    assert message in result.output
    assert not (corpus / "model").exists()


def test_a_recording_too_short_for_a_word_is_named(corpus):
    soundfile.write(corpus / "click.wav", np.ones(100) / 2, 16_000)
    (corpus / "list.csv").write_text("audio,text\nclick.wav,cat")
    result = train("own", corpus / "list.csv", "--lexicon", corpus / "lexicon.txt", "--out", corpus / "model")
    assert result.exit_code == 1 and 'click.wav" is too short' in result.output


def test_a_lexicon_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "lexicon.txt").write_bytes("\ufeffCAT\tk æ t\r\n\r\nCAT(2)  k a t # northern\r\n".encode())
    assert read_lexicon(tmp_path / "lexicon.txt") == {"cat": (("k", "æ", "t"), ("k", "a", "t"))}


def test_a_folder_without_the_corpora_is_named(tmp_path):
    result = train("classic", tmp_path, "--out", tmp_path / "model")
    assert result.exit_code == 1
    assert "is not speechocean762" in result.output


def test_a_workspace_does_not_resume_another_run(tmp_path):
    Workspace(tmp_path).claim("corpus", "one")
    Workspace(tmp_path).claim("corpus", "one")
    with pytest.raises(TutorError, match="another corpus"):
        Workspace(tmp_path).claim("corpus", "two")


def test_alignments_are_not_silently_lost_when_the_recordings_move(tmp_path):
    def prepared(audio):
        return prepare([Utterance("cat", "john", audio, (CorpusWord("cat"),))], workspace)

    workspace, audio = Workspace(tmp_path), Path(shutil.copy(CLIPS / "cat-john.flac", tmp_path))
    save_alignments(prepared(audio), workspace, "times.json")
    assert load_alignments(prepared(audio), workspace, "times.json") == prepared(audio)
    with pytest.raises(TutorError, match="moved or changed"):
        load_alignments(prepared(audio.rename(tmp_path / "moved.flac")), workspace, "times.json")
