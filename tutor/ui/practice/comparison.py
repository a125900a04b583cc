"""The learner's take above the model's, phone against phone."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.ui.practice.cues import Take
from tutor.ui.practice.run import Run
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Card, column, panel, row
from tutor.ui.widgets.spans import Span
from tutor.ui.widgets.take_spans import take_spans, unjudged
from tutor.ui.widgets.waveform import Waveform

if TYPE_CHECKING:
    from tutor.ui.practice.spectrum import SpectrumView


class Lane:
    """One recording with its play button, and its spectrogram once that is asked for."""

    def __init__(self, run: Run, name: str, play: Button, absence: str) -> None:
        self._run, self._name = run, name
        self.play = play
        self.waveform = Waveform(run.session.player, name)
        self.spectrum: SpectrumView | None = None
        self._gap = Label(absence, "gap", wrap=True, centred=True)
        self._pictures = column(self.waveform, self._gap)
        self.widget = panel(row(play, (self._pictures, 1)))
        play.setFixedWidth(112)

    def show(self, take: Take | None, spans: list[Span], under: list[Span]) -> None:
        self._gap.setVisible(take is None)
        self.play.setEnabled(take is not None)
        clip = take.clip if take else None
        if (clip, spans, under) != (self.waveform.clip, self.waveform.spans, self.waveform.under):
            self.waveform.show_clip(clip, spans, under=under)
        detailed = clip is not None and self._run.profile.preferences.spectrogram
        if detailed and self.spectrum is None:
            from tutor.ui.practice.spectrum import SpectrumView

            self.spectrum = SpectrumView(self._run.session, self._name)
            self.spectrum.chosen.connect(self.waveform.choose)
            self._pictures.addWidget(self.spectrum)
        self.waveform.setVisible(take is not None and not detailed)
        if self.spectrum is not None:
            self.spectrum.setVisible(detailed)
            if detailed and clip is not None:
                self.spectrum.show_clip(clip, self.waveform.spans)
            elif clip is None:
                self.spectrum.clear()


class Comparison(Card):
    def __init__(self, run: Run) -> None:
        self._run = run
        own, model = Button(tr("You"), run.play_take, icon="play"), Button(tr("Model"), run.play_model, icon="play")
        self.own = Lane(run, tr("Your recording"), own, tr("Your voice will appear here."))
        self.model = Lane(run, tr("The model recording"), model, "")
        self.whole = Button(tr("Whole sentence"), lambda: run.open_word(None), kind="quiet", icon="arrow-left")
        self._back = panel(row(self.whole, STRETCH))
        super().__init__(self._back, (self.own.widget, 1), (self.model.widget, 1), spacing=6, margin=12)
        self.own.waveform.chosen.connect(self._own_chosen)
        self.model.waveform.chosen.connect(self._model_chosen)

    def refresh(self) -> None:
        run = self._run
        model = run.cue.model if run.cue else None
        index = run.opened if run.cue and run.cue.is_sentence else 0
        own = _spans(run.take, index) if run.take else []
        modelled = _spans(model, index, by_sound=True) if model else []
        copied = [unjudged(span) for span in modelled if span.index is not None]
        self.own.show(run.take, own, [])
        self.model.show(model, copied, own)
        self._back.setVisible(bool(run.cue and run.cue.is_sentence and run.opened is not None))
        self.model.widget.setVisible(run.cue is None or model is not None)

    def _own_chosen(self, at: int) -> None:
        run, span = self._run, self.own.waveform.spans[at]
        if span.index is not None and run.opened is None:
            run.open_word(span.index)
        elif span.about is not None:
            run.ask_about(span.about)
        elif span.index is not None:
            run.ask_about(span.index)

    def _model_chosen(self, at: int) -> None:
        if self._run.opened is None:
            self._run.open_word(self.model.waveform.spans[at].index)


def _spans(take: Take, opened: int | None, *, by_sound: bool = False) -> list[Span]:
    """Labelled in the learner's accent."""
    if not take.assessment.words:
        return []
    phones = take.words[opened or 0].phones
    return [
        replace(span, label=phones[span.index].ipa) if span.is_phone and span.index is not None else span
        for span in take_spans(take.assessment, opened, texts=[word.text for word in take.words], by_sound=by_sound)
    ]
