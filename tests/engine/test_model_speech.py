"""Most of these use a stand-in network with Piper's inputs, which gives each symbol it voices one sample: its id."""

import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import onnx.parser
import pytest

from tutor.audio.clip import Clip
from tutor.engine import added_voice, model_speech
from tutor.engine.added_voice import add_voice, added_voice_path, download_voice, remove_voice
from tutor.engine.model_speech import ModelSpeech, speak
from tutor.engine.voice import Voice, VoiceError, decoder_path
from tutor.language.phones import PHONES
from tutor.language.prompt import read_prompt

SYMBOLS = "_^$ ,.?ˈˌːabdefhijklmnopstuvwzæðŋɐɑɒɔəɚɛɜɡɪɹʃʊʌʒθ"
NETWORK = """
<ir_version: 8, opset_import: ["" : 15]>
voice (int64[1, N] input, int64[1] input_lengths, float[3] scales) => (float[1, 1, M] output)
<float[1, 1, 3] weights = {0, 1, 0}> {
    ids = Cast <to = 1> (input)
    positive = Sign (ids)
    count = Ceil (positive)
    voiced = Cast <to = 9> (count)
    flat = Constant <value = int64[1] {-1}> ()
    chosen = Reshape (voiced, flat)
    kept = Compress (ids, chosen)
    shape = Constant <value = int64[3] {1, 1, -1}> ()
    frames_of_ids = Reshape (kept, shape)
    output = Conv <pads = [1, 1]> (frames_of_ids, weights)
}
"""


def write_voice(folder, name="test", espeak="en", code="en_US", speakers=1):
    folder.mkdir(exist_ok=True)
    network = NETWORK
    if speakers > 1:
        network = network.replace("scales)", "scales, int64[1] sid)").replace("weights)", "weights, bias)")
        network = network.replace("output =", "bias = Cast <to = 1> (sid) output =")
    model = onnx.parser.parse_model(network)
    model.graph.initializer[0].name = model.graph.node[-1].input[1] = "dec.conv_pre.weight"
    onnx.save(model, folder / f"{name}.onnx")
    ids = {symbol: [number] for number, symbol in enumerate(SYMBOLS)}
    settings = {"espeak": {"voice": espeak}, "language": {"code": code}, "audio": {"sample_rate": 16000}}
    (folder / f"{name}.onnx.json").write_text(json.dumps({**settings, "phoneme_id_map": ids, "num_speakers": speakers}))
    return folder / f"{name}.onnx"


def voiced_symbols(clip, last):
    ids = np.round(clip.samples * SYMBOLS.index(last) / clip.samples[-1]).astype(int)
    return "".join(SYMBOLS[number] for number in ids)


@pytest.mark.parametrize(
    ("espeak", "code", "expected"),
    [
        ("en", "en_US", "^jˈɛs, ðə kˈat sˈɒ ən ˈəʊld kˈɑːɹ?$"),
        ("en", "en_GB", "^jˈɛs, ðə kˈat sˈɔː ən ˈəʊld kˈɑː?$"),
        ("en-us", "en_US", "^jˈɛs, ðə kˈæt sˈɔː ən ˈoʊld kˈɑːɹ?$"),
    ],
)
def test_a_sentence_is_given_in_the_symbols_that_the_voice_learned(tmp_path, espeak, code, expected):
    voice = Voice(write_voice(tmp_path, espeak=espeak, code=code))
    assert voiced_symbols(speak(voice, read_prompt("Yes, the cat saw an old car?")), "$") == expected


def test_a_long_text_is_said_whole_in_short_breaths(tmp_path):
    prompt = read_prompt("go " * 10 + "home, " + "go " * 30)
    breaths = voiced_symbols(speak(Voice(write_voice(tmp_path)), prompt), "$").split("$")[:-1]
    assert breaths[0].endswith("hˈəʊm,")
    assert sum(breath.count("ɡ") for breath in breaths) == 40
    assert max(len(breath.split()) for breath in breaths) <= 14


@pytest.mark.parametrize("speakers", [1, 18])
def test_only_the_word_is_heard_of_its_carrier_sentence(tmp_path, speakers):
    clip = Voice(write_voice(tmp_path, speakers=speakers)).say([("TH", "IH1", "NG", "K")])
    assert voiced_symbols(clip, " ") == ", θˈɪŋk, "


