"""What a device stores. The checksum is made to fit, so that the edits reach the parser."""

import json
from contextlib import suppress
from functools import cache, partial
from itertools import permutations
from random import Random

from game.catalog import Kind
from game.classroom.homework_diary import DIARY
from game.classroom.merging import merged
from game.core.session import Session
from game.puzzles.rulebook import RULEBOOK as PUZZLES
from game.rooms.listing import changes_between
from host.file_storage import FileStorage
from host.rooms import tickets
from host.saves import Saves
from host.saves.class_file import CLASS_FILE, export_class, merge_into, open_as_new, read_class_file
from host.saves.classbook import CLASS_BOOK, ClassBook
from host.saves.classes import CHOSEN_CLASS, choose_class
from host.saves.envelope import checksum
from host.saves.formats import DEVICE, PLAYER_EXPORT, PLAYER_SAVE
from host.saves.homework_book import give_receipt
from host.saves.planner import PLAN
from scenes.adults.teacher.report_words import class_csv
from tests.fuzz.commands import pushpop
from tests.fuzz.mutating import dumped
from tests.fuzz.target import CleanlyRefused, Target, home, sample, sample_text, visit
from tests.game.classroom.homeworks import SHORT, receipt_of
from tests.host.saves.storages import MemoryStorage
from tests.scenes.monkey.device import ROOMS
from tests.scenes.monkey.errands import VETERAN
from tests.scenes.monkey.monkey import Monkey

_SAVE = f"player-{VETERAN}"
_PACKED = "saves-v3/player-bbbbbbbbbbbb.json"
_RACE = "games new-pushpop|pushpop"
_AS_A_PLAYER = (
    (f"{_RACE} start", 50),
    (f"{_RACE} more watch", 14),
    ("hangar", 16),
    (f"settings adults {VETERAN}", 40),
    ("settings adults send", 22),
    ("games puzzles practice?", 14),
)
_AS_A_TRAVELLER = (("resume|play", 60), ("map|play flight? play?", 40), ("hangar", 16))
_TEACHERS_PAGES = ("list", "map", "help", "results")
_AS_A_TEACHER = [(f"settings adults teacher {page}", 32) for page in _TEACHERS_PAGES]
_WITH_A_CLASS = (
    ("settings class homework", 20),
    ("settings class project board", 40),
    ("settings class more deal tools picker", 40),
)


def data(name):
    return sample(name)["data"]


def sealed(kind, value, version=1):
    text = dumped(value)
    return f'{{"pushpop":"{kind}","version":{version},"checksum":"{checksum(text)}","data":{text}}}'


def _player():
    return data("player-v1.pushpop.json") | {"habits": sample("habits-v1.json")}


def _travellers():
    save = data("saves-v4/player-91b72265b1f5.json")
    return {"v4": save | {"player": save["player"] | {"id": VETERAN}}}


def _saves():
    later = {f"v{n}": data(f"saves-v{n}/{_SAVE}.json") for n in (2, 3)}
    return {"save": {"player": _player(), "games": _games()}} | later


def _exports():
    """Each is the stored player's, so that the two are merged."""
    later = {f"v{n}": data(f"player-v{n}.pushpop.json") | {"id": VETERAN} for n in (2, 3, 4)}
    return {"player": _player()} | later


def _envelope(given):
    """Here the checksum and the packing are edited too, so what opens must be what was sealed."""
    with given.parsing():
        opened = PLAYER_SAVE.open(given.damaged(dumped(given.value)))
    assert opened.player == PLAYER_SAVE.open(sample_text(_PACKED)).player


def _storage():
    storage = MemoryStorage()
    storage.texts = {_SAVE: sealed("save", {"player": _player(), "games": {}})}
    return storage


def _play_on(storage, seed, errands):
    with Monkey(seed, storage) as monkey:
        monkey.reopen()
        visit(monkey, *errands)
    saves = Saves(storage)
    saves.players()
    assert not [name for name in storage.names() if "damaged" in name], "it can't be read again"


def _document(form, name, errands, given, wrap=lambda value: value, version=None):
    text = given.damaged(sealed(form.name, wrap(given.value), version or given.version))
    with given.parsing():
        form.open(text)
    storage = _storage()
    storage.write(name, text)
    _play_on(storage, given.seed, errands)
    if text := storage.read(name):
        form.open(text)


def _export(given):
    text, storage = (
        given.damaged(sealed(PLAYER_EXPORT.name, given.value, given.version)),
        _storage(),
    )
    saves = Saves(storage)
    with given.parsing():
        PLAYER_EXPORT.open(text)
    player = saves.choose_player(saves.import_player(text).id)
    PLAYER_EXPORT.open(saves.export_player(player.id))
    _play_on(storage, given.seed, _AS_A_PLAYER)


