"""The base of every error that a user can mend."""


class QuadConnectError(Exception):
    """A mistake or a fault, told in one or two plain lines that include the remedy."""
