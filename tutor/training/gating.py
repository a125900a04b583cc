"""Fitting either engine's speech gate, on speakers and sounds that its model has not met."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.audio.spectrum import level
from tutor.engine.acoustic import AcousticModel
from tutor.engine.linear import Linear
from tutor.engine.listening import Voice, nearest_voice
from tutor.engine.speech_gate import SpeechGate
from tutor.training.aligned import Recording
from tutor.training.augmenting import Surroundings, scaled
from tutor.training.material import words_alone
from tutor.training.statistics import logistic
from tutor.units import FloatArray

OPEN_GATE = SpeechGate(Linear([0.0] * 4, 9.0), Linear([0.0] * 5, 9.0))
"""For a model whose own is not yet fitted."""
_WORDS, _SENTENCES, _OTHER_SOUNDS = 1500, 60, 900


def fit_gate(
    model: AcousticModel, recordings: Sequence[Recording], surroundings: Surroundings, speech_refused: float
) -> SpeechGate:
    """So that it refuses that share of speech, half of which is heard through rooms and noise.

    Half is prompted as other words, so that a poor take is not taken for no speech.
    """
    random, clues, refused = Random(0), [], []
    words = [*words_alone(recordings, surroundings.workspace, shortest=2)]
    learners = [found for found in words if not found[0].is_native] or words
    takes = [(samples, [word.pronunciations], False) for _, word, samples in random.choices(learners, k=_WORDS)]
    takes += [
        (surroundings.workspace.samples(recording.samples)[: 8 * SPEECH_RATE], recording.pronunciations, False)
        for recording in random.choices(recordings, k=_SENTENCES)
    ]
    takes += [(samples, random.choice(takes)[1], True) for samples in _other_sounds(surroundings, random)]
    for samples, prompt, other in takes:
        prompt = prompt if random.random() < 0.5 else random.choice(takes)[1]
        samples = surroundings.heard(samples, random) if not other and random.random() < 0.5 else samples
        if isinstance(voice := nearest_voice(model, Clip(samples.astype(np.float32), SPEECH_RATE), prompt), Voice):
            clues.append(voice.clues.with_detector())
            refused.append(other)
    at_hand = logistic(np.array(clues)[:, :-1], ~np.array(refused))
    other_sound = logistic(np.array(clues), np.array(refused), false_alarms=speech_refused)
    return SpeechGate(at_hand, Linear([-weight for weight in other_sound.weights], -other_sound.bias))


def _other_sounds(surroundings: Surroundings, random: Random) -> Iterator[FloatArray]:
    """Things that stand out as a word would, and a cafe: many talkers in one room, with its clatter."""
    for _ in range(_OTHER_SOUNDS):
        length = random.randint(SPEECH_RATE, 3 * SPEECH_RATE)
        if random.random() < 0.4:
            talk = surroundings.in_room(surroundings.chatter(2 * length, random.randint(3, 10), random), random)[
                length:
            ]
            yield talk + scaled(surroundings.noise(length, random), level(talk), random.uniform(-25, 0))
        else:
            yield surroundings.not_speech(length, random)
