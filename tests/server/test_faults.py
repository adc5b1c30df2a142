import json
import os
import shutil
import socket
import subprocess
from pathlib import Path
from random import Random

import pytest

from game.progress.player import Count
from game.pushpop.rules import PRESETS
from game.rooms.actions import Fetch, Lock, Next, Roster, Solve, Start
from game.rooms.values import Kind, Setup, Stage
from host.file_storage import FileStorage
from host.rooms.client import Status
from host.saves.classbook import ClassBook
from server.journal import recover
from tests.cli.command import PUSHPOP
from tests.server.lessons import SMALL, current_sum, hunt, solution, to_the_sum
from tests.server.network import Network, decision

LONG = Setup(Kind.PUSHPOP, 3)
SAMPLES = Path(__file__).parents[1] / "samples" / "rooms-v1"


def under_way(net):
    clients = net.table(2, LONG)
    net.do(clients[0], Start())
    net.agree(clients)
    net.until(lambda: all(each.play.waiting == (0, 1) for each in clients))
    return clients


def journal(home):
    [path] = home.glob("rooms/*/*.jsonl")
    return path


def come_back(net, clients):
    net.until(lambda: all(each.status is Status.RECONNECTING for each in clients))
    net.until(lambda: all(each.status is Status.ONLINE for each in clients), pace=20)


@pytest.mark.parametrize("lost", ["deaf", "mute"])
def test_an_action_on_a_dead_link_counts_once(net, home, lost):
    host, guest = under_way(net)
    dead, throw = guest.tap, decision(guest, Random(1))
    setattr(dead, lost, True)
    guest.act(throw)
    net.until(lambda: not guest.pending, pace=20)
    assert guest.tap is not dead
    assert (guest.play.mine.card, guest.take_refusals()) == (throw.card, [])
    assert journal(home).read_text().count('"member":1,') == 1
    net.play_out([host, guest], Random(1))


def test_a_silent_link_is_noticed_with_nothing_to_send(net):
    host = net.create(LONG)
    dead, dead.deaf = host.tap, True
    net.until(lambda: host.tap is not dead and host.status is Status.ONLINE, pace=30)


def test_a_reload_returns_to_the_seat_and_the_whole_game(net):
    host, guest = under_way(net)
    net.play_out([host, guest], Random(1), stop=lambda: guest.views[-1].trick >= 3)
    guest.close()
    reloaded = net.client(guest.storage)
    assert reloaded.resume()
    assert net.enter(reloaded).views[: len(guest.views)] == guest.views
    net.play_out([host, reloaded], Random(1))
    assert reloaded.take_refusals() == []


def test_a_room_whose_answer_was_lost_is_not_made_twice(net, home):
    host = net.client()
    host.create(LONG)
    host.poll(0)
    host.tap.deaf = True
    net.until(lambda: host.room, pace=30)
    assert journal(home).stem == host.room.code


def test_a_client_that_never_reads_holds_nobody_up(net):
    host, [phone] = net.classroom(1, SMALL)
    slow = net.raw()
    slow.enter("join", room=host.room.code)
    transport = slow.link._conn.transport
    transport.pause_reading()
    [stuck] = [
        each.transport
        for each in net.runner.server.connections
        if each.transport.get_extra_info("peername") == transport.get_extra_info("sockname")
    ]
    stuck.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)
    # Each change of the lock sends it this long list again.
    for batch in range(8):
        names = [f"{batch} {number} {'n' * 50}" for number in range(50)]
        host.act(Roster(tuple(names)))
    for number in range(60):
        assert net.do(host, Lock(number % 2 == 0)) is None
    assert 0 < stuck.get_write_buffer_size() < 500_000
    to_the_sum(net, host, [phone])
    assert net.do(phone, Solve(1)) is None

    transport.resume_reading()
    while slow.next("state").get("play", {}).get("stage") != "sum":
        pass


