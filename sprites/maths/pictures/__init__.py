"""The pictures that help with a sum."""
