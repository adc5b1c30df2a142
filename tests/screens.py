"""Renders every screen at every size, in every language, and fails on a fault in any.

python -m tests.screens [TOUR ...] [--out DIR] [--sizes phone 4k] [--languages en]

A tour is a file in tests/scenes/tours. Its `tour(open_game)` plays to each of its screens, and
yields a name and the driver. It may also give `faults(ui, frame)`, a check of its own.
`--record` rewrites the list of each tour's stops, to which the tests hold it.
"""

import argparse
import json
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import pygame

from scenes.engine.i18n import languages
from tests.scenes.driver import Driver
from tests.scenes.faults import SIZES, contrast_faults, lay_out, layout_faults
from tests.scenes.monkey.census import name_of
from tests.scenes.painting import paint

STOPS_FILE = Path(__file__).parent / "scenes" / "tours" / "stops.json"
TOURS = sorted(path.stem for path in STOPS_FILE.parent.glob("*.py"))


def recorded_stops():
    return json.loads(STOPS_FILE.read_text(encoding="utf-8"))


def describe(name, driver):
    """The name that the tour gives a stop, and the classes that are really on the screen."""
    shown = filter(None, (driver.scene, driver.step))
    return " ".join([f"{name}:", *(name_of(type(each)) for each in shown)])


def check(tour, language, scratch, sizes=tuple(SIZES), out=None):
    """Returns the stops that were made, and their faults."""

    def open_game(**options):
        os.environ["PUSHPOP_HOME"] = tempfile.mkdtemp(dir=scratch)
        return Driver(language=language, **options)

    module = import_module(f"tests.scenes.tours.{tour}")
    seen, faults = [], []
    for name, driver in module.tour(open_game):
        seen.append(describe(name, driver))
        for size in sizes:
            ui, frame = lay_out(driver.app, SIZES[size])
            found = [*layout_faults(ui, frame.zoom)]
            found += module.faults(ui, frame) if hasattr(module, "faults") else []
            if language == "en" and size == "phone-small":
                found += contrast_faults(ui, frame._replace(scale=0.5))
            faults += [f"{tour}/{name} {size} {language}: {fault}" for fault in found]
            if out:
                path = out / language / size / f"{tour}-{len(seen):02}-{name}.png"
                path.parent.mkdir(parents=True, exist_ok=True)
                pygame.image.save(paint(ui.placed, frame), path)
    return seen, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(TOURS))
    parser.add_argument("--out", type=Path, default=Path("dist/screens"))
    parser.add_argument("--no-pictures", action="store_true")
    parser.add_argument("--record", action="store_true")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--languages", nargs="+", choices=languages(), default=languages())
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    screens, faults, stops = 0, [], recorded_stops()
    with tempfile.TemporaryDirectory() as scratch:
        for tour in args.tours or TOURS:
            for language in args.languages:
                out = None if args.no_pictures else args.out
                seen, found = check(tour, language, scratch, args.sizes, out)
                screens, faults = screens + len(seen) * len(args.sizes), faults + found
                stops[tour] = seen
    if args.record:
        kept = {tour: stops[tour] for tour in TOURS if tour in stops}
        STOPS_FILE.write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")
    print(*faults, f"{screens} screens, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