def _habits(given):
    def save(habits):
        player = _player() | {"habits": habits}
        player["preferences"] |= {"opponent": "level6", "does_maths": False}
        return {"player": player, "games": {}}

    errands = (f"{_RACE} more habits", 16), (f"{_RACE} start", 500 if given.seed % 4 == 0 else 60)
    _document(PLAYER_SAVE, _SAVE, errands, given, save, version=1)


def _game(rulebook, doors, given):
    """A game under way, in the slot that the sample's name begins with."""
    slot = given.sample.split()[0]

    def save(game):
        return {"player": _player(), "games": {slot: game}}

    with given.parsing():
        Session.load(rulebook, PLAYER_SAVE.open(sealed("save", save(given.value))).games[slot])
    _document(PLAYER_SAVE, _SAVE, [(doors[slot], 120)], given, save, version=1)


def _homework(given):
    def save(diary):
        return {"player": _player(), "games": {"homework": diary}}

    with given.parsing():
        DIARY.from_json(PLAYER_SAVE.open(sealed("save", save(given.value))).games["homework"])
    errands = ("rooms send homework0", 80), ("rooms send homework1?", 40)
    _document(PLAYER_SAVE, _SAVE, errands, given, save, version=1)


def _games():
    game, seats = sample("sitting-v1.json"), {"seats": [[None, VETERAN], ["level3", None]]}
    return {"pushpop": game | seats, "first-game": game}


def _sessions():
    return _games() | {"pushpop v2": sample("session-pushpop-v2.json")}


def _matches():
    old, new = sample("rummy21-match-v1.json")["match"], sample("session-rummy21-v2.json")
    return dict.fromkeys(_RUMMY_DOORS, old) | {
        "rummy21 v2": new,
        "rummy21 untouched": sample("rummy21-untouched-v1.json"),
    }


@cache
def _class_with_homework():
    """The released class, after this week's homework has been set and handed in."""
    storage = MemoryStorage()
    storage.write("class", sample_text("class-v2.json"))
    book = ClassBook(storage)
    book.change_details(homeworks=())
    for pupil, answers in zip(book.pupils(), (4, 10, 6), strict=True):
        give_receipt(book, receipt_of(pupil.name, SHORT, answers, pupil.id), pupil)
    return json.loads(storage.read("class"))["data"]


def class_at_home(text=None):
    """The class that the commands find."""
    FileStorage().write("class", text or sample_text("class-v2.json"))


def reports(given):
    """All that the commands make of a class. PDFs are slow, so only some cases have them."""
    assert pushpop("report", "--out", "report.csv") == 0
    if given.seed % 3 == 1:
        assert pushpop("report", "--out", "report.pdf") == 0
        # It refuses a class that has missed nothing.
        with suppress(CleanlyRefused):
            assert pushpop("print", "hardest", "--out", "hardest.pdf") == 0


def _class_books():
    released = {"class": data("class-v1.json"), "v2": data("class-v2.json")}
    return released | {"homework v2": _class_with_homework()}


def _class_book(given):
    _document(CLASS_BOOK, "class", [*_AS_A_TEACHER, *_WITH_A_CLASS], given)
    class_at_home(sealed("class", given.value, given.version))
    reports(given)


def _class_files():
    return {"file": data("class-file-v1.pushpop-class.json"), "homework": _class_with_homework()}


def _incoming(given):
    file = given.damaged(sealed(CLASS_FILE.name, given.value)).encode(errors="replace")
    with given.parsing():
        return file, read_class_file(file)


def _merging(given):
    """With the class that it came from, either way round. It has no screen, and so is quick."""
    _file, incoming = _incoming(given)
    released = read_class_file(sample_text("class-file-v1.pushpop-class.json").encode())
    for here, there in permutations((released, incoming)):
        both = CLASS_FILE.open(CLASS_FILE.seal(merged(here, there)))
        assert merged(both, there) == both, "a second merge has changed the class"
        class_csv(both.pupils, ",", both.details.homeworks).encode()
        changes_between(here.pupils, both.pupils)


def _class_file(given):
    """It is merged, opened as a class of its own, and given to the command."""
    file, incoming = _incoming(given)
    class_at_home()
    (home() / "file").write_bytes(file)
    storage = FileStorage()
    merge_into(storage, ClassBook(storage), incoming)
    CLASS_FILE.open(export_class(ClassBook(storage)))
    reports(given)
    choose_class(storage, open_as_new(storage, incoming, "Mine", Random(1)).id)
    assert pushpop("roster", "file", "--class", "Another") == 0
    _play_on(storage, given.seed, _AS_A_TEACHER)


