"""A class votes its way through Star Hunt, against a real server on 127.0.0.1."""

import tempfile
from fractions import Fraction
from pathlib import Path
from random import Random

from game.maths.sums import Answer
from game.rooms.actions import EndNow, Start
from game.rooms.values import Mode, Stage
from server.access import Access
from tests.scenes.classroom.phones import lessons
from tests.scenes.online.online import answered, client_of, online, reach
from tests.scenes.tours import classroom
from tests.server.lessons import current_sum, hunt
from tests.server.network import Network

_on_the_projector = [True]


def faults(ui, frame):
    return classroom.faults(ui, frame) if _on_the_projector[0] else ()


def tour(open_game):
    with tempfile.TemporaryDirectory() as home:
        net = Network(Path(home)).start(access=Access(behind_proxy=True))
        try:
            _on_the_projector[0] = True
            yield from projector(net, online(net, open_game, size=(1280, 720)), "tenths", 2, 40)
            yield from projector(net, online(net, open_game, size=(1280, 720)), "percent", 1, 3)
            _on_the_projector[0] = False
            yield from a_phone(net, online(net, open_game), "negatives", Mode.TOGETHER)
            yield from a_phone(net, online(net, open_game), "fractions", Mode.ALONE)
        finally:
            net.close()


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
