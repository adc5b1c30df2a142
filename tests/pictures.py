"""Remakes the pictures of docs/teachers.md, from the tours.

python -m tests.pictures
"""

import os
import tempfile
from pathlib import Path

import pygame

from tests.screens import check

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = 800, 450
# Each picture's tour, and its screen there.
PICTURES = {
    "topic": ("class_front", "tables"),
    "board": ("class_hunt", "class-moves-solved"),
    "at-once": ("at_once", "fuelling"),
    "homework": ("homework", "set"),
    "grid": ("results", "grid"),
}


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, (tour, screen) in PICTURES.items():
            check(tour, "en", scratch, ["projector"], Path(scratch))
            (path,) = Path(scratch).rglob(f"{tour}-??-{screen}.png")
            picture = pygame.transform.smoothscale(pygame.image.load(path), SIZE)
            pygame.image.save(picture, FOLDER / f"{name}.jpg")


if __name__ == "__main__":
    main()
