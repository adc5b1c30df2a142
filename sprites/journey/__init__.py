"""The art of a child's progress: the maps, their stops and medals, badges, and the facts."""
