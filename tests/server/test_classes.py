from random import Random

import pytest

from game.maths.sums import Answer, Sum
from game.progress.player import Count
from game.pushpop.rules import PRESETS
from game.rooms.actions import (
    Allow,
    Claim,
    Fetch,
    Lock,
    Next,
    Reclaim,
    Remove,
    Roster,
    Sit,
    Solve,
    Start,
    Throw,
)
from game.rooms.news import Listed, Share, Votes
from game.rooms.values import Kind, Mode, Reason, Setup, Stage
from host.file_storage import FileStorage
from host.rooms.tickets import class_key
from host.saves.classbook import ClassBook, add_class
from host.saves.classes import choose_class
from server.access import Access
from tests.host.saves.storages import MemoryStorage
from tests.server.lessons import SMALL, current_sum, teach, to_the_sum

ELSEWHERE = Access(behind_proxy=True)


def progress(net, client):
    assert net.do(client, Fetch()) is None
    return client.take_progress()


@pytest.mark.parametrize("setup", [SMALL._replace(seats=3), SMALL._replace(mode=Mode.TOGETHER)])
def test_a_whole_game_reaches_the_class_book(net, setup):
    host, phones = net.classroom(6, setup)
    assert net.do(host, Start()) is None
    sums = teach(net, host, phones, Random(1), wrong=phones[:1])
    typed = sum(each.is_typed(setup.rules.goal) for each in sums)
    assert typed > 0
    assert len(sums) == host.views[-1].trick

    book = ClassBook(FileStorage())
    expected = {"Child 0": (typed, 0)} | {f"Child {n}": (typed, typed) for n in range(1, 6)}
    net.until(lambda: {p.name: (p.answers, p.right) for p in book.pupils()} == expected)
    net.until(lambda: not any(each.pending for each in (host, *phones)))
    assert {p.name: p.count(Count.ANSWERS) for p in host.take_progress()} == dict.fromkeys(
        expected, typed
    )
    assert [(p.name, p.count(Count.FIRST_TRIES)) for p in phones[1].take_progress()] == [
        ("Child 1", typed)
    ]


def test_forty_phones_fill_four_teams_and_the_next_is_refused(net):
    host, phones = net.classroom(40, Setup(Kind.CLASS, 4))
    assert [phone.room.you.seat for phone in phones] == [0, 1, 2, 3] * 10
    late = net.join(host)
    assert net.do(late, Claim("One more")) is Reason.FULL
    assert net.do(host, Remove(phones[2].room.you.id)) is net.do(late, Claim("One more")) is None
    assert late.room.you.seat == 2


def test_a_team_sees_its_votes_and_the_projector_only_their_number(net):
    host, phones = net.classroom(5, SMALL)
    assert net.do(host, Start()) is None
    net.agree([host, *phones])
    low, high = phones[0].views[-1].hands[0][:2]
    assert net.do(phones[1], Throw(low)) is Reason.ILLEGAL
    assert net.do(host, Throw(low)) is net.do(phones[1], Sit(0)) is Reason.OUT_OF_TURN
    assert net.do(phones[1], Next()) is Reason.NOT_HOST
    for phone, card in ((0, low), (2, low), (4, low), (2, high), (4, high)):
        assert net.do(phones[phone], Throw(card)) is None
    net.until(lambda: phones[0].play.votes == (Votes((low, None), 1), Votes((high, None), 2)))
    net.until(lambda: (host.play.done, host.play.asked) == ((3, 0), (3, 2)))
    assert host.play.votes == phones[1].play.votes == ()
    assert net.do(host, Next()) is None
    assert host.views[-1].thrown[-1][0] == high
    assert host.play.by_lot == (1,)


def test_a_double_tap_on_next_moves_on_once(net):
    host, _ = net.classroom(2, SMALL)
    assert net.do(host, Start()) is None
    host.act(Next())
    assert net.do(host, Next()) is Reason.OUT_OF_TURN
    assert host.play.stage is Stage.MOVE


def test_each_child_answers_once_and_the_spread_comes_after_the_close(net):
    host, phones = net.classroom(4, SMALL)
    to_the_sum(net, host, phones)
    for phone, result in zip(phones, (7, 99, 99), strict=False):
        assert net.do(phone, Solve(result)) is None
    assert net.do(phones[0], Solve(8)) is Reason.OUT_OF_TURN
    net.until(lambda: sum(host.play.done) == 3)
    assert (host.play.spread, sum(host.play.asked)) == ((), 4)
    assert (phones[0].play.answer, phones[3].play.answer) == (Answer(7), None)
    assert net.do(host, Next()) is None
    assert host.play.spread == (Share(Answer(99), 2), Share(Answer(7), 1))
    net.agree([host, *phones])
    assert net.do(phones[3], Solve(1)) is Reason.OUT_OF_TURN
    assert phones[0].play.spread == ()


