from scenes.engine.i18n import N_, _, ngettext, pgettext

__all__ = ["N_", "_", "ngettext", "pgettext"]
