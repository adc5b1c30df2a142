"""What is printed for a topic, on the desktop and in a browser alike.

`markup` builds a plain page, and `printing` hands it to the host. Worksheets, cards and rules are
laid out once, on a `sheet`, which is SVG in a browser and a PDF in `cli/paper/`.
"""