def test_a_slip_is_named_in_the_childs_progress(net):
    host, [phone] = net.classroom(1, SMALL._replace(rules=PRESETS["within50"]))
    to_the_sum(net, host, [phone])
    score, card = current_sum(phone)
    other = Sum(score, card._replace(op=type(card.op)(1 - card.op)))
    assert net.do(phone, Solve(other.result)) is None
    [player] = progress(net, phone)
    assert [kind.value for kind in player.slips] == ["wrong-operation"]


def test_a_child_on_a_new_phone_gets_back_their_team_but_no_second_answer(net):
    host, phones = net.classroom(3, SMALL)
    to_the_sum(net, host, phones)
    assert net.do(phones[1], Solve(*current_sum(phones[1]).answer)) is None
    fresh = net.join(host)
    assert fresh.room.names[1] == Listed("Child 1", taken=True)
    assert net.do(fresh, Claim("child 1")) is Reason.TAKEN
    phones[1].close()
    net.until(lambda: not fresh.room.names[1].taken)
    assert net.do(fresh, Claim("child 1")) is Reason.TAKEN
    assert net.do(fresh, Reclaim("child 1")) is None
    assert net.do(fresh, Allow(fresh.room.you.id, True)) is Reason.NOT_HOST
    net.until(lambda: [each.name for each in host.room.asking] == ["Child 1"])
    assert progress(net, fresh) == []
    assert net.do(host, Allow(fresh.room.you.id, True)) is None
    net.until(lambda: fresh.room.you.seat == 1)
    assert (fresh.room.you.name, fresh.room.names) == ("Child 1", ())
    assert fresh.views == phones[1].views
    assert net.do(fresh, Solve(1)) is Reason.OUT_OF_TURN
    assert progress(net, fresh)[0].count(Count.ANSWERS) == 1
    phones[1].resume()
    assert net.enter(phones[1]).ending is Reason.REPLACED


def test_a_child_whose_name_another_took_first_gets_it_and_the_other_can_rejoin(net):
    host, [wrong] = net.classroom(1)
    right = net.join(host)
    assert net.do(right, Reclaim("Child 0")) is None
    assert net.do(host, Allow(right.room.you.id, True)) is None
    net.until(lambda: wrong.ending is Reason.REPLACED and right.room.you.name == "Child 0")
    again = net.join(host, storage=wrong.storage)
    assert net.do(again, Claim("Child 0 B")) is None


def one_answer(net, storage=None):
    host, [phone] = net.classroom(1, SMALL, storage)
    to_the_sum(net, host, [phone])
    assert net.do(phone, Solve(*current_sum(phone).answer)) is None
    return progress(net, phone)[0]


@pytest.mark.parametrize("access", [None, ELSEWHERE])
def test_progress_follows_a_child_from_lesson_to_lesson(net, access):
    teacher = MemoryStorage()
    net.start(access=access)
    first, second = one_answer(net, teacher), one_answer(net, teacher)
    net.start(access=access)
    third = one_answer(net, teacher)
    assert [each.count(Count.ANSWERS) for each in (first, second, third)] == [1, 2, 3]
    assert first.id == third.id


def test_someone_elses_room_shows_nothing_of_this_class(net):
    ClassBook(FileStorage()).import_names(["Home Pupil"])
    net.start(access=ELSEWHERE)
    one_answer(net)
    stranger, _ = net.classroom(0)
    assert progress(net, stranger) == []
    phone = net.join(stranger)
    assert phone.room.names == ()
    assert progress(net, phone) == []
    assert net.do(phone, Claim("Child 0")) is None
    assert progress(net, phone)[0].count(Count.ANSWERS) == 0


@pytest.mark.parametrize(
    ("headers", "is_home"),
    [
        ({}, True),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, True),
        ({"X_Forwarded_For": "127.0.0.1"}, False),
        ({"Host": "games.example", "Origin": "http://games.example"}, False),
    ],
)
def test_only_a_host_at_the_server_itself_gets_its_class_book(net, headers, is_home):
    ClassBook(FileStorage()).import_names(["Home Pupil"])
    setup = {"kind": "class", "seats": 2}
    code = net.raw(**headers).enter("create", setup=setup, key="a" * 32)["room"]["code"]
    names = net.raw().enter("join", room=code)["room"].get("names")
    assert names == ([{"name": "Home Pupil"}] if is_home else None)


