"""Star Hunt on screen. Its steps are the stage's, under a sky of its own."""
