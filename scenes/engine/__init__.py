"""What every screen stands on: the loop, the stack, steps, input, translation and routes.

It imports no screen of any game or menu.
"""
