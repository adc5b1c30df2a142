"""What a class has beside its pupils: its name, this week's topic, its balloon and its homework."""

from datetime import date
from typing import Annotated, NamedTuple

from game.classroom.ids import ID_PATTERN
from game.classroom.picker import Picker
from game.classroom.results import MAX_ANSWERS, HomeworkCode
from game.classroom.roster.names import MAX_PUPILS
from game.core.codec import Mark, Matching, Most, Via
from game.maths.topics import Topic, topic_named
from game.progress.journey import Journey
from game.progress.outfit import Outfit

# The id of the class that a device starts with.
FIRST_CLASS = "first"
MAX_CLASSES, MAX_CLASS_NAME, MAX_HOMEWORKS = 10, 30, 120

ClassId = Annotated[str, Matching(f"{FIRST_CLASS}|{ID_PATTERN}", "a class's id")]
_Ids = Annotated[tuple[Annotated[str, Most(40)], ...], Most(MAX_PUPILS)]
StoredPicker = Annotated[Picker, Via(_Ids, Picker, lambda picker: picker.called)]


class SetWork(NamedTuple):
    """A homework that was set."""

    code: HomeworkCode
    topic: Topic
    sums: Annotated[int, Most(MAX_ANSWERS)]
    day: date


class Details(NamedTuple):
    # It tells the classes of one device apart. A copy on another device has another.
    id: ClassId = FIRST_CLASS
    # Empty until the teacher gives one.
    name: Annotated[str, Most(MAX_CLASS_NAME)] = ""
    # This week's.
    topic: Topic = topic_named("times-2-5-10")
    journey: Journey = Journey()
    outfit: Outfit = Outfit()
    picker: StoredPicker = Picker()
    # The latest last.
    homeworks: Annotated[tuple[Annotated[SetWork, Mark.ROW], ...], Most(MAX_HOMEWORKS)] = ()
