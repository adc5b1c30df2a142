"""Errors whose message is meant for the person who caused them."""


class PushPopError(Exception):
    """A mistake that one line explains."""


class MalformedError(PushPopError):
    """Input that cannot be read as what it claims to be."""


class IllegalError(PushPopError):
    """Well-formed input that the rules do not allow."""


class NewerError(MalformedError):
    """Input that a later release wrote."""
