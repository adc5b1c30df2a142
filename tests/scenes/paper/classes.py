"""A class whose pupils have missed some sums."""

from datetime import date

from game.classroom.results import Answered, Grade, Results
from game.maths.exact import ExactSum
from game.maths.topics import topic_named

TABLES = topic_named("times-6-7-8")


def add_pupil(book, name, missed, topic=TABLES):
    """They also got the topic's first sum right."""
    pupil = book.add(name)
    answers = [Answered(ExactSum.from_json(str(sum_)), Grade.MISSED) for sum_ in missed]
    answers.append(Answered(topic.sums[0], Grade.QUICK))
    results = Results(pupil.id, pupil.id, topic, date(2027, 3, 1), tuple(answers))
    book.take_results(results, pupil.id)
