"""The rules of PushPop."""
