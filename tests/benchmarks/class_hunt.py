"""How many sums a child works in 15 minutes of a class's Star Hunt, in a model of the lesson.

    python -m tests.benchmarks.class_hunt

The real lesson is played by a class that throws its strongest card and makes the best move. The
seconds are assumed, and have not been timed in a classroom.
"""

from collections.abc import Iterator
from itertools import accumulate, count, takewhile
from statistics import mean

from ai.journey import rivals_at
from ai.seated import decide_now
from game.classroom.details import Details
from game.classroom.hunt_lesson import HuntLesson
from game.core.rulebook import Decision
from game.maths.exact import ExactSum
from game.maths.topics import topic_named
from game.starhunt.events import Choose, Throw

LESSON_SECONDS, LESSONS = 15 * 60, 200
# To write one sum on a whiteboard and see its result.
PACES = 6, 10, 15
AGREEING, WATCHING_A_TRICK, BETWEEN_GAMES = 15, 8, 45


def decision(lesson: HuntLesson, seat: int) -> Decision:
    game, session = lesson.game, lesson.session
    if seat not in lesson.teams:
        return decide_now(
            rivals_at(lesson.stop, lesson.care, session.deals.seed)[seat], session.state
        )
    if not game.moves:
        return Throw(game.hands[seat][-1])
    best = max(game.moves, key=lambda move: game.gain(move, seat))
    return Choose(best.card, best.target)


def moments(lesson: HuntLesson, pace: int) -> Iterator[tuple[int, ExactSum | None]]:
    """Each thing that takes time, with the sum that is worked in it. It plays again for ever."""
    for game_number in count(1):
        while not lesson.is_over:
            if lesson.is_at_break:
                yield from ((pace, each.sum) for each in lesson.quick_sums)
                lesson = lesson.after_break()
            seat = lesson.session.waiting[0]
            if lesson.game.moves:
                yield from ((pace, each) for each in lesson.new_sums)
                yield AGREEING + WATCHING_A_TRICK, None
            elif seat in lesson.teams:
                yield from ((pace, each) for each in lesson.hand_sums(seat))
                yield AGREEING * (len(lesson.game.hands[seat]) > 1), None
            lesson = lesson.after(seat, decision(lesson, seat))
        yield BETWEEN_GAMES, None
        details = Details(journey=lesson.journey_after)
        lesson = lesson.again(details, lesson.session.deals.seed + LESSONS * game_number)


def sums_worked(topic: str, teams: int, pace: int, seed: int) -> list[ExactSum]:
    lesson = HuntLesson.begin(Details(), topic_named(topic), teams, seed)
    clocked = accumulate(moments(lesson, pace), lambda was, now: (was[0] + now[0], now[1]))
    return [each for _at, each in takewhile(lambda at: at[0] <= LESSON_SECONDS, clocked) if each]


def main() -> None:
    for topic, teams in (("times-6-7-8", 1), ("times-6-7-8", 2), ("add-100", 1)):
        for pace in PACES:
            lessons = [sums_worked(topic, teams, pace, seed) for seed in range(LESSONS)]
            sums, different = mean(map(len, lessons)), mean(len(set(each)) for each in lessons)
            print(f"{topic}, {teams} team(s), {pace} s: {sums:.0f} sums, {different:.0f} different")


if __name__ == "__main__":
    main()
