"""All that a class's results say about one topic, worked out once for a screen or a report."""

from collections.abc import Sequence
from typing import NamedTuple

from game.classroom.findings import Hard, Item, Record, hardest_in, items_of, records_of
from game.classroom.findings_weeks import Change, Weeks, change_of, pooled, weeks_of
from game.classroom.roster.pupils import Pupil
from game.maths.topics import Topic


class Findings(NamedTuple):
    topic: Topic
    pupils: Sequence[Pupil]
    items: Sequence[Item]
    # These two have a row for each pupil.
    grid: Sequence[Sequence[Record]]
    weeks: Sequence[Weeks]
    hardest: Sequence[Hard]
    class_weeks: Weeks
    change: Change | None

    @staticmethod
    def of(pupils: Sequence[Pupil], topic: Topic) -> "Findings":
        grid = [records_of(pupil, topic) for pupil in pupils]
        weeks = [weeks_of(pupil, topic) for pupil in pupils]
        summary = hardest_in(grid), pooled(weeks), change_of(weeks)
        return Findings(topic, pupils, items_of(topic), grid, weeks, *summary)

    @property
    def has_facts(self) -> bool:
        """Whether any of its answers are still kept sum by sum."""
        return any(record.answers for row in self.grid for record in row)

    def column(self, item: Item) -> list[Record]:
        place = self.items.index(item)
        return [row[place] for row in self.grid]
