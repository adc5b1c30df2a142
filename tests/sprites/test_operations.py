import pygame
import pytest

from game.maths.cards import Op
from sprites.characters.avatars import AVATARS
from sprites.characters.balloons import Rider
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import arts_in
from sprites.engine.lettering import paint_line
from sprites.stage.operations import ACTS, Act
from sprites.theme import OP_COLOURS, PLAYER


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def arts(op, number, t, remainder=""):
    rider, canvas = Rider("Ayu", AVATARS[0], PLAYER), Canvas(360, 640)
    room = Box(130, 80, 110, 320)
    ACTS[op](canvas, Act(rider, (65, 200), 56, room, OP_COLOURS[op], number, "12", remainder), t)
    return list(arts_in(canvas.placed))


def written(*act):
    return [art.details[0] for art in arts(*act) if art.painter is paint_line]


@pytest.mark.parametrize("number", [1, 2, 7, 19])
def test_what_is_on_show_can_be_counted(number):
    counted = [str(each + 1) for each in range(number)]
    assert written(Op.ADD, number, 0.3) == written(Op.SUBTRACT, number, 0.7) == counted
    assert written(Op.MULTIPLY, number, 0.5) == written(Op.DIVIDE, number, 0.5) == ["12"] * number
    assert sorted(written(Op.DIVIDE, number, 0.5, "r 1")) == ["12"] * number + ["r 1"]


@pytest.mark.parametrize("op", Op)
def test_an_act_paints_nothing_anew_as_it_goes(op):
    painted = {art for step in range(1, 100) for art in arts(op, 5, step / 100, "r 1")}
    assert 0 < len(painted) <= 12
