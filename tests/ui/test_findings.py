import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from tests.miscues import STRAY, prompt_of, read_as
from tests.ui.driving import practise, press, say, screen_of, settle, shown, type_key
from tests.ui.scripted import read_aloud
from tutor.engine.assessment import FindingKind, Verdict
from tutor.ui.practice.cues import Take
from tutor.ui.practice.plans import plan_typed
from tutor.ui.widgets.spans import span_boxes
from tutor.ui.widgets.take_spans import word_spans

EACH_KIND = [
    ("She has a -red ball", FindingKind.OMITTED, "“red” was left out."),
    ("She has a *red ball", FindingKind.REPLACED, "“red” sounded like another word."),
    ("She has a + red ball", FindingKind.INSERTED, "Something extra came before “red”. That's fine."),
    ("She has a red ball +", FindingKind.INSERTED, "Something extra came at the end. That's fine."),
    ("She has a < red ball", FindingKind.REPEATED, "“red” was said again. That's fine."),
    ("She has a <! red ball", FindingKind.SELF_CORRECTED, "“red” got a second try, and that one counts."),
    ("*red", FindingKind.REPLACED, "“red” sounded like another word."),
    ("< red", FindingKind.REPEATED, "“red” was said again. That's fine."),
    ("red +", FindingKind.INSERTED, "Something extra came at the end. That's fine."),
]


def read(window, marked):
    screen = practise(window, prompt_of(marked))
    say(window, read_aloud(marked))
    return screen


def click(widget, point):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point.toPoint())


def length_heard(screen):
    (finding,) = screen.run.take.assessment.findings
    return pytest.approx(finding.end - finding.start or 0.8, abs=0.05)


@pytest.mark.parametrize(("marked", "kind", "sentence"), EACH_KIND)
def test_a_finding_is_marked_named_and_heard_on_the_waveform(learner, played, marked, kind, sentence):
    screen = read(learner, marked)
    waveform = screen.comparison.own.waveform
    (at,) = (at for at, span in enumerate(waveform.spans) if span.sign)
    assert waveform.spans[at].sign is kind and sentence in waveform.accessibleDescription()
    assert "“red”" in screen.verdict.what.text() if not screen.run.passed else sentence in shown(screen.verdict)
    click(waveform, waveform.boxes()[at].center())
    assert played[-1].duration == length_heard(screen)


@pytest.mark.parametrize(("marked", "kind", "sentence"), EACH_KIND)
def test_the_simple_view_marks_tells_and_plays_a_finding(signed_in, scorer, played, marked, kind, sentence):
    screen = read(signed_in(simple=True), marked)
    text = screen.prompt.text
    ((mark, centre),) = text.signs()
    assert mark.sign is kind and text.accessibleDescription() == sentence == screen.controls.status.text()
    click(text, centre)
    assert played[-1].duration == length_heard(screen)


def test_speech_beside_the_words_is_never_blamed(learner):
    screen = read(learner, "< She has + a <! red ball +")
    waveform = screen.comparison.own.waveform
    assert screen.verdict.stars.rank == 5 and screen.verdict.what.text() == "Every sound was clear."
    assert {part.verdict for part in (*waveform.spans, *screen.prompt.text.marks)} == {Verdict.GOOD, None}
    assert screen.verdict.aside.text().startswith("“She” was said again")
    waveform.choose(5)
    assert screen.verdict.aside.text().startswith("“red” got a second try") and screen.run.opened is None
    waveform.choose(6)
    assert screen.run.words[screen.run.opened].text == "red"


@pytest.mark.parametrize(
    ("marked", "named"),
    [
        ("She has -a *red ball", "red"),
        ("She has a -Zorblat ball", "Zorblat"),
        ("She has a *Zorblat ball", "Zorblat"),
        ("Hello !Zorblat", "Zorblat"),
        ("< !She !has a red ball", "She"),
    ],
)
def test_a_sentence_that_fails_shows_why(learner, marked, named):
    screen = read(learner, marked)
    text = screen.prompt.text
    faulted = [text.text()[m.letters.start : m.letters.stop] for m in text.marks if m.verdict is not Verdict.GOOD]
    assert not screen.run.passed and named in screen.verdict.what.text() and named in faulted


def test_the_simple_view_does_not_call_a_failed_take_fine(signed_in, scorer, played):
    assert read(signed_in(simple=True), "< !red").controls.status.text() == "Press to try again"


def test_an_added_sound_has_its_own_stretch_and_the_model_stays_in_line(learner, played):
    screen = read(learner, "+ ^stop")
    own, model = screen.comparison.own.waveform, screen.comparison.model.waveform
    assert [span.label for span in own.spans] == ["extra", "s", "u", "t", "ɑ", "p"]
    assert model.boxes() == [own.boxes()[at] for at in (1, 3, 4, 5)]
    assert [mark.letters.start for mark, _ in screen.prompt.text.signs()] == [1, 0]
    advice = screen.verdict.what.text()
    own.choose(2)
    assert played[-1].duration == pytest.approx(0.2, abs=0.05) and screen.verdict.what.text() == advice
    own.choose(0)
    assert played[-1].duration == pytest.approx(STRAY, abs=0.05)


def test_a_word_left_out_opens_to_the_models_sounds_in_either_picture(signed_in, scorer, played):
    window = signed_in(spectrogram=True)
    screen = read(window, "She has a -red ball")
    screen.run.open_word(3)
    settle(window.session)
    assert [span.sign for span in screen.comparison.own.waveform.spans] == [FindingKind.OMITTED]
    assert screen.verdict.what.text() == "I did not hear “red”." and not screen.comparison.own.spectrum.labels


def test_a_finding_among_hundreds_of_words_is_wide_enough_to_click(qapp):
    spans = word_spans(read_as("She has a ball " * 60 + "-red " + "She has a ball " * 60))
    boxes = span_boxes(spans, QRectF(0, 0, 420, 100))
    assert boxes[240].width() > 15 and boxes[-1].right() == pytest.approx(420)


@pytest.mark.parametrize(
    ("marked", "complete"),
    [
        ("< She has + a red !ball", True),
        ("She has a -red -ball", False),
        ("She has a *red ball", False),
        ("She has a red ball +", False),
    ],
)
def test_a_take_ends_early_only_when_the_learner_has_no_cause_to_go_on(marked, complete):
    assert Take(read_aloud(marked), read_as(marked), ()).is_complete is complete


def test_a_passage_with_only_small_words_left_out_counts_it_and_offers_its_sentence_again(learner):
    learner.current.practise(plan_typed("My words", "We think so. She has a red ball."))
    settle(learner.session)
    for marked in ("We < think so", "-She has -a red ball"):
        say(learner, read_aloud(marked))
        type_key(learner, Qt.Key.Key_Return)
    assert "Words read right\n6 of 8" in shown(learner) and "Long pauses\nNone" in shown(learner)
    press(learner, "Practise the hard ones")
    assert [step.entry.text for step in screen_of(learner).run.plan.steps] == ["She has a red ball."]
