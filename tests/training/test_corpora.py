from tutor.engine.models import ENGINES, model_folder, read_description
from tutor.training.corpora import held_out_speakers, read_librispeech, read_speechocean


def test_librispeech_is_read_as_people_lay_it_out(tmp_path):
    chapter = tmp_path / "dev-clean" / "7" / "12"
    chapter.mkdir(parents=True)
    (chapter / "7-12.trans.txt").write_text("7-12-0 GOOD DAY.\n\n7-12-1 IT'S LATE\n7-12-2 NOT RECORDED\n", "utf-8-sig")
    for name in ("7-12-0.flac", "7-12-1.WAV", "._7-12-0.flac", "._7-12.trans.txt"):
        (chapter / name).write_bytes(b"\xff")
    found = [(utterance.speaker, utterance.text, utterance.audio.name) for utterance in read_librispeech(tmp_path)]
    assert found == [("7", "GOOD DAY", "7-12-0.flac"), ("7", "IT'S LATE", "7-12-1.WAV")]


def test_no_shipped_model_trained_on_a_test_speaker_or_one_kept_back(corpora):
    train, test = (read_speechocean(corpora / "speechocean762", part) for part in ("train", "test"))
    assert (train[0].text, train[0].phones) == ("WE CALL IT BEAR", "W IY0 | K AO0 L | IH0 T | B EH0 R")
    for engine in ENGINES:
        trained = set(read_description(model_folder(engine))["trained_speakers"])
        assert trained == {utterance.speaker for utterance in train} - held_out_speakers(train, 5)
        assert not trained & {utterance.speaker for utterance in test}
