"""Homeworks and receipts for tests."""

from datetime import date
from zlib import crc32

from game.classroom.homework import Homework
from game.classroom.receipt import Receipt, results_for, write_receipt
from game.classroom.results import Answered, Grade
from game.maths.topics import topic_named

DAY = date(2027, 3, 1)
SITE = "https://games.example/pushpop/"
TABLES = topic_named("times-6-7-8")
HOMEWORK = Homework.set_on(DAY, 77, TABLES)
SHORT = HOMEWORK._replace(sums=10)


def receipt_of(name, homework=HOMEWORK, answers=None, player=None):
    sums, count = homework.topic.sums, homework.sums if answers is None else answers
    answered = tuple(Answered(sums[at % len(sums)], Grade(at % 4)) for at in range(count))
    player = player or f"{crc32(name.encode()):012x}"
    return Receipt(name, results_for(homework, player, DAY, answered))


def link_of(name, homework=HOMEWORK, **more):
    return SITE + write_receipt(receipt_of(name, homework, **more))


def damaged(link):
    return link[:-20] + ("A" if link[-20] != "A" else "B") + link[-19:]
