"""PocketSphinx as a scorer: each phone's acoustic score from a forced alignment. Its argument is a list."""

import csv
import sys
from pathlib import Path

import soundfile
from pocketsphinx import Decoder

decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")


def decode(audio):
    decoder.start_utt()
    decoder.process_raw(audio, full_utt=True)
    decoder.end_utt()


with Path(sys.argv[1]).open(encoding="utf-8", newline="") as listing:
    for row in csv.DictReader(listing):
        audio = soundfile.read(row["audio"], dtype="int16")[0].tobytes()
        try:
            decoder.set_align_text(row["text"])
            decode(audio)
            decoder.set_alignment()  # the first pass finds the words, and the second their phones
            decode(audio)
            print([(phone.name, phone.score) for phone in decoder.get_alignment().phones()])
        except RuntimeError as error:
            print(error)
