"""The coach: hints during a game, and a look back at a finished one.

It judges a choice only by what the player could see at the time.
"""
