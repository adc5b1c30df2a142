"""A child plays on several devices, and the copies are merged through exported files."""

import json
from datetime import timedelta
from functools import partial, reduce
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from game.classroom.roster.standing import Level, standing_of
from game.core.codec import encode, to_text
from game.maths.attempt import Attempt
from game.maths.exact import ExactSum
from game.maths.facts import fact_of
from game.maths.skills import skill_of
from game.maths.sums import Answer
from game.maths.topics import topic_named
from game.progress import facts, recording
from game.progress.exercise import Exercise, Settled
from game.progress.merging import in_common, merged
from game.progress.player import Count, Player
from game.progress.review import due_skills
from game.rooms import news
from host.saves import Saves
from host.saves.formats import PLAYER_EXPORT
from host.saves.transfer import read_export
from scenes.classroom.phones.attending import with_class_progress
from tests.game.progress.pupils import FIRST_DAY, NEW
from tests.host.saves.storages import MemoryStorage

OLD_EXPORT = (Path(__file__).parents[2] / "samples" / "player-v2.pushpop.json").read_text()
NEW_EXPORT = PLAYER_EXPORT.seal(NEW)
ID, TIMES, SUM = NEW.id, topic_named("times-7"), ExactSum.from_json("7 x8")


def answer(is_right, days=0, asked=SUM, topic=TIMES):
    attempt = Attempt(() if is_right else (Answer(asked.result - 7),))
    return Settled(Exercise.of(topic, asked), attempt, FIRST_DAY + timedelta(days), 3).record


def devices(count, text=NEW_EXPORT):
    found = [Saves(MemoryStorage(), Random(0)) for _ in range(count)]
    for saves in found:
        saves.import_player(text)
    return found


def play(saves, *changes):
    for change in changes:
        saves.change_player(ID, change)


def send(giver, taker):
    return taker.import_player(giver.export_player(ID))


def any_change(rng, days):
    topic = topic_named(rng.choice(("times-7", "tenths", "add-10")))
    return rng.choice(
        [
            *[answer(rng.random() < 0.6, days, rng.choice(topic.sums[:4]), topic)] * 6,
            partial(recording.record_game, opponent=rng.choice("ab"), won=rng.random() < 0.5),
            partial(recording.record_puzzle, number=rng.randint(1, 3), coins=rng.randint(1, 3)),
        ]
    )


def totals(player):
    """Without the reviews passed, as what is due on a device depends on what it has heard."""
    counts = {name: row.counts for name, row in player.rows().items() if name != "reviews"}
    return counts, player.coins


def earned(player):
    names = "counts skills topics weeks slips opponents puzzles daily facts misses shares"
    return {name: encode(player)[name] for name in names.split()}


@pytest.mark.parametrize("start", [NEW_EXPORT, OLD_EXPORT], ids=["new", "old"])
@pytest.mark.parametrize("seed", range(2))
def test_play_adds_up_however_often_and_in_whatever_order_copies_are_merged(seed, start):
    rng, several, files = Random(seed), devices(4, start), [start]
    on_one_device = read_export(start)
    for step in range(90):
        saves, change = rng.choice(several), any_change(rng, step // 9)
        play(saves, change)
        on_one_device = change(on_one_device)
        if rng.random() < 0.3:
            files.append(saves.export_player(ID))
        if rng.random() < 0.3:
            rng.choice(several).import_player(rng.choice(files))
    copies = [read_export(text) for text in rng.sample(files, 3)]
    whole = reduce(merged, copies)
    for a, b, c in permutations(copies):
        assert earned(merged(merged(a, b), c)) == earned(merged(a, merged(b, c))) == earned(whole)
        assert earned(merged(whole, a)) == earned(whole)
    files += [saves.export_player(ID) for saves in several]
    for saves in several:
        for text in rng.sample(files[-8:], 8):
            saves.import_player(text)
        player = saves.player(ID)
        assert totals(player) == totals(on_one_device)
        assert len(player.misses) == len(on_one_device.misses)
        assert earned(player) == earned(several[0].player(ID))


def test_a_struggling_child_is_not_secure_until_they_have_gone_on_to_be():
    home, school = devices(2)
    skill, fact = skill_of(SUM.whole), fact_of(SUM)
    play(home, *(answer(True, days // 20) for days in range(40)))
    play(school, *[answer(False, 1)] * 6)
    for player in (send(home, school), send(school, home)):
        assert standing_of(player).levels[skill] is Level.NEEDS_HELP
        assert facts.standing(player, fact) is facts.Standing.MISSED
        assert due_skills(player, FIRST_DAY + timedelta(1)) == [skill]
    play(home, *[answer(True, 2)] * 10)
    for player in (send(school, home), send(home, school)):
        assert standing_of(player).levels[skill] is Level.SECURE


def test_a_day_on_each_device_makes_a_fact_known():
    home, school = devices(2)
    play(home, answer(False), answer(True))
    play(school, answer(True, 1))
    assert facts.standing(send(home, school), fact_of(SUM)) is facts.Standing.QUICK


def test_old_saves_that_parted_keep_the_misses_of_each():
    def as_old_file(changes):
        player = reduce(lambda player, change: change(player), changes, NEW)
        return news.from_text(to_text(news.Progress((player,)))).players[0]

    good, bad = as_old_file([answer(True)] * 40), as_old_file([answer(False)] * 6)
    for player in (merged(good, bad), merged(bad, good)):
        assert player.skills[skill_of(SUM.whole)][:3] == (46, 40, "000000")


def test_two_tabs_are_one_source_and_a_player_who_was_deleted_is_another():
    storage, [school] = MemoryStorage(), devices(1)
    tab, other_tab = Saves(storage), Saves(storage)
    send(school, tab)
    play(tab, answer(True))
    early = tab.export_player(ID)
    play(other_tab, answer(True))
    assert (send(other_tab, school).coins, send(tab, school).coins) == (4, 4)
    tab.delete_player(ID)
    tab.import_player(early)
    play(tab, answer(True))
    assert send(tab, school).coins == 6


@pytest.mark.parametrize("start", [NEW_EXPORT, OLD_EXPORT], ids=["new", "old"])
def test_a_class_answer_counts_once_beside_play_at_home(start):
    phone, tablet = devices(2, start)
    before, on_the_server = phone.player(ID).count(Count.ANSWERS), Player("a" * 12)
    for lesson in range(3):
        play(phone, answer(True, lesson), partial(in_common, answer(False, lesson)))
        play(tablet, answer(True, lesson))
        on_the_server = answer(False, lesson)(on_the_server)
        [kept] = news.from_text(to_text(news.Progress((on_the_server,)))).players
        play(phone, partial(with_class_progress, kept=kept))
        send(phone, tablet)
    player = send(tablet, phone)
    assert (player.count(Count.ANSWERS) - before, len(player.misses)) == (9, 3)


def test_a_room_sends_a_player_as_older_clients_read_one():
    slipped = NEW
    for typed in range(100):
        slipped = Exercise.of(TIMES, SUM).answered_once(Answer(typed), FIRST_DAY).record(slipped)
    [sent] = json.loads(to_text(news.Progress((slipped,))))["players"]
    old = json.loads(OLD_EXPORT)["data"]
    assert sent.keys() == old.keys() | {"bought"}
    assert sent["preferences"].keys() == old["preferences"].keys()
    assert {len(row) for row in sent["slips"].values()} == {2}
