"""A full class with phones, against a real server on 127.0.0.1."""

from random import Random

from game.classroom.draft import Draft
from game.maths.cards import Op
from game.pushpop.rules import PRESETS
from game.rooms.actions import Allow, EndNow, Reclaim, Roster, Start
from game.rooms.values import Kind, Setup, Stage
from host.saves.classbook import ClassBook
from scenes.adults.teacher.class_list import ClassList
from scenes.router import follow_link
from tests.scenes.classroom.phones import lessons
from tests.scenes.classroom.teaching import open_class
from tests.scenes.classroom.touring import RoomTour, cut_off
from tests.scenes.online.online import answered, client_of, reach
from tests.scenes.tours.rooms import NAMES
from tests.server.lessons import current_sum

# No first move can end the game.
LARGE = Draft(frozenset(Op) - {Op.MULTIPLY}, 15, 20, 6, 999_960, 1_000_000, 3).rules()


def full_class(net, game):
    lessons.open_lobby(game, 4, LARGE)
    yield "empty", game
    phones = lessons.children(net, game, 40, NAMES[:5])
    game.press("lock")
    answered(game)
    yield "lobby", game
    yield from cut_off(game, "lobby-cut-off")
    game.press("pupils")
    yield "pupils", game
    game.press("pupil1")
    yield "pupil", game
    game.press("remove")
    yield "removing", game
    game.walk("keep", "back", "back")
    yield "closing", game
    game.walk("stay", "deal")
    reach(game, "class-votes")
    lessons.take_part(net, game, phones, Random(1))
    yield "votes", game
    yield from cut_off(game, "votes-cut-off")
    lessons.click(game)
    yield "many-moves", game
    lessons.click(game)
    lessons.take_part(net, game, phones, Random(1), lambda index: index % 11 % 7)
    yield "answering", game
    lessons.click(game)
    yield "spread", game
    lessons.click(game)
    yield "solved", game
    game.press("tools")
    yield "tools", game
    game.press("end-now")
    yield "review", game
    for phone in phones:
        phone.close()


def two_teams(net, game):
    host = lessons.open_lobby(game, 2, PRESETS["within100"])
    phones = lessons.children(net, game, 7, ["Ana", "Budi", "Carmen", "Dewi"])
    yield "few", game
    net.do(net.join(host), Reclaim("Carmen"))
    game.until(lambda: "asking" in game.ids)
    yield "asks", game
    game.press("asking")
    yield "changed-phone", game
    game.press("refuse")
    game.press("deal")
    reach(game, "class-votes")
    game.press("next", settle=False)
    game.until(lambda: game.where == "class-lot")
    yield "lot", game
    reach(game, "class-move-votes")
    lessons.take_part(net, game, phones, Random(1))
    yield "move-votes", game
    lessons.click(game)
    yield "none-yet", game
    lessons.click(game)
    assert host.play.stage is Stage.SPREAD
    yield "nobody", game
    net.child(host, NAMES[0])
    game.until(lambda: "WWWWW" in game.words)
    yield "latecomer", game
    net.do(net.join(host), Reclaim(NAMES[0]))
    game.settle()
    yield "asks-late", game
    game.press("tools")
    yield "tools-asked", game
    game.press("resume")
    game.walk("tools", "leave", "close-room")
    reach(game, "class-front")
    lessons.open_lobby(game, 2, LARGE)
    game.press("deal")
    reach(game, "class-votes")
    lessons.click(game)
    yield "largest-move-votes", game
    lessons.click_to(game, "class-picture")
    game.app.host.lose_wifi()
    game.press("play-move")
    reach(game, "class-wait")
    yield "waiting", game


def strays(net, game):
    host = lessons.open_lobby(game)
    host.act(Roster(NAMES))
    answered(game)
    game.walk("back", "close-room")
    reach(game, "class-front")
    open_class(game).press("phones", settle=False)
    game.until(lambda: "remove" in game.ids)
    game.settle()
    yield "strays", game
    game.press("add")
    next(net.home.glob(f"rooms/*/{client_of(game).room.code}.jsonl")).unlink()
    game.press("deal")
    game.until(lambda: "ok" in game.ids)
    game.settle()
    yield "disk-full", game
    game.press("ok")
    yield "not-saved", game


def a_phone(net, game):
    host = net.create(Setup(Kind.CLASS, 2, rules=PRESETS["classic"]))
    net.do(host, Roster((*NAMES, *(f"Pupil {number}" for number in range(24)))))
    follow_link(game.app, host.room.invitation, None)
    reach(game, "pupil-who")
    yield "who", game
    game.press("type-name")
    yield "type-name", game
    game.walk("back", "name4")
    yield "are-you", game
    game.press("yes")
    reach(game, "pupil-look")
    yield "hello", game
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
        if where not in seen and where != "spot":
            seen.add(where)
            yield where, game
            if where == "type":
                game.app.host.lose_wifi()
                game.enter((current_sum(host).result + 1, 0))
                yield "second-try", game
                game.enter(game.shown_answer)
                yield "answer-kept", game
                game.app.host.cut_off = False
                answered(game)
        lessons.go_on(net, game, host)
    net.do(host, EndNow(True))
    game.until(lambda: client_of(game).play.ended)
    game.settle()
    yield "ended", game


def a_namesake(net, game):
    host = net.create(Setup(Kind.CLASS, 2))
    net.child(host, NAMES[2]).close()
    net.until(lambda: host.room.members and not host.room.members[0].present)
    follow_link(game.app, host.room.invitation, None)
    reach(game, "pupil-who")
    game.press("type-name")
    game.type(NAMES[2])
    game.press("ok")
    yield "listed-already", game
    game.press("another")
    yield "type-more", game
    game.walk("ok", "yes")
    game.until(lambda: "ask" in game.ids)
    yield "playing-already", game
    game.press("ask")
    yield "asking", game
    game.until(lambda: host.room.asking)
    net.do(host, Allow(host.room.asking[0].id, False))
    game.until(lambda: "ok" in game.ids)
    yield "not-allowed", game


def out_of_reach(net, game):
    ClassBook(game.app.host.storage).import_names(["Ana", "Budi"])
    lessons.open_lobby(game)
    game.app.host.lose_wifi()
    game.app.stack.reset(ClassList(game.app))
    game.walk("pupil0", "remove", "remove")
    game.wait(3)
    yield "server-not-told", game
    game.app.stack.reset()
    game.app.host.cut_off = False
    game.walk("rooms", "make")
    yield "class-still-open", game


tour = RoomTour([full_class, two_teams, strays], [a_phone, a_namesake, out_of_reach])
faults = tour.faults