def _lessons():
    plan = data("lesson-v1.json")
    own = plan["lesson"]["sitting"]["rules"]
    alone = plan | {"teams": 1, "rules": own, "own_rules": own}
    return {
        "teams": plan,
        "alone": alone,
        "finished v2": data("lesson-v2.json"),
        "v3": data("lesson-v3.json"),
        "hunt v4": data("lesson-v4.json"),
    }


def _keys(given):
    storage = _storage()
    storage.write("class-keys", text := given.damaged(sealed("class-keys", given.value)))
    with given.parsing():
        tickets._KEYS.open(text)
    assert tickets.class_key(storage, ROOMS) == tickets.class_key(storage, ROOMS)


_TEACHING = (
    ("settings class resume", 60),
    ("settings class more timer own-rules", 20),
    ("settings class more share", 12),
    ("settings class more deal tools picker", 40),
    ("settings class more phones local?", 20),
)
_PUSHPOP_DOORS = {"pushpop": "resume", "first-game": f"{_RACE} how next next next next try-it"}
_OF_A_CLASS = ["add-10", "percent", "times-7", "finale", "__", "Mei", "787c6c97c69e", SHORT.code]
_SEATED = [VETERAN, "ffffffffffff", "level1", "level6", "buddy", "expert", "guest", "nobody"]
_RUMMY_DOORS = {"rummy21": "games rummy21 resume", "class-rummy21": "settings class more rummy21"}
_TARGETS = {
    "device": Target(
        lambda: {"device": data("saves-v1/device.json"), "v2": data("device-v2.json")},
        partial(_document, DEVICE, "device", [("settings", 25), (f"{_RACE} start", 30)]),
    ),
    "save": Target(
        _saves,
        partial(_document, PLAYER_SAVE, _SAVE, [("resume|play", 30), *_AS_A_PLAYER]),
    ),
    "journey": Target(
        _travellers,
        partial(_document, PLAYER_SAVE, _SAVE, _AS_A_TRAVELLER),
        ["finale", "bali-rummy", "puzzle-8", "stop-finale", "flight", "wsc", "0101", "hat-crown"],
    ),
    "export": Target(_exports, _export),
    "habits": Target(
        lambda: {"habits": sample("habits-v1.json"), "later": sample("habits-v2.json")},
        _habits,
        list("A/f+g"),
    ),
    "game": Target(_sessions, partial(_game, Kind.PUSHPOP.rulebook, _PUSHPOP_DOORS), _SEATED),
    "match": Target(_matches, partial(_game, Kind.RUMMY21.rulebook, _RUMMY_DOORS), _SEATED),
    "hunt": Target(
        lambda: {
            "starhunt": sample("session-starhunt-v1.json"),
            "starhunt chest": sample("session-starhunt-chest-v1.json"),
        },
        partial(_game, Kind.STARHUNT.rulebook, {"starhunt": "games starhunt"}),
        [*_SEATED, "planner", "apart", "low-wins", "divide-all", "skies", "prepared", "7 56/"],
    ),
    "homework": Target(lambda: {"homework": sample("homework-v1.json")}, _homework, _SEATED),
    "puzzle": Target(
        lambda: {"puzzle-practice": sample("session-puzzle-v1.json")},
        partial(_game, PUZZLES, {"puzzle-practice": "games puzzles practice?"}),
    ),
    "lesson": Target(_lessons, partial(_document, PLAN, "lesson", _TEACHING), _SEATED),
    "class-book": Target(_class_books, _class_book, _OF_A_CLASS),
    "class-file": Target(_class_files, _class_file, _OF_A_CLASS),
    "class-chosen": Target(
        lambda: {"chosen": data("class-chosen-v1.json")},
        partial(_document, CHOSEN_CLASS, CHOSEN_CLASS.name, _AS_A_TEACHER[:1]),
    ),
    "ticket": Target(
        lambda: {"ticket": data("rooms-v1/devices/class/room-ticket.json") | {"server": ROOMS}},
        partial(_document, tickets._TICKET, "room-ticket", [("rooms return?", 30)]),
        ["[", "]", ":", "@", "//", "server"],
    ),
    "class-keys": Target(lambda: {"keys": data("rooms-v1/devices/class/class-keys.json")}, _keys),
}
TARGETS = {name: target._replace(gathers=8) for name, target in _TARGETS.items()}
TARGETS["class-merge"] = Target(_class_files, _merging, _OF_A_CLASS, 3)
TARGETS["envelope"] = Target(lambda: {"packed": sample(_PACKED)}, _envelope, ["data", "packed"])
