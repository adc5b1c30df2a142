"""What a teacher has set up, which is still there next week."""

from dataclasses import dataclass
from typing import Any

from game.classroom.code import SEEDS
from game.classroom.draft import Draft
from game.classroom.lesson import MAX_SUMS, Lesson
from game.classroom.picker import Picker
from game.classroom.roster.names import MAX_PUPILS
from game.core.fields import as_int, as_list, as_object, as_text, required
from game.errors import MalformedError
from game.maths.cards import parse_card
from game.maths.sums import Sum
from game.pushpop import sitting as sittings
from game.pushpop.record import rules_from_json, rules_to_json
from game.pushpop.rules import MAX_GOAL, MAX_SEATS, PRESETS, Rules, preset

TIMER_SECONDS = (0, 15, 30, 60, 120)
CLASS_SIZES = range(2, 100)
MAX_TEAM_NAME, MAX_ADDRESS = 16, 200


@dataclass(frozen=True)
class Plan:
    # With one team, the class plays the computer.
    teams: int = 1
    opponent: str = "level2"
    # An empty name stands for the ready-made one.
    names: tuple[str, ...] = ("",) * MAX_SEATS
    rules: Rules = PRESETS["within100"]
    # The teacher's own rules, kept while a preset is in use.
    own_rules: Rules | None = None
    # Zero is no timer.
    timer: int = 0
    # For the picker, where there is no class list.
    class_size: int = 30
    picker: Picker = Picker()  # noqa: RUF009  (immutable)
    # The site that links lead to, where the game does not run in one.
    address: str = ""
    hides_rummy: bool = False
    # The deal in the code for pupils. None until a code has been shown.
    code_seed: int | None = None
    # Kept from the deal until the teacher is done with its sums.
    under_way: Lesson | None = None


def to_json(plan: Plan) -> dict[str, Any]:
    lesson = plan.under_way
    return {
        "teams": plan.teams,
        "opponent": plan.opponent,
        "names": list(plan.names),
        "rules": _rules_to_json(plan.rules),
        "own_rules": plan.own_rules and _rules_to_json(plan.own_rules),
        "timer": plan.timer,
        "class_size": plan.class_size,
        "called": list(plan.picker.called),
        "address": plan.address,
        "hides_rummy": plan.hides_rummy,
        "code_seed": plan.code_seed,
        "lesson": _lesson_to_json(lesson) if lesson else None,
    }


def from_json(value: object) -> Plan:
    fields = as_object(value, "a plan")

    def texts(name: str, most: int, longest: int) -> tuple[str, ...]:
        return tuple(as_text(each, name, longest) for each in as_list(fields.get(name), name, most))

    own_rules, lesson = fields.get("own_rules"), fields.get("lesson")
    seed = fields.get("code_seed")
    return Plan(
        teams=as_int(fields.get("teams"), "teams", 1, MAX_SEATS),
        opponent=as_text(fields.get("opponent"), "opponent", 40),
        names=(*texts("names", MAX_SEATS, MAX_TEAM_NAME), *Plan.names)[:MAX_SEATS],
        rules=_rules(fields.get("rules")),
        own_rules=_rules(own_rules) if own_rules else None,
        timer=as_int(fields.get("timer"), "timer", most=TIMER_SECONDS[-1]),
        class_size=as_int(fields.get("class_size"), "class_size", CLASS_SIZES[0], CLASS_SIZES[-1]),
        picker=Picker(texts("called", MAX_PUPILS, 40)),
        address=as_text(fields.get("address"), "address", MAX_ADDRESS),
        hides_rummy=fields.get("hides_rummy") is True,
        code_seed=None if seed is None else as_int(seed, "code_seed", most=SEEDS - 1),
        under_way=_lesson(lesson) if lesson else None,
    )


def _rules_to_json(rules: Rules) -> object:
    return rules.preset or rules_to_json(rules)


def _rules(value: object) -> Rules:
    return preset(value) if isinstance(value, str) else Draft.of(rules_from_json(value)).rules()


def _lesson_to_json(lesson: Lesson) -> dict[str, Any]:
    return {
        "rules": _rules_to_json(lesson.rules),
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
        _rules(required(fields, "rules")),
        sitting,
        tuple(
            Sum(as_int(score, "a score", 1, MAX_GOAL), parse_card(card)) for score, card in pairs
        ),
        fields.get("ended_early") is True,
    )
