"""Animals of Bali's fields and shores, who take the computer's seats."""

from sprites.characters.creatures import owl, puppy, raccoon

starling = duck = owl
macaque = squirrel = gecko = raccoon
turtle = cow = deer = puppy
