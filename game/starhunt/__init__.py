"""Star Hunt's rules: land your balloon on a star, and theirs on a cactus.

`play` has the rules, `chance` draws the hands and the skies, and `rulebook` fits them to a session.
"""