def test_every_phone_can_be_said_and_nothing_else(tmp_path):
    voice = Voice(write_voice(tmp_path))
    assert len(voice.say([PHONES, ()]).samples) > len(PHONES)
    for words in ([("ʁ",)], [()]):
        with pytest.raises(VoiceError):
            voice.say(words)


def test_any_prompt_has_a_model_once_a_voice_is_added(tmp_path):
    speech = ModelSpeech()
    assert speech.recording("xylophone") is None
    write_voice(tmp_path / "stick").with_name("._test.onnx").write_bytes(b"left by macOS")
    add_voice(tmp_path / "stick")
    assert speech.recording("xylophone").duration > 0
    remove_voice()
    assert speech.recording("xylophone") is None


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.unlink(), "no Piper voice"),
        (lambda path: path.write_bytes(path.read_bytes()[:50]), "not copied whole"),
        (lambda path: path.write_bytes(path.read_bytes()[:200] + bytes(10_000)), "not copied whole"),
        (lambda path: path.write_text("<html>Not found</html>"), "not a Piper voice"),
        (lambda path: path.with_suffix(".onnx.json").unlink(), "needs new.onnx.json"),
        (lambda path: path.with_suffix(".onnx.json").write_text("[]"), "settings"),
        (lambda path: write_voice(path.parent, "new", espeak="fr"), "not an English voice"),
    ],
)
def test_a_bad_voice_is_refused_and_the_old_one_kept(tmp_path, spoil, reason):
    old = add_voice(write_voice(tmp_path / "old"))
    spoil(write_voice(tmp_path / "new", "new"))
    with pytest.raises(VoiceError, match=reason):
        add_voice(tmp_path / "new")
    assert added_voice_path() == old


def test_the_voice_is_kept_between_words_and_let_go_for_a_long_clip(tmp_path, monkeypatch):
    add_voice(write_voice(tmp_path))
    speech, opened = ModelSpeech(), []
    monkeypatch.setattr(model_speech, "Voice", lambda path: opened.append(path) or Voice(path))
    for seconds, times_opened in ((2, 1), (11, 1), (50, 2)):
        speech.make_room_for(Clip(np.zeros(seconds * 16_000, np.float32), 16_000))
        assert speech.recording("xylophone") and len(opened) == times_opened


def test_adding_the_added_voice_again_keeps_it(tmp_path):
    path = add_voice(write_voice(tmp_path))
    assert add_voice(path.parent) == path == added_voice_path()
    assert ModelSpeech().recording("xylophone").duration > 0


def test_an_added_voice_is_not_split_again_to_speak(tmp_path, monkeypatch):
    add_voice(write_voice(tmp_path))
    monkeypatch.delattr(onnx, "load")
    assert ModelSpeech().recording("xylophone").duration > 0


def test_an_added_voice_that_loses_its_decoder_is_silent_and_can_be_added_again(tmp_path):
    source = write_voice(tmp_path)
    decoder_path(add_voice(source)).unlink()
    assert ModelSpeech().recording("xylophone") is None
    add_voice(source)
    assert ModelSpeech().recording("xylophone").duration > 0


@pytest.fixture
def served(tmp_path, monkeypatch):
    path = write_voice(tmp_path / "server")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=path.parent))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    digests = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in path.parent.iterdir()}
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(added_voice, "_ADDRESS", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(added_voice, "_SHA256", digests)
    yield path
    server.shutdown()
    server.server_close()


def test_a_download_reports_progress_and_adds_the_voice(served):
    fractions = []
    assert download_voice(fractions.append).name == served.name
    assert ModelSpeech().recording("xylophone").duration > 0
    assert 0 < fractions[0] < fractions[-1] <= 1


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.unlink(), r"could not be downloaded \(File not found\)"),
        (lambda path: path.write_text("<html>"), "not the expected"),
    ],
)
def test_a_failed_download_adds_nothing(served, spoil, reason):
    spoil(served)
    with pytest.raises(VoiceError, match=reason):
        download_voice()
    assert added_voice_path() is None
