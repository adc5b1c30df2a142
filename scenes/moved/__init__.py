"""The older spellings of public names, such as `scenes.steps.Step`. docs/python.md lists them.

Python finds these modules as if they lay in `scenes/`. Nothing in the project imports them.
"""
