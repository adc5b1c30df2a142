"""Level 5: an approximate equilibrium, played by small neural networks.

They run in plain Python, on weights that `ai.training` makes.
"""
