"""What a teacher has set up, which is still there next week."""

from dataclasses import dataclass
from typing import Annotated

from game.classroom.code import SEEDS
from game.classroom.details import StoredPicker
from game.classroom.hunt_lesson import HuntLesson
from game.classroom.lesson import Lesson, PlayableRules
from game.classroom.picker import Picker
from game.core.codec import Called, Checked, Most, stored
from game.pushpop.rules import MAX_SEATS, PRESETS

TIMER_SECONDS = (0, 15, 30, 60, 120)
CLASS_SIZES = range(2, 100)
MAX_TEAM_NAME, MAX_ADDRESS = 16, 200


def _one_for_each_seat(names: tuple[str, ...]) -> tuple[str, ...]:
    return names + ("",) * (MAX_SEATS - len(names))


_TeamName = Annotated[str, Most(MAX_TEAM_NAME)]
_TeamNames = Annotated[tuple[_TeamName, ...], Most(MAX_SEATS), Checked(_one_for_each_seat)]


@stored()
@dataclass(frozen=True)
class Plan:
    # With one team, the class plays the computer.
    teams: Annotated[int, Most(MAX_SEATS, least=1)] = 1
    opponent: Annotated[str, Most(40)] = "level2"
    # An empty name stands for the ready-made one.
    names: _TeamNames = ("",) * MAX_SEATS
    rules: PlayableRules = PRESETS["within100"]
    # The teacher's own rules, kept while a preset is in use.
    own_rules: PlayableRules | None = None
    # Zero is no timer.
    timer: Annotated[int, Most(TIMER_SECONDS[-1])] = 0
    # For the picker, where there is no class list.
    class_size: Annotated[int, Most(CLASS_SIZES[-1], least=CLASS_SIZES[0])] = 30
    # Only carried. A first class that has no picker of its own yet reads it from the stored text.
    old_picker: Annotated[StoredPicker, Called("called")] = Picker()  # noqa: RUF009  (immutable)
    # The site that links lead to, where the game does not run in one.
    address: Annotated[str, Most(MAX_ADDRESS)] = ""
    hides_rummy: bool = False
    # The deal in the code for pupils. None until a code has been shown.
    code_seed: Annotated[int, Most(SEEDS - 1)] | None = None
    # Kept from the deal until the teacher is done with its sums.
    under_way: Annotated[Lesson | None, Called("lesson")] = None
    # The same for Star Hunt. Dealing either game takes the place of both.
    hunt: HuntLesson | None = None

    @property
    def has_lesson(self) -> bool:
        return bool(self.under_way or self.hunt)