@pytest.fixture
def process(home):
    """A network whose server is `pushpop serve`, and a way to kill and start it again."""
    net, servers = Network(home), []

    def restart():
        if servers:
            servers[-1].kill()
            servers[-1].communicate()
        # The folder holds no runtime, so there is no site to build.
        options = ["--child", "--port", str(net.port), "--runtime", str(home)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        servers.append(subprocess.Popen([*PUSHPOP, "serve", *options], **pipes))
        address = json.loads(servers[-1].stdout.readline())["local"]
        net.port = int(address.strip("/").rpartition(":")[2])

    restart()
    yield net, restart
    net.close()
    servers[-1].kill()
    servers[-1].communicate()


def test_after_a_kill_every_room_goes_on_from_its_last_action(process):
    net, restart = process
    table, rummy = under_way(net), net.table(2, Setup(Kind.RUMMY21, 4, deals=6))
    net.play_out(table, Random(1), stop=lambda: table[0].views[-1].trick >= 2)
    net.until(lambda: not any(each.pending for each in table))
    net.do(rummy[0], Start())
    net.play_out(rummy, Random(1), stop=lambda: len(rummy[0].views) > 10)
    host, phones = net.classroom(2, SMALL)
    to_the_sum(net, host, phones)
    answer = current_sum(host).answer
    assert net.do(phones[0], Solve(*answer)) is None
    moments, sights = table[0].views, rummy[0].views
    # This one is on its way as the server dies.
    phones[1].act(Solve(*answer))

    restart()
    come_back(net, net.clients)
    net.until(lambda: sum(host.play.done) == 2 and not phones[1].pending)
    assert (phones[0].play.answer, phones[1].take_refusals()) == (answer, [])
    assert table[0].views[: len(moments)] == moments
    assert rummy[0].views[: len(sights)] == sights
    assert net.do(host, Next()) is None
    book = ClassBook(FileStorage())
    net.until(lambda: [pupil.answers for pupil in book.pupils()] == [1, 1])

    restart()
    come_back(net, net.clients)
    assert host.play.stage is Stage.SPREAD
    assert net.do(host, Fetch()) is None
    assert [each.count(Count.ANSWERS) for each in host.take_progress()] == [1, 1]
    assert [pupil.answers for pupil in book.pupils()] == [1, 1]
    net.play_out(table + rummy, Random(1))


def test_a_journal_cut_anywhere_gives_the_room_as_of_its_last_whole_line(net, home, tmp_path):
    clients = net.table(2, LONG._replace(rules=PRESETS["within20"]))
    net.do(clients[0], Start())
    net.play_out(clients, Random(1))
    whole, path = journal(home).read_bytes(), tmp_path / "cut.jsonl"
    history = clients[0].views[-1].history
    for size in [*range(whole.index(b'"start"') + 20, len(whole), 97), len(whole)]:
        path.write_bytes(whole[:size])
        room, kept, damage = recover(path)
        assert (damage, kept.entries) == (None, whole[:size].count(b"\n") - 1)
        assert (
            room.match.session.state.game.history == history[: room.match.session.state.game.trick]
        )
        assert path.read_bytes().endswith(b"\n")
    assert room.match.session.state.game.history == history


def test_bad_journals_are_kept_aside_and_cost_no_other_room(net, home, caplog):
    clients = under_way(net)
    path = journal(home)
    net.stop()
    good = path.read_bytes()
    path.write_bytes(good + b"\xff not JSON\n")
    (path.parent / "EMPTY.jsonl").touch()
    newer = path.parent / "NEWER.jsonl"
    newer.write_text('{"pushpop":"room-journal","version":99}\n')
    net.start()
    come_back(net, clients)
    assert path.read_bytes() == good
    assert {each.stem for each in path.parent.glob("*.damaged")} == {"EMPTY", path.stem}
    assert newer.exists()
    assert "needs a newer PushPop" in caplog.text
    net.play_out(clients, Random(1))


def test_a_journal_from_yesterday_gives_up_its_answers_and_goes(net, home):
    host, [phone] = net.classroom(1, SMALL)
    to_the_sum(net, host, [phone])
    net.do(phone, Solve(1))
    path, text = journal(home), journal(home).read_text()
    net.stop()
    shutil.rmtree(home / "saves")
    path.write_text(text)
    os.utime(path, (0, 0))
    net.start()
    net.until(lambda: not path.exists())
    assert [pupil.answers for pupil in ClassBook(FileStorage()).pupils()] == [1]


def test_play_goes_on_while_the_disk_fails_and_is_saved_afterwards(net, home):
    clients, path = under_way(net), journal(home)
    path.rename(aside := path.with_suffix(".aside"))
    net.play_out(clients, Random(1), stop=lambda: clients[0].views[-1].trick >= 1)
    assert not clients[0].room.saving
    aside.rename(path)
    net.until(lambda: clients[0].room.saving)
    assert recover(path).room.match.session.state.game.trick >= 1


def test_two_servers_with_one_home_keep_their_rooms_apart(net, home):
    host, other = net.create(LONG), Network(home).start()
    try:
        assert other.join(host).room is None
    finally:
        other.close()


def test_the_journals_of_version_1_still_open(net, home):
    net.stop()
    shutil.copytree(SAMPLES, home, dirs_exist_ok=True, copy_function=shutil.copy)
    net.start()
    seen = {}
    for kind in (Kind.PUSHPOP, Kind.RUMMY21, Kind.CLASS):
        client = net.client(FileStorage(home / "devices" / kind.value))
        assert client.resume()
        net.enter(client)
        game = client.moments[-1] if client.moments else None
        seen[kind.value] = [client.play.stage.value, game and list(game.scores), len(client.sights)]
    assert seen == json.loads((SAMPLES / "expected.json").read_text())
    phone = net.child(client, "Child 1")
    net.until(lambda: not phone.pending)
    assert phone.take_progress()[0].count(Count.ANSWERS) == 2


def test_after_a_kill_a_class_at_star_hunt_has_each_answer_once(process):
    net, restart = process
    host, phones = net.classroom(2, hunt("tenths"))
    to_the_sum(net, host, phones)
    sum_ = current_sum(host)
    assert net.do(phones[0], solution(sum_)) is None
    # This one is on its way as the server dies.
    phones[1].act(solution(sum_))
    restart()
    assert net.do(phones[1], Fetch()) is None
    assert net.do(host, Next()) is None
    assert host.play.spread == ((sum_.answer, 2),)
    net.do(host, Fetch())
    assert [len(each.results[0].answers) for each in host.take_work()] == [1, 1]


def test_a_phone_that_gives_up_during_the_handshake_leaves_no_traceback(net):
    """As phones do that wait for a server to start. `no_crashes` watches the log."""
    handshake = (
        "GET /rooms HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    )
    # The server runs only while the test waits, so the phone has gone before it is answered.
    with socket.create_connection(("127.0.0.1", net.port)) as phone:
        phone.sendall(handshake.encode())
    assert net.create(LONG).status is Status.ONLINE
