"""A public name, at the place where it was first offered."""

from sprites.engine.art import Art as Art
