"""A side's points: a face, and a row of stars that fill up to the goal."""

from functools import lru_cache

from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, medallion
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import gold_star
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.theme import INK

_RIM = "#8E93C4"
_MOST_IN_A_ROW, _LEAST_STAR = 6, 14


@lru_cache(maxsize=16)
def slots(box: Box, goal: int, from_right: bool) -> tuple[list[Point], int]:
    """Each star's place, from the face outward, and their size."""
    room = box.cut_left(box.h + 1)[1].cut_right(5)[1]
    across = goal if goal <= _MOST_IN_A_ROW or room.w / goal >= _LEAST_STAR else -(-goal // 2)
    pitch = min(room.w / across, box.h * (0.6 if across == goal else 0.36))
    cells = room.at_most(pitch * across, pitch * -(-goal // across)).grid(goal, across)
    places = [cell.centre for cell in cells]
    if from_right:
        places = [(box.x + box.right - x, y) for x, y in places]
    return places, round(pitch * 1.08)


def draw_points(
    canvas: Canvas, box: Box, rider: Rider, mood: Mood, points: int, goal: int, from_right: bool
) -> None:
    face = (box.cut_right if from_right else box.cut_left)(box.h)[0]
    pill = (box.cut_right if from_right else box.cut_left)(box.h / 2)[1]
    plate(canvas, pill.at_most(h=box.h * 0.74), INK, box.h, _RIM, 1.5)
    places, size = slots(box, goal, from_right)
    for index, place in enumerate(places):
        canvas.put(gold_star(size) if index < points else svg("ui/empty_star", size / 48), place)
    canvas.upcoming.append(gold_star(size))
    canvas.put(medallion(rider.head, round(box.h), rider.colour, mood), face.centre)
