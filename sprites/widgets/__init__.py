"""The parts that screens are built from: buttons, text boxes, icons, graphs and QR codes.

They belong to no particular game.
"""
