"""What the web page says while the game can't: cli/site/ writes these into it."""

from scenes.engine.i18n import catalogue


def sentences(language: str) -> dict[str, str]:
    pgettext = catalogue(language).pgettext
    return {
        "loading": pgettext("the web page", "Loading…"),
        "starting": pgettext("the web page", "Blowing up the balloons…"),
        "slow": pgettext("the web page", "This is taking a long time. You can wait, or try again."),
        "download": pgettext(
            "the web page", "The game could not be downloaded. Check the connection."
        ),
        "browser": pgettext(
            "the web page", "This browser is too old for PushPop. Update it, or use another one."
        ),
        "crash": pgettext("the web page", "Oops! Something went wrong in the game."),
        "retry": pgettext("the web page", "Try again"),
        "noscript": pgettext("the web page", "PushPop needs JavaScript."),
    }
