"""A class that plays all at once, through the real server."""

from game.classroom.results import Answered, Grade, pack
from game.maths.topics import topic_named
from game.rooms.actions import Report
from game.rooms.values import Activity, Kind, Mode, Setup
from game.starhunt.rules import Rules

TOPIC = topic_named("times-6-7-8")
RUN = "00000000000a"


def at_once(topic=TOPIC):
    return Setup(Kind.CLASS, 2, Mode.TOGETHER, hunt=Rules(topic), activity=Activity.AT_ONCE)


def answer(phone, right=0, missed=()):
    """Reports that many more right answers, and then those misses."""
    topic, first = phone.room.setup.hunt.topic, dict(phone.play.lesson.counted).get(RUN, 0)
    answers = [Answered(topic.sums[each % len(topic.sums)], Grade.RIGHT) for each in range(right)]
    answers += [Answered(sum_, Grade.MISSED) for sum_ in missed]
    phone.right = getattr(phone, "right", 0) + right
    phone.act(Report(RUN, first, pack(topic, answers), phone.right))
