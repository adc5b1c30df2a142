"""The `pushpop` commands.

Each is one module. `paper`, `lab` and `site` do the work of the bigger ones.
"""
