"""All that differs between the desktop and the browser.

`base.Host` is the interface, which `desktop` and `browser` fill in.
"""
