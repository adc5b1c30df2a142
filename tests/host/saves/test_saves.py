from dataclasses import replace

import pytest

from game.errors import PushPopError
from game.progress.player import MAX_NAME_LENGTH, Count
from game.settings import Settings, Speed
from host.saves import MAX_GAME_LENGTH, MAX_PLAYERS, Notice, Saves, Trouble
from host.saves.document import MAX_DAMAGED_KEPT
from tests.game.progress.pupils import on_three_devices
from tests.host.saves.storages import GAME_OF_3_KB, MemoryStorage, learnt_habits, one_answer


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def saves(storage):
    return Saves(storage)


@pytest.fixture
def ayu(saves):
    return saves.change_player(saves.add_player("Ayu", 3).id, one_answer).id


def answers(saves, player_id):
    return saves.player(player_id).count(Count.ANSWERS)


def from_the_future(text):
    return text.replace('"version":', '"version":9', 1)


def test_a_new_device_has_one_nameless_player(storage, saves):
    first = saves.current_player()
    assert (first.name, saves.settings()) == ("", Settings())
    assert Saves(storage).players() == [Saves(storage).current_player()] == [first]
    assert saves.take_notices() == []


def test_everything_survives_a_restart(storage, saves, ayu):
    budi = saves.add_player(" Budi ").id
    saves.choose_player(budi)
    saves.change_player(ayu, lambda old: replace(old, name="李小龍"))
    saves.save_game(budi, {"trick": (1, 2)}, one_answer)
    saves.change_settings(lambda old: replace(old, speed=Speed.FAST, language="id"))
    again = Saves(storage)
    assert [player.name for player in again.players()] == ["Budi", "李小龍"]
    assert again.current_player() == saves.player(budi)
    assert again.game(budi) == saves.game(budi) == {"trick": [1, 2]}
    assert again.game(ayu) is None
    assert again.settings() == Settings(speed=Speed.FAST, language="id")


def test_deleting_leaves_nothing_of_the_player(storage, saves, ayu):
    budi = saves.add_player("Budi")
    saves.choose_player(ayu)
    storage.texts[f"player-{ayu}"] += "?"
    saves.delete_player(ayu)
    assert not any("Ayu" in text for text in storage.texts.values())
    assert saves.players() == [saves.current_player()] == [budi]


def test_what_is_refused_changes_nothing(storage, saves, ayu):
    before = dict(storage.texts)
    for attempt in (
        lambda: saves.add_player(" "),
        lambda: saves.add_player("x" * (MAX_NAME_LENGTH + 1)),
        lambda: saves.change_player(ayu, lambda old: replace(old, name="a\x00b")),
        lambda: saves.save_game(ayu, {"long": "x" * MAX_GAME_LENGTH}, one_answer),
        lambda: saves.change_settings(lambda old: replace(old, music_volume=2)),
        lambda: saves.change_player("f" * 12, one_answer),
        lambda: saves.player("../x"),
    ):
        with pytest.raises(PushPopError):
            attempt()
    assert saves.flush()
    assert storage.texts == before


def test_two_tabs_build_on_each_other_and_keep_their_own_player(storage, saves, ayu):
    other = Saves(storage)
    saves.choose_player(ayu)
    other.choose_player(other.add_player("Budi").id)
    for tab in (saves, other, saves, other):
        tab.change_player(ayu, one_answer)
    saves.change_settings(lambda old: replace(old, read_aloud=True))
    other.change_settings(lambda old: replace(old, divide_sign=":"))
    assert answers(saves, ayu) == 5
    assert saves.settings() == Settings(read_aloud=True, divide_sign=":")
    assert (saves.current_player().name, other.current_player().name) == ("Ayu", "Budi")


def test_a_child_who_plays_on_after_the_storage_is_cleared_keeps_everything(storage, saves, ayu):
    storage.texts.clear()
    saves.change_player(ayu, one_answer)
    assert answers(Saves(storage), ayu) == 2


@pytest.mark.parametrize(
    "spoil", [lambda text: "", lambda text: text[:-9], lambda text: text.replace("Ayu", "Ayo")]
)
def test_a_damaged_save_is_kept_aside_and_told_once(storage, ayu, spoil):
    damaged = storage.texts[f"player-{ayu}"] = spoil(storage.texts[f"player-{ayu}"])
    first, second = Saves(storage), Saves(storage)
    assert answers(first, ayu) == answers(second, ayu) == 1
    assert first.take_notices() == [Notice(Trouble.DAMAGED, restored=True)]
    assert first.take_notices() == second.take_notices() == []
    assert [name[:8] for name, text in storage.texts.items() if text == damaged] == ["damaged."]


