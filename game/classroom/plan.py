"""What a teacher has set up, which is still there next week."""

from dataclasses import dataclass
from typing import Annotated, Any

from game.classroom.code import SEEDS
from game.classroom.draft import Draft
from game.classroom.lesson import MAX_SUMS, Lesson
from game.classroom.picker import Picker
from game.classroom.roster.names import MAX_PUPILS
from game.core.codec import Called, Checked, Most, Via, decode, encode, stored
from game.core.fields import as_int, as_list, as_object, required
from game.errors import MalformedError
from game.maths.cards import parse_card
from game.maths.sums import Sum
from game.pushpop import sitting as sittings
from game.pushpop.rules import MAX_GOAL, MAX_SEATS, PRESETS, Rules

TIMER_SECONDS = (0, 15, 30, 60, 120)
CLASS_SIZES = range(2, 100)
MAX_TEAM_NAME, MAX_ADDRESS = 16, 200


def _playable(rules: Rules) -> Rules:
    return rules if rules.preset else Draft.of(rules).rules()


def _one_for_each_seat(names: tuple[str, ...]) -> tuple[str, ...]:
    return names + ("",) * (MAX_SEATS - len(names))


_Playable = Annotated[Rules, Checked(_playable)]
_TeamName = Annotated[str, Most(MAX_TEAM_NAME)]
_TeamNames = Annotated[tuple[_TeamName, ...], Most(MAX_SEATS), Checked(_one_for_each_seat)]
_Ids = Annotated[tuple[Annotated[str, Most(40)], ...], Most(MAX_PUPILS)]
_Picker = Annotated[Picker, Via(_Ids, Picker, lambda picker: picker.called)]


def _lesson_to_json(lesson: Lesson) -> dict[str, Any]:
    return {
        "rules": encode(lesson.rules),
        "sitting": sittings.to_json(lesson.sitting),
        "earlier": [[score, str(card)] for score, card in lesson.earlier],
        "ended_early": lesson.ended_early,
    }


def _lesson(value: object) -> Lesson:
    fields = as_object(value, "a lesson")
    pairs = (as_list(each, "a sum", 2) for each in as_list(fields.get("earlier"), "sums", MAX_SUMS))
    sitting = sittings.replayed(as_object(required(fields, "sitting"), "a sitting"))
    bots = [bool(seat.bot) for seat in sitting.seats]
    if any(bots) and bots != [False, True]:
        raise MalformedError("a lesson is between teams, or between the class and one bot")
    return Lesson(
        decode(_Playable, required(fields, "rules")),
        sitting,
        tuple(
            Sum(as_int(score, "a score", 1, MAX_GOAL), parse_card(card)) for score, card in pairs
        ),
        fields.get("ended_early") is True,
    )


_Lesson = Annotated[Lesson, Via(object, _lesson, _lesson_to_json)]


@stored()
@dataclass(frozen=True)
class Plan:
    # With one team, the class plays the computer.
    teams: Annotated[int, Most(MAX_SEATS, least=1)] = 1
    opponent: Annotated[str, Most(40)] = "level2"
    # An empty name stands for the ready-made one.
    names: _TeamNames = ("",) * MAX_SEATS
    rules: _Playable = PRESETS["within100"]
    # The teacher's own rules, kept while a preset is in use.
    own_rules: _Playable | None = None
    # Zero is no timer.
    timer: Annotated[int, Most(TIMER_SECONDS[-1])] = 0
    # For the picker, where there is no class list.
    class_size: Annotated[int, Most(CLASS_SIZES[-1], least=CLASS_SIZES[0])] = 30
    picker: Annotated[_Picker, Called("called")] = Picker()  # noqa: RUF009  (immutable)
    # The site that links lead to, where the game does not run in one.
    address: Annotated[str, Most(MAX_ADDRESS)] = ""
    hides_rummy: bool = False
    # The deal in the code for pupils. None until a code has been shown.
    code_seed: Annotated[int, Most(SEEDS - 1)] | None = None
    # Kept from the deal until the teacher is done with its sums.
    under_way: Annotated[_Lesson | None, Called("lesson")] = None