def test_the_host_lists_names_and_namesakes_stay_apart(net):
    host, _ = net.classroom(0)
    for _ in range(2):
        assert net.do(host, Roster(("Ana", "Ana", "Budi"))) is None
    assert net.do(host, Roster(("Cy", " "))) is not None
    first, second = net.join(host), net.join(host)
    assert [each.name for each in first.room.names] == ["Ana", "Ana", "Budi"]
    assert net.do(first, Claim("Ana", place=1)) is net.do(second, Claim("Ana", place=0)) is None
    assert progress(net, first)[0].id != progress(net, second)[0].id
    net.until(lambda: len(ClassBook(FileStorage()).pupils()) == 3)


def test_a_pupil_taken_off_the_list_leaves_nothing_behind(net, home):
    one_answer(net)
    net.clients[0].leave()
    net.until(lambda: not list(home.glob("rooms/*/*.jsonl")))
    assert list(home.glob("rooms/classes/home/pupil-*"))
    book = ClassBook(FileStorage())
    book.remove(book.pupils()[0].id)
    net.classroom(0)
    assert not list(home.glob("rooms/classes/home/pupil-*"))


def test_a_class_can_be_locked_and_closes_when_its_host_leaves(net):
    host, [phone] = net.classroom(1)
    assert net.do(host, Lock(True)) is None
    assert net.join(host).ending is Reason.LOCKED
    host.leave()
    net.until(lambda: phone.ending is Reason.CLOSED)


def amend(net, key, serial, **change):
    return net.raw().ask({"type": "amend", "version": 1, "key": key, "serial": serial, **change})


def test_an_amendment_counts_once_and_only_for_the_class_of_its_key(net, home):
    net.start(access=ELSEWHERE)
    host, _ = net.classroom(0)
    key = class_key(host.storage, "")
    net.do(host, Roster(("Ana", "Budi")))
    phone = net.join(host)
    assert amend(net, "f" * 32, "a" * 32, removed=["Budi"])["type"] == "amended"
    assert amend(net, key, "b" * 32, removed=["ana", "Nobody"])["type"] == "amended"
    assert amend(net, key, "c" * 32, renamed={"old": "Budi", "new": " "})["type"] == "error"
    net.until(lambda: phone.room.names == (Listed("Budi"),))
    net.do(host, Roster(("Ana",)))
    assert amend(net, key, "b" * 32, removed=["Ana"])["type"] == "amended"
    assert net.join(host).room.names == (Listed("Budi"), Listed("Ana"))
    assert len(list(home.glob("rooms/classes/*"))) == 1


def test_an_open_room_follows_the_book_of_its_own_computer(net):
    book = ClassBook(FileStorage())
    ana, budi = book.import_names(["Ana", "Budi"])
    host, _ = net.classroom(0)
    removed, choosing = net.child(host, "Ana"), net.join(host)
    book.remove(ana.id)
    book.rename(budi.id, "Bima")
    book.add("Citra")
    net.until(lambda: choosing.room.names == (Listed("Bima"), Listed("Citra")) and removed.ending)
    assert removed.ending is Reason.REMOVED


def test_a_damaged_book_removes_nobody(net, home):
    one_answer(net)
    net.stop()
    for path in home.glob("saves/class*.json"):
        path.write_text(path.read_text()[:60])
    net.start()
    assert [(each.name, each.answers) for each in ClassBook(FileStorage()).pupils()] == [
        ("Child 0", 1)
    ]


@pytest.mark.parametrize("where", ["desktop", "browser", "elsewhere"])
def test_each_class_of_a_teacher_has_its_own_book(net, where):
    if where == "elsewhere":
        net.start(access=ELSEWHERE)
    storage = FileStorage() if where == "desktop" else MemoryStorage()
    first, second = (add_class(storage, name) for name in ("3A", "3B"))
    answers = []
    for book in (first, second, first, first, second):
        choose_class(storage, book.id)
        answers.append(one_answer(net, storage).count(Count.ANSWERS))
        net.clients[-2].leave()
        net.until(lambda: net.clients[-1].ending)
    assert answers == [1, 1, 2, 3, 2]
    if where == "desktop":
        net.until(lambda: [[p.answers for p in b.pupils()] for b in (first, second)] == [[3], [2]])


@pytest.mark.parametrize("is_local", [True, False])
def test_a_removal_from_one_class_leaves_the_namesake_in_the_other(net, is_local):
    if not is_local:
        net.start(access=ELSEWHERE)
    storage = MemoryStorage()
    first, second = (add_class(storage, name) for name in ("3A", "3B"))
    for book in (first, second):
        choose_class(storage, book.id)
        one_answer(net, storage)
    amend(net, class_key(storage, "", second.id), "a" * 32, removed=["Child 0"])
    assert one_answer(net, storage).count(Count.ANSWERS) == 1
    choose_class(storage, first.id)
    assert one_answer(net, storage).count(Count.ANSWERS) == 2
