"""Exports, the samples of each stored format, and whatever else the parsers may be given."""

import json
import shutil
from contextlib import suppress
from datetime import date
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.session import Session
from game.errors import MalformedError
from game.journey.own_puzzles import practice_puzzle
from game.maths.facts import Fact
from game.progress.facts import standing
from game.progress.journey import Medal
from game.progress.player import Count, Player
from game.progress.report import accuracy_by_week, commonest_slips, suggest_preset
from game.progress.rewards import earned
from game.rooms.room import Enrolled
from game.settings import Settings, Speed
from game.starhunt.rulebook import RULEBOOK as HUNT
from host.file_storage import FileStorage
from host.saves import MAX_PLAYERS, ImportRefusedError, Refusal, Saves
from host.saves.envelope import SealedFormat
from host.saves.formats import PLAYER_SAVE
from server.books import Books
from tests.host.saves.storages import MemoryStorage, learnt_habits, one_answer

SAMPLES = Path(__file__).parents[2] / "samples"
EXPORT = (SAMPLES / "player-v1.pushpop.json").read_text()
STORED = {path.stem: path.read_text() for path in sorted((SAMPLES / "saves-v1").glob("*.json"))}
THIRD_EXPORT = (SAMPLES / "player-v3.pushpop.json").read_text()
LATEST_EXPORT = (SAMPLES / "player-v4.pushpop.json").read_text()
PACKED = (SAMPLES / "saves-v3" / "player-bbbbbbbbbbbb.json").read_text(encoding="utf-8")

JSON = st.recursive(
    st.sampled_from([None, True, -1, 0, 3, 2**53, 10**30, 0.5, "", "9", "0001-01-01", "9999-12-31"])
    | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@st.composite
def altered(draw, text):
    """One part is replaced, and the checksum made to fit, so that the fields' readers meet it."""
    fields = json.loads(text)
    holder, key = fields, "data"
    for _ in range(draw(st.integers(1, 6))):
        inner = holder[key]
        if inner and isinstance(inner, dict | list):
            keys = list(inner) if isinstance(inner, dict) else range(len(inner))
            holder, key = inner, draw(st.sampled_from(keys))
    if draw(st.integers(0, 9)):
        holder[key] = draw(JSON)
    else:
        del holder[key]
    return SealedFormat(fields["pushpop"], object).seal(fields["data"])


def garbled(text):
    return st.builds(
        lambda at, cut, junk: text[:at] + junk + text[at + cut :],
        st.integers(0, len(text)),
        st.integers(0, 20),
        st.text(max_size=3),
    )


def use(storage, saves, player):
    """Whatever was accepted can be shown, played on, and read back."""
    for show in (commonest_slips, suggest_preset, earned):
        show(player)
    accuracy_by_week(player, date(2027, 1, 1))
    practice_puzzle(player, date(2027, 1, 1))
    played = saves.change_player(player.id, one_answer)
    again = Saves(storage)
    assert again.player(player.id).name == played.name
    assert again.take_notices() == []


def test_version_1_saves_still_open(tmp_path):
    saves = Saves(FileStorage(shutil.copytree(SAMPLES / "saves-v1", tmp_path / "saves")))
    player = saves.current_player()
    assert (player.name, player.avatar, player.count(Count.ANSWERS)) == ("Ayu 李", 7, 36)
    assert saves.game(player.id) == {"any": ["JSON", 1]}
    assert saves.settings() == Settings(0.5, speed=Speed.SLOW, language="id", divide_sign=":")
    assert Saves(MemoryStorage()).import_player(EXPORT) == player
    assert saves.take_notices() == []


def test_version_2_saves_still_open(tmp_path):
    saves = Saves(FileStorage(shutil.copytree(SAMPLES / "saves-v2", tmp_path / "saves")))
    player = saves.current_player()
    assert (player.name, player.habits) == ("Ayu 李", learnt_habits())
    assert saves.game(player.id) == {"any": ["JSON", 1]}
    export = (SAMPLES / "player-v2.pushpop.json").read_text()
    assert Saves(MemoryStorage()).import_player(export) == player
    assert saves.take_notices() == []


def test_version_3_saves_still_open(tmp_path):
    saves = Saves(FileStorage(shutil.copytree(SAMPLES / "saves-v3", tmp_path / "saves")))
    ayu, budi = saves.players()
    assert Saves(MemoryStorage()).import_player(THIRD_EXPORT) == ayu
    assert saves.import_player(THIRD_EXPORT) == ayu
    assert (ayu.count(Count.ANSWERS), len(ayu.shares), ayu.hunt_taught) == (43, 3, True)
    assert [miss.typed for miss in ayu.misses] == [((54, 0), (55, 0)), (), ((Fraction(18, 5), 0),)]
    standings = [standing(ayu, Fact.from_json(fact)).name for fact in ("7x8", "6x9", "4x6", "4x7")]
    assert standings == ["MISSED", "LEARNING", "KNOWN", "UNSEEN"]
    # His save is long enough to be packed.
    assert (len(budi.facts), budi.count(Count.ANSWERS)) == (409, 6_300)
    assert saves.take_notices() == []


def test_version_4_saves_still_open(tmp_path):
    saves = Saves(FileStorage(shutil.copytree(SAMPLES / "saves-v4", tmp_path / "saves")))
    sari = saves.current_player()
    assert Saves(MemoryStorage()).import_player(LATEST_EXPORT).journey == sari.journey
    journey = sari.journey
    assert (journey.at, journey.stops["divide-6"].medals) == ("times-7", set(Medal))
    assert (journey.stories, len(journey.flight.topics)) == ({"bali-opening"}, 1)
    assert (sari.coins, sari.bought, sari.preferences.outfit.hat) == (73, {"hat-chef": 45}, "chef")
    game = Session.load(HUNT, saves.game(sari.id, journey.playing))
    assert game.work.earned_by(0).misses == 1
    assert saves.take_notices() == []


def test_version_2_of_a_rooms_player_still_opens(tmp_path):
    books = Books(tmp_path, 1)
    books.exchange("b", [Enrolled("c" * 12, Player("d" * 12, "Ayu"))], {}, set())
    shutil.copy(
        SAMPLES / "room-player-v2.json", tmp_path / f"rooms/classes/b/pupil-{'c' * 12}.json"
    )
    [(_pupil, player)] = books.load("b")
    assert [miss.typed for miss in player.misses] == [((12, 0),)]


@settings(max_examples=50)
@given(garbled(PACKED))
def test_a_garbled_packed_save_is_refused_or_whole(text):
    with suppress(MalformedError):
        assert PLAYER_SAVE.open(text) == PLAYER_SAVE.open(PACKED)


def test_version_2_of_a_device_still_opens(tmp_path):
    shutil.copy(SAMPLES / "device-v2.json", tmp_path / "device.json")
    saves = Saves(FileStorage(tmp_path))
    assert saves.settings() == Settings(divide_sign=":", link_language="es-MX")
    assert saves.take_notices() == []


def test_an_export_survives_an_editor():
    edited = "\ufeff" + json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False)
    assert Saves(MemoryStorage()).import_player(edited.replace("\n", "\r\n")).name == "Ayu 李"


