"""The hangar's room and its furniture. What is sold there is in `sprites.characters`."""
