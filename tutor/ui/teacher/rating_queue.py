"""The rating queue: a take plays, a digit rates it, and the next one plays."""

from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.ratings import rating_queue
from tutor.ui.session import Session
from tutor.ui.teacher.queues import Queue
from tutor.ui.teacher.rating_panel import RatingPanel
from tutor.ui.teacher.takes import Take
from tutor.ui.translation import tr


class RatingQueue(Queue[str]):
    def __init__(self, session: Session) -> None:
        self.panel = RatingPanel(session, blind=True)
        keys = tr("1 to 5 rates · Space plays again · Backspace goes back · → skips")
        super().__init__(session, self.panel, keys, tr("There is nothing more to rate."))
        self.panel.ranked.connect(self._ranked)

    def read(self, room: ClassFile, rater: str) -> list[str]:
        return [take.id for take in rating_queue(room, rater=rater)]

    def present(self, item: str | None) -> None:
        self.panel.load(item, self.rater)

    def replay(self) -> None:
        self.panel.play()

    def _ranked(self, take: Take) -> None:
        ranks = tr("You gave {yours}, the tutor {its}", yours=take.rating.rank, its=take.attempt.machine_rank)
        self.last.setText(f"{ranks} · {take.name} · {take.attempt.entry.text}")
        self.go_on()
