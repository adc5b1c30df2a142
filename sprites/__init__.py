"""Everything that is drawn, as values that a screen places on a canvas.

`engine` paints them, and `assets` holds the SVG files and the font.
"""
