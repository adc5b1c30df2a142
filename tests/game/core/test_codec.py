"""The codec, on types that belong to no game."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from functools import reduce
from operator import or_
from typing import Annotated, NamedTuple

import pytest

from game.core.codec import (
    Called,
    Checked,
    Format,
    Mark,
    Matching,
    Most,
    Seed,
    Via,
    adding,
    decode,
    encode,
    stored,
    tagged,
)
from game.errors import MalformedError, NewerError


class Colour(Enum):
    RED = "red"
    BLUE = "blue"


class Point(NamedTuple):
    x: int
    y: int = 0


class Size(NamedTuple):
    across: int

    def to_json(self):
        return f"{self.across}cm"

    @staticmethod
    def from_json(value):
        return Size(int(value.removesuffix("cm")))


class Shape:
    pass


@tagged("dot")
class Renamed(Shape):
    at: Point


@tagged("blank")
class Blank(Shape):
    pass


@dataclass(frozen=True)
class Drawing:
    shapes: Annotated[tuple[Shape, ...], Called("all")] = ()
    notes: Mapping[str, int] = field(default_factory=dict)


@stored(lambda old: {"width": old["thickness"]}, adding(colour="red"))
class Pen(NamedTuple):
    width: int = 1
    colour: Colour = Colour.BLUE
    note: Annotated[str, Mark.OPTIONAL] = ""


@pytest.mark.parametrize(
    ("kind", "value", "written"),
    [
        (Point, Point(1), {"x": 1}),
        (Annotated[Point, Mark.ROW], Point(1), [1, 0]),
        (tuple[date, Colour], (date(2026, 1, 5), Colour.RED), ["2026-01-05", "red"]),
        (frozenset[Colour], frozenset(Colour), ["blue", "red"]),
        (Mapping[Colour, Size | None], {Colour.RED: Size(3)}, {"red": "3cm"}),
        (tuple[Seed | None, ...], (-(2**70), None), [str(-(2**70)), None]),
        (float, 0.5, 0.5),
        (Annotated[Point, Via(int, Point, lambda point: point.x)], Point(4), 4),
        (Drawing, Drawing(), {}),
        (Drawing, Drawing((Renamed(Point(1)),)), {"all": [{"type": "dot", "at": {"x": 1}}]}),
        (reduce(or_, [Renamed, Blank, None]), Blank(), {"type": "blank"}),
        (Pen, Pen(), {"version": 3, "width": 1, "colour": "blue", "note": ""}),
        (object, {"any": [1]}, {"any": [1]}),
    ],
)
def test_a_value_has_its_form_and_comes_back(kind, value, written):
    assert json.dumps(encode(value, kind)) == json.dumps(written)
    assert decode(kind, written) == value


@pytest.mark.parametrize(
    ("kind", "written", "complaint"),
    [
        (int, True, "whole number"),
        (Annotated[int, Most(5, 2)], 1, "at least 2"),
        (Annotated[float, Most(1)], 1.5, "from 0 to 1"),
        (float, float("nan"), "a number"),
        (Annotated[str, Most(1)], "ab", "1 characters"),
        (Annotated[str, Matching("a+", "all a")], "ab", "all a"),
        (Annotated[tuple[int, ...], Most(1)], [1, 2], "1 items"),
        (Annotated[Mapping[str, int], Most(1)], {"a": 1, "b": 2}, "1 entries"),
        (Annotated[Point, Mark.ROW], [1], "needs 2 items"),
        (Seed, "1e3", "whole number"),
        (Colour, ["red"], "one of red, blue"),
        (date, "2026-13-01", "a date"),
        (Point, {}, '"x" is missing'),
        (Point, {"x": 1, "z": 1}, "no field called 'z'"),
        (Pen, {"version": 3, "width": 1}, '"colour" is missing'),
        (Pen, {"width": 1}, "not of version 1"),
        (Shape, {"type": "state"}, "one of dot, blank"),
    ],
)
def test_what_does_not_fit_is_refused_in_words(kind, written, complaint):
    with pytest.raises(MalformedError, match=complaint) as refusal:
        decode(kind, written)
    assert not isinstance(refusal.value, NewerError)


def test_a_check_has_the_last_word():
    assert decode(Annotated[int, Checked(lambda number: min(number, 5))], 9) == 5


def test_a_subclass_may_come_after_its_base_was_read_but_not_with_a_tag_in_use():
    class Animal:
        pass

    @tagged("cat")
    class Cat(Animal):
        pass

    assert decode(Animal, {"type": "cat"}) == Cat()

    @tagged("dog")
    class Dog(Animal):
        pass

    assert decode(Animal, {"type": "dog"}) == Dog()
    tagged("dog")(type("Wolf", (Animal,), {}))
    with pytest.raises(TypeError, match="same tag"):
        decode(Animal, {"type": "fox"})


def test_a_bound_that_would_be_passed_over_is_a_mistake():
    with pytest.raises(TypeError, match="inside"):
        decode(Annotated[int | None, Most(1)], 2)


def test_a_stored_class_migrates_from_each_version():
    assert decode(Pen, {"thickness": 4}) == Pen(4, Colour.RED)
    assert decode(Pen, {"version": 2, "width": 4}) == Pen(4, Colour.RED)
    with pytest.raises(NewerError, match="version 4"):
        decode(Pen, {"version": 4})


def test_a_format_migrates_and_tells_newer_from_damaged():
    form = Format("point", Point, [adding(y=7)])
    assert form.to_json(Point(1)) == {"kind": "point", "version": 2, "x": 1}
    assert form.from_json({"kind": "point", "version": 2, "x": 1}) == Point(1)
    assert form.from_json({"kind": "point", "version": 1, "x": 1}) == Point(1, 7)
    with pytest.raises(NewerError):
        form.from_json({"kind": "point", "version": 3})
    with pytest.raises(MalformedError, match="not a point"):
        form.from_json({"kind": "pen", "version": 3})
