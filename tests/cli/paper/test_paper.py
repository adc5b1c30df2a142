import re
from collections import Counter
from dataclasses import replace

import pytest

from cli.main import main
from cli.paper import sheet
from cli.paper.exercises import exercises
from cli.paper.ready_made import ready_made
from game.pushpop.rules import PRESETS
from host.file_storage import FileStorage
from host.saves import Saves
from host.saves.classbook import ClassBook
from scenes.engine.i18n import languages
from tests.cli.paper.reading import pages
from tests.game.classroom.roster.classes import fill

WORDS = ("add", "subtract", "multiply", "divide")


@pytest.fixture(scope="module")
def site():
    return ready_made()


def links_on(site, page):
    return re.findall(r'href="([^"]+\.pdf)"', site[f"paper/{page}.html"].decode())


def signs_in(pdf):
    return set(re.findall(r"(?<!\S)[×·÷:](?!\S)", " ".join(pages(pdf)[0].lines)))


def test_the_page_links_to_every_copy_and_each_is_small_and_whole(site):
    usual, colon = links_on(site, "index"), links_on(site, "colon")
    assert len(usual) == len(colon) == len(languages()) * len(PRESETS) * 3 * 2
    links = {*usual, *colon}
    assert {f"paper/{link}" for link in links} == {path for path in site if ".html" not in path}
    for link in links:
        pdf = site[f"paper/{link}"]
        kind, preset, paper = re.search(r"/(\w+)-(\w+)-(\w+)", link).groups()
        read = pages(pdf)
        assert len(read) == {"rules": 1, "worksheet": 2}.get(kind, len(PRESETS[preset].deck) // 10)
        assert sorted(read[0].size) == ([595, 842] if paper == "a4" else [612, 792])
        # A letter that the font lacks would come back as NUL.
        assert not any(set(line) & set("\0{") for page in read for line in page.lines), link
        assert len(pdf) < 40_000


def test_the_site_has_everything_with_a_colon_too(site):
    english = [link for link in links_on(site, "colon") if re.match("en/.*-a4", link)]
    assert len(english) == len(PRESETS) * 3
    assert not any("÷" in signs_in(site[f"paper/{link}"]) for link in english)
    assert ":" in signs_in(site["paper/en/worksheet-classic-a4-colon.pdf"])
    assert b'href="colon.html"' in site["paper/index.html"]


@pytest.mark.parametrize("command", ["print worksheet", "print rules", "print cards", "report"])
def test_paper_has_the_signs_that_are_chosen_on_the_device(tmp_path, monkeypatch, command):
    drawn = set()
    monkeypatch.setattr(sheet, "draw_badge", lambda _pen, _op, sign, *_: drawn.add(sign))
    fill(ClassBook(FileStorage()))
    Saves(FileStorage()).change_settings(lambda old: replace(old, times_sign="·", divide_sign=":"))
    assert main([*command.split(), "--out", str(tmp_path / "a.pdf")]) == 0
    assert (drawn | signs_in((tmp_path / "a.pdf").read_bytes())) - {"+", "−"} == {"·", ":"}


def test_the_page_names_each_language_in_itself(site):
    assert '<a href="#es" lang="es">Español</a>' in site["paper/index.html"].decode()


def test_the_command_gives_the_ready_made_copy_again(site, tmp_path):
    def printed(seed, language="es-ES"):
        flags = f"--preset tens --seed {seed} --paper Letter --lang {language} --out".split()
        assert main(["print", "worksheet", *flags, str(tmp_path / "w.pdf")]) == 0
        return (tmp_path / "w.pdf").read_bytes()

    assert printed(1) == site["paper/es/worksheet-tens-letter.pdf"] != printed(2)
    assert {"Soluciones", "7396 + 3 ="} <= set(pages(printed(1))[1].lines)
    assert {"Soluciones", "7,396 + 3 ="} <= set(pages(printed(1, "es-MX"))[1].lines)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deck_has_each_card_once(site, preset):
    lines = [line for page in pages(site[f"paper/en/cards-{preset}-a4.pdf"]) for line in page.lines]
    printed = Counter((int(lines[at - 1]), word) for at, word in enumerate(lines) if word in WORDS)
    assert printed == Counter((card.number, WORDS[card.op]) for card in PRESETS[preset].deck)


def test_the_rules_are_the_presets_own(site):
    young, classic = (
        " ".join(pages(site[f"paper/en/rules-{preset}-a4.pdf"])[0].lines)
        for preset in ("within20", "classic")
    )
    assert all(fact in young for fact in ("on 10.", "4 cards", "Reach 20 ", "After 12 tricks"))
    assert "remainder" not in young
    assert "35,000" in classic and "remainder" in classic and "After" not in classic


@pytest.mark.parametrize("preset", PRESETS)
def test_the_printed_key_is_right_and_the_worksheet_gives_nothing_away(site, preset):
    blank, key = (page.lines for page in pages(site[f"paper/en/worksheet-{preset}-a4.pdf"]))
    questions = [at for at, line in enumerate(key) if line.endswith(" =")]
    assert len(questions) == 20
    for at in questions:
        score, sign, number, _ = key[at].replace(",", "").split()
        a, b = int(score), int(number)
        result = {"+": a + b, "−": a - b, "×": a * b, "÷": a // b}[sign]
        assert key[at + 1] == f"{result:,}"
        assert sign != "÷" or key[at + 2 : at + 4] == ["r", str(a % b)]
        following = blank[blank.index(key[at]) + 1 :][:1]
        assert following != [key[at + 1]]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_exercise_has_exactly_one_answer(preset):
    rules = PRESETS[preset]
    for seed in range(15):
        sums, missing_cards, tricks = exercises(rules, seed)
        assert (len({*sums, *missing_cards}), len(missing_cards), len(tricks)) == (18, 6, 2)
        assert all(each.card in rules.deck and 0 < each.result <= rules.goal for each in sums)
        for score, card in missing_cards:
            assert [each for each in rules.deck if each.apply(score) == card.apply(score)] == [card]
        for moves, winning in tricks:
            wins = [move for move in moves[:2] if move.result >= rules.goal]
            assert wins + [move for move in moves[2:] if move.result == 0] == [winning]
            assert not any(move.goes_below_zero for move in moves)
