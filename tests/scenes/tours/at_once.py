"""A class that plays all at once, against a real server on 127.0.0.1."""

from game.rooms.actions import EndNow, Pause
from game.rooms.at_once import RIGHT_EACH
from tests.scenes.classroom.at_once import lessons
from tests.scenes.classroom.touring import RoomTour, cut_off
from tests.scenes.online.online import reach
from tests.scenes.tours.rooms import NAMES
from tests.server.at_once import TOPIC, answer


def the_board(net, game):
    lessons.open_lobby(game)
    yield "lobby", game
    phones = lessons.begin(net, game, 24, NAMES[:5])
    lessons.give(game, phones[:5], missed=TOPIC.sums[20:23])
    lessons.give(game, phones[6:], 15)
    yield "fuelling", game
    yield from cut_off(game, "cut-off")
    game.press("most-missed")
    yield "most-missed", game
    game.press("solve")
    yield "most-missed-solved", game
    game.press("other-move")
    yield "paused", game
    phones[7].close()
    game.walk("pause", "tools")
    yield "tools", game
    game.press("stuck")
    yield "warning", game
    game.press("show-names")
    yield "stuck", game
    game.press("back")
    lessons.give(game, phones[8:], RIGHT_EACH + 20)
    assert game.scene.fuelling.has_won
    yield "won", game
    game.press("end-now")
    yield "ended", game
    for phone in phones:
        phone.close()


def a_phone(net, game):
    host = lessons.join(net, game, NAMES[0])
    yield "hello", game
    lessons.start(net, game, host)
    yield "first-game", game
    game.play_until("chest")
    net.do(host, Pause(True))
    reach(game, "pupil-look-up")
    yield "phone-paused", game
    net.do(host, EndNow(True))
    game.until(lambda: "Paused" not in game.words and host.play.ended)
    game.wait(1)
    yield "phone-ended", game
    other = net.child(host, "Budi")
    answer(other, 2 * RIGHT_EACH)
    game.until(lambda: game.where == "pupil-victory")
    game.wait(4)
    yield "phone-won", game


tour = RoomTour([the_board], [a_phone])
faults = tour.faults
