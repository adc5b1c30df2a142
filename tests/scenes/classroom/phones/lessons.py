"""A projector or a phone on the screen, and everyone else as clients of the same server."""

from dataclasses import replace

from game.maths.topics import TOPICS
from game.pushpop.rules import PRESETS
from game.rooms.actions import Next
from game.rooms.values import Stage
from host.saves.classbook import ClassBook
from scenes.engine import routes
from scenes.router import follow_link
from tests.scenes.classroom.teaching import open_class
from tests.scenes.driver import FRAME
from tests.scenes.online.online import answered, client_of, online, reach
from tests.server.lessons import current_sum, settle, solution
from tests.server.network import decision

# No score can pass the goal or zero, so every sum is typed.
SHORT = replace(PRESETS["within50"], cap=2, preset=None)
ASKING = ("class-votes", "class-move-votes", "class-answering")


def open_lobby(game, teams=2, rules=PRESETS["within20"], *presses):
    open_class(game).scene.planner.change(teams=teams, rules=rules)
    # The server reads the class book in a thread, which takes real time.
    game.frame = 0.01
    game.walk("phones", *presses)
    reach(game, "class-lobby")
    game.frame = FRAME
    answered(game)
    return client_of(game)


def open_vote(game, topic, teams, *presses):
    game.frame = 0.01
    game.app.go(routes.ClassVote(TOPICS[topic], teams))
    game.walk(*presses)
    reach(game, "class-lobby")
    game.frame = FRAME
    answered(game)
    return client_of(game)


def children(net, game, count, names=()):
    host = client_of(game)
    names = [*names, *(f"Child {number}" for number in range(len(names), count))]
    phones = [net.child(host, name) for name in names]
    game.until(lambda: len(host.room.members) >= count)
    game.tick()
    return phones


def take_part(net, game, phones, rng, slip=lambda index: 0):
    """Every phone votes or answers. `slip` is how far out each one's answer is."""
    host = client_of(game)
    net.until(lambda: all(each.play and each.play.turn == host.play.turn for each in phones))
    for index, phone in enumerate(phones):
        if host.play.stage is Stage.SUM:
            phone.act(solution(current_sum(host), slip(index)))
        elif vote := decision(phone, rng):
            phone.act(vote)
    game.until(lambda: not any(p.pending for p in phones) and host.play.done == host.play.asked)
    game.tick()


def click(game):
    """Page Down, and on to the next thing that waits for the teacher."""
    if not game.app.clicking:
        game.key("page up")
    game.key("page down")
    for _ in range(3000):
        game.tick()
        if game.step and game.step.seconds:
            game.key("page down")
        moving = game.scene.busy or game.app.stack.in_transition or client_of(game).pending
        if not (moving or game.where == "class-wait"):
            return
    raise AssertionError(f"stuck at {game.where}")


def join_as(game, host, name, scene="pupil"):
    follow_link(game.app, host.room.invitation, None)
    reach(game, "pupil-who")
    game.press("type-name")
    game.scene.text = ""
    game.type(name)
    game.press("ok")
    game.until(lambda: game.scene.name == scene)
    answered(game)
    game.settle()
    return client_of(game)


def go_on(net, game, host, action=None):
    """The teacher presses, and the phone on the screen hears of it."""
    assert net.do(host, action or Next()) is None
    settle(net, host, [])
    phone = client_of(game)
    game.until(lambda: phone.play and phone.play.turn == host.play.turn and not phone.pending)
    game.settle()


def projector(net):
    return online(net, size=(1280, 720))


def book(game):
    return [(p.name, p.answers, p.right) for p in ClassBook(game.app.host.storage).pupils()]


def click_to(game, place):
    for _ in range(20):
        if game.where == place:
            return
        click(game)
    raise AssertionError(f"stuck at {game.where}")
