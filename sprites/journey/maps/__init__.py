"""The journey's maps: `road` lays one out, `lands` says what each world has, `drawing` draws it."""
