"""Render the near misses and accents that the engine's tests need: `python tests/engine/clips/make.py`."""

from pathlib import Path

from tutor.audio.decoding import encode_opus
from tutor.training.model_recordings import piper_voice

SAID = {
    "john": {
        "school": "S K UW1 L",
        "eschool": "EH0 S K UW1 L",
        "strike": "S T R AY1 K",
        "sutoraiku": "S UH0 T OW0 R AY1 K UW0",
        "please": "P L IY1 Z",
        "pulease": "P UH0 L IY1 Z",
        "milk": "M IH1 L K",
        "milku": "M IH1 L K UW0",
        "played": "P L EY1 D",
        "play": "P L EY1",
        "walked": "W AA1 K T",
        "dogs": "D AA1 G Z",
        "sunday": "S AH1 N D EY2",
        "sun": "S AH1 N",
        "import-noun": "IH1 M P AO2 R T",
        "import-verb": "IH0 M P AO1 R T",
        "live-verb": "L IH1 V",
        "live-adjective": "L AY1 V",
        "city-flapped": "S IH1 D IY0",
        "either-ay": "AY1 DH ER0",
        "um": "AH1 M",
        "eye": "AY1",
        "seven-thirty": "S EH1 V AH0 N | TH ER1 T IY0",
        "its": "IH1 T S",
        "sutop": "S UW0 T AA1 P",
        "very-john": "V EH1 R IY0",
        "berry-john": "B EH1 R IY0",
        "cafe": "K AE0 F EY1",
        "we-play-in-the-garden": "W IY0 | P L EY1 | IH0 N | DH AH0 | G AA1 R D AH0 N",
    },
    "ljspeech": {"very-ljspeech": "V EH1 R IY0", "berry-ljspeech": "B EH1 R IY0"},
    "cori": {
        "car-british": "K AA1",
        "teacher-british": "T IY1 CH AH0",
        "tomato-british": "T AH0 M AA1 T OW0",
        "new-british": "N Y UW1",
    },
}

if __name__ == "__main__":
    for voice, takes in SAID.items():
        for name, phones in takes.items():
            ending = "." if name.startswith("import") else None  # a rising end would stress the last syllable
            clip = piper_voice(voice).say([tuple(word.split()) for word in phones.split("|")], ending=ending)
            (Path(__file__).parent / f"{name}.opus").write_bytes(encode_opus(clip, kilobits=32))
