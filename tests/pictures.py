"""Remakes the pictures of the guides for parents and teachers, from the tours.

python -m tests.pictures
"""

import os
import tempfile
from pathlib import Path

import pygame

from tests.screens import check

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SHOWN = {"projector": (800, 450), "phone-small": (360, 640)}
# Each picture's tour, its stop there, and the size of the screen.
PICTURES = {
    "map": ("maps", "jungle", "phone-small"),
    "game": ("hunt_table", "times-pick", "phone-small"),
    "hardest": ("misses", "facts", "phone-small"),
    "topic": ("class_front", "tables", "projector"),
    "board": ("class_hunt", "class-moves-solved", "projector"),
    "at-once": ("at_once", "fuelling", "projector"),
    "homework": ("homework", "set", "projector"),
    "grid": ("results", "ordinary-grid", "projector"),
}


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, (tour, stop, size) in PICTURES.items():
            check(tour, "en", scratch, [size], Path(scratch))
            (path,) = Path(scratch).rglob(f"{tour}-??-{stop}.png")
            picture = pygame.transform.smoothscale(pygame.image.load(path), SHOWN[size])
            pygame.image.save(picture, FOLDER / f"{name}.jpg")


if __name__ == "__main__":
    main()
