import gettext
import io
import runpy
from pathlib import Path
from string import Formatter

import pytest
from babel.numbers import format_decimal

from scenes.engine import i18n
from sprites.engine.lettering import can_draw
from tests.scenes.driver import Driver, ListeningHost

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "build" / "catalogues.py"))
TRANSLATED = i18n.languages()[1:]


def forms(text):
    return list(text) if isinstance(text, list | tuple) else [text]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(scope="module")
def source():
    return [message for message in TOOL["source_messages"]() if message.id]


def test_the_three_languages_are_there():
    assert {"en", "es", "id"} <= set(i18n.languages())


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders(language, source):
    catalogue, faults = TOOL["read"](language), []
    for message in source:
        found = catalogue.get(message.id, message.context)
        english = forms(message.id)[-1]
        for text in forms(found.string) if found and not found.fuzzy else [""]:
            if (
                not text
                or placeholders(text) != placeholders(english)
                or not can_draw(text.replace("\n", ""))
            ):
                faults.append(f"{english!r}: {text!r}")
    assert not faults, "\n".join(faults)
    assert len(catalogue) == len(source), "run python build/catalogues.py"


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(language):
    fresh = gettext.GNUTranslations(io.BytesIO(TOOL["compiled"](TOOL["read"](language))))
    shipped = gettext.GNUTranslations(
        io.BytesIO(TOOL["po_path"](language).with_suffix(".mo").read_bytes())
    )
    assert shipped._catalog | {"": ""} == fresh._catalog | {"": ""}, (
        "run python build/catalogues.py"
    )


@pytest.mark.parametrize(
    ("language", "numbers", "one", "two"),
    [
        ("en", ["999", "1,000", "35,000"], "1 trick left", "2 tricks left"),
        ("es", ["999", "1000", "35\xa0000"], "Queda 1 turno", "Quedan 2 turnos"),
        ("es-MX", ["999", "1,000", "35,000"], "Queda 1 turno", "Quedan 2 turnos"),
        ("id", ["999", "1.000", "35.000"], "Sisa 1 giliran", "Sisa 2 giliran"),
    ],
)
def test_digit_grouping_and_plurals(language, numbers, one, two):
    i18n.use(language)
    assert [i18n.number(value) for value in (999, 1000, 35000)] == numbers
    words = [
        i18n.ngettext("{count} trick left", "{count} tricks left", n).format(count=n)
        for n in (1, 2)
    ]
    assert words == [one, two]


def test_spanish_groups_digits_as_each_country_of_the_americas_does():
    americas = "419 AR BO BZ CL CO CR CU DO EC GT HN MX NI PA PE PR PY SV US UY VE"
    for region in americas.split():
        i18n.use(i18n.best_locale([f"es_{region}.UTF-8"]))
        assert i18n.number(35000) == format_decimal(35000, locale=f"es_{region}"), region


@pytest.mark.parametrize(
    ("tags", "locale"),
    [
        (["es", "en-US", "es-mx"], "es-MX"),
        (["es-ES", "es-MX"], "es-ES"),
        (["es-Latn-419"], "es-419"),
        (["es", "en-US"], "es"),
        (["fr-CA", "C.UTF-8"], None),
    ],
)
def test_the_region_is_the_first_that_goes_with_the_language(tags, locale):
    assert i18n.best_locale(tags) == locale


def test_a_links_language_lasts_but_replaces_no_choice():
    Driver().app.change_settings(link_language="id")
    game = Driver()
    assert game.app.language == "id"
    game.walk("settings", "tab-screen", "language")
    game.app.change_settings(link_language="es")
    assert Driver().app.language == "en"


def test_the_system_chooses_the_language_until_the_player_does():
    class Mexican(ListeningHost):
        def languages(self):
            return ["nah-MX", "es_MX.UTF-8"]

    game = Driver(host=Mexican())
    assert "Jugar" in game.words and i18n.number(35000) == "35,000"
    game.walk("settings", "tab-screen", "language")
    assert "Main" in Driver(host=Mexican()).words