def test_with_no_good_copy_the_player_is_told_and_play_starts_afresh(storage, ayu):
    storage.texts |= {f"player-{ayu}": "junk", f"player-{ayu}.copy": "more junk"}
    saves = Saves(storage)
    assert saves.current_player().id != ayu
    assert saves.take_notices() == [Notice(Trouble.DAMAGED, restored=False)]
    assert {"junk", "more junk"} < set(storage.texts.values())


def test_damaged_saves_are_bounded_and_never_push_out_a_newer_one(storage, saves, ayu):
    newer = storage.texts[f"player-{ayu}"] = from_the_future(storage.texts[f"player-{ayu}"])
    saves.change_player(ayu, one_answer)
    assert saves.take_notices() == [Notice(Trouble.NEWER, restored=True)]
    for number in range(20):
        storage.texts[f"player-{ayu}"] = f"junk {number}"
        assert answers(saves, ayu) == 2
    assert sum("junk" in text for text in storage.texts.values()) == MAX_DAMAGED_KEPT
    assert newer in storage.texts.values()


def test_a_newer_releases_player_is_left_where_it_will_look(storage, ayu):
    before = storage.texts = {name: from_the_future(text) for name, text in storage.texts.items()}
    before = dict(before)
    saves = Saves(storage)
    saves.change_player(saves.current_player().id, one_answer)
    assert saves.take_notices() == [Notice(Trouble.NEWER, restored=False)]
    assert before.items() < storage.texts.items()


def test_a_newer_save_that_cannot_be_kept_aside_is_not_overwritten(storage, saves, ayu):
    newer = storage.texts[f"player-{ayu}"] = from_the_future(storage.texts[f"player-{ayu}"])
    storage.refuses = lambda name: name not in storage.texts
    assert saves.change_player(ayu, one_answer).count(Count.ANSWERS) == 2
    assert storage.texts[f"player-{ayu}"] == newer
    assert Notice(Trouble.NOT_SAVING) in saves.take_notices()


@pytest.mark.parametrize("forbidden", [False, True])
def test_play_goes_on_while_storage_fails_and_is_saved_afterwards(storage, saves, ayu, forbidden):
    storage.forbidden, storage.refuses = forbidden, lambda name: True
    notices = []
    for trick in range(3):
        saves.save_game(ayu, {"trick": trick}, one_answer)
        notices += saves.take_notices()
    budi = saves.add_player("Budi")
    assert notices + saves.take_notices() == [Notice(Trouble.NOT_SAVING)]
    assert (answers(saves, ayu), saves.game(ayu), saves.flush()) == (4, {"trick": 2}, False)

    storage.forbidden, storage.refuses = False, lambda name: False
    Saves(storage).change_player(ayu, one_answer)
    saves.change_settings(lambda old: old)
    again = Saves(storage)
    assert (answers(again, ayu), again.game(ayu)) == (5, {"trick": 2})
    assert budi in again.players()

    storage.forbidden = True
    saves.change_player(ayu, one_answer)
    assert saves.take_notices() == [Notice(Trouble.NOT_SAVING)]


def test_storage_forbidden_from_the_start_erases_nothing_when_it_returns(storage, saves, ayu):
    saves.change_settings(lambda old: replace(old, language="es"))
    storage.forbidden = True
    blind = Saves(storage)
    guest = blind.change_player(blind.current_player().id, one_answer)
    blind.change_settings(lambda old: replace(old, read_aloud=True))
    storage.forbidden = False
    assert blind.flush()
    assert saves.settings() == Settings(language="es", read_aloud=True)
    assert [player.id for player in saves.players()] == [guest.id, ayu]


def test_no_room_for_the_copy_does_not_count_an_answer_twice(storage, saves, ayu):
    storage.refuses = lambda name: name.endswith(".copy")
    saves.change_player(ayu, one_answer)
    storage.refuses = lambda name: False
    saves.change_player(ayu, one_answer)
    assert answers(Saves(storage), ayu) == 3


def test_a_full_device_after_a_school_year_fits_in_a_browser(storage, saves):
    pupil = replace(on_three_devices(), habits=learnt_habits())
    for _ in range(MAX_PLAYERS):
        player_id = saves.add_player("Ayu").id
        saves.save_game(player_id, GAME_OF_3_KB, lambda new: replace(pupil, id=new.id))
    assert Saves(storage).player(player_id) == replace(pupil, id=player_id)
    assert storage.utf16_bytes() < 5_000_000 / 2
    with pytest.raises(PushPopError, match=f"{MAX_PLAYERS} players at most"):
        saves.add_player("Budi")
