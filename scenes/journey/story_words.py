"""Each story in one sentence, for a child who cannot see it."""

from game.journey.stories import Part, Story
from game.journey.world import World
from scenes.engine.i18n import N_, _

# Each world's opening and ending.
_SENTENCES = {
    World.MEADOW: (
        N_("Hoot is too hot, and takes the windmill’s sails for a fan."),
        N_("You give Hoot a pinwheel, the windmill turns again, and your rainbow gets its red."),
    ),
    World.SEASIDE: (
        N_("Inky is afraid of the dark, and takes the lamp from the lighthouse."),
        N_("You give Inky a lantern, the lighthouse shines, and your rainbow gets its orange."),
    ),
    World.CANYON: (
        N_("Leo combs his mane with a piece of the bridge, so the train has to stop."),
        N_("You give Leo a comb, the train crosses the bridge, and your rainbow gets its yellow."),
    ),
    World.JUNGLE: (
        N_("Raja’s ball gets stuck in the waterfall, and the flowers wilt."),
        N_("You and Raja pull the ball out, the water flows, and your rainbow gets its green."),
    ),
    World.BALI: (
        N_("Kera takes the gong for an umbrella, and the music stops."),
        N_("You give Kera an umbrella, the gong rings again, and your rainbow gets its blue."),
    ),
    World.AURORA: (
        N_("Nanuk is cold, and pulls down the northern lights for a blanket."),
        N_("You give Nanuk a quilt, the sky glows again, and your rainbow gets its indigo."),
    ),
    World.SPACE: (
        N_("Robo is lonely, and gathers up the stars with a magnet."),
        N_("You make friends with Robo, the stars fly free, and your rainbow gets its violet."),
    ),
}


def sentence_of(story: Story) -> str:
    if story.part is Part.FINALE:
        return _("Your friends fill the sky with the rainbow, and Juno gives you the golden cup.")
    opening, ending = _SENTENCES[story.world]
    return _(opening if story.part is Part.OPENING else ending)
