"""Hats from the hangar, and where each head wears one."""

from sprites.characters.heads import Head
from sprites.characters.joints import layers
from sprites.characters.wardrobe import file_of, part_of
from sprites.engine.ambient import Channel, Shape, Wave
from sprites.engine.group import Picture, Placed, moving, sized
from sprites.engine.svg import svg

# The brim's height over the middle of the face, and the hat's size, by the head's folder.
_ON_FUR, _ON_HAIR = (-29, 0.86), (-33, 1.04)
_FITS = {
    **dict.fromkeys(("child_a", "daisy", "ember", "kite", "moon"), _ON_HAIR),
    "child_b": (-33, 0.96),
    "cloud": (-41, 1.1),
    "sunny": (-36, 1.1),
    "frog": (-37, 0.66),
    "rabbit": (-27, 0.8),
    "pip": (-40, 0.9),
    "scout": (-33, 0.9),
    "juno": (-33, 0.9),
    "zig": (-33, 0.9),
}
# Seen from the side, a propeller narrows and widens.
_WHIRL = (Wave(Channel.WIDTH, Shape.BUMP, -0.85, 0.3),)


def hat_art(name: str) -> Picture | None:
    """At unit scale, about the middle of its brim."""
    file, spinner = file_of("hat", name), part_of("hat", name, "spinner")
    return layers(svg(file), spinner and moving(spinner, _WHIRL)) if file else None


def hat_on(head: Head, name: str) -> Placed | None:
    """About the middle of the face."""
    hat, (brim, size) = hat_art(name), _FITS.get(head.folder, _ON_FUR)
    return Placed(sized(hat, size), 0, brim) if hat else None
