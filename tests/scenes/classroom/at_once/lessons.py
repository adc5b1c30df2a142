"""A projector or a phone on the screen, in a lesson that all play at once."""

from game.rooms.actions import Aim, Start
from scenes.engine import routes
from tests.scenes.classroom.phones.lessons import children, join_as
from tests.scenes.driver import FRAME
from tests.scenes.online.online import answered, client_of, reach
from tests.server.at_once import TOPIC, answer, at_once


def open_lobby(game, topic=TOPIC):
    # The server reads the class book in a thread, which takes real time.
    game.frame = 0.01
    game.app.go(routes.ClassAtOnce(topic))
    reach(game, "class-lobby")
    game.frame = FRAME
    answered(game)
    return client_of(game)


def begin(net, game, count, names=()):
    phones = children(net, game, count, names)
    game.press("deal")
    reach(game, "class-fuelling")
    game.until(lambda: all(phone.play for phone in phones))
    return phones


def give(game, phones, right=0, missed=(), settle=True):
    """Each of the phones answers, and the projector hears of it."""
    host = client_of(game)
    total = host.play.lesson.right + right * len(phones)
    for phone in phones:
        answer(phone, right, missed)
    game.until(lambda: not any(p.pending for p in phones) and host.play.lesson.right == total)
    for _ in range(5):
        game.tick(0)
    if settle:
        game.settle()


def join(net, game, name="Ana", topic=TOPIC, stop=""):
    """The phone waits in the lobby of a new room. Returns that room's host."""
    host = net.create(at_once(topic))
    net.do(host, Aim(stop))
    join_as(game, host, name, "pupil-look-up")
    return host


def start(net, game, host):
    assert net.do(host, Start()) is None
    game.until(lambda: game.step is not None)
    game.settle()
