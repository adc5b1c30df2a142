"""How anything is drawn: boxes, art, the pen, text, the canvas and the renderer.

It also has the plain shapes, easing and flourishes that all other art uses.
"""