def test_a_player_travels_there_and_back_and_counts_once():
    desktop, browser = Saves(MemoryStorage()), Saves(MemoryStorage())
    player = desktop.import_player(EXPORT)
    desktop.save_game(player.id, {"trick": 3})
    assert browser.import_player(desktop.export_player(player.id)) == player
    later = browser.change_player(player.id, one_answer)
    for text in (browser.export_player(player.id), browser.export_player(player.id), EXPORT):
        assert desktop.import_player(text) == later
    assert (desktop.players(), desktop.game(player.id)) == ([later], {"trick": 3})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", Refusal.NOT_A_PLAYER),
        ("name,score\nAyu,3", Refusal.NOT_A_PLAYER),
        ('{"version": 1, "preset": "classic"}', Refusal.NOT_A_PLAYER),
        ("[" * 100_000, Refusal.NOT_A_PLAYER),
        ("9" * 100_000, Refusal.NOT_A_PLAYER),
        (STORED["device"], Refusal.NOT_A_PLAYER),
        (EXPORT + " " * 1_000_000, Refusal.TOO_BIG),
        (EXPORT[:-20], Refusal.DAMAGED),
        (EXPORT.replace('"avatar":7', '"avatar":8'), Refusal.DAMAGED),
        (EXPORT.replace('"avatar":7', '"avatar":NaN'), Refusal.DAMAGED),
        (EXPORT.replace('"version":1', '"version":5'), Refusal.NEWER),
    ],
    ids=range(11),
)
def test_any_other_file_is_refused_with_its_reason(text, reason):
    storage = MemoryStorage()
    with pytest.raises(ImportRefusedError) as refusal:
        Saves(storage).import_player(text)
    assert (refusal.value.reason, storage.texts) == (reason, {})


def test_a_full_device_refuses_another_player():
    saves = Saves(MemoryStorage())
    here = [saves.add_player("Budi") for _ in range(MAX_PLAYERS)]
    assert saves.import_player(saves.export_player(here[0].id)) == here[0]
    with pytest.raises(ImportRefusedError) as refusal:
        saves.import_player(EXPORT)
    assert refusal.value.reason is Refusal.NO_ROOM


@settings(max_examples=200)
@given(altered(EXPORT) | garbled(EXPORT) | altered(THIRD_EXPORT) | altered(LATEST_EXPORT))
def test_a_fuzzed_import_is_refused_or_usable(text):
    storage = MemoryStorage()
    saves = Saves(storage)
    saves.import_player(EXPORT)
    with suppress(ImportRefusedError):
        saves.import_player(text)
    for player in saves.players():
        use(storage, saves, player)


@settings(max_examples=200)
@given(st.data(), st.sampled_from([name for name in STORED if not name.endswith(".copy")]))
def test_a_fuzzed_save_never_loses_the_player(data, name):
    storage = MemoryStorage()
    storage.texts = STORED | {name: data.draw(altered(STORED[name]) | garbled(STORED[name]))}
    saves = Saves(storage)
    saves.change_settings(lambda same: same)
    assert [player.id for player in saves.players()] == ["0123456789ab"]
    use(storage, saves, saves.current_player())


def test_each_game_has_a_slot_of_its_own():
    storage = MemoryStorage()
    saves = Saves(storage)
    player = saves.current_player().id
    saves.save_game(player, {"trick": 3})
    saves.save_game(player, {"deal": 2}, slot="rummy21")
    again = Saves(storage)
    assert (again.game(player), again.game(player, "rummy21")) == ({"trick": 3}, {"deal": 2})
    again.save_game(player, None)
    assert (saves.game(player), saves.game(player, "rummy21")) == (None, {"deal": 2})
