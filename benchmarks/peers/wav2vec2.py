"""wav2vec2-base as a scorer: the CTC likelihood of the prompt's letters, in float32. Its argument is a list."""

import csv
import sys
from pathlib import Path

import soundfile
import torch
from transformers import Wav2Vec2CTCTokenizer, Wav2Vec2ForCTC

NAME = "facebook/wav2vec2-base-960h"

torch.set_num_threads(1)
tokenizer, model = Wav2Vec2CTCTokenizer.from_pretrained(NAME), Wav2Vec2ForCTC.from_pretrained(NAME).eval()

with Path(sys.argv[1]).open(encoding="utf-8", newline="") as listing, torch.inference_mode():
    for row in csv.DictReader(listing):
        samples = torch.from_numpy(soundfile.read(row["audio"], dtype="float32")[0])[None]
        letters = torch.tensor([tokenizer(row["text"].upper()).input_ids])
        print(-model((samples - samples.mean()) / samples.std(), labels=letters).loss.item())
