"""Each pupil's answers in a class that votes through Star Hunt, as `Results` for their teacher."""

from game.classroom.ids import derived_id
from game.classroom.results import MAX_ANSWERS, Answered, Grade, Results
from game.maths.exact import ExactSum
from game.progress.exercise import Settled


class AnswerSheets:
    def __init__(self, seed: int) -> None:
        """The ids come from the room's seed, so a room that is recovered gives the same ones."""
        self._seed = seed
        self._by_player: dict[str, list[Results]] = {}

    def of(self, player: str) -> tuple[Results, ...]:
        return tuple(self._by_player.get(player, ()))

    def note(self, player: str, settled: Settled) -> None:
        """The Race's sums belong to no topic, and are passed over."""
        sum_, topic, day = settled.exercise.sum, settled.exercise.topic, settled.day
        if topic is None or not isinstance(sum_, ExactSum):
            return
        sheets = self._by_player.setdefault(player, [])
        if not sheets or sheets[-1].topic != topic or len(sheets[-1].answers) == MAX_ANSWERS:
            name = derived_id(self._seed, "sheet", player, len(sheets))
            sheets.append(Results(name, player, topic, day))
        answers = (*sheets[-1].answers, Answered(sum_, Grade.of(settled)))
        sheets[-1] = sheets[-1]._replace(day=day, answers=answers)

    def forget(self, player: str) -> None:
        self._by_player.pop(player, None)
