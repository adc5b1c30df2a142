"""What a child's balloon is dressed in."""

from typing import Annotated, NamedTuple

from game.core.codec import Matching

_Item = Annotated[str, Matching("[a-z0-9-]{0,24}", "the name of a thing from the hangar")]


class Outfit(NamedTuple):
    """A thing from each shelf of the hangar. No name, or an unknown one, gives the usual look."""

    balloon: _Item = ""
    basket: _Item = ""
    hat: _Item = ""
    pet: _Item = ""
    trail: _Item = ""
    pop: _Item = ""
