"""A class votes its way through Star Hunt, against a real server on 127.0.0.1."""

from fractions import Fraction
from functools import partial
from random import Random

from game.maths.sums import Answer
from game.rooms.actions import EndNow, Start
from game.rooms.values import Mode, Stage
from tests.scenes.classroom.phones import lessons
from tests.scenes.classroom.touring import RoomTour, cut_off
from tests.scenes.online.online import answered, client_of, reach
from tests.server.lessons import current_sum, hunt


def projector(net, game, topic, teams, children):
    host = lessons.open_vote(game, topic, teams)
    phones = lessons.children(net, game, children)
    game.press("deal")
    reach(game, "class-votes")
    lessons.take_part(net, game, phones, Random(1))
    yield f"{topic}-votes", game
    lessons.click(game)
    if game.where == "class-move-votes":
        yield f"{topic}-move-votes", game
        lessons.click(game)
    lessons.take_part(net, game, phones, Random(1), lambda index: Fraction(-(index % 11 % 7), 4))
    yield f"{topic}-answering", game
    lessons.click(game)
    lessons.click(game)
    yield f"{topic}-solved", game
    lessons.click_to(game, "class-votes")
    if teams == 1:
        net.child(host, "Ana")
        game.until(lambda: "Ana" in game.words)
        yield "latecomer", game
        game.settle()
        yield from cut_off(game, "cut-off")
        game.press("next", settle=False)
        game.until(lambda: game.where == "class-lot")
        yield "lot", game
        game.settle()
    game.walk("tools", "end-now")
    yield f"{topic}-review", game
    for phone in phones:
        phone.close()


def a_phone(net, game, topic, mode):
    host = net.create(hunt(topic, mode))
    lessons.join_as(game, host, "Ana")
    yield f"{topic}-hello", game
    lessons.go_on(net, game, host, Start())
    seen = set()
    while not {"pupil-move", "type"} <= seen:
        where = game.where
        if host.play.stage is Stage.OVER:
            lessons.go_on(net, game, host, Start())
            continue
        if where in ("pupil-throw", "pupil-move"):
            game.press([each for each in game.ids if each[:4] in ("card", "move")][-1])
            answered(game)
        if where not in seen:
            seen.add(where)
            yield f"{topic}-{where}", game
            if where == "type" and mode is Mode.ALONE:
                game.app.host.lose_wifi()
                game.enter(Answer(current_sum(host).result + 1))
                game.enter(game.shown_answer)
                game.until(lambda: game.scene.connection.reconnecting)
                yield "answer-kept", game
                game.app.host.cut_off = False
                answered(game)
        lessons.go_on(net, game, host)
    net.do(host, EndNow(True))
    game.until(lambda: client_of(game).play.ended)
    game.settle()
    yield f"{topic}-ended", game


tour = RoomTour(
    [
        partial(projector, topic="tenths", teams=2, children=40),
        partial(projector, topic="percent", teams=1, children=3),
    ],
    [
        partial(a_phone, topic="negatives", mode=Mode.TOGETHER),
        partial(a_phone, topic="fractions", mode=Mode.ALONE),
    ],
)
faults = tour.faults
