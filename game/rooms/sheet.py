"""A child's part in a lesson that all play at once: their answers, and the game under way."""

from typing import Annotated, NamedTuple

from game.classroom.ids import Id
from game.classroom.results import PACKED_WIDTH, Answered, Grade, pack
from game.core.codec import Format, Most
from game.maths.exact import ExactSum
from game.maths.topics import Topic
from game.progress.exercise import Settled
from game.rooms.actions import MAX_REPORTED, Report, Reported
from game.rooms.news import Lesson


class Sheet(NamedTuple):
    """It keeps even the answers that the room has, as a power cut can take a server's last ones."""

    # What the room calls it.
    id: str
    run: Id
    answers: Reported = ""
    right: Annotated[int, Most(MAX_REPORTED)] = 0
    # Whether the boss's defeat has been shown.
    has_cheered: bool = False
    # A session's JSON.
    game: object = None

    def adding(self, topic: Topic, settled: Settled) -> "Sheet":
        sum_ = settled.exercise.sum
        is_full = len(self.answers) >= PACKED_WIDTH * MAX_REPORTED
        if is_full or not (isinstance(sum_, ExactSum) and sum_ in topic.sums):
            return self
        answer = pack(topic, [Answered(sum_, Grade.of(settled))])
        return self._replace(answers=self.answers + answer, right=self.right + settled.is_right)

    def report(self, lesson: Lesson) -> Report | None:
        """The answers that the room lacks."""
        first = dict(lesson.counted).get(self.run, 0)
        lacked = self.answers[PACKED_WIDTH * first :]
        return Report(self.run, first, lacked, self.right) if lacked else None


# Its name is also its slot among a player's saved games.
SHEET = Format("at-once", Sheet)
